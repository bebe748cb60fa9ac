/* Decides a game's result under its rules. docs/rules.md gives the order of the tests. */
#ifndef LIB_JUDGE_JUDGE_H
#define LIB_JUDGE_JUDGE_H

#include "lib/clock/clock_audit.h"
#include "lib/game/line.h"
#include "lib/game/tablebase.h"
#include "lib/game/winning.h"
#include "lib/judge/ruling.h"
#include "lib/judge/termination.h"
#include "lib/ruleset/ruleset.h"

enum claim_kind {
    CLAIM_NONE,
    CLAIM_THREEFOLD,
    CLAIM_FIFTY_MOVES,
    CLAIM_ENDGAME_LIMIT,
    CLAIM_ANY,
};

/* "fifty-moves"; also "any". */
const char *claim_kind_name(enum claim_kind kind);
bool claim_kind_parse(struct slice name, enum claim_kind *out);

/* By the player to move after `ply` half-moves. */
struct claim {
    enum claim_kind kind;
    size_t ply;
    bool announces; /* `move`, which is legal there */
    struct move move;
};

/* Everything that bears on one game. Only `line` and `rules` are required. */
struct evidence {
    const struct line *line;
    const struct ruleset *rules;
    bool unsound;
    struct outcome recorded;
    enum termination termination;
    bool has_ruling; /* an arbiter has decided the recorded result */
    bool is_in_play; /* the players are still at it: a draw that needs a claim waits for one */
    struct flag_fall flag;
    const struct control *control; /* or NULL */
    struct claim claim;
    /* What an earlier run found. It stands where this one lacks the tables or the budget. */
    enum reason earlier_reason;
    enum result earlier_result;
};

enum {
    MAX_BUDGET_NODES = 1000000000
};

/* All zeros is the default. */
struct judge_options {
    uint64_t budget_nodes; /* for each search for a win */
    struct tablebase tablebase;
};

/* Working memory, for one thread at a time. */
struct judge;

/* `options` may be NULL. NULL when out of memory. */
struct judge *judge_new(const struct judge_options *options);
void judge_free(struct judge *judge);

/*
 * Doubts and wrong claims go to `sink`, which may be NULL. The ruling's proof is valid until the
 * judge's next call. False when out of memory.
 */
bool judge_game(struct judge *judge, const struct evidence *evidence, struct ruling *out,
                const struct sink *sink);

/* Tests a claim alone. If it is wrong, *why (which may be NULL) says what is missing. */
bool claim_is_correct(const struct line *line, const struct ruleset *rules,
                      const struct claim *claim, struct finding *why);

/*
 * The game's answer, with the judge's memory and budget. The line is valid until the judge's next
 * call. WIN_UNDECIDED in a game that has no `winning` operations.
 */
struct win_verdict judge_can_win(struct judge *judge, const struct position *pos,
                                 enum colour winner);

#endif
