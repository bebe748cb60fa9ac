/* Decides which of the candidates that a search has kept are the player. It never picks in doubt.
 */
#ifndef LIB_PLAYERS_LIST_MATCH_H
#define LIB_PLAYERS_LIST_MATCH_H

#include "lib/players/list_search.h"

enum list_doubt {
    DOUBT_NONE,
    DOUBT_SEVERAL,       /* more than one entry fits */
    DOUBT_NONE_EXACT,    /* the name is only similar, or federation, birth or sex differ */
    DOUBT_ID_OF_ANOTHER, /* the list gives the player's id to somebody else */
    DOUBT_OTHER_ID,      /* the list has the name, but with another id */
    DOUBT_DAMAGED,       /* the line that fits could not be read */
    DOUBT_CLAIMED_TWICE, /* another player of the event fits the same entry; set by the caller */
};

/* The pointers are into the search. Without entries and without a doubt, nobody was found. */
struct list_match {
    const struct rating_entry *entries[MAX_RATING_LISTS]; /* at most one from each list */
    size_t count;
    bool is_by_id;

    /* There may be a doubt about some lists, beside entries from others. */
    enum list_doubt doubt;
    const struct list_candidate *candidates[MAX_CANDIDATES_IN_LIST]; /* each person once */
    size_t candidate_count;
    bool has_more_candidates;
};

struct list_match list_match_decide(const struct sought_player *player);

/* Takes a match back: its entries become the candidates of DOUBT_CLAIMED_TWICE. */
void list_match_withdraw(struct list_match *match, const struct sought_player *player);

#endif
