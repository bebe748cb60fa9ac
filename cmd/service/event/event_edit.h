/* What the parts of `pairing` share: the arbiter's request, and the event that it is about. */
#ifndef CMD_SERVICE_EVENT_EVENT_EDIT_H
#define CMD_SERVICE_EVENT_EVENT_EDIT_H

#include "cmd/service/event/event_inputs.h"

enum {
    NOT_GIVEN = -1,
    ALL_ROUNDS = -1,
};

/* The tool's own options. A string that is not given is NULL. */
struct pairing_request {
    const char *system, *points, *tiebreaks, *numbers, *initial_colour;
    int64_t rounds, seed; /* or NOT_GIVEN */
    bool baku;
    struct cli_list info, accelerations, forbidden;

    struct cli_list additions, withdrawals, returns, byes;
    struct cli_list results, adjournments, advances, pairs;
    bool unpair, no_pair, force;

    int round; /* to look at; 0 for none, or ALL_ROUNDS */
    const char *explain, *order;
    bool check;

    struct input_options inputs;
};

struct event_edit {
    struct run *run;
    const struct pairing_request *request;
    const char *path; /* of the event */
    struct event *event;
    bool is_list;                /* the event has been made from a list of players just now */
    struct number_list inserted; /* the starting numbers that late entries have taken, in turn */
};

/* Each of these that returns false has reported why. */

/* Reports *why about the event, as fatal. Always false. */
bool event_edit_refuse(struct event_edit *edit, struct finding *why);

/* Reads an event or a list of players, for the caller to free. NULL after a failure. */
struct event *event_edit_load(struct run *run, const char *path, bool *is_list);

/* The starting number of the player whom `text` means; 0 after a refusal. */
int event_edit_find_player(struct event_edit *edit, struct slice text);

/* The system, the rounds, the rules and the header. */
bool event_edit_set_up(struct event_edit *edit);
/* Records a seed, unless the event has one. */
void event_edit_record_seed(struct event_edit *edit);

/* What only a Swiss has: acceleration and forbidden pairs. */
bool event_edit_set_up_swiss(struct event_edit *edit);

/* Takes the games, and makes every change but --pair. */
bool event_edit_make_changes(struct event_edit *edit, const char *const *game_files,
                             size_t game_count);

/* Writes the rounds, which are paired, or the event, in the run's format. */
bool event_edit_render(struct event_edit *edit, int first_round, int last_round,
                       struct buffer *out);

#endif
