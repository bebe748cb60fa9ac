/* The parts of a message that the screen and the transcript both show. It may be a stranger's. */
#ifndef CMD_PLAY_VIEW_H
#define CMD_PLAY_VIEW_H

#include "cmd/play/protocol.h"
#include "lib/game/diagram.h"

bool view_answers(const json_t *message, enum verb verb);
bool view_is_over(const json_t *message);

/* A member that says "white" or "black". */
bool view_colour(const json_t *message, const char *key, enum colour *out);

/* The colour of the pieces that `player` has now. */
enum colour view_pieces_of(const json_t *message, enum colour player);

/* The colour at the near edge: the seat's, else White. */
enum colour view_bottom(const json_t *message);

/* What the player's clock shows; TIME_UNKNOWN without one. */
int64_t view_left_ms(const json_t *message, enum colour player);

/* These add printable text, without a line end. */
void view_add_title(const json_t *message, struct buffer *out);
void view_add_name(const json_t *message, enum colour player, struct buffer *out);
void view_add_clock(const json_t *message, enum colour player, struct buffer *out);
void view_add_list(const json_t *message, const char *key, const char *separator,
                   struct buffer *out);

/* These add whole lines. */
void view_add_board(const json_t *message, bool colour, struct buffer *out);
void view_add_help(const json_t *message, struct buffer *out);

#endif
