/* Says why a player is doubtful in a rating list, and what would settle it. */
#ifndef CMD_SERVICE_ORGANIZER_LIST_DOUBTS_H
#define CMD_SERVICE_ORGANIZER_LIST_DOUBTS_H

#include "cmd/service/event/event_files.h"
#include "lib/players/list_match.h"

const struct message_code *list_doubt_cause(enum list_doubt doubt);

/* Such as "Example, Anna (FM, NOR, born 1998, rated 2304, id 99000002)". */
void list_candidate_describe(const struct list_candidate *candidate, enum rating_speed speed,
                             struct message *out);

/* Tells the cause, and each candidate with the `edit` that makes the player that one. */
void list_doubt_tell(struct event_files *files, const struct event_section *section,
                     const struct player *player, const struct list_match *match,
                     enum rating_speed speed);

#endif
