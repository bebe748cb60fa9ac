/*
 * The fast path: English SAN, decoded by table. Which piece moves next is beyond a processor's
 * guessing, so nothing here branches on it. Castling, promotion and en passant are left to
 * san_read(), and so is every move that is not plainly legal.
 */
#include "lib/game/chess/san.h"

#include "lib/base/array.h"

#define EACH_FILE(entry) \
    entry('a'), entry('b'), entry('c'), entry('d'), entry('e'), entry('f'), entry('g'), entry('h')
#define EACH_RANK(entry) \
    entry('1'), entry('2'), entry('3'), entry('4'), entry('5'), entry('6'), entry('7'), entry('8')

/* What may stand on the target square. */
enum target {
    TARGET_EMPTY = 1,
    TARGET_ENEMY = 2,
};

/* What the first character says; for a pawn's step, which has none before the square, 0. */
struct mover {
    uint64_t origins;
    uint64_t barred; /* targets */
    uint8_t piece;   /* enum piece */
    uint8_t gait;    /* enum gait */
    uint8_t targets; /* enum target */
    uint8_t flags;   /* enum move_flag */
};

#define PIECE(piece)                                                                    \
    {                                                                                   \
        UINT64_MAX, 0, piece, GAIT_KNIGHT + (piece)-KNIGHT, TARGET_EMPTY | TARGET_ENEMY \
    }
#define PAWN_FROM(c)                                     \
    [c] = {FILE_A << ((c) - 'a'), RANK_1 | RANK_8, PAWN, \
           GAIT_PAWN_CAPTURE,     TARGET_ENEMY,    MOVE_ADVANCE}

static const struct mover movers[256] = {
    [0] = {UINT64_MAX, RANK_1 | RANK_8, PAWN, GAIT_PAWN_STEP, TARGET_EMPTY, MOVE_ADVANCE},
    ['N'] = PIECE(KNIGHT),
    ['B'] = PIECE(BISHOP),
    ['R'] = PIECE(ROOK),
    ['Q'] = PIECE(QUEEN),
    ['K'] = PIECE(KING),
    EACH_FILE(PAWN_FROM),
};

#define FILE_HINT(c) [c] = FILE_A << ((c) - 'a')
#define RANK_HINT(c) [c] = (RANK_1 << 8 * ((c) - '1'))

/* The origins that the second character before the target square allows. */
static const uint64_t hints[256] = {
    [0] = UINT64_MAX, ['x'] = UINT64_MAX, EACH_FILE(FILE_HINT), EACH_RANK(RANK_HINT)};

static const bool is_check_sign[256] = {['+'] = true, ['#'] = true};

static inline uint64_t when(bool condition, uint64_t squares)
{
    return squares & (0 - (uint64_t)condition);
}

/* Whether the first of `snipers`, if there is one, has a free line to the king. */
static inline bool has_free_line(int king, uint64_t snipers, uint64_t occupied)
{
    return (snipers != 0) & !(squares_between(king, bits_first(snipers | bit(63))) & occupied);
}

static ALWAYS_INLINE bool is_attacked(const uint64_t *pieces, int king, enum colour us,
                                      uint64_t theirs, uint64_t occupied)
{
    const uint64_t *reach = chess_outlooks[king].origins[colour_other(us)];
    uint64_t near = (reach[GAIT_PAWN_CAPTURE] & pieces[PAWN]) |
                    (reach[GAIT_KNIGHT] & pieces[KNIGHT]) | (reach[GAIT_KING] & pieces[KING]);
    uint64_t snipers =
        theirs & ((reach[GAIT_BISHOP] & pieces[BISHOP]) | (reach[GAIT_ROOK] & pieces[ROOK]) |
                  (reach[GAIT_QUEEN] & pieces[QUEEN]));
    bool attacked = (near & theirs) != 0;

    do {
        attacked |= has_free_line(king, snipers, occupied);
        snipers &= snipers - 1;
    } while (UNLIKELY(snipers));
    return attacked;
}

/* Those of several candidates that nothing blocks. */
static uint64_t unblocked(uint64_t candidates, int to, uint64_t occupied)
{
    for (uint64_t rest = candidates; rest;) {
        int from = bits_pop(&rest);

        candidates ^= when(squares_between(to, from) & occupied, bit(from));
    }
    return candidates;
}

