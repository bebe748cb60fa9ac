/*
 * Finds the earlier games that a report may repeat, without looking at all that have its players
 * and round: an engine match may have thousands. The first games of a pairing are always offered.
 * The others are found by their moves, their times or their ids. All zeros is an empty index.
 */
#ifndef LIB_EVENT_REPORTED_GAME_INDEX_H
#define LIB_EVENT_REPORTED_GAME_INDEX_H

#include "lib/event/reported/same_game.h"

struct game_index {
    struct game_index_slot *slots;
    size_t slot_count, used;
};

/* `pairing` is a hash of the players and the round. False when out of memory. */
bool game_index_add(struct game_index *index, uint64_t pairing, const struct game_evidence *game,
                    int number);

/* Calls `offer` with the candidates' numbers. One may come twice, or be of another pairing. */
void game_index_search(const struct game_index *index, uint64_t pairing,
                       const struct game_evidence *game, void (*offer)(int number, void *context),
                       void *context);

void game_index_free(struct game_index *index);

#endif
