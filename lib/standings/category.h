/* Prize categories: women, juniors, a band of ratings, a school class, or several at once. */
#ifndef LIB_STANDINGS_CATEGORY_H
#define LIB_STANDINGS_CATEGORY_H

#include "lib/players/player_field.h"
#include "lib/standings/ranking.h"

enum {
    CATEGORY_MAX_COLUMNS = 8
};

/* A limit of 0 is none. Ages are those reached in the year of the event. Slices are borrowed. */
struct category {
    char sex;
    int oldest, youngest;
    int lowest_rating, rating_below;
    bool unrated;
    struct slice federation, club;
    struct player_field columns[CATEGORY_MAX_COLUMNS]; /* of the entry sheet, with their values */
    size_t column_count;
};

enum category_membership {
    MEMBER_NO,
    MEMBER_UNKNOWN, /* the player's sex or birth date is not given */
    MEMBER_YES,
};

PLURAL_MESSAGE(MSG_CATEGORY_LEAVES_OUT,
               "'{category}' leaves out {count} player whose sex or birth date is not given",
               "'{category}' leaves out {count} players whose sex or birth date is not given");

/* Whether the text is "all", or another word for it. */
bool category_is_everybody(struct slice text);

/*
 * Reads "all", "women", "juniors", "u14", "s65", "u2000", "1800-2100", "2000+", "unrated",
 * "club=NAME", "class=5A", or several of them between commas.
 */
bool category_parse(struct slice text, struct category *out, struct finding *why);

/* Whether both have the same conditions, however they were spelled. */
bool categories_equal(const struct category *a, const struct category *b);

enum category_membership category_has(const struct category *category, const struct player *player,
                                      int year);

/*
 * The ranking's placings of the members, ranked among themselves; the caller frees them. NULL when
 * out of memory. *unknown counts those who were left out for want of data.
 */
struct placing *category_placings(const struct category *category, const struct ranking *ranking,
                                  int year, int *count, int *unknown);

#endif
