/*
 * The fast path: English SAN, decoded by table. Which piece moves next is beyond a processor's
 * guessing, so every kind is worked out and one is picked, with no branch until the verdict.
 */
#include "lib/game/chess/san.h"

#define EACH_FILE(entry) \
    entry('a'), entry('b'), entry('c'), entry('d'), entry('e'), entry('f'), entry('g'), entry('h')
#define EACH_RANK(entry) \
    entry('1'), entry('2'), entry('3'), entry('4'), entry('5'), entry('6'), entry('7'), entry('8')

#define FILE_HINT(c) [c] = FILE_A << ((c) - 'a')
#define RANK_HINT(c) [c] = RANK_1 << 8 * ((c) - '1')
#define PAWN_LETTER(c) [c] = 1 + PAWN

/* The origins that a character before the target square allows. */
static const uint64_t hints[256] = {
    [0] = UINT64_MAX, ['x'] = UINT64_MAX, EACH_FILE(FILE_HINT), EACH_RANK(RANK_HINT)};

/* One more than the piece that a first character stands for. */
static const uint8_t movers[256] = {['N'] = 1 + KNIGHT, ['B'] = 1 + BISHOP, ['R'] = 1 + ROOK,
                                    ['Q'] = 1 + QUEEN,  ['K'] = 1 + KING,   EACH_FILE(PAWN_LETTER)};

static bool play_castling(struct chess *b, struct slice text, struct move *out)
{
    struct san san = {.form = text.len == 3 ? SAN_CASTLE_SHORT : SAN_CASTLE_LONG};

    if (!(slice_is(text, "O-O") || slice_is(text, "O-O-O")) || !san_resolve(b, &san, out, NULL))
        return false;
    chess_play(b, *out);
    return true;
}

static inline uint64_t when(bool condition, uint64_t squares)
{
    return squares & (0 - (uint64_t)condition);
}

/* Where a pawn would have to stand. A promotion is left to the slow path. */
static ALWAYS_INLINE uint64_t pawn_origins(const struct chess *b, int to, bool captures)
{
    enum colour them = colour_other(b->turn);
    uint64_t vacant = ~chess_occupied(b);
    uint64_t target = bit(to) & ~(RANK_1 | RANK_8);
    uint64_t behind = step_forward(them, target & vacant);
    uint64_t third_rank = RANK_1 << (16 + 24 * b->turn);
    uint64_t pushers = behind | step_forward(them, behind & vacant & third_rank);
    bool has_prey = target & (b->by_colour[them] | b->en_passant);

    return when(!captures, pushers) | when(captures & has_prey, pawn_attacks(them, to));
}

bool san_play_plain(struct chess *b, struct slice text, struct move *out)
{
    const unsigned char *bytes = (const unsigned char *)text.data;

    if (text.len < 2)
        return false;
    text.len -= (size_t)((bytes[text.len - 1] == '+') | (bytes[text.len - 1] == '#'));

    unsigned piece = movers[bytes[0]] - 1U;
    size_t lettered = piece != PAWN;
    size_t hint_count = text.len - lettered - 2;
    if (UNLIKELY(piece > KING || hint_count > 2))
        return play_castling(b, text, out);

    unsigned file = bytes[text.len - 2] - (unsigned)'a';
    unsigned rank = bytes[text.len - 1] - (unsigned)'1';
    int to = square_at((int)file, (int)rank) & 63;
    uint64_t named = hints[when(hint_count > 0, bytes[lettered])] &
                     hints[when(hint_count > 1, bytes[lettered + 1])];

    enum colour us = b->turn;
    uint64_t occupied = chess_occupied(b);
    uint64_t diagonals = bishop_attacks(to, occupied);
    uint64_t straights = rook_attacks(to, occupied);
    const uint64_t reach[CHESS_PIECE_COUNT] = {pawn_origins(b, to, hint_count > 0),
                                               knight_attacks(to),
                                               diagonals,
                                               straights,
                                               diagonals | straights,
                                               king_attacks(to)};
    uint64_t origins = reach[piece] & chess_pieces(b, us, piece) & named;
    if (UNLIKELY(((file | rank) > 7) | !origins | bits_several(origins) |
                 (((b->by_colour[us] | b->by_piece[KING]) & bit(to)) != 0)))
        return false;

    struct move move = chess_move(b, piece, bits_first(origins), to, piece);
    uint64_t path = origins | bit(to);
    int king = bits_first(chess_pieces(b, us, KING) ^ when(piece == KING, path));
    if (UNLIKELY(chess_attackers(b, king, colour_other(us), (occupied & ~move.taken) ^ path) &
                 ~move.taken))
        return false;
    chess_play_step(b, move);
    *out = move;
    return true;
}
