#include "lib/repair/chess/exchange.h"

#include "lib/base/array.h"

int exchange_value(enum piece piece)
{
    static const int values[NO_PIECE + 1] = {1, 3, 3, 5, 9, 100};

    return values[piece];
}

static int gain(const struct chess *b, int square, enum colour taker, uint64_t occupied, int victim)
{
    uint64_t attackers = chess_attackers(b, square, taker, occupied) & occupied;
    enum piece cheapest = PAWN;

    if (!attackers)
        return 0;
    while (!(attackers & b->by_piece[cheapest]))
        cheapest++;
    occupied &= ~bit(bits_first(attackers & b->by_piece[cheapest]));

    int net = victim - gain(b, square, colour_other(taker), occupied, exchange_value(cheapest));
    return MAX(net, 0);
}

int exchange_gain(const struct chess *b, int square, enum colour taker)
{
    return gain(b, square, taker, chess_occupied(b), exchange_value(chess_piece_at(b, square)));
}

int exchange_best_gain(const struct chess *b, uint64_t targets, enum colour taker)
{
    int best = 0;

    for (int piece = QUEEN; piece >= PAWN; piece--) {
        uint64_t victim = targets & chess_pieces(b, colour_other(taker), (enum piece)piece);
        int value = exchange_value((enum piece)piece);

        while (victim && value > best) {
            int won = gain(b, bits_pop(&victim), taker, chess_occupied(b), value);

            best = MAX(best, won);
        }
    }
    return best;
}
