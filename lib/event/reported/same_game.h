/* The rule by which every tool takes two reports for one game: see "Which game is which". */
#ifndef LIB_EVENT_REPORTED_SAME_GAME_H
#define LIB_EVENT_REPORTED_SAME_GAME_H

#include "lib/base/date.h"
#include "lib/base/result.h"
#include "lib/event/reported/game_key.h"

struct game;

/* What a report says of its game, beside the players and the round. Zero agrees with anything. */
struct game_evidence {
    uint64_t event;          /* from event_name_hash() */
    const struct game *kind; /* if the report names it */
    uint32_t round_part;     /* games 1.1 and 1.3 of a match are two */
    struct date date;
    int result; /* any numbering of the results, with 0 for none */
    struct game_key key;
};

enum moves_agreement {
    MOVES_AGREE, /* they are the same, or a report has none */
    MOVES_STOP_EARLY,
    MOVES_HAVE_A_SLIP,
    MOVES_DIFFER,
};

/* Blind to case, accents and spacing. 0 for a name that says nothing. */
uint64_t event_name_hash(struct slice name);

enum moves_agreement compare_moves(const struct game_evidence *a, const struct game_evidence *b);

/* Whether their kinds, dates, starting times, ids or places in a round show two games. */
bool occasions_differ(const struct game_evidence *a, const struct game_evidence *b);

/* For two reports with the same White, Black and numbered round. */
bool is_same_game(const struct game_evidence *a, const struct game_evidence *b);

/* Gives `known` what only `other`, a report of the same game, says of the event and occasion. */
void game_evidence_complete(struct game_evidence *known, const struct game_evidence *other);

#endif
