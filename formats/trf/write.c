/* Writes a report: TRF-26, with JaVaFo's records too when the file came with them. */
#include <stdio.h>
#include <stdlib.h>

#include "formats/trf/layout.h"
#include "formats/trf/own_records.h"
#include "formats/trf/trf.h"
#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/pairing/systems.h"

enum {
    MAX_TEAMS = 999,
};

/* With one decimal, as other programs expect, where that is exact and fits. */
static struct points_text in_width(event_points points, size_t width)
{
    struct points_text shown = event_points_text(points);
    size_t len = strlen(shown.text);

    if (points % EVENT_POINT == 0 && len + 2 <= width)
        memcpy(shown.text + len, ".0", 3);
    return shown;
}

static void add_padded(struct buffer *out, struct slice text, int width, bool to_right)
{
    struct slice cut = trf_cut(text, width);
    size_t padding = (size_t)width;

    for (struct slice rest = cut; rest.len; padding--)
        text_next(&rest);
    buffer_add_repeated(out, ' ', to_right ? padding : 0);
    trf_write_text(cut, out);
    buffer_add_repeated(out, ' ', to_right ? 0 : padding);
}

/* Ends a line with a list of starting numbers. */
static void add_numbers(struct buffer *out, const struct number_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        buffer_printf(out, list->numbers[i] ? " %4d" : " %04d", list->numbers[i]);
    buffer_add_char(out, '\n');
}

static const char *code_of(const struct event *event, enum event_info info)
{
    struct slice rest = slice_of(event->info[info]), code;

    while (info == INFO_TIEBREAKS && slice_split(&rest, ',', &code))
        if (slice_is_caseless(slice_trim(code), "PTS"))
            return "212";
    return trf_info_code(info);
}

static void write_info(const struct event *event, enum event_info first, enum event_info last,
                       struct buffer *out)
{
    for (enum event_info info = first; info <= last; info++) {
        struct slice rest = slice_of(event->info[info]), text = rest;

        while (trf_info_code(info) && rest.len) {
            if (info == INFO_DEPUTIES)
                slice_split(&rest, '\n', &text);
            else
                rest.len = 0;
            buffer_printf(out, "%s ", code_of(event, info));
            trf_write_text(text, out);
            buffer_add_char(out, '\n');
        }
    }
}

static void write_points(const struct event *event, struct buffer *out)
{
    const struct point_system *p = &event->points;
    struct point_system usual = point_system_make(EVENT_POINT, EVENT_POINT / 2, 0);
    struct point_system plain = point_system_make(p->win, p->draw, p->loss);

    if (!trf_points_fit(p) || (!event->points_declared && memcmp(p, &usual, sizeof(*p)) == 0))
        return;
    buffer_printf(out, "162  W%4s    D%4s    L%4s", in_width(p->win, 4).text,
                  in_width(p->draw, 4).text, in_width(p->loss, 4).text);
    if (p->zero_bye)
        buffer_printf(out, "    A%4s", in_width(p->zero_bye, 4).text);
    buffer_printf(out, "    P%4s", in_width(p->pairing_bye, 4).text);
    if (p->pending != p->draw)
        buffer_printf(out, "    X%4s", in_width(p->pending, 4).text);
    buffer_add_char(out, '\n');

    plain.zero_bye = plain.forfeit_loss = p->zero_bye;
    plain.pairing_bye = p->pairing_bye;
    plain.pending = p->pending;
    if (event->older_records || memcmp(p, &plain, sizeof(*p)) != 0) {
        buffer_add_string(out, "XXS");
        trf_write_point_keys(p, TRF_POINT_KEY_COUNT - 1, out);
    }
}

static void write_header(const struct event *event, struct buffer *out)
{
    bool white = event->initial_seat == SEAT_WHITE;
    size_t rated = 0;

    for (size_t i = 0; i < event->player_count; i++)
        rated += event->players[i].rating > 0;
    if (!*event->info[INFO_NAME])
        buffer_add_string(out, "012 \n");
    write_info(event, INFO_NAME, INFO_END, out);
    buffer_printf(out, "062 %zu\n072 %zu\n", event->player_count, rated);
    if (event->team_count)
        buffer_printf(out, "082 %zu\n", event->team_count);
    write_info(event, INFO_TYPE, INFO_CONTROL, out);
    if (event->planned_rounds)
        buffer_printf(out, "142 %d\n", event->planned_rounds);
    if (event->initial_seat)
        buffer_printf(out, "152 %c\n", white ? 'W' : 'B');
    write_points(event, out);
    write_info(event, INFO_TYPE_CODE, INFO_COUNT - 1, out);
    if (event->older_records && event->planned_rounds)
        buffer_printf(out, "XXR %d\n", event->planned_rounds);
    if (event->older_records && event->initial_seat)
        buffer_printf(out, "XXC %s\n", white ? "white1" : "black1");
    if (event->ranked_as_listed)
        buffer_add_string(out, "XXC rank\n");
}

