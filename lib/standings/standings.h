/*
 * Turns sections into finished tables: of players, of teams, of clubs, or of each prize category.
 * Start here, with section.h for the input.
 */
#ifndef LIB_STANDINGS_STANDINGS_H
#define LIB_STANDINGS_STANDINGS_H

#include "lib/rating/fide.h"
#include "lib/standings/norm_games.h"
#include "lib/standings/ranking.h"
#include "lib/standings/teams.h"

enum standings_kind {
    STANDING_PLAYERS,
    STANDING_TEAMS,
    STANDING_CLUBS,
};

/* All zeros, but for `this_year`, is the players by the usual rules. Strings are borrowed. */
struct standings_options {
    enum standings_kind kind;
    const char *tiebreaks; /* NULL for the event's own, or else the usual ones */
    bool sets_edition;
    enum tiebreak_edition edition;
    bool sets_seed;
    uint64_t seed;
    bool drops_leavers;
    bool has_system; /* the user names one, so tie-breaks apply even to games without rounds */
    struct team_options teams;
    int best; /* how many players count for a club */
    const char *const *categories;
    size_t category_count;
    bool rates, seeks_norms;
    int k_factor; /* for those whose own is not known; 0 to guess it */
    struct norm_options norms;
    int this_year; /* for ages, in an event with no date */
};

/* One player's rating change and title norms. */
struct rating_and_norms {
    struct rating_report rating;
    struct norm_report *norms; /* owned; NULL unless the options seek them */
};

/* One table. */
struct standings_table {
    const struct section *section;
    enum standings_kind kind;
    const char *category; /* "" for everybody */
    int year;             /* of the event */
    struct ranking *ranking;
    struct placing *placings; /* the ranking's, or those of the category */
    int count;
    struct crosstable *team_crosstable; /* NULL in a table of players */
    /* By row; NULL unless the options ask for ratings or norms. */
    struct rating_and_norms *achievements;
    int achievement_count;
    struct norm_event norm_event; /* if they ask for norms */
    bool guesses_k;               /* some rated player's K factor was not given */
    bool owns_ranking; /* and `team_crosstable` and `achievements`: a section's first table does */
};

struct standings {
    struct standings_table *tables;
    size_t count, capacity;
};

/*
 * Appends a section's tables to a list that starts as all zeros. Borrows the section, and changes
 * it only to drop leavers. False after a fatal finding.
 */
bool standings_add(struct standings *standings, struct section *section,
                   const struct standings_options *options, const struct sink *sink);
void standings_free(struct standings *standings);

/* The first round that the player or team of that row misses after withdrawing; else 0. */
int standings_withdrawn_from(const struct standings_table *table, int who);

static inline const struct crosstable_row *standings_row(const struct standings_table *table,
                                                         int who)
{
    return &table->ranking->crosstable->rows[who];
}

#endif
