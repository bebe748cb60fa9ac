/* Finds the records of a game that has been seen before. In doubt, two records are two games. */
#ifndef FORMATS_SELECTION_DUPLICATES_H
#define FORMATS_SELECTION_DUPLICATES_H

#include "formats/selection/fingerprint.h"
#include "lib/base/intern.h"

struct seen_game;

/* All zeros has seen nothing. */
struct seen_games {
    struct intern names;
    struct intern move_hashes;
    int *latest; /* by move hash: the last game with those moves */
    size_t latest_capacity;
    struct intern sunk; /* hashes of the games that lie deep among many with the same moves */
    struct seen_game *games;
    size_t count, capacity;
};

enum sighting {
    SIGHTING_FIRST,
    SIGHTING_AGAIN,
    SIGHTING_FAILED, /* out of memory */
};

/* docs/selecting.md says when two records are one game. */
enum sighting seen_games_add(struct seen_games *seen, const struct fingerprint *print);

void seen_games_free(struct seen_games *seen);

#endif
