/* One section that is made of several: all players of an event's sections, or those of a season. */
#ifndef LIB_STANDINGS_COMBINED_SECTION_H
#define LIB_STANDINGS_COMBINED_SECTION_H

#include "lib/standings/section.h"

/* Parts of one event stand together, and have the same `event`. All is borrowed. */
struct section_part {
    const struct section *section;
    int event;        /* from 0, without gaps */
    const char *file; /* or NULL */
};

struct season_result {
    bool took_part, counts;
    event_points points;
    const struct crosstable_row *row; /* in that event */
};

struct season {
    int event_count;
    int best;                      /* how many results count, at most */
    const char **names;            /* by event */
    struct season_result *results; /* by row, and then by event */
};

/* All zeros is empty. It borrows from its parts, and must not be moved. */
struct combined_section {
    struct section section; /* its crosstable has only counts */
    struct player *players; /* by row */
    struct season season;
    struct roster roster;
};

/* Both are false after a fatal finding, and need at least one part. */

/* A row for each player of each part, with the club or team that they have there. */
bool combined_section_of_event(struct combined_section *out, const struct section_part *parts,
                               size_t count, const struct sink *sink);

/*
 * A row for each person, with the sum of their `best` results; 0 takes all. The `roster` says who
 * is who, and may have been given aliases.
 */
bool combined_section_of_season(struct combined_section *out, const struct section_part *parts,
                                size_t count, int best, const struct sink *sink);

void combined_section_free(struct combined_section *combined);

static inline struct season_result *season_results(const struct season *season, int who)
{
    return season->results + (size_t)who * (size_t)season->event_count;
}

#endif
