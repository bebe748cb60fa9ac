/*
 * Judges a position that comes without a game, even one that no game can reach: what the result
 * would be. judge_can_win() says who can still mate there.
 */
#ifndef CMD_SERVICE_ADJUDICATE_BARE_POSITION_H
#define CMD_SERVICE_ADJUDICATE_BARE_POSITION_H

#include "lib/judge/judge.h"

/* Whether positions of this game can be judged. */
bool bare_position_supports(const struct game *game);

/*
 * Makes *out a line of no moves, which needs no freeing. `fen` may be a list of pieces too. With a
 * NULL `game`, the text tells which it is. Warnings, and the reason of a failure, go to `sink`.
 */
bool bare_position_read(struct slice fen, const struct game *game, struct line *out,
                        const struct sink *sink);

/* Rules as for an unfinished game that stands there. `rules` may be NULL. False is no memory. */
bool bare_position_rule(struct judge *judge, const struct line *position,
                        const struct rules_request *rules, struct ruling *out);

/* Adds the moves that are played from `position`, in UCI and with spaces between them. */
void bare_position_write_line(struct position position, const struct move *moves, size_t plies,
                              struct buffer *out);

/* A text with one FEN a line, or a table with FENs in its first column. Set `rest` to it. */
struct fen_list {
    struct slice rest;
    size_t line; /* of the latest FEN */
};

/* Passes over empty lines, a heading and # comments. False at the end. */
bool fen_list_next(struct fen_list *list, struct slice *fen);

#endif
