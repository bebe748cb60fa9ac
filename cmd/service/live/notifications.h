/*
 * Makes each member's event from something that has happened in a room. This is the one place that
 * decides who sees which cards, and which details of a failure.
 */
#ifndef CMD_SERVICE_LIVE_NOTIFICATIONS_H
#define CMD_SERVICE_LIVE_NOTIFICATIONS_H

#include "cmd/service/live/room_event.h"

struct recipient {
    struct member_role role;
    /* The arbiter's screen is both players': it gets the hand of the one to move, and hides it. */
    bool is_shared_screen;
    void (*take)(void *context, const struct room_event *event);
    void *context;
};

/* What has happened, with nothing left out yet. Whatever does not apply is NULL. */
struct notification {
    enum room_event_kind kind;
    const struct live_game *live;
    const struct game_state *state;      /* made from `live`; NULL when memory has run out */
    const struct command_result *result; /* for ROOM_EVENT_ANSWER and ROOM_EVENT_PLAYED */
    const struct message *message;       /* for ROOM_EVENT_JOINED and ROOM_EVENT_LEFT */
    const struct finding *trouble;       /* for ROOM_EVENT_TROUBLE */
};

/* Calls the recipient once. */
void notification_send(const struct notification *notification, const struct recipient *recipient);

#endif
