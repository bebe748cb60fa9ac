/* The events of arbiter.h, as calls of the event service. */
#include <stdlib.h>

#include "cmd/api/handles.h"
#include "cmd/service/event/event_changes.h"
#include "cmd/service/event/event_load.h"
#include "cmd/service/event/event_output.h"
#include "cmd/service/event/rounds.h"
#include "lib/base/array.h"
#include "lib/pairing/pairing.h"

MESSAGE(MSG_API_NOT_A_RESULT, "that is not a result");

/* Takes `event` over, which is NULL if the call has failed. */
static struct arbiter_event *wrap(struct event *event, const struct api_event_call *call,
                                  struct arbiter_error *error)
{
    if (!event) {
        api_refuse(error, &call->worst);
        return NULL;
    }

    struct arbiter_event *handle = calloc(1, sizeof(*handle));
    if (!handle) {
        event_free(event);
        api_out_of_memory(error);
        return NULL;
    }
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
    struct api_event_call call;

    if (!game)
        return NULL;
    return wrap(event_load_empty(api_event_job(&call), game, row, rounds), &call, error);
}

struct arbiter_event *arbiter_event_parse(const char *text, size_t size,
                                          struct arbiter_error *error)
{
    struct api_event_call call;

    return wrap(event_load_bytes(api_event_job(&call), (struct slice){text, size}), &call, error);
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
    struct event_output output = {.format = FORMAT_TRF};
    struct api_event_call call;

    buffer_free(&event->text);

    bool written = event_output_save_event(&output, api_event_job(&call), event->event);
    event->text = output.bytes;
    if (written)
        return buffer_string(&event->text);
    api_refuse(error, &call.worst);
    return NULL;
}

static bool apply(struct arbiter_event *event, const struct event_change *change,
                  struct arbiter_error *error)
{
    struct api_event_call call;
    struct event_edit edit = {api_event_job(&call), event->event};
    bool done = event_changes_apply_one(&edit, change);

    event_edit_end(&edit);
    return done || api_refuse(error, &call.worst);
}

bool arbiter_event_add_player(struct arbiter_event *event, const char *name, int rating,
                              struct arbiter_error *error)
{
    const struct event_change change = {CHANGE_ADD_NAME, .player = slice_of(name),
                                        .rating = rating};

    return apply(event, &change, error);
}

const char *arbiter_event_player(const struct arbiter_event *event, int number)
{
    const struct player *player = event_player(event->event, number);

    return player ? player->name : NULL;
}

bool arbiter_event_pair(struct arbiter_event *event, struct arbiter_error *error)
{
    struct api_event_call call;
    struct event_edit edit = {api_event_job(&call), event->event};
    bool done = rounds_pair_next(&edit, NULL, 0);

    event_edit_end(&edit);
    return done || api_refuse(error, &call.worst);
}

int arbiter_event_rounds(const struct arbiter_event *event)
{
    return pairing_published_rounds(event->event);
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
    struct event_change change = {CHANGE_RESULT, .names_round = true, .round = round,
                                  .board = board};
    int white, black;

    /* Here a board is a place on the list, whatever number it carries. */
    if (event_round(event->event, round)->first_board &&
        arbiter_event_board(event, round, board, &white, &black))
        change.board = event->boards[board - 1].number;
    else if (event_round(event->event, round)->first_board)
        change.board = 0;
    if (!result_parse(slice_of(result), &change.outcome))
        return api_fail(error, FINDING_BAD_RESULT, MSG_API_NOT_A_RESULT);
    return apply(event, &change, error);
}
