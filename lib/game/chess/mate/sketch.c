#include "lib/game/chess/mate/sketch.h"

#include "lib/game/chess/mate/spread.h"

enum {
    PIECE_BITS = 3, /* a cloud's piece in a key; 0, the pawn, ends an army */
    ARMY_BITS = 32,
};

void sketch_of(struct sketch *s, const struct chess *b)
{
    *s = (struct sketch){.fixed = *b};
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        s->armies[colour].king = chess_pieces(b, colour, KING);
        s->fixed.by_colour[colour] &= ~b->by_piece[KING];
    }
    s->fixed.by_piece[KING] = 0;
    s->fixed.castling = 0;
}

static void sort_clouds(struct army *army)
{
    for (int i = 1; i < army->clouds; i++) {
        uint64_t region = army->regions[i];
        uint8_t piece = army->pieces[i];
        int place = i;

        for (; place > 0 && army->regions[place - 1] > region; place--) {
            army->regions[place] = army->regions[place - 1];
            army->pieces[place] = army->pieces[place - 1];
        }
        army->regions[place] = region;
        army->pieces[place] = piece;
    }
}

size_t sketch_pack(struct sketch *s, uint64_t *key)
{
    size_t words = BOARD_WORDS + 1;
    uint64_t pieces = 0;

    board_pack(&s->fixed, key);
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        struct army *army = &s->armies[colour];

        sort_clouds(army);
        key[words++] = army->king;
        for (int i = 0; i < army->clouds; i++) {
            key[words++] = army->regions[i];
            pieces |= (uint64_t)army->pieces[i] << (ARMY_BITS * (int)colour + PIECE_BITS * i);
        }
    }
    key[BOARD_WORDS] = pieces;
    return words;
}

void sketch_unpack(struct sketch *s, const struct node *node)
{
    const uint64_t *word = node->key + BOARD_WORDS + 1;

    s->fixed = board_unpack(node);
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        struct army *army = &s->armies[colour];
        uint32_t pieces = (uint32_t)(node->key[BOARD_WORDS] >> ARMY_BITS * colour);

        army->king = *word++;
        for (army->clouds = 0; pieces; pieces >>= PIECE_BITS, army->clouds++) {
            army->regions[army->clouds] = *word++;
            army->pieces[army->clouds] = pieces & ((1U << PIECE_BITS) - 1);
        }
    }
}

void army_drop_cloud(struct army *army, int index)
{
    army->clouds--;
    army->regions[index] = army->regions[army->clouds];
    army->pieces[index] = army->pieces[army->clouds];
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

uint64_t sketch_danger(const struct sketch *s, enum colour colour)
{
    enum colour enemy = colour_other(colour);
    uint64_t shields = chess_occupied(&s->fixed) | s->armies[enemy].king |
                       army_haze(&s->armies[WHITE]) | army_haze(&s->armies[BLACK]);

    return spread_attacks(&s->fixed, enemy, shields) | sure_zone(s->armies[enemy].king);
}

void sketch_occupy(struct sketch *s, int square)
{
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        struct army *army = &s->armies[colour];

        army->king &= ~bit(square);
        for (int i = army->clouds - 1; i >= 0; i--) {
            army->regions[i] &= ~bit(square);
            if (!army->regions[i])
                army_drop_cloud(army, i);
        }
    }
}

bool sketch_end_turn(struct sketch *s)
{
    enum colour us = s->fixed.turn, them = colour_other(us);

    s->armies[us].king &= ~sketch_danger(s, us);
    s->armies[them].king &= ~sure_zone(s->armies[us].king);
    s->fixed.turn = them;
    return s->armies[us].king && s->armies[them].king;
}

/* Turns the fixed pieces that can roam into clouds. Each that goes may free others. */
static void blur_pieces(struct sketch *s, enum colour colour, int squares)
{
    struct army *army = &s->armies[colour];
    uint64_t waiting = s->fixed.by_colour[colour] & ~s->fixed.by_piece[PAWN];

    while (waiting && army->clouds < MAX_CLOUDS) {
        int square = bits_pop(&waiting);
        enum piece piece = chess_piece_at(&s->fixed, square);
        uint64_t region = spread_flood(piece, bit(square), ~sketch_solid(s));

        if (region == bit(square) || bits_count(region) <= squares)
            continue;
        s->fixed.by_piece[piece] &= ~bit(square);
        s->fixed.by_colour[colour] &= ~bit(square);
        army->regions[army->clouds] = region;
        army->pieces[army->clouds++] = (uint8_t)piece;
        waiting = s->fixed.by_colour[colour] & ~s->fixed.by_piece[PAWN];
    }
}

static void flood_clouds(struct sketch *s, enum colour colour)
{
    struct army *army = &s->armies[colour];
    uint64_t open = ~sketch_solid(s);

    for (int i = 0; i < army->clouds; i++)
        army->regions[i] = spread_flood(army->pieces[i], army->regions[i], open);
}

/* A side that is in check is left as it is, since most of its moves are not legal: false then. */
static bool widen_army(struct sketch *s, enum colour colour, struct grain grain)
{
    struct army *army = &s->armies[colour];
    uint64_t safe = ~sketch_danger(s, colour);

    if (!(army->king & safe))
        return false;
    blur_pieces(s, colour, grain.piece_squares);
    if (grain.king_squares < GRAIN_EXACT) {
        uint64_t region = spread_flood(KING, army->king, safe & ~chess_occupied(&s->fixed));

        if (bits_several(army->king) || bits_count(region) > grain.king_squares)
            army->king = region;
    }
    return true;
}

void sketch_widen(struct sketch *s, struct grain grain)
{
    enum colour us = s->fixed.turn, them = colour_other(us);
    const struct army *ours = &s->armies[us];

    /* If we can waste a move, it matters little where exactly they have just gone. */
    if (widen_army(s, us, grain) && (ours->clouds || bits_several(ours->king))) {
        widen_army(s, them, grain);
        flood_clouds(s, them);
    }
    flood_clouds(s, us);
}
