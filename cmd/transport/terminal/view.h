/*
 * The parts of a protocol object that the screen and the transcript both show. The object may come
 * from a room that is not to be trusted, so any member may be missing or wrong.
 */
#ifndef CMD_TRANSPORT_TERMINAL_VIEW_H
#define CMD_TRANSPORT_TERMINAL_VIEW_H

#include "cmd/transport/protocol/protocol.h"
#include "lib/game/diagram.h"

MESSAGE(MSG_VIEW_MOVES, "Moves: {moves}");

struct view_settings {
    const struct catalogue *catalogue;
    bool colour;
};

bool view_answers(const json_t *object, enum verb verb);
bool view_is_over(const json_t *object);

/* A member that says "white" or "black". */
bool view_colour(const json_t *object, const char *key, enum colour *out);

/* The colour of the pieces that `player` has now. */
enum colour view_pieces_of(const json_t *object, enum colour player);

/* The colour at the near edge: the seat's, else White. */
enum colour view_bottom(const json_t *object);

/* What the player's clock shows; TIME_UNKNOWN without one. */
int64_t view_left_ms(const json_t *object, enum colour player);

/* These add printable text, without a line end. */
void view_add_title(const struct view_settings *settings, const json_t *object, struct buffer *out);
void view_add_name(const struct view_settings *settings, const json_t *object, enum colour player,
                   struct buffer *out);
void view_add_clock(const struct view_settings *settings, const json_t *object, enum colour player,
                    struct buffer *out);
void view_add_list(const json_t *object, const char *key, const char *separator,
                   struct buffer *out);

/* The list, or the word "none", as the one argument of `sentence`. */
void view_add_list_sentence(const struct view_settings *settings,
                            const struct message_code *sentence, const json_t *object,
                            const char *key, const char *separator, struct buffer *out);

/* These add whole lines. */
void view_add_board(const struct view_settings *settings, const json_t *object, struct buffer *out);
void view_add_help(const json_t *object, struct buffer *out);

#endif
