/* The pairing job: load an event or a list, set it up, change it, pair it, write it and save it. */
#ifndef CMD_SERVICE_EVENT_EVENT_PAIR_H
#define CMD_SERVICE_EVENT_EVENT_PAIR_H

#include "cmd/service/event/event_changes.h"
#include "cmd/service/event/event_output.h"
#include "cmd/service/event/event_setup.h"
#include "cmd/service/event/swiss_setup.h"
#include "lib/pairing/round_list.h"

/* A board that the arbiter sets. The players are as event_edit_find_player() takes them. */
struct manual_board {
    struct slice white, black;
    bool is_bye; /* for White; there is no Black */
    const struct message *unreadable;
};

enum {
    PAIR_SHOW_ALL_ROUNDS = -1
};

/* With only `path` set, it pairs the next round and writes that. */
struct pair_request {
    const char *path;    /* of the event or the list */
    const char *section; /* the only one that is meant, where `path` is a folder; or NULL */
    bool force;          /* as in `struct event_edit` */
    bool saves_in_place; /* the output is that file, which must then be a report file */
    struct event_setup setup;
    struct event_changes changes;
    struct swiss_setup swiss;

    /* They change the last round while it is open, and are otherwise for the next. */
    const struct manual_board *boards;
    size_t board_count;
    bool no_pairing; /* only update the event */

    /* With either of these, no round is paired but what it takes to show something. */
    int shown_round;     /* 0 for the last, or PAIR_SHOW_ALL_ROUNDS */
    const char *explain; /* a player whose pairing is written in place of the round; or NULL */

    enum round_list_order order;
    bool lists_matches; /* of teams, in place of their boards */
    bool notes_unsaved; /* say so if a new round or a change is only shown, and not kept */
};

/* False if there is no output; findings have then said why. */
bool event_pair_run(struct event_job *job, const struct pair_request *request,
                    struct event_output *output);

/* Whether the request changes results, players or boards. Files of games are not counted. */
bool event_pair_has_changes(const struct pair_request *request);

#endif
