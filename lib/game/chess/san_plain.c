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
enum target_content {
    TARGET_EMPTY = 1,
    TARGET_ENEMY = 2,
};

enum {
    MAX_RUN = 256,
    END_RANKS = 1 << 0 | 1 << 7,
};

/* What a move's text says, whatever the position. */
struct plain_san {
    uint64_t origins;
    uint8_t piece;        /* enum piece */
    uint8_t pattern;      /* enum move_pattern */
    uint8_t targets;      /* enum target_content */
    uint8_t flags;        /* enum move_flag */
    uint8_t barred_ranks; /* a bit for each */
    uint8_t to;
    uint8_t player; /* enum colour */
};

#define PIECE(piece)                                                                    \
    {                                                                                   \
        UINT64_MAX, piece, PATTERN_KNIGHT + (piece)-KNIGHT, TARGET_EMPTY | TARGET_ENEMY \
    }
#define PAWN_FROM(c) \
    [c] = {FILE_A << ((c) - 'a'), PAWN, PATTERN_PAWN_CAPTURE, TARGET_ENEMY, MOVE_ADVANCE, END_RANKS}

/* By the first character before the target square. A pawn's step has none. */
static const struct plain_san movers[256] = {
    [0] = {UINT64_MAX, PAWN, PATTERN_PAWN_STEP, TARGET_EMPTY, MOVE_ADVANCE, END_RANKS},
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

static ALWAYS_INLINE bool decode(struct slice word, enum colour us, struct plain_san *out)
{
    static const uint32_t head_masks[] = {0, 0xff, 0xffff, 0xffffff};
    const unsigned char *text = (const unsigned char *)word.data;
    size_t head_len = word.len - is_check_sign[text[word.len - 1]] - 2;

    if (UNLIKELY(head_len >= ARRAY_LEN(head_masks)))
        return false;

    uint32_t head =
        (text[0] | (uint32_t)text[1] << 8 | (uint32_t)text[2] << 16 | (uint32_t)text[3] << 24) &
        head_masks[head_len];
    unsigned file = text[head_len] - (unsigned)'a', rank = text[head_len + 1] - (unsigned)'1';
    if (UNLIKELY((file | rank) > 7 || (head >> 16 && head >> 16 != 'x')))
        return false;

    const struct plain_san *mover = &movers[head & 0xff];
    unsigned to = rank * 8 + file;
    *out = *mover;
    out->origins &= chess_geometry[to].origins[us][mover->pattern] & hints[head >> 8 & 0xff];
    out->to = (uint8_t)to;
    out->player = (uint8_t)us;
    return out->origins && !(mover->barred_ranks >> rank & 1);
}

static ALWAYS_INLINE bool is_attacked(const uint64_t *pieces, int king, enum colour by,
                                      uint64_t theirs, uint64_t occupied)
{
    const uint64_t *reach = chess_geometry[king].origins[by];
    uint64_t attackers =
        (reach[PATTERN_PAWN_CAPTURE] & pieces[PAWN]) | (reach[PATTERN_KNIGHT] & pieces[KNIGHT]) |
        (reach[PATTERN_BISHOP] & pieces[BISHOP]) | (reach[PATTERN_ROOK] & pieces[ROOK]) |
        (reach[PATTERN_QUEEN] & pieces[QUEEN]) | (reach[PATTERN_KING] & pieces[KING]);

    for (attackers &= theirs; attackers;)
        if (!(squares_between(king, bits_pop(&attackers)) & occupied))
            return true;
    return false;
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
static void update_rights_and_counters(struct chess *b, const struct move *moves, size_t count,
                                       uint64_t touched, uint64_t kings_before)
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

/* Plays as long as the moves are legal, and returns how many are. */
static size_t play(struct chess *b, const struct plain_san *plain, const struct plain_san *end,
                   struct move *out)
{
    uint64_t *pieces = b->by_piece;
    const uint64_t kings_before = pieces[KING];
    uint64_t ours = b->by_colour[b->turn], theirs = b->by_colour[colour_other(b->turn)];
    uint64_t touched = 0;
    struct move *move = out;

    for (; plain < end; plain++) {
        uint64_t origin = plain->origins & pieces[plain->piece] & ours, target = bit(plain->to);
        bool takes = theirs & target;

        if (UNLIKELY(bits_several(origin)))
            origin = unblocked(origin, plain->to, ours | theirs);
        if (UNLIKELY(!origin || bits_several(origin) || target & (ours | pieces[KING]) ||
                     !(plain->targets >> takes & 1) ||
                     squares_between(plain->to, bits_first(origin)) & (ours | theirs)))
            break;

        uint64_t moved = ours ^ origin ^ target;
        uint64_t king = pieces[KING] & moved;
        if (UNLIKELY(is_attacked(pieces, bits_first(king | when(!king, target)),
                                 colour_other(plain->player), theirs & ~target, moved | theirs)))
            break;

        *move++ = (struct move){theirs & target, (uint8_t)bits_first(origin),
                                plain->to,       plain->piece,
                                plain->piece,    (uint8_t)(plain->flags | takes * MOVE_CAPTURE),
                                plain->player};
        pieces[PAWN] &= ~target;
        pieces[KNIGHT] &= ~target;
        pieces[BISHOP] &= ~target;
        pieces[ROOK] &= ~target;
        pieces[QUEEN] &= ~target;
        pieces[plain->piece] ^= origin | target;
        touched |= origin | target;
        ours = theirs & ~target;
        theirs = moved;
    }
    if (move > out)
        update_rights_and_counters(b, out, (size_t)(move - out), touched, kings_before);
    b->by_colour[b->turn] = ours;
    b->by_colour[colour_other(b->turn)] = theirs;
    return (size_t)(move - out);
}

/* Two short loops keep their values in registers, where one long one would not. */
size_t san_play_plain(struct chess *b, const struct slice *texts, size_t count, struct move *out)
{
    struct plain_san plains[MAX_RUN];
    struct plain_san *end = plains;

    for (enum colour us = b->turn;
         end < plains + MIN(count, (size_t)MAX_RUN) && decode(*texts++, us, end);
         us = colour_other(us))
        end++;
    return play(b, plains, end, out);
}
