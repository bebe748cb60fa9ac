/* Reads the lines "round 1, board 2[, game 1]: result 1/2-0 … for A (6) against B (2)". */
#include "formats/trf/logged_rulings.h"

#include <stdlib.h>

#include "formats/trf/match_columns.h"
#include "formats/trf/trf.h"
#include "lib/event/boards.h"

/* Takes what precedes `mark`, and moves past the mark. */
static bool take_until(struct slice *text, const char *mark, struct slice *out)
{
    const char *at = slice_find(*text, mark);

    if (!at)
        return false;
    *out = slice_between(text->data, at);
    *text = slice_between(at + strlen(mark), slice_end(*text));
    return true;
}

/* A `label` ends with a starting number in brackets, which is left out. */
static struct slice seat_key(struct logged_rulings *r, int64_t round, int64_t game,
                             enum colour colour, struct slice label)
{
    while (label.len && !slice_ends(label, "("))
        label.len--;
    buffer_clear(&r->key);
    buffer_printf(&r->key, "%d %d %d %.*s", (int)round, (int)game, (int)colour, SLICE_ARG(label));
    r->event->failed |= r->key.failed;
    return buffer_slice(&r->key);
}

static void read_line(struct logged_rulings *r, struct slice line)
{
    struct slice number, place, results, result, labels[COLOUR_COUNT];
    int64_t round, game = 1;

    if (!slice_skip(&line, "round ") || !take_until(&line, ", ", &number) ||
        !slice_to_int(number, 1, EVENT_MAX_ROUNDS, &round) ||
        !take_until(&line, ": result ", &place) || !take_until(&line, " for ", &results) ||
        !slice_word(&results, &result) || !take_until(&line, ") against ", &labels[WHITE]) ||
        (take_until(&place, ", game ", &number) &&
         !slice_to_int(place, 1, EVENT_MAX_ROUNDS, &game)))
        return;
    labels[BLACK] = line;
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        int seat = ARRAY_RESERVE(r->results, r->result_capacity, r->seats.count + 1)
                       ? intern_add(&r->seats, seat_key(r, round, game, colour, labels[colour]))
                       : INTERN_NONE;

        if (seat == INTERN_NONE)
            event_out_of_memory(r->event);
        else
            r->results[seat] = result;
    }
}

bool logged_rulings_have(struct logged_rulings *r, int column, const struct event_game *game)
{
    int round = trf_round_of(r->event, column);
    int in_match = column - trf_first_column(r->event, round) + 1;
    struct result_text result = board_game_result_text(game);
    struct slice line;

    for (size_t index = 0; !r->is_read && trf_next_log_line(r->event, &index, &line);)
        read_line(r, line);
    r->is_read = true;
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        struct player_label label = event_label(r->event, game->players[colour]);
        int seat =
            intern_find(&r->seats, seat_key(r, round, in_match, colour, slice_of(label.text)));

        if (seat != INTERN_NONE && slice_is(r->results[seat], result.text))
            return true;
    }
    return false;
}

void logged_rulings_free(struct logged_rulings *r)
{
    intern_free(&r->seats);
    free(r->results);
    buffer_free(&r->key);
}
