/* Applies a set-up, or the commands in a comment, to a position of the main line or a variation. */
#ifndef FORMATS_RECORD_TOKEN_EFFECT_H
#define FORMATS_RECORD_TOKEN_EFFECT_H

#include "formats/record/reading.h"

/* `sink` may be NULL. An empty `fen` is the usual start. */
bool token_set_up(const struct reading *reading, struct slice fen, struct position *out,
                  const struct sink *sink, struct finding *why);

/* Carries out the commands in a comment that are the game's, as far as they are allowed. */
enum command_status token_run_commands(struct position *pos, struct slice comment,
                                       struct finding *why);

#endif
