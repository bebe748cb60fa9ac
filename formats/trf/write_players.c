/*
 * Writes the players' records, and the byes that are booked ahead. Other engines take every column
 * before the last filled one as played, so no cell lies beyond the round to pair.
 */
#include <stdlib.h>

#include "formats/trf/cell.h"
#include "formats/trf/layout.h"
#include "formats/trf/match_columns.h"
#include "formats/trf/writer.h"
#include "lib/base/array.h"
#include "lib/pairing/systems.h"

struct player_writer {
    const struct event *event;
    int paired_rounds;
    int last_round;  /* up to which a withdrawal is spelled out */
    int last_column; /* the last round that may have a cell */
    struct buffer *out;
};

static bool has_withdrawn(const struct event *event, const struct player *player, int round)
{
    return player->withdrawn_from && round >= player->withdrawn_from &&
           pairing_system_of(event)->open_field;
}

/* What the file says of a round. A pairing bye that is given in advance is an absence there. */
static struct event_entry written_entry(const struct player_writer *w, const struct player *player,
                                        int round)
{
    struct event_entry entry = event_entry(w->event, player->number, round);
    bool is_absent = round <= w->paired_rounds ||
                     (round <= w->last_round && has_withdrawn(w->event, player, round));

    if (entry.kind == ENTRY_BLANK)
        return (struct event_entry){.kind = is_absent ? ENTRY_ZERO_BYE : ENTRY_BLANK};
    if (round <= w->paired_rounds || event_is_for_teams(w->event))
        return entry;
    return (struct event_entry){.kind =
                                    entry.kind == ENTRY_PAIRING_BYE ? ENTRY_ZERO_BYE : entry.kind};
}

static int last_cell(const struct player_writer *w, const struct player *player)
{
    int round = MAX(event_last_entry(w->event, player->number), w->last_round);

    round = MAX(MIN(round, w->last_column), w->paired_rounds);
    while (round > w->paired_rounds && written_entry(w, player, round).kind == ENTRY_BLANK)
        round--;
    return round;
}

void trf_write_details(const char *code, const struct player *player, struct buffer *out)
{
    buffer_printf(out, "%s %4d %c", code, player->number, player->sex ? player->sex : ' ');
    trf_write_padded(slice_of(player->title), 3, true, out);
    buffer_add_char(out, ' ');
    trf_write_padded(slice_of(player->name), 33, false, out);
    buffer_printf(out, " %4.0d ", MIN(player->rating, EVENT_MAX_RATING));
    trf_write_padded(slice_of(player->federation), 3, false, out);
    buffer_add_char(out, ' ');
    trf_write_padded(slice_of(player->id), 11, true, out);
    buffer_add_char(out, ' ');
    trf_write_padded(slice_of(player->born), 10, false, out);
}

static void write_player(const struct player_writer *w, const struct player *player)
{
    int last = last_cell(w, player), next = w->paired_rounds + 1;
    bool misses_next = last >= next && written_entry(w, player, next).kind != ENTRY_BLANK;
    struct points_text points =
        trf_points_text(misses_next ? trf_shown_score_with_bye(w->event, player, next)
                                    : trf_shown_score(w->event, player, w->paired_rounds),
                        4);

    trf_write_details("001", player, w->out);
    buffer_printf(w->out, " %4s %4.0d", strlen(points.text) <= 4 ? points.text : "", player->rank);
    for (int column = 1; column <= trf_last_column(w->event, last); column++) {
        struct event_entry entry = written_entry(w, player, trf_round_of(w->event, column));

        if (w->event->matches.games > 1 && entry_was_paired(entry))
            entry = trf_column_entry(w->event, player->number, column);
        trf_cell_write(entry, w->out);
    }
    buffer_add_char(w->out, '\n');
}

static void write_byes_of_kind(const struct player_writer *w, int column, enum entry_kind kind)
{
    int round = trf_round_of(w->event, column);
    size_t count = 0;

    for (size_t i = 0; i < w->event->player_count; i++) {
        const struct player *player = &w->event->players[i];

        if (written_entry(w, player, round).kind != kind)
            continue;
        if (count++ == 0)
            buffer_printf(w->out, "240 %c %3d", trf_kind_letter(kind), column);
        buffer_printf(w->out, " %4d", player->number);
    }
    if (count)
        buffer_add_char(w->out, '\n');
}

static void write_later_byes(const struct player_writer *w)
{
    static const enum entry_kind kinds[] = {ENTRY_ZERO_BYE, ENTRY_HALF_BYE, ENTRY_FULL_BYE};
    int last = MAX(w->last_round, (int)w->event->round_count);

    for (int column = trf_first_column(w->event, w->last_column + 1);
         column <= trf_last_column(w->event, last); column++)
        for (size_t i = 0; i < ARRAY_LEN(kinds); i++)
            write_byes_of_kind(w, column, kinds[i]);
}

static int compare_listed(const void *a, const void *b)
{
    return ((const struct player *)a)->listed - ((const struct player *)b)->listed;
}

void trf_write_players(const struct event *event, struct buffer *out)
{
    struct player *players = calloc(event->player_count + 1, sizeof(*players));
    int paired = event_paired_rounds(event), next = MIN(paired + 1, EVENT_MAX_ROUNDS);
    int last = event->planned_rounds ? event->planned_rounds : next;
    struct player_writer w = {event, paired, last, last > paired ? next : paired, out};

    if (!players) {
        out->failed = true;
        return;
    }
    /* In a team event the record 240 names teams, so that players' byes have only the cells. */
    if (event_is_for_teams(event))
        w.last_column = EVENT_MAX_ROUNDS;
    for (size_t i = 0; i < event->player_count; i++)
        players[i] = event->players[i];
    if (event->ranked_as_listed)
        qsort(players, event->player_count, sizeof(*players), compare_listed);
    for (size_t i = 0; i < event->player_count; i++)
        write_player(&w, &players[i]);
    free(players);
    write_later_byes(&w);
}
