/* A contest: all that goes into one table. It comes from an event, or from reported games. */
#ifndef LIB_STANDINGS_SECTION_H
#define LIB_STANDINGS_SECTION_H

#include "lib/event/reported/reported_games.h"
#include "lib/standings/crosstable.h"

struct section {
    const char *name, *site; /* of the event; "" when not known */
    const char *section;
    struct date first_day, last_day;
    struct scoring scoring;
    struct crosstable *crosstable; /* the players */
    size_t games;                  /* that have a result, forfeits included */
    size_t clashes;                /* how often a player has a further game in one round */
    bool is_one_event;             /* its rounds make sense, so tie-breaks do */

    /* Where it came from: an event, or else these games of a ledger. */
    const struct event *event;
    const struct reported_games *reported;
    const struct reported_game **reports;
    size_t report_count;
    bool ignores_row_points;
};

struct section_list {
    struct section *items;
    size_t count, capacity;
};

struct section_options {
    /* For games that tell nothing of theirs. If it is SCORING_UNKNOWN, other games go first. */
    struct scoring scoring;
    bool forces_points;                  /* its points are those of every game */
    int last_round;                      /* 0 for all */
    const struct pairing_system *system; /* NULL to go by the event, or by who met whom */
};

/* These append to a list that starts as all zeros, borrow their source, and fail only for memory.
 */
bool sections_add_event(struct section_list *list, const struct event *event,
                        const struct section_options *options);
/* One for each section and point system of a settled ledger. */
bool sections_add_reported(struct section_list *list, const struct reported_games *reported,
                           const struct section_options *options);

void section_list_free(struct section_list *list);

/* Whether rows under that one of the ledger's scorings count by the points that they give. */
bool section_keeps_points(const struct section *section, int scoring);

/* What one of its reports gave the player of `colour`. */
event_points section_points(const struct section *section, const struct reported_game *game,
                            enum colour colour);

/* Settles the field's rounds and system once its outings are in. False when out of memory. */
bool section_finish(struct section *section, const struct section_options *options);

#endif
