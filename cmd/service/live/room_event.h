/*
 * What a room tells one of its members: data and messages, in no language and no format. An event
 * has only what that member may see, so a transport can pass on all of it.
 */
#ifndef CMD_SERVICE_LIVE_ROOM_EVENT_H
#define CMD_SERVICE_LIVE_ROOM_EVENT_H

#include "cmd/service/live/game_state.h"
#include "cmd/service/live/referee.h"

enum room_event_kind {
    ROOM_EVENT_START,    /* the member's first event */
    ROOM_EVENT_ANSWER,   /* to the member's own command */
    ROOM_EVENT_STATE,    /* the member has asked how the game stands */
    ROOM_EVENT_PLAYED,   /* another member has changed the game */
    ROOM_EVENT_UPDATE,   /* another program has changed the file */
    ROOM_EVENT_FLAG,     /* a flag has fallen */
    ROOM_EVENT_JOINED,   /* a seat has been taken */
    ROOM_EVENT_LEFT,     /* a seat has been given up */
    ROOM_EVENT_REPLACED, /* a newer member has the seat; no event follows */
    ROOM_EVENT_TROUBLE,  /* the file cannot be read or written */
};

/* A command that is answered or reported. */
struct command_report {
    enum verb verb;
    bool has_changed_game;
    enum colour player; /* if it has: who acted, or whose clock was changed */
    struct slice move;  /* the move that was made, in its standard spelling; or empty */
};

/* Whatever does not apply is NULL. All is borrowed, and valid while the event is being taken. */
struct room_event {
    enum room_event_kind kind;
    struct member_role role;        /* of the member who is told */
    const struct game_state *state; /* NULL when memory has run out */

    const struct command_report *command;
    const struct message *message; /* what has happened: "Ada plays 1. e4" */
    const struct finding *error;   /* why a command is refused, or what the trouble is */

    const struct buffer *moves;      /* for `moves`: what can be played, a command a line */
    const struct command_help *help; /* for `help` */
    const struct hand *hand;         /* the member's own cards */
    const struct hand *scouted;      /* the other player's, for a scout */
};

#endif
