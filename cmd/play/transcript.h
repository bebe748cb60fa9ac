/* Messages as text that scrolls. A hand is written only when it is asked for. */
#ifndef CMD_PLAY_TRANSCRIPT_H
#define CMD_PLAY_TRANSCRIPT_H

#include "cmd/play/view.h"

/* With `is_brief` a board is drawn only when it is asked for. A refusal adds nothing. */
void transcript_write(const json_t *message, bool is_brief, bool colour, struct buffer *out);

/* The board, the players with their clocks, and how the game stands. */
void transcript_write_position(const json_t *message, bool colour, struct buffer *out);

#endif