static void write_entry(struct event_entry entry, bool absent_if_blank, struct buffer *out)
{
    if (entry.kind == ENTRY_BLANK && absent_if_blank)
        entry.kind = ENTRY_ZERO_BYE;
    if (entry.kind == ENTRY_BLANK)
        buffer_add_repeated(out, ' ', 10);
    else
        buffer_printf(out, entry.opponent ? "  %4d %c %c" : "  %04d %c %c", entry.opponent,
                      "-wb"[entry.seat], entry.kind == ENTRY_PENDING ? ' ' : entry_letter(entry));
}

static void write_player(const struct event *event, const struct player *player, int rounds,
                         struct buffer *out)
{
    struct points_text points = in_width(trf_shown_score(event, player, rounds), 4);
    int last = MAX(player->entry_count, rounds);
    bool withdrawn = player->withdrawn_from && pairing_system_of(event)->open_field;

    buffer_printf(out, "001 %4d %c", player->number, player->sex ? player->sex : ' ');
    add_padded(out, slice_of(player->title), 3, true);
    buffer_add_char(out, ' ');
    add_padded(out, slice_of(player->name), 33, false);
    buffer_printf(out, " %4.0d ", MIN(player->rating, EVENT_MAX_RATING));
    add_padded(out, slice_of(player->federation), 3, false);
    buffer_add_char(out, ' ');
    add_padded(out, slice_of(player->id), 11, true);
    buffer_add_char(out, ' ');
    add_padded(out, slice_of(player->born), 10, false);
    buffer_printf(out, " %4s %4.0d", strlen(points.text) <= 4 ? points.text : "", player->rank);
    while (last > rounds && event_entry(player, last).kind == ENTRY_BLANK)
        last--;
    if (withdrawn)
        last = MAX(last, event->planned_rounds);
    for (int round = 1; round <= last; round++)
        write_entry(event_entry(player, round),
                    round <= rounds || (withdrawn && round >= player->withdrawn_from), out);
    buffer_add_char(out, '\n');
}

static int compare_listed(const void *a, const void *b)
{
    return ((const struct player *)a)->listed - ((const struct player *)b)->listed;
}

static void write_players(const struct event *event, struct buffer *out)
{
    struct player *players = calloc(event->player_count + 1, sizeof(*players));
    int rounds = event_paired_rounds(event);

    if (!players) {
        out->failed = true;
        return;
    }
    for (size_t i = 0; i < event->player_count; i++)
        players[i] = event->players[i];
    if (event->ranked_as_listed)
        qsort(players, event->player_count, sizeof(*players), compare_listed);
    for (size_t i = 0; i < event->player_count; i++)
        write_player(event, &players[i], rounds, out);
    free(players);
}

/* JaVaFo's form: a line a player. */
static void write_virtual_points(const struct event *event, struct buffer *out)
{
    for (size_t i = 0; i < event->player_count; i++) {
        const struct player *player = &event->players[i];
        int rounds = 0;

        for (size_t k = 0; k < event->acceleration_count; k++) {
            const struct acceleration *a = &event->accelerations[k];

            if (player->number >= a->first_player && player->number <= a->last_player)
                rounds = MAX(rounds, a->last_round);
        }
        if (rounds == 0)
            continue;
        buffer_printf(out, "XXA %4d", player->number);
        for (int round = 1; round <= rounds; round++)
            buffer_printf(out, "%5s", in_width(event_virtual_points(event, player, round), 4).text);
        buffer_add_char(out, '\n');
    }
}

static void write_rules(const struct event *event, struct buffer *out)
{
    bool older = event->older_records && !event_is_for_teams(event);

    if (older)
        write_virtual_points(event, out);
    for (size_t i = 0; i < event->acceleration_count && !older; i++) {
        const struct acceleration *a = &event->accelerations[i];

        buffer_printf(out, "250 %4s%5s %3d %3d %4d %4d\n",
                      a->match_points ? in_width(a->match_points, 4).text : "",
                      in_width(a->points, 4).text, a->first_round, a->last_round, a->first_player,
                      a->last_player);
    }
    for (size_t i = 0; i < event->forbidden_count; i++) {
        const struct forbidden_group *group = &event->forbidden[i];

        if (older && group->first_round == 1 && group->last_round == EVENT_MAX_ROUNDS)
            buffer_add_string(out, "XXP");
        else
            buffer_printf(out, "260 %3d %3d", group->first_round, group->last_round);
        add_numbers(out, &group->players);
    }
    for (size_t i = 0; i < event->adjustment_count; i++) {
        const struct point_adjustment *a = &event->adjustments[i];

        buffer_printf(out, "299 %c%6s%6s  %3d", a->result ? a->result : ' ',
                      in_width(a->match_points, 4).text, in_width(a->points, 4).text, a->round);
        add_numbers(out, &a->who);
    }
}

