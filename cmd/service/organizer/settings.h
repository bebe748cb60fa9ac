/* Changes the set-up of an event: of all its sections, or of the one that is chosen. */
#ifndef CMD_SERVICE_ORGANIZER_SETTINGS_H
#define CMD_SERVICE_ORGANIZER_SETTINGS_H

#include "cmd/service/event/event_files.h"
#include "cmd/service/event/event_setup.h"
#include "cmd/service/event/swiss_setup.h"

/* When a round begins, as round_start_parse() reads it. Empty takes it off the schedule. */
struct start_setting {
    int round;
    struct slice text;
};

struct settings_request {
    struct event_setup setup; /* NUMBERING_BY_RATING gives new numbers, while they may change */
    struct swiss_setup swiss;
    const struct start_setting *starts;
    size_t start_count;
    bool sets_first_board;
    int first_board; /* 0 to follow on from the section before */

    const char *const *words; /* the settings as they were written, for the log */
    size_t word_count;
};

/* False after a fatal finding. */
bool settings_apply(struct event_files *files, const struct settings_request *request);

#endif
