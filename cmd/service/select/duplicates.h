/* Finds the records of a game that has been seen before. In doubt, two records are two games. */
#ifndef CMD_SERVICE_SELECT_DUPLICATES_H
#define CMD_SERVICE_SELECT_DUPLICATES_H

#include "cmd/service/select/fingerprint.h"
#include "lib/base/arena.h"
#include "lib/base/intern.h"
#include "lib/event/reported/game_index.h"

struct seen_game;

/* All zeros has seen nothing. */
struct duplicates {
    struct intern names;
    struct intern move_hashes;
    int *latest; /* by move hash: the last game with those moves */
    size_t latest_capacity;
    struct intern older_hashes; /* of the games that many later ones with the same moves hide */
    struct game_index by_pairing;
    struct arena keys;
    struct seen_game *games;
    size_t count, capacity;
};

enum duplicate_status {
    DUPLICATE_NO,
    DUPLICATE_YES,
    DUPLICATE_FAILED, /* out of memory */
};

/* docs/selecting.md says when two records are one game. */
enum duplicate_status duplicates_add(struct duplicates *seen, const struct fingerprint *print);

void duplicates_free(struct duplicates *seen);

#endif
