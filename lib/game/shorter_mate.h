/* Takes the detours out of a line that mates, so that people can follow it. */
#ifndef LIB_GAME_SHORTER_MATE_H
#define LIB_GAME_SHORTER_MATE_H

#include "lib/game/line.h"

/*
 * The last move of `line` mates, and the line has no changes of position. Makes it a line with the
 * same start and winner, which need not be the shortest there is. False when out of memory.
 */
bool line_shorten_mate(struct line *line);

#endif
