#include "cmd/service/live/notifications.h"

MESSAGE(MSG_ROOM_FILE_FAILED,
        "the room cannot read or write its game file, so nothing has changed");

/* An event, and the parts that are made for its recipient alone. */
struct event_parts {
    struct room_event event;
    struct command_report command;
    struct finding error;
    struct buffer moves;
    struct command_help help;
    struct hand hand, scouted;
};

/* A fatal finding may quote the game file, and with it a hand. Only the arbiter gets its words. */
static void set_error(struct event_parts *parts, const struct finding *why)
{
    parts->event.error = why;
    if (why->severity != SEVERITY_FATAL || parts->event.role.kind == ROLE_ARBITER)
        return;
    finding_set(&parts->error, why->code, MSG_ROOM_FILE_FAILED);
    parts->error.severity = SEVERITY_FATAL;
    parts->event.error = &parts->error;
}

static void set_command(struct event_parts *parts, const struct command_result *result)
{
    parts->command = (struct command_report){result->verb};
    parts->event.command = &parts->command;
    if (result->is_refused) {
        set_error(parts, &result->refusal);
    } else if (verb_changes_game(result->verb)) {
        parts->command = (struct command_report){result->verb, true, result->player,
                                                 buffer_slice(&result->move)};
        parts->event.message = &result->message;
    }
}

static bool is_granted(const struct room_event *event, enum verb verb)
{
    return event->kind == ROOM_EVENT_ANSWER && event->command && !event->error &&
           event->command->verb == verb;
}

/* Only for whoever may move now: the list would give that player's cards away. */
static void set_moves(struct event_parts *parts, const struct live_game *live)
{
    struct member_role role = parts->event.role;

    if (role.kind == ROLE_ARBITER ||
        (role.kind == ROLE_SEAT && role.player == live_player_to_move(live)))
        live_list_moves(live, &parts->moves);
    parts->event.moves = &parts->moves;
    if (parts->moves.failed)
        parts->event.state = NULL;
}

/* A scout's look lasts until the other player plays a card; until then that hand cannot change. */
static void set_hands(struct event_parts *parts, const struct live_game *live,
                      bool is_shared_screen)
{
    struct room_event *event = &parts->event;
    const struct card_ops *cards = live_cards(live);
    enum colour mover = live_player_to_move(live);

    if (!cards || event->role.kind == ROLE_WATCHER)
        return;

    bool is_seat = event->role.kind == ROLE_SEAT;
    bool has_moved = is_seat ? event->role.player != mover : is_granted(event, VERB_MOVE);

    if (is_seat || is_shared_screen || is_granted(event, VERB_HAND)) {
        parts->hand = position_hand(live_position(live), is_seat ? event->role.player : mover);
        event->hand = &parts->hand;
    }
    if (has_moved && cards->reveals_hand(live_position(live))) {
        parts->scouted = position_hand(live_position(live), mover);
        event->scouted = &parts->scouted;
    }
}

void notification_send(const struct notification *notification, const struct recipient *recipient)
{
    const struct live_game *live = notification->live;
    struct event_parts parts = {
        .event = {notification->kind, recipient->role, notification->state,
                  .message = notification->message},
    };

    if (notification->trouble)
        set_error(&parts, notification->trouble);
    if (notification->result)
        set_command(&parts, notification->result);
    if (is_granted(&parts.event, VERB_MOVES))
        set_moves(&parts, live);
    if (is_granted(&parts.event, VERB_HELP)) {
        parts.help = command_help_for(recipient->role, live_cards(live));
        parts.event.help = &parts.help;
    }
    set_hands(&parts, live, recipient->is_shared_screen);
    recipient->take(recipient->context, &parts.event);
    buffer_free(&parts.moves);
}
