#include "lib/game/chess/mate/abstract_position.h"

#include "lib/game/chess/mate/setwise.h"

enum {
    PIECE_BITS = 3, /* a roamer's piece in a key; 0, the pawn, ends a side */
    SIDE_BITS = 32,
};

void abstract_position_of(struct abstract_position *s, const struct chess *b)
{
    *s = (struct abstract_position){.fixed = *b};
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        s->sides[colour].king = chess_pieces(b, colour, KING);
        s->fixed.by_colour[colour] &= ~b->by_piece[KING];
    }
    s->fixed.by_piece[KING] = 0;
    s->fixed.castling = 0;
}

static void sort_roamers(struct abstract_side *side)
{
    for (int i = 1; i < side->roamers; i++) {
        uint64_t region = side->regions[i];
        uint8_t piece = side->pieces[i];
        int place = i;

        for (; place > 0 && side->regions[place - 1] > region; place--) {
            side->regions[place] = side->regions[place - 1];
            side->pieces[place] = side->pieces[place - 1];
        }
        side->regions[place] = region;
        side->pieces[place] = piece;
    }
}

size_t abstract_position_pack(struct abstract_position *s, uint64_t *key)
{
    size_t words = BOARD_WORDS + 1;
    uint64_t pieces = 0;

    board_pack(&s->fixed, key);
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        struct abstract_side *side = &s->sides[colour];

        sort_roamers(side);
        key[words++] = side->king;
        for (int i = 0; i < side->roamers; i++) {
            key[words++] = side->regions[i];
            pieces |= (uint64_t)side->pieces[i] << (SIDE_BITS * (int)colour + PIECE_BITS * i);
        }
    }
    key[BOARD_WORDS] = pieces;
    return words;
}

void abstract_position_unpack(struct abstract_position *s, const struct search_node *node)
{
    const uint64_t *word = node->key + BOARD_WORDS + 1;

    s->fixed = board_unpack(node);
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        struct abstract_side *side = &s->sides[colour];
        uint32_t pieces = (uint32_t)(node->key[BOARD_WORDS] >> SIDE_BITS * colour);

        side->king = *word++;
        for (side->roamers = 0; pieces; pieces >>= PIECE_BITS, side->roamers++) {
            side->regions[side->roamers] = *word++;
            side->pieces[side->roamers] = pieces & ((1U << PIECE_BITS) - 1);
        }
    }
}

void abstract_side_remove_roamer(struct abstract_side *side, int index)
{
    side->roamers--;
    side->regions[index] = side->regions[side->roamers];
    side->pieces[index] = side->pieces[side->roamers];
}

/* The squares on or next to a king, wherever in `region` it stands. */
static uint64_t sure_zone(uint64_t region)
{
    uint64_t zone = UINT64_MAX;

    while (region && zone) {
        int square = bits_pop(&region);

        zone &= king_attacks(square) | bit(square);
    }
    return zone;
}

uint64_t abstract_position_attacked(const struct abstract_position *s, enum colour colour)
{
    enum colour enemy = colour_other(colour);
    uint64_t shields = chess_occupied(&s->fixed) | s->sides[enemy].king |
                       abstract_side_roaming_squares(&s->sides[WHITE]) |
                       abstract_side_roaming_squares(&s->sides[BLACK]);

    return setwise_attacks(&s->fixed, enemy, shields) | sure_zone(s->sides[enemy].king);
}

void abstract_position_occupy(struct abstract_position *s, int square)
{
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        struct abstract_side *side = &s->sides[colour];

        side->king &= ~bit(square);
        for (int i = side->roamers - 1; i >= 0; i--) {
            side->regions[i] &= ~bit(square);
            if (!side->regions[i])
                abstract_side_remove_roamer(side, i);
        }
    }
}

bool abstract_position_end_turn(struct abstract_position *s)
{
    enum colour us = s->fixed.turn, them = colour_other(us);

    s->sides[us].king &= ~abstract_position_attacked(s, us);
    s->sides[them].king &= ~sure_zone(s->sides[us].king);
    s->fixed.turn = them;
    return s->sides[us].king && s->sides[them].king;
}

/* Turns the fixed pieces that can roam into roamers. Each that goes may free others. */
static void release_mobile_pieces(struct abstract_position *s, enum colour colour, int squares)
{
    struct abstract_side *side = &s->sides[colour];
    uint64_t waiting = s->fixed.by_colour[colour] & ~s->fixed.by_piece[PAWN];

    while (waiting && side->roamers < MAX_ROAMERS) {
        int square = bits_pop(&waiting);
        enum piece piece = chess_piece_at(&s->fixed, square);
        uint64_t region = setwise_flood(piece, bit(square), ~abstract_position_occupied(s));

        if (region == bit(square) || bits_count(region) <= squares)
            continue;
        s->fixed.by_piece[piece] &= ~bit(square);
        s->fixed.by_colour[colour] &= ~bit(square);
        side->regions[side->roamers] = region;
        side->pieces[side->roamers++] = (uint8_t)piece;
        waiting = s->fixed.by_colour[colour] & ~s->fixed.by_piece[PAWN];
    }
}

static void extend_regions(struct abstract_position *s, enum colour colour)
{
    struct abstract_side *side = &s->sides[colour];
    uint64_t open = ~abstract_position_occupied(s);

    for (int i = 0; i < side->roamers; i++)
        side->regions[i] = setwise_flood(side->pieces[i], side->regions[i], open);
}

/* A side that is in check is left as it is, since most of its moves are not legal: false then. */
static bool widen_side(struct abstract_position *s, enum colour colour,
                       struct abstraction_level level)
{
    struct abstract_side *side = &s->sides[colour];
    uint64_t safe = ~abstract_position_attacked(s, colour);

    if (!(side->king & safe))
        return false;
    release_mobile_pieces(s, colour, level.piece_squares);
    if (level.king_squares < LEVEL_EXACT) {
        uint64_t region = setwise_flood(KING, side->king, safe & ~chess_occupied(&s->fixed));

        if (bits_several(side->king) || bits_count(region) > level.king_squares)
            side->king = region;
    }
    return true;
}

void abstract_position_widen(struct abstract_position *s, struct abstraction_level level)
{
    enum colour us = s->fixed.turn, them = colour_other(us);
    const struct abstract_side *ours = &s->sides[us];

    /* If we can waste a move, it matters little where exactly they have just gone. */
    if (widen_side(s, us, level) && (ours->roamers || bits_several(ours->king))) {
        widen_side(s, them, level);
        extend_regions(s, them);
    }
    extend_regions(s, us);
}
