/* Prize categories: women, juniors, those under a rating, or several of these at once. */
#ifndef LIB_STANDINGS_CATEGORY_H
#define LIB_STANDINGS_CATEGORY_H

#include "lib/standings/ranking.h"

/* A limit of 0 is none. Ages are those reached in the year of the event. */
struct category {
    char sex;
    int oldest, youngest;
    int rating_below;
    bool unrated;
    struct slice federation, club; /* borrowed */
};

enum category_membership {
    MEMBER_NO,
    MEMBER_UNKNOWN, /* the player's sex or birth date is not given */
    MEMBER_YES,
};

/* Reads "women", "juniors", "u14", "s65", "u2000", "unrated", "club=NAME", or "women,u14". */
bool category_parse(struct slice text, struct category *out, struct finding *why);

/*
 * The ranking's placings of the members, ranked among themselves; the caller frees them. NULL when
 * out of memory. *unknown counts those who were left out for want of data.
 */
struct placing *category_placings(const struct category *category, const struct ranking *ranking,
                                  int year, int *count, int *unknown);

#endif
