/* Divides what was read into the sections that get a table each. */
#ifndef CMD_SERVICE_EVENT_RANK_SECTIONS_H
#define CMD_SERVICE_EVENT_RANK_SECTIONS_H

#include "cmd/service/event/event_inputs.h"
#include "lib/standings/section.h"

/* All zeros takes every round, and goes by the inputs. */
struct section_request {
    int last_round;
    const char *preferred; /* the section that takes a game which fits several; or NULL */
    const struct pairing_system *system; /* for tie-breaks */
    bool sets_points;                    /* those of every game */
    event_points win, draw, loss;
    int match_games; /* how many a match of two players has; 0 to go by the inputs */
    bool sets_match_points;
    struct match_points match_points;
};

/*
 * Both append sections that borrow from their source, and are false after a fatal finding. The
 * first also enters the games in the event, and applies the job's game and rules to it.
 */
bool rank_sections_of_inputs(struct event_inputs *inputs, const struct section_request *request,
                             struct section_list *out);
bool rank_sections_of_event(struct event_job *job, const struct event *event,
                            const struct section_request *request, struct section_list *out);

#endif
