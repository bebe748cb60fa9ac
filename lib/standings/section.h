/*
 * A section is a set of players who are ranked together, with their games and point system. An
 * event is one section. Reported games may make several.
 */
#ifndef LIB_STANDINGS_SECTION_H
#define LIB_STANDINGS_SECTION_H

#include "lib/event/reported/reported_games.h"
#include "lib/standings/crosstable.h"

struct season;

struct section {
    const char *name, *site; /* of the event; "" when not known */
    const char *label;       /* what tells it from the other sections; "" for nothing */
    struct date first_day, last_day;
    struct scoring scoring;
    struct crosstable *crosstable; /* the players */
    size_t games;                  /* that have a result, forfeits included */
    size_t later_games;            /* those after the last round that was asked for */
    size_t clashes;                /* how often a player has a further game in one round */
    bool is_one_event;             /* its rounds make sense, so tie-breaks do */

    struct match_rules matches;
    /* Of reported games that were joined into matches. */
    struct event_game *games_of_matches; /* owned */
    size_t short_matches;                /* that lack games */
    const struct reported_game *first_short_match;
    size_t games_outside_matches; /* with neither a round nor a match of their own */

    /* Where it came from: an event, or else these of the reported games. */
    const struct event *event;
    const struct reported_games *reported;
    const struct reported_game **reports;
    size_t report_count;
    bool ignores_row_points;     /* the options set the points of every game */
    const struct season *season; /* if it adds up one; see combined_section.h */
};

struct section_list {
    struct section *items;
    size_t count, capacity;
};

struct section_options {
    /* For games that tell no scoring. If this is SCORING_UNKNOWN too, the other games decide. */
    struct scoring scoring;
    bool forces_points;                  /* its points are those of every game */
    int last_round;                      /* 0 for all */
    const struct pairing_system *system; /* NULL to go by the event, or by who met whom */
    int match_games;                     /* 0 to go by the reported games */
    struct match_points match_points;    /* for reported games */
};

/* Both append to a list that starts as all zeros, borrow their source, and fail for memory. */
bool sections_add_event(struct section_list *list, const struct event *event,
                        const struct section_options *options);

/* One for each section and point system of the games, after reported_games_resolve(). */
bool sections_add_reported(struct section_list *list, const struct reported_games *reported,
                           const struct section_options *options);

void section_list_free(struct section_list *list);

/* Its name as a section of an event, even if that is ranked alone. Else its label. */
const char *section_own_name(const struct section *section);

/* Whether a game that was only presumed to be chess, for want of moves, may be of this scoring. */
static inline bool scoring_takes_presumed(const struct scoring *scoring)
{
    return scoring->game->family != game_default()->family;
}

/* Whether games with that index into `reported->scorings` keep the points that their rows give. */
bool section_keeps_points(const struct section *section, int scoring);

/* What one of its reports gave the player of `colour`. */
event_points section_points(const struct section *section, const struct reported_game *game,
                            enum colour colour);

/* Decides the rounds and the system, once all games are in. False when out of memory. */
bool section_finish(struct section *section, const struct section_options *options);

#endif
