/*
 * Each cost is for one particular wrong spelling of one move. Leaving out which rook costs little
 * because few moves offer the chance; a wrong letter costs more because there are many to write.
 */
#include "lib/repair/slip_cost.h"

#include <stdlib.h>

#include "lib/base/array.h"

static const cost_t illegible = 2.0;
static const cost_t unsaid = 3.5;         /* which piece, which path, or what a pawn becomes */
static const cost_t other_castling = 6.0; /* O-O for O-O-O */
static const cost_t mirrored_rank = 6.5;
static const cost_t neighbour = 7.0;  /* a rank, a file or a number that is off by one */
static const cost_t look_alike = 7.3; /* a letter or a digit for another */
static const cost_t mirrored_file = 8.5;
static const cost_t other_sign = 10.0; /* any other single letter or digit */
static const cost_t same_lapse = 3.5;  /* comes off for a second error in one entry */

void square_names_start(struct square_names *names, const struct game *game)
{
    int size = game->board_size;

    names->game = game;
    for (int square = 0; square < game->square_limit; square++) {
        struct point p = game->ops->locate(game, square);

        names->squares[square] = (struct written_square){
            p.file, p.rank, (size - 1 - p.rank) * (size / 2) + p.file / 2 + 1};
    }
}

static bool are(int a, int b, char one, char other)
{
    return (a == one - 'a' && b == other - 'a') || (b == one - 'a' && a == other - 'a');
}

static cost_t file_cost(int written, int file, int size)
{
    if (written == NOT_WRITTEN || written == file)
        return 0;
    if (abs(written - file) == 1)
        return neighbour;
    if (are(written, file, 'c', 'e') || are(written, file, 'b', 'd') ||
        are(written, file, 'a', 'd'))
        return look_alike;
    if (written + file == size - 1 || are(written, file, 'b', 'h') || are(written, file, 'a', 'g'))
        return mirrored_file;
    return abs(written - file) == 2 ? mirrored_file + 0.5 : other_sign;
}

static cost_t rank_cost(int written, int rank, int size)
{
    if (written == NOT_WRITTEN || written == rank)
        return 0;
    if (written + rank == size - 1)
        return abs(written - rank) == 1 ? mirrored_rank - 0.5 : mirrored_rank;
    return abs(written - rank) == 1 ? neighbour : other_sign;
}

static cost_t number_cost(int written, int number, int size)
{
    if (written == NOT_WRITTEN || written == number)
        return 0;
    if (abs(written - number) == 1 || written == number % 10 * 10 + number / 10)
        return neighbour;
    if (written + number == size * size / 2 + 1 || abs(written - number) == 10)
        return look_alike;
    if (written / 10 == number / 10 || written % 10 == number % 10 ||
        abs(written - number) <= size / 2 + 1)
        return mirrored_file;
    return other_sign + 1;
}

/* Adds an error to those of the same entry. */
static cost_t and_also(cost_t cost, cost_t error)
{
    return cost > 0 && error > 0 ? cost + error - MIN(same_lapse, MIN(cost, error) / 2)
                                 : cost + error;
}

static cost_t square_cost(const struct square_names *names, struct written_square written,
                          int square)
{
    const struct written_square *name = &names->squares[square];
    int size = names->game->board_size;

    if (written.number != NOT_WRITTEN)
        return number_cost(written.number, name->number, size);
    if (written.file + name->file == size - 1 && written.rank + name->rank == size - 1)
        return mirrored_file; /* the board as the opponent sees it */
    return and_also(file_cost(written.file, name->file, size),
                    rank_cost(written.rank, name->rank, size));
}

static cost_t piece_cost(const struct written_move *written, struct move move)
{
    if (written->piece == NO_PIECE || written->piece == move.piece)
        return 0;
    return written->piece == PAWN || move.piece == PAWN ? mirrored_file : look_alike;
}

static cost_t promotion_cost(const struct written_move *written, struct move move)
{
    return written->becomes == NO_PIECE || written->becomes == move.becomes ? 0 : look_alike;
}

static cost_t castling_cost(const struct square_names *names, const struct written_move *written,
                            struct move move)
{
    if (written->castles != CASTLES_NOT)
        return move.flags & MOVE_CASTLE ? other_castling : COST_UNRELATED;
    if (!written->legible && written->piece == NO_PIECE && written->to.file == NOT_WRITTEN)
        return illegible;
    return written->piece == KING && written->to.rank == names->squares[move.to].rank
               ? other_sign
               : COST_UNRELATED;
}

static cost_t step_cost(const struct square_names *names, const struct written_move *written,
                        struct move move)
{
    cost_t cost = and_also(square_cost(names, written->to, move.to), piece_cost(written, move));

    if (cost >= COST_UNRELATED)
        return cost;

    cost_t origin = square_cost(names, written->from, move.from);
    if (cost == 0)
        origin = MIN(origin, repair_model_of(names->game)->other_piece);
    cost = and_also(and_also(cost, origin), promotion_cost(written, move));
    if (cost > 0 && square_cost(names, written->from, move.to) == 0 && written->legible &&
        square_cost(names, written->to, move.from) == 0 && written->piece == NO_PIECE)
        return mirrored_file; /* the two squares the wrong way round */
    if (!written->legible)
        return illegible + cost;
    return cost > 0 ? cost : unsaid;
}

cost_t slip_cost(const struct square_names *names, const struct written_move *written,
                 struct move move)
{
    bool castles = written->castles != CASTLES_NOT || move.flags & MOVE_CASTLE;
    cost_t cost = castles ? castling_cost(names, written, move) : step_cost(names, written, move);

    return MIN(cost, COST_UNRELATED);
}
