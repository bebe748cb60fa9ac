/* Where things stand on the screen: the board, the players beside it, and the prompt below. */
#ifndef CMD_TRANSPORT_TERMINAL_LAYOUT_H
#define CMD_TRANSPORT_TERMINAL_LAYOUT_H

#include "cmd/transport/terminal/screen.h"

/* Adds what draws the screen at the terminal's present size. Returns the row of the prompt. */
size_t layout_draw(const struct screen *screen, struct buffer *out);

#endif
