/*
 * A player's fields are the columns of an entry sheet that mean nothing to the program, such as a
 * school class. They are kept as lines of KEY=VALUE. Keys are compared as names are.
 */
#ifndef LIB_PLAYERS_PLAYER_FIELD_H
#define LIB_PLAYERS_PLAYER_FIELD_H

#include "lib/base/slice.h"
#include "lib/players/player.h"

struct player_field {
    struct slice key, value;
};

/* Takes the next field from *rest, which starts as slice_of(player->fields). */
bool player_field_next(struct slice *rest, struct player_field *out);

bool player_field_keys_equal(struct slice a, struct slice b);

/*
 * "Club", "team" and "school" all give the club, unless the player has such a field. So where a
 * sheet has two of them, every player has the second as a field, even if it is empty.
 */
bool player_field_may_mean_club(struct slice heading);

bool player_has_field(const struct player *player, struct slice key);

/*
 * What the player has under a heading: a field, or else the name, surname, title, federation, sex,
 * year of birth or club. Empty for nothing.
 */
struct slice player_column(const struct player *player, struct slice heading);

/* Whether any of the players has something under that heading. */
bool players_have_column(const struct player *players, size_t count, struct slice heading);

/*
 * Somebody who has played in one section and moved to another has an entry in each. The one that
 * they left has the first of these fields, and all have one value in the second.
 */
#define MOVED_TO_FIELD "moved to"
#define FIRST_ENTRY_FIELD "first entry"

bool player_has_moved_away(const struct player *player);
bool players_are_one_who_moved(const struct player *a, const struct player *b);

#endif
