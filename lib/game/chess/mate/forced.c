#include "lib/game/chess/mate/forced.h"

#include "lib/game/chess/board/moves.h"
#include "lib/game/chess/mate/mate.h"

enum {
    MOST_MOVES = 16
};

struct forced_mate_search {
    enum colour winner;
    uint64_t nodes_left;
};

/* `moves_left` are the winner's. False too when the budget has run out. */
static bool forces(struct forced_mate_search *s, const struct chess *b, int moves_left)
{
    bool attacks = b->turn == s->winner;
    struct move moves[MAX_MOVES];

    if (s->nodes_left == 0)
        return false;
    s->nodes_left--;
    if (moves_left == 0)
        return !attacks && chess_checkers(b, b->turn) && !chess_has_move(b);
    if (mate_lacks_material(b, s->winner))
        return false;

    size_t count = chess_list_moves(b, moves);
    if (count == 0)
        return !attacks && chess_checkers(b, b->turn);
    for (size_t i = 0; i < count; i++) {
        struct chess next = *b;

        chess_play(&next, moves[i]);
        if (forces(s, &next, moves_left - attacks) == attacks)
            return attacks;
    }
    return !attacks;
}

bool mate_is_forced(const struct chess *b, enum colour winner, uint64_t budget_nodes,
                    int *searched_moves)
{
    struct forced_mate_search s = {winner, budget_nodes};

    for (*searched_moves = 0; *searched_moves < MOST_MOVES; ++*searched_moves) {
        if (forces(&s, b, *searched_moves + 1))
            return true;
        if (s.nodes_left == 0)
            break;
    }
    return false;
}
