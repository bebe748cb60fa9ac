/* Games for the judge's tests, made without a record. */
#ifndef TESTS_LIB_JUDGE_JUDGED_GAME_H
#define TESTS_LIB_JUDGE_JUDGED_GAME_H

#include "lib/judge/judge.h"

struct judged_game {
    struct line line;
    struct ruleset rules;
    struct evidence evidence;
    struct judge_options options;
    struct finding
        last_finding; /* of the latest judged_game_judge(); all zeros if there was none */
};

/* `rules` is the value of a Rules tag. Each string may be NULL, for the game's usual. */
void judged_game_open(struct judged_game *d, const struct game *game, const char *rules,
                      const char *fen);
void judged_game_close(struct judged_game *d);

/* `moves` has spaces between them, and may be NULL. */
void judged_game_play(struct judged_game *d, const char *moves);
struct move judged_game_read(const struct judged_game *d, size_t ply, const char *move);

/*
 * Adds moves with none of the flags `avoided`, which repeat no position and offer no capture in
 * draughts. `keeps`, which may be NULL, holds after each.
 */
void judged_game_play_quietly(struct judged_game *d, size_t plies, unsigned avoided,
                              bool (*keeps)(const struct position *pos));

/* `recorded` may be NULL. */
struct ruling judged_game_judge(struct judged_game *d, const char *recorded);

/* `expected` is like "1/2-1/2 dead-position 12 5.2.2": result, reason, end ply and article. */
void assert_ruling(const char *name, struct ruling ruling, const char *expected);

#endif
