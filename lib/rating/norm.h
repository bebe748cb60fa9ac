/* Title norms, by FIDE's title regulations of January 2024. */
#ifndef LIB_RATING_NORM_H
#define LIB_RATING_NORM_H

#include "lib/standings/crosstable.h"

enum {
    NORM_TITLES = 4, /* GM, IM, WGM, WIM */
    NORM_GAMES = 9,
};

/* The conditions, in the order in which they are tested. */
enum norm_verdict {
    NORM_NOT_SOUGHT, /* the player has that title or a higher one, or it is not open to them */
    NORM_TOO_FEW_GAMES,
    NORM_TOO_FEW_TITLED,
    NORM_TOO_FEW_HOLDERS, /* of this title or a higher one */
    NORM_WEAK_OPPONENTS,
    NORM_LOW_SCORE,
    NORM_LOW_PERFORMANCE,
    NORM_FEDERATIONS,
    NORM_UNCONFIRMED, /* made, if the federations are right: some are not known */
    NORM_MADE,
};

struct norm {
    enum player_title title;
    enum norm_verdict verdict;
    /* Of the games that made it, or else of all. */
    int games, mean_rating, performance;
};

/* Whether a Swiss in the federation `host` is so international that the mix does not matter. */
bool norm_federations_waived(const struct crosstable *crosstable, const char *host);

/* Tests each title, highest first, leaving out won games, and a Swiss's last ones, if that helps.
 */
void norm_check(const struct crosstable *crosstable, int who, bool waive_federations,
                struct norm out[NORM_TITLES]);

/* "the performance is too low" */
const char *norm_verdict_text(enum norm_verdict verdict);

/* By the list, or by a women's title. */
bool player_is_woman(const struct player *player);

#endif
