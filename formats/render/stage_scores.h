/* What a player made in a match and in the stages of a play-off, as people read it. */
#ifndef FORMATS_RENDER_STAGE_SCORES_H
#define FORMATS_RENDER_STAGE_SCORES_H

#include "lib/base/catalogue.h"
#include "lib/event/play_off.h"

/* Adds "1", "½" or "2½". */
void stage_scores_write_half_points(int half_points, struct buffer *out);

/* Whether a game of the player in that stage has its result. */
bool stage_scores_has_result(const struct play_off *play_off, int stage, int player);

/* Adds the score. In armageddon the colour follows it, as in "½b", since that decides a draw. */
void stage_scores_write(const struct play_off *play_off, const struct stages *stages, int stage,
                        int player, const struct catalogue *catalogue, struct buffer *out);

#endif