static void write_teams(const struct event *event, struct buffer *out)
{
    for (size_t i = 0; i < event->team_count && !event->club_teams; i++) {
        const struct event_team *team = &event->teams[i];

        buffer_printf(out, "310 %3d ", team->number);
        add_padded(out, slice_of(team->name), 32, false);
        buffer_add_char(out, ' ');
        add_padded(out, slice_of(team->short_name), 5, false);
        buffer_printf(out, " %6.0d %6.6s %6.6s %3.0d ", team->strength,
                      in_width(team->match_points, 6).text, in_width(team->game_points, 6).text,
                      team->rank);
        add_numbers(out, &team->players);
    }
    for (size_t i = 0; i < event->team_count; i++) {
        buffer_add_string(out, "013 ");
        add_padded(out, slice_of(event->teams[i].name), 32, false);
        for (size_t k = 0; k < event->teams[i].players.count; k++)
            buffer_printf(out, k ? " %4d" : "%4d", event->teams[i].players.numbers[k]);
        buffer_add_char(out, '\n');
    }
}

static void write_team_byes(const struct event *event, struct buffer *out)
{
    const struct team_points *points = &event->team_points;
    int paired_bye[EVENT_MAX_ROUNDS + 1] = {0}, last = 0;

    for (size_t i = 0; i < event->team_bye_count; i++) {
        const struct team_bye *bye = &event->team_byes[i];

        if (bye->kind == ENTRY_PAIRING_BYE) {
            paired_bye[bye->round] = bye->team;
            last = MAX(last, bye->round);
        } else {
            buffer_printf(out, "240 %c %3d %4d\n",
                          entry_letter((struct event_entry){.kind = bye->kind}), bye->round,
                          bye->team);
        }
    }
    if (!last && !points->bye_match && !points->bye_game)
        return;
    buffer_printf(out, "320 %4s%5s", in_width(points->bye_match, 4).text,
                  in_width(points->bye_game, 4).text);
    for (int round = 1; round <= last; round++)
        buffer_printf(out, paired_bye[round] ? " %3d" : " %03d", paired_bye[round]);
    buffer_add_char(out, '\n');
}

static void write_matches(const struct event *event, struct buffer *out)
{
    const struct team_points *p = &event->team_points;

    for (size_t i = 0; i < event->lineup_count; i++) {
        const struct team_lineup *lineup = &event->lineups[i];

        buffer_printf(out, "300 %3d %3d %3d", lineup->round, lineup->team, lineup->opponent);
        add_numbers(out, &lineup->players);
    }
    for (size_t i = 0; i < event->team_forfeit_count; i++) {
        const struct team_forfeit *f = &event->team_forfeits[i];

        buffer_printf(out, "330 %c%c %3d %3d %3d\n", f->white_won ? '+' : '-',
                      f->black_won ? '+' : '-', f->round, f->white, f->black);
    }
    if (event_is_for_teams(event) || p->win != 2 * EVENT_POINT || p->draw != EVENT_POINT || p->loss)
        buffer_printf(out, "362 TW%4s   TD%4s   TL%4s\n", in_width(p->win, 4).text,
                      in_width(p->draw, 4).text, in_width(p->loss, 4).text);
}

static void write_kept(const struct event *event, bool before_players, struct buffer *out)
{
    for (size_t i = 0; i < event->kept_count; i++) {
        const struct kept_line *line = &event->kept[i];

        if (line->before_players != before_players)
            continue;
        if (line->is_log) {
            buffer_add_string(out, TRF_OWN_PREFIX "log ");
            trf_write_text(slice_of(line->text), out);
            buffer_add_char(out, '\n');
        } else if (line->player) {
            buffer_printf(out, "%.4s%4d%s\n", line->text, line->player, line->text + 8);
        } else {
            buffer_printf(out, "%s\n", line->text);
        }
    }
}

bool trf_write(const struct event *event, struct buffer *out, const struct sink *sink)
{
    bool too_many_teams = event->team_count > MAX_TEAMS && !event->club_teams;

    if (event->player_count > TRF_MAX_PLAYERS || too_many_teams) {
        legacy_sink_report(sink, SEVERITY_FATAL, FINDING_LIMIT, (struct place){0},
                           "a report holds at most %d players and %d teams", TRF_MAX_PLAYERS,
                           MAX_TEAMS);
        return false;
    }
    write_header(event, out);
    trf_write_own_header(event, out);
    write_kept(event, true, out);
    write_players(event, out);
    write_teams(event, out);
    write_team_byes(event, out);
    write_matches(event, out);
    write_rules(event, out);
    trf_write_own_details(event, out);
    write_kept(event, false, out);
    if (out->failed || event->failed)
        sink_out_of_memory(sink);
    return !out->failed && !event->failed;
}
