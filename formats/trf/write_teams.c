/* Writes the records of team events. */
#include <stdlib.h>

#include "formats/trf/cell.h"
#include "formats/trf/writer.h"
#include "lib/base/array.h"

static void write_lists(const struct event *event, struct buffer *out)
{
    for (size_t i = 0; i < event->team_count && !event->teams_are_clubs; i++) {
        const struct event_team *team = &event->teams[i];

        buffer_printf(out, "310 %3d ", team->number);
        trf_write_padded(slice_of(team->name), 32, false, out);
        buffer_add_char(out, ' ');
        trf_write_padded(slice_of(team->short_name), 5, false, out);
        buffer_printf(out, " %6.0d %6.6s %6.6s %3.0d ", team->strength,
                      trf_points_text(team->match_points, 6).text,
                      trf_points_text(team->game_points, 6).text, team->rank);
        trf_write_numbers(&team->players, out);
    }
    for (size_t i = 0; i < event->team_count; i++) {
        buffer_add_string(out, "013 ");
        trf_write_padded(slice_of(event->teams[i].name), 32, false, out);
        for (size_t k = 0; k < event->teams[i].players.count; k++)
            buffer_printf(out, k ? " %4d" : "%4d", event->teams[i].players.numbers[k]);
        buffer_add_char(out, '\n');
    }
}

static void write_byes(const struct event *event, const struct team_item *items, size_t count,
                       struct buffer *out)
{
    const struct team_points *points = &event->team_points;
    int pairing_bye[EVENT_MAX_ROUNDS + 1] = {0}, last = 0;

    for (const struct team_item *item = items; item < items + count; item++) {
        if (item->bye && item->bye->kind == ENTRY_PAIRING_BYE) {
            pairing_bye[item->round] = item->bye->competitor;
            last = MAX(last, item->round);
        } else if (item->bye) {
            buffer_printf(out, "240 %c %3d %4d\n", trf_kind_letter(item->bye->kind), item->round,
                          item->bye->competitor);
        }
    }
    if (!last && !points->bye_match && !points->bye_game)
        return;
    buffer_printf(out, "320 %4s%5s",
                  points->has_bye_match ? trf_points_text(points->bye_match, 4).text : "",
                  points->has_bye_game ? trf_points_text(points->bye_game, 4).text : "");
    for (int round = 1; round <= last; round++)
        buffer_printf(out, pairing_bye[round] ? " %3d" : " %03d", pairing_bye[round]);
    buffer_add_char(out, '\n');
}

static void write_lineup(const struct event *event, int round, const struct lineup *lineup,
                         struct buffer *out)
{
    buffer_printf(out, "300 %3d %3d %3d", round, lineup->team,
                  lineup_opponent(event_round(event, round), lineup));
    trf_write_numbers(&lineup->players, out);
}

static void write_forfeit(int round, const struct match *match, struct buffer *out)
{
    buffer_printf(out, "330 %c%c %3d %3d %3d\n",
                  match->decisions[WHITE] == DECISION_FORFEIT_WIN ? '+' : '-',
                  match->decisions[BLACK] == DECISION_FORFEIT_WIN ? '+' : '-', round,
                  match->competitors[WHITE], match->competitors[BLACK]);
}

static void write_match_points(const struct event *event, struct buffer *out)
{
    const struct team_points *p = &event->team_points;

    if (event_is_for_teams(event) || p->win != 2 * EVENT_POINT || p->draw != EVENT_POINT || p->loss)
        buffer_printf(out, "362 TW%4s   TD%4s   TL%4s\n", trf_points_text(p->win, 4).text,
                      trf_points_text(p->draw, 4).text, trf_points_text(p->loss, 4).text);
}

void trf_write_teams(const struct event *event, struct buffer *out)
{
    size_t count;
    struct team_item *items = event_team_items(event, &count);

    if (!items) {
        out->failed = true;
        return;
    }
    write_lists(event, out);
    write_byes(event, items, count, out);
    for (size_t i = 0; i < count; i++)
        if (items[i].lineup)
            write_lineup(event, items[i].round, items[i].lineup, out);
    for (size_t i = 0; i < count; i++)
        if (items[i].forfeit)
            write_forfeit(items[i].round, items[i].forfeit, out);
    write_match_points(event, out);
    free(items);
}
