/* The board as a part of a message, so that a program at a distance can draw it. */
#ifndef CMD_PLAY_PROTOCOL_BOARD_H
#define CMD_PLAY_PROTOCOL_BOARD_H

#include <jansson.h>

#include "lib/game/diagram.h"

/* Sets the members `board`, `marks` and `caption`. */
void protocol_board_write(const struct diagram *diagram, json_t *message);

/* From those and `kind`. False if the message has no such board. */
bool protocol_board_read(const json_t *message, struct diagram *out);

#endif
