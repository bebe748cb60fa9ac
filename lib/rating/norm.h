/* Title norms, by FIDE's title regulations of January 2024. */
#ifndef LIB_RATING_NORM_H
#define LIB_RATING_NORM_H

#include "lib/base/message.h"
#include "lib/rating/rated_game.h"

enum {
    NORM_TITLES = 4, /* GM, IM, WGM, WIM */
    NORM_GAMES = 9,
    NORM_WAIVER_FEDERATIONS = 3,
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

/* What the kind of event allows. */
struct norm_rules {
    bool waives_federations;  /* the opponents need not be of several federations */
    bool may_omit_last_games; /* as in a Swiss, where a norm stands once it is made */
};

/* Tests each title, highest first. Won games, or the last ones, are left out if that helps. */
void norm_check(const struct player *player, const struct rated_games *rated,
                struct norm_rules rules, struct norm out[NORM_TITLES]);

/* "the performance is too low" */
const struct message_code *norm_verdict_text(enum norm_verdict verdict);

/*
 * The rated foreigners of one round. A Swiss in which they suffice in every round waives the mix of
 * federations. All zeros is none.
 */
struct norm_foreigners {
    int count, title_holders, federation_count;
    const char *federations[NORM_WAIVER_FEDERATIONS]; /* the first that were seen; borrowed */
};

bool norm_is_rated_foreigner(const struct player *player, const char *host_federation);
void norm_foreigners_add(struct norm_foreigners *foreigners, const struct player *player);
bool norm_foreigners_suffice(const struct norm_foreigners *foreigners);

#endif
