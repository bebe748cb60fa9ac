/*
 * Looks for some players in rating lists of any length. Name the players, then offer each line of
 * each list once. Only the few entries that may be one of them are kept; list_match.h decides.
 */
#ifndef LIB_PLAYERS_LIST_SEARCH_H
#define LIB_PLAYERS_LIST_SEARCH_H

#include "lib/players/name_forms.h"
#include "lib/players/rating_entry.h"

enum {
    MAX_CANDIDATES_IN_LIST = 12 /* for one player; the likeliest are kept */
};

/* Why an entry may be the player, from the best reason. */
enum candidate_ground {
    CANDIDATE_SAME_ID,
    CANDIDATE_SAME_NAME,
    CANDIDATE_NAMESAKE,     /* the same name, but another federation, birth or sex */
    CANDIDATE_SIMILAR_NAME, /* and nothing else differs */
    CANDIDATE_GROUND_COUNT,
};

struct list_candidate {
    struct rating_entry entry;
    enum candidate_ground ground;
    enum name_likeness likeness;
    bool has_more_like_it; /* another entry of its list had the same ground, but found no room */
};

struct sought_player {
    struct person person;
    struct name_forms name;
    struct list_candidate *candidates; /* in the order of the lists */
    size_t count, capacity;

    /* Private. Entries of the present list with this ground, or a worse one, change nothing. */
    enum candidate_ground useless_ground;
    size_t last_offer;
};

struct list_search;

/* NULL when out of memory. */
struct list_search *list_search_new(void);
void list_search_free(struct list_search *search);

/* Copies what tells who the player is. Add all players before the first entry. */
void list_search_add(struct list_search *search, const struct player *player);

/* Call it before the first entry of each list. */
void list_search_start_list(struct list_search *search);

/* A quick test by name and ids, and what else is at hand. If it fails, the entry need not be
 * offered. */
bool list_search_wants(struct list_search *search, const struct person *listed);

/* Copies the entry if it is a candidate. Its list must outlive the search. */
void list_search_offer(struct list_search *search, const struct rating_entry *entry);

/* NULL unless a player with the same name, ids, federation, birth and sex was added. */
const struct sought_player *list_search_find(struct list_search *search,
                                             const struct player *player);

/* Whether memory has run out at any point. */
bool list_search_failed(const struct list_search *search);

#endif
