/* The board as a part of a protocol object, so that a remote client can draw it. */
#ifndef CMD_TRANSPORT_PROTOCOL_PROTOCOL_BOARD_H
#define CMD_TRANSPORT_PROTOCOL_PROTOCOL_BOARD_H

#include <jansson.h>

#include "lib/game/diagram.h"

/* Sets the members `board`, `marks` and `caption`. */
void protocol_board_write(const struct diagram *diagram, const struct catalogue *catalogue,
                          json_t *object);

/* From those and `kind`. False if the object has no such board. */
bool protocol_board_read(const json_t *object, struct diagram *out);

#endif