/* Brings up to date what the loop has no need of. `by_colour` is still as before the moves. */
static void settle(struct chess *b, const struct move *moves, size_t count, uint64_t touched,
                   uint64_t kings_before)
{
    struct move last = moves[count - 1];
    size_t quiet = 0;

    while (quiet < count && !(moves[count - 1 - quiet].flags & (MOVE_CAPTURE | MOVE_ADVANCE)))
        quiet++;
    b->reversible_plies = (uint32_t)quiet + (quiet == count ? b->reversible_plies : 0);
    b->en_passant = when((last.piece == PAWN) & ((last.from ^ last.to) == 16), bit(last.to ^ 8));
    b->move_number += (uint32_t)((count + b->turn) / 2);
    b->castling &= ~touched;
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        bool has_moved = kings_before & b->by_colour[colour] & touched;

        b->king_has_moved[colour] |= has_moved;
        b->castling &= ~when(has_moved, home_rank(colour));
    }
    b->turn = last.player == WHITE ? BLACK : WHITE;
}

size_t san_play_plain(struct chess *b, const struct slice *texts, size_t count, struct move *out)
{
    static const uint32_t head_masks[] = {0, 0xff, 0xffff, 0xffffff};
    uint64_t *pieces = b->by_piece;
    const uint64_t kings_before = pieces[KING];
    enum colour us = b->turn;
    uint64_t ours = b->by_colour[us], theirs = b->by_colour[colour_other(us)];
    uint64_t touched = 0;
    size_t played = 0;

    for (; played < count; played++) {
        const unsigned char *text = (const unsigned char *)texts[played].data;
        size_t head_len = texts[played].len - is_check_sign[text[texts[played].len - 1]] - 2;
        if (UNLIKELY(head_len >= ARRAY_LEN(head_masks)))
            break;

        uint32_t head =
            ((uint32_t)(text[0] | text[1] << 8 | text[2] << 16) | (uint32_t)text[3] << 24) &
            head_masks[head_len];
        unsigned file = text[head_len] - (unsigned)'a', rank = text[head_len + 1] - (unsigned)'1';
        if (UNLIKELY((file | rank) > 7))
            break;
        if (UNLIKELY((head >> 16 != 0) & (head >> 16 != 'x')))
            break;

        const struct mover *mover = &movers[head & 0xff];
        int to = square_at((int)file, (int)rank);
        uint64_t origin = chess_outlooks[to].origins[us][mover->gait] & mover->origins &
                          hints[head >> 8 & 0xff] & pieces[mover->piece] & ours;
        if (UNLIKELY(bits_several(origin)))
            origin = unblocked(origin, to, ours | theirs);
        if (UNLIKELY(!origin || bits_several(origin)))
            break;

        int from = bits_first(origin);
        uint64_t target = bit(to), path = origin | target, taken = theirs & target;
        if (UNLIKELY((squares_between(to, from) & (ours | theirs)) |
                     (target & (ours | pieces[KING] | mover->barred))))
            break;
        if (UNLIKELY(!(mover->targets >> (taken != 0) & 1)))
            break;

        int king = bits_first((pieces[KING] & ours) ^ when(mover->piece == KING, path));
        if (UNLIKELY(is_attacked(pieces, king, us, theirs ^ taken, (ours ^ path) | theirs)))
            break;

        pieces[PAWN] &= ~target;
        pieces[KNIGHT] &= ~target;
        pieces[BISHOP] &= ~target;
        pieces[ROOK] &= ~target;
        pieces[QUEEN] &= ~target;
        pieces[mover->piece] ^= path;
        touched |= path;
        out[played] = (struct move){
            taken,        (uint8_t)from, (uint8_t)to,
            mover->piece, mover->piece,  (uint8_t)(mover->flags | (taken != 0) * MOVE_CAPTURE),
            (uint8_t)us};

        uint64_t moved = ours ^ path;
        ours = theirs ^ taken;
        theirs = moved;
        us = colour_other(us);
    }
    if (played)
        settle(b, out, played, touched, kings_before);
    b->by_colour[us] = ours;
    b->by_colour[colour_other(us)] = theirs;
    return played;
}
