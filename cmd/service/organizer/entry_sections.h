/* Which sections the players of an entry sheet make, and in which order. */
#ifndef CMD_SERVICE_ORGANIZER_ENTRY_SECTIONS_H
#define CMD_SERVICE_ORGANIZER_ENTRY_SECTIONS_H

#include "cmd/service/event/event_job.h"
#include "lib/event/event.h"

struct entry_section {
    struct slice name; /* as most of its players have it; borrowed from the list */
    size_t player_count, rated_count, first_row;
    int64_t rating_sum;
};

struct entry_sections {
    struct entry_section items[EVENT_MAX_SECTIONS];
    size_t count;
};

/*
 * Sections such as A, B and C come in the order of their names, and others from the strongest
 * down. False after fatal findings, one for each player who has no section. `path` is the list's.
 */
bool entry_sections_find(struct event_job *job, const char *path, const struct event *list,
                         struct slice column, struct entry_sections *out);

#endif
