/* How well a reported game fits one section of an event. */
#ifndef LIB_EVENT_REPORTED_SECTION_FIT_H
#define LIB_EVENT_REPORTED_SECTION_FIT_H

#include "lib/event/event.h"
#include "lib/players/lookup.h"

struct sought_game {
    const struct player_candidates *players[COLOUR_COUNT]; /* whom each name may mean there */
    int round, board;                                      /* 0 when not known */
    enum entry_kind bye; /* ENTRY_BLANK unless it is known to be a bye */
};

/* The members are in the order in which they decide. All zeros is no fit. */
struct section_fit {
    int known_players;
    int whole_names; /* players who are found by more than a part of their name */
    bool is_paired, is_at_board;
};

/* If the section knows only one of the players, any pairing of that player counts. */
struct section_fit section_fit_of(const struct event *section, const struct sought_game *game);

/* Above 0 if `a` is the better fit. */
int section_fit_compare(struct section_fit a, struct section_fit b);

#endif
