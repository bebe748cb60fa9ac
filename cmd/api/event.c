#include <stdlib.h>

#include "cmd/api/handles.h"
#include "formats/io/encoding.h"
#include "formats/trf/trf.h"
#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/event/reported/scoring.h"
#include "lib/event_edit/amend.h"
#include "lib/pairing/lots.h"
#include "lib/pairing/pairing.h"

/* Takes `event` over, which may be NULL. */
static struct arbiter_event *wrap(struct event *event, struct arbiter_error *error)
{
    struct arbiter_event *handle = event && !event->failed ? calloc(1, sizeof(*handle)) : NULL;

    if (!handle) {
        event_free(event);
        api_out_of_memory(error);
        return NULL;
    }
    event->sides_by_lot = lots_decide_sides(event);
    handle->event = event;
    return handle;
}

struct arbiter_event *arbiter_event_new(const char *kind, enum arbiter_system system, int rounds,
                                        struct arbiter_error *error)
{
    static const char *const names[] = {
        [ARBITER_DUTCH] = "dutch",
        [ARBITER_ROUND_ROBIN] = "round-robin",
        [ARBITER_DOUBLE_ROUND_ROBIN] = "double-round-robin",
        [ARBITER_KNOCKOUT] = "knockout",
    };
    const struct game *game = api_game_named(kind, error);
    const struct pairing_system *row =
        (size_t)system < ARRAY_LEN(names) ? pairing_system_named(names[system]) : NULL;
    int fewest = row && !row->count_rounds;

    if (!game)
        return NULL;
    if (!row || rounds < fewest || rounds > EVENT_MAX_ROUNDS) {
        legacy_api_fail(error, FINDING_USAGE, "an event needs a system, and from %d to %d rounds",
                        fewest, EVENT_MAX_ROUNDS);
        return NULL;
    }

    struct scoring scoring = scoring_for(NULL, game, (struct slice){0});
    struct event *event = event_new();
    if (event) {
        pairing_system_set(event, row);
        event->planned_rounds = rounds;
        event->info[INFO_GAME] = game->name;
        event->points = point_system_make(scoring.win, scoring.draw, scoring.loss);
        event->points_declared = true;
    }
    return wrap(event, error);
}

struct arbiter_event *arbiter_event_parse(const char *text, size_t size,
                                          struct arbiter_error *error)
{
    struct finding why;
    struct sink sink = api_sink(&why);
    struct buffer utf8 = {0};

    encoding_recode((struct slice){text, size}, NULL, &utf8);

    struct event *event = utf8.failed ? NULL : trf_read(buffer_slice(&utf8), &sink);
    buffer_free(&utf8);
    if (event)
        return wrap(event, error);
    api_refuse(error, &why);
    return NULL;
}

void arbiter_event_free(struct arbiter_event *event)
{
    if (!event)
        return;
    event_free(event->event);
    buffer_free(&event->text);
    free(event->boards);
    free(event);
}

const char *arbiter_event_text(struct arbiter_event *event, struct arbiter_error *error)
{
    struct finding why;
    struct sink sink = api_sink(&why);

    buffer_free(&event->text);
    if (trf_write(event->event, &event->text, &sink) && !event->text.failed)
        return buffer_string(&event->text);
    api_refuse(error, &why);
    return NULL;
}

bool arbiter_event_add_player(struct arbiter_event *event, const char *name, int rating,
                              struct arbiter_error *error)
{
    struct slice text = slice_trim(slice_of(name));

    if (event_paired_rounds(event->event) > 0)
        return legacy_api_fail(error, FINDING_REFUSED_CHANGE, "the event has begun");
    if (event->event->player_count >= TRF_MAX_PLAYERS)
        return legacy_api_fail(error, FINDING_LIMIT, "an event has at most %d players",
                               TRF_MAX_PLAYERS);
    if (!text.len || !text_is_utf8(text) || rating < 0 || rating > EVENT_MAX_RATING)
        return legacy_api_fail(error, FINDING_USAGE,
                               "a player has a UTF-8 name and a rating from 0 to %d",
                               EVENT_MAX_RATING);

    struct player *player = event_add_player(event->event);
    if (player) {
        player->name = event_text(event->event, text.data, text.len);
        player->rating = rating;
    }
    return (player && !event->event->failed) || api_out_of_memory(error);
}

const char *arbiter_event_player(const struct arbiter_event *event, int number)
{
    const struct player *player = event_player(event->event, number);

    return player ? player->name : NULL;
}

bool arbiter_event_pair(struct arbiter_event *event, struct arbiter_error *error)
{
    struct event *inner = event->event;
    struct finding why;
    struct sink sink = api_sink(&why);

    if (pairing_needs_lots(inner) && !inner->has_seed) {
        inner->seed = lots_seed_from_entries(inner);
        inner->has_seed = true;
    }
    return pairing_next(inner, NULL, 0, &sink) || api_refuse(error, &why);
}

int arbiter_event_rounds(const struct arbiter_event *event)
{
    return event_paired_rounds(event->event);
}

bool arbiter_event_board(struct arbiter_event *event, int round, int board, int *white, int *black)
{
    if (round != event->listed_round) {
        if (round < 1 || round > event_paired_rounds(event->event))
            return false;
        free(event->boards);
        event->boards = event_boards(event->event, round, &event->board_count);
        event->listed_round = event->boards ? round : 0;
    }
    if (!event->boards || board < 1 || (size_t)board > event->board_count)
        return false;
    *white = event->boards[board - 1].white;
    *black = event->boards[board - 1].black;
    return true;
}

bool arbiter_event_set_result(struct arbiter_event *event, int round, int board, const char *result,
                              struct arbiter_error *error)
{
    struct outcome outcome;
    struct finding why;

    if (!result_parse(slice_of(result), &outcome))
        return legacy_api_fail(error, FINDING_BAD_RESULT, "that is not a result");
    return amend_result(event->event, round, board, outcome, &why) || api_refuse(error, &why);
}
