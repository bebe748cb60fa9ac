/*
 * Everybody whom the reported games name. Each distinct way in which a player was written (name,
 * id, team and number) is a spelling. When all games have been seen, roster_group_similar() groups
 * the spellings that might be one person, and roster_identify() decides which of them are.
 */
#ifndef LIB_PLAYERS_ROSTER_H
#define LIB_PLAYERS_ROSTER_H

#include "lib/base/intern.h"
#include "lib/players/alias_table.h"
#include "lib/players/name.h"
#include "lib/players/player.h"
#include "lib/players/reported_player.h"

enum {
    ROSTER_WIDEST_RATING_GAP = 400 /* between two spellings of one player */
};

/* Which event a game was of, as far as is known. 0 is not known, and agrees with any value. */
struct event_and_year {
    uint64_t event_hash;
    int year;
};

/* Its strings belong to the roster and are never NULL; equal ones are the same pointer. */
struct spelling {
    const char *name, *id, *team, *title, *federation;
    int number, rating;
    int born_year;                 /* 0 when not known */
    bool has_own_numbering;        /* as in struct reported_player */
    const struct player *numbered; /* the listed player, if a game gave only that one's number */
    struct name_keys keys;
    const struct player *listed;   /* when it comes from a list of players */
    struct origin origin;          /* where it was first seen */
    struct event_and_year seen_at; /* where it first had its rating, or else its team */
    size_t uses;                   /* in how many games */
    int last_counts; /* kept for the reported games: the counts that it last added to, from 1 */
    int group;       /* the first of the spellings that might be the same person */
    int person;      /* an index into `people` */
};

/* Two spellings that cannot be one person. */
struct spelling_pair {
    int a, b;
};

/* All zeros is an empty roster. */
struct roster {
    struct spelling *spellings;
    size_t count, capacity;
    struct player *people; /* listed ones first, then the others by name */
    size_t people_count;

    struct intern known;   /* numbers the spellings */
    struct intern strings; /* and holds their text */
    struct intern distinct_pairs;
    struct alias_table aliases;
    struct buffer key;
    bool failed; /* memory ran out */
};

void roster_free(struct roster *roster);

/* From now on `spelling`, or any similar name, is read as `name`. */
void roster_alias(struct roster *roster, struct slice spelling, struct slice name);

/*
 * Adds a player from a list, whose players are all different people. Borrows the player. A list
 * comes after the games, in the order of its starting numbers.
 */
void roster_list(struct roster *roster, const struct player *player);

/* The number of the player's spelling. NOBODY when memory runs out. */
int roster_add(struct roster *roster, const struct reported_player *player, struct origin origin,
               struct event_and_year seen_at);

/*
 * The same for a player of an event. `serial`, unless 0, gives a spelling of their own to one of
 * several who are written alike.
 */
int roster_add_entrant(struct roster *roster, const struct player *player, size_t serial,
                       struct origin origin, struct event_and_year seen_at);

/*
 * Takes the starting numbers that games give in place of names for those of the listed players.
 * Without a list, asks for one. Call it before roster_group_similar().
 */
void roster_name_numbers(struct roster *roster, const struct sink *sink);

/* Notes that two spellings met each other, or played different games at one time. */
void roster_keep_apart(struct roster *roster, int a, int b);

/* A lasting copy; "" when memory runs out. */
const char *roster_string(struct roster *roster, struct slice text);

/* Sets each spelling's `group`: those with the same FIDE id or a similar name share one. */
void roster_group_similar(struct roster *roster);

/* After roster_group_similar(): fills `people`, and says what was merged and what was not. */
void roster_identify(struct roster *roster, const struct sink *sink);

/* Once they are identified: the index in `people` of a spelling, which may be NOBODY. */
static inline int roster_person(const struct roster *roster, int spelling)
{
    return spelling == NOBODY ? NOBODY : roster->spellings[spelling].person;
}

#endif
