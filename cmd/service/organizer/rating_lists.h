/* The rating lists that a command names: reading them, and choosing which of their ratings counts.
 */
#ifndef CMD_SERVICE_ORGANIZER_RATING_LISTS_H
#define CMD_SERVICE_ORGANIZER_RATING_LISTS_H

#include "cmd/service/event/event_files.h"
#include "lib/players/list_search.h"

struct list_request {
    const char *const *paths;
    size_t count;
    const char *speed; /* "standard", "rapid" or "blitz"; NULL for the event's own */
};

/* Set `request`, and add the players to a new `search`, which stays the caller's. Not to be moved.
 */
struct rating_lists {
    const struct list_request *request;
    struct list_search *search;

    struct rating_list of[MAX_RATING_LISTS];
    size_t count;
};

/* Each of these is false after a fatal finding. */

/* Reads each list once. */
bool rating_lists_read(struct rating_lists *lists, struct event_job *job);

/* Refuses, before any list is read, if the section's speed cannot be told. */
bool rating_lists_check_speed(const struct list_request *request, struct event_section *section);

/*
 * The speed whose ratings a section takes, with a sentence that says why. It refuses lists that
 * have ratings of other speeds only.
 */
bool rating_lists_choose_speed(const struct rating_lists *lists, struct event_section *section,
                               enum rating_speed *out, struct message *reason);

/* Warns that `count` players got their FIDE id from a list that does not say whose its ids are. */
void rating_lists_warn_of_ids(const struct rating_list *list, size_t count,
                              const struct event_section *section);

#endif
