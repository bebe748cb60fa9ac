/* Games for the judge's tests, made without a record. */
#ifndef TESTS_LIB_JUDGE_DOCKET_H
#define TESTS_LIB_JUDGE_DOCKET_H

#include "lib/judge/judge.h"

struct docket {
    struct line line;
    struct ruleset rules;
    struct evidence evidence;
    struct judge_options options;
    struct finding last_finding; /* of the latest docket_judge(); all zeros if there was none */
};

/* `rules` is the value of a Rules tag. Each string may be NULL, for the game's usual. */
void docket_open(struct docket *d, const struct game *game, const char *rules, const char *fen);
void docket_close(struct docket *d);

/* `moves` has spaces between them, and may be NULL. */
void docket_play(struct docket *d, const char *moves);
struct move docket_read(const struct docket *d, size_t ply, const char *move);

/*
 * Adds moves with none of the flags `avoided`, which repeat no position and offer no capture in
 * draughts. `keeps`, which may be NULL, holds after each.
 */
void docket_wander(struct docket *d, size_t plies, unsigned avoided,
                   bool (*keeps)(const struct position *pos));

/* `recorded` may be NULL. */
struct ruling docket_judge(struct docket *d, const char *recorded);

/* `expected` is like "1/2-1/2 dead-position 12 5.2.2": result, reason, end ply and article. */
void assert_ruling(const char *name, struct ruling ruling, const char *expected);

#endif
