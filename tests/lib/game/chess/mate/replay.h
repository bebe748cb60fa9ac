/* Checks a mating line with nothing but the move generator. */
#ifndef TESTS_LIB_GAME_CHESS_MATE_REPLAY_H
#define TESTS_LIB_GAME_CHESS_MATE_REPLAY_H

#include "lib/game/chess/board/moves.h"
#include "lib/game/chess/mate/mate.h"

static inline bool is_listed(const struct chess *b, struct move move)
{
    struct move moves[MAX_MOVES];
    size_t count = chess_list_moves(b, moves);

    for (size_t i = 0; i < count; i++)
        if (move_equal(moves[i], move) && moves[i].flags == move.flags)
            return true;
    return false;
}

static inline bool line_mates(const struct chess *start, enum colour winner,
                              const struct move *line, size_t plies)
{
    struct chess b = *start;

    for (size_t i = 0; i < plies; i++) {
        if (!is_listed(&b, line[i]))
            return false;
        chess_play(&b, line[i]);
    }
    return b.turn != winner && chess_checkers(&b, b.turn) && !chess_has_move(&b);
}

#endif
