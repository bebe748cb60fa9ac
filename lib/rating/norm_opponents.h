/* The counts of a norm's opponents that its certificate asks for. */
#ifndef LIB_RATING_NORM_OPPONENTS_H
#define LIB_RATING_NORM_OPPONENTS_H

#include "lib/rating/norm.h"

enum {
    NORM_COUNT_UNKNOWN = -1
};

/* Over the norm's games, so that an opponent who was met twice counts twice. */
struct norm_opponents {
    /* These three are NORM_COUNT_UNKNOWN if they need a federation that is not known. */
    int federations; /* FID is none */
    int foreign;     /* of a federation other than the player's */
    int of_host;

    int rated;
    int by_title[TITLE_GM + 1];
};

struct norm_opponents norm_opponents_count(const struct norm_report *report,
                                           const struct norm *norm, const struct player *player,
                                           const struct norm_event *event);

#endif
