/* Chooses which of the sections that were read get a table, and which are added up into one. */
#ifndef CMD_SERVICE_EVENT_RANK_CHOICE_H
#define CMD_SERVICE_EVENT_RANK_CHOICE_H

#include "cmd/service/event/event_rank.h"

/* Whether the section is the one that the request names, or it names none. */
bool rank_choice_has(const struct rank_request *request, const struct section *section);

/* False after a usage error, if the request names a section that is not there. */
bool rank_choice_check(struct event_job *job, const struct rank_request *request,
                       const struct section_list *sections);

/* False after a usage error at `place`, if no player has a column that the category asks about. */
bool rank_choice_check_category(struct event_job *job, const struct section_list *sections,
                                const char *category, struct place place);

/*
 * Fills `tables->combined`, if the request is for a season or for the clubs of a folder of
 * sections. False after a fatal finding.
 */
bool rank_choice_combine(struct event_inputs *inputs, const struct rank_request *request,
                         struct ranked_tables *tables);

/* The names of the sections, for a message. Empty if they have none. */
struct message rank_choice_names(const struct section_list *sections);

#endif
