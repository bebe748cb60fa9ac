/* The protocol's objects as text that scrolls. A hand is written only when it is asked for. */
#ifndef CMD_TRANSPORT_TERMINAL_TRANSCRIPT_H
#define CMD_TRANSPORT_TERMINAL_TRANSCRIPT_H

#include "cmd/transport/terminal/view.h"

/* With `is_brief` a board is drawn only when it is asked for. A refusal adds nothing. */
void transcript_write(const struct view_settings *settings, const json_t *object, bool is_brief,
                      struct buffer *out);

/* The board, the players with their clocks, and how the game stands. */
void transcript_write_position(const struct view_settings *settings, const json_t *object,
                               struct buffer *out);

#endif
