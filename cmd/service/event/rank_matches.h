/* What ranking has to refuse or to say when players meet in matches of several games. */
#ifndef CMD_SERVICE_EVENT_RANK_MATCHES_H
#define CMD_SERVICE_EVENT_RANK_MATCHES_H

#include "cmd/service/event/rank_sections.h"

MESSAGE(MSG_MATCH_SUM_IS_OPEN,
        "{first} – {second}: the score does not tell the points, because here two draws give other "
        "points than a win and a loss; give each game, or --match-points");

/* Gives an event the match points that are asked for. Both are false after a fatal finding. */
bool rank_matches_override(struct event_job *job, struct event *event,
                           const struct section_request *request);

bool rank_matches_check(struct event_job *job, const struct section *section,
                        const struct section_request *request);

#endif
