/*
 * Soundness rests on one rule: for every position of a sketch and every legal move in it, the
 * position after the move belongs to some sketch that is handed to follow().
 */
#include "lib/game/chess/mate/blockade.h"

#include "lib/base/array.h"
#include "lib/game/chess/mate/net.h"
#include "lib/game/chess/mate/spread.h"
#include "lib/game/chess/moves.h"

struct survey {
    struct store *store;
    enum colour winner;
    struct grain grain;
    uint64_t castling_paths[COLOUR_COUNT * 2];
    int castlings;
    uint32_t pending; /* a stack, so that a leak is soon found */

    bool leaks;
};

static void keep(struct survey *v, struct sketch *s)
{
    uint64_t key[SKETCH_MAX_WORDS];

    if (!s->fixed.by_colour[v->winner] && !s->armies[v->winner].clouds)
        return;
    sketch_widen(s, v->grain);

    size_t words = sketch_pack(s, key);
    uint32_t id = store_add(v->store, s->fixed.turn, key, words);

    if (id) {
        store_node(v->store, id)->next = v->pending;
        v->pending = id;
    }
}

/* Where `colour` may have pieces that move like `piece`, a bishop or a rook. */
static uint64_t sliders(const struct sketch *s, enum colour colour, enum piece piece)
{
    const struct army *army = &s->armies[colour];
    uint64_t squares =
        chess_pieces(&s->fixed, colour, piece) | chess_pieces(&s->fixed, colour, QUEEN);

    for (int i = 0; i < army->clouds; i++)
        if (army->pieces[i] == piece || army->pieces[i] == QUEEN)
            squares |= army->regions[i];
    return squares;
}

/* The squares that `colour` may have come to attack by leaving one of `vacated`. */
static uint64_t discoveries(const struct sketch *s, enum colour colour, uint64_t vacated)
{
    uint64_t diagonal = sliders(s, colour, BISHOP), straight = sliders(s, colour, ROOK);
    uint64_t walls = sketch_walls(s, colour_other(colour));
    uint64_t found = 0;

    if (!diagonal && !straight)
        return 0;
    if (bits_several(vacated))
        return UINT64_MAX;
    for (enum axis axis = AXIS_FILE; axis < AXIS_COUNT; axis++) {
        uint64_t line = axis_attacks(bits_first(vacated), axis, walls);
        uint64_t below = line & (vacated - 1), above = line & ~below;
        uint64_t behind = axis == AXIS_FILE || axis == AXIS_RANK ? straight : diagonal;

        found |= (behind & below ? above : 0) | (behind & above ? below : 0);
    }
    return found;
}

/* `s` is just after a move from one of `vacated`, by a man that may now attack `attacked`. */
static void follow(struct survey *v, struct sketch *s, uint64_t vacated, uint64_t attacked)
{
    enum colour us = s->fixed.turn;

    if (v->leaks || !sketch_end_turn(s))
        return;
    if (us == v->winner) {
        uint64_t checked = (attacked | discoveries(s, us, vacated)) & s->armies[s->fixed.turn].king;

        v->leaks = checked && net_may_close(s, checked);
    }
    keep(v, s);
}

static void lift(struct chess *b, uint64_t squares)
{
    for (enum piece piece = PAWN; piece < KING; piece++)
        b->by_piece[piece] &= ~squares;
    b->by_colour[WHITE] &= ~squares;
    b->by_colour[BLACK] &= ~squares;
}

/* Plays on a copy of `s`: the fixed men on `vacated` go, and `piece` is fixed on `to`. */
static void follow_arrival(struct survey *v, const struct sketch *s, uint64_t vacated,
                           enum piece piece, int to)
{
    struct sketch next = *s;
    enum colour us = s->fixed.turn;

    lift(&next.fixed, vacated | bit(to));
    next.fixed.by_piece[piece] |= bit(to);
    next.fixed.by_colour[us] |= bit(to);
    sketch_occupy(&next, to);
    follow(v, &next, vacated, man_attacks(us, piece, to, sketch_walls(&next, colour_other(us))));
}

static void follow_pawn(struct survey *v, const struct sketch *s, uint64_t vacated, int to)
{
    if (!(bit(to) & (RANK_1 | RANK_8))) {
        follow_arrival(v, s, vacated, PAWN, to);
        return;
    }
    for (enum piece piece = KNIGHT; piece <= QUEEN; piece++)
        follow_arrival(v, s, vacated, piece, to);
}

static void follow_pushes(struct survey *v, const struct sketch *s)
{
    enum colour us = s->fixed.turn, them = colour_other(us);
    uint64_t open = ~sketch_solid(s);
    uint64_t once = step_forward(us, chess_pieces(&s->fixed, us, PAWN)) & open;
    uint64_t third_rank = step_forward(us, step_forward(us, home_rank(us)));

    for (uint64_t twice = step_forward(us, once & third_rank) & open; twice;) {
        int to = bits_pop(&twice);
        struct sketch next = *s;

        next.fixed.en_passant = step_forward(them, bit(to));
        follow_pawn(v, &next, step_forward(them, next.fixed.en_passant), to);
    }
    while (once) {
        int to = bits_pop(&once);

        follow_pawn(v, s, step_forward(them, bit(to)), to);
    }
}

static void follow_pawn_captures(struct survey *v, const struct sketch *s, uint64_t en_passant)
{
    enum colour us = s->fixed.turn, them = colour_other(us);
    const struct army *enemy = &s->armies[them];
    uint64_t pawns = chess_pieces(&s->fixed, us, PAWN);
    uint64_t prey = s->fixed.by_colour[them] | en_passant | army_haze(enemy);

    for (uint64_t targets = spread_pawns(us, pawns) & prey; targets;) {
        int to = bits_pop(&targets);

        for (uint64_t origins = pawn_attacks(them, to) & pawns; origins;) {
            uint64_t from = bit(bits_pop(&origins));

            if (bit(to) & s->fixed.by_colour[them])
                follow_pawn(v, s, from, to);
            if (bit(to) & en_passant)
                follow_pawn(v, s, from | step_forward(them, en_passant), to);
            for (int i = 0; i < enemy->clouds; i++) {
                if (!(enemy->regions[i] & bit(to)))
                    continue;

                struct sketch next = *s;
                army_drop_cloud(&next.armies[them], i);
                follow_pawn(v, &next, from, to);
            }
        }
    }
}

/* A cloud on the square arrived at need not go: any cloud may have been taken. */
static void follow_fixed_pieces(struct survey *v, const struct sketch *s)
{
    enum colour us = s->fixed.turn;
    uint64_t solid = sketch_solid(s);
    uint64_t open = ~solid | s->fixed.by_colour[colour_other(us)];

    for (uint64_t men = s->fixed.by_colour[us] & ~s->fixed.by_piece[PAWN]; men;) {
        int from = bits_pop(&men);
        enum piece piece = chess_piece_at(&s->fixed, from);

        for (uint64_t targets = piece_attacks(piece, from, solid) & open; targets;)
            follow_arrival(v, s, bit(from), piece, bits_pop(&targets));
    }
}

/* All moves of clouds within their regions leave the sketch as it is. */
static void follow_drift(struct survey *v, const struct sketch *s)
{
    const struct army *army = &s->armies[s->fixed.turn];

    for (int i = 0; i < army->clouds; i++) {
        if (bits_several(army->regions[i])) {
            struct sketch next = *s;

            follow(v, &next, army->regions[i], UINT64_MAX);
            return;
        }
    }
}

static void follow_cloud_captures(struct survey *v, const struct sketch *s)
{
    enum colour us = s->fixed.turn;
    const struct army *army = &s->armies[us];

    for (int i = 0; i < army->clouds; i++) {
        enum piece piece = army->pieces[i];
        uint64_t region = army->regions[i];
        uint64_t targets = spread_step(piece, region) & s->fixed.by_colour[colour_other(us)];

        if (!targets || (i > 0 && region == army->regions[i - 1] && piece == army->pieces[i - 1]))
            continue;

        struct sketch next = *s;
        army_drop_cloud(&next.armies[us], i);
        while (targets)
            follow_arrival(v, &next, region, piece, bits_pop(&targets));
    }
}

static void follow_king_to(struct survey *v, const struct sketch *s, uint64_t targets)
{
    struct sketch next = *s;
    uint64_t *king = &next.armies[s->fixed.turn].king;
    uint64_t vacated = *king & spread_step(KING, targets);

    lift(&next.fixed, targets);
    *king = targets;
    follow(v, &next, vacated, 0);
}

static void follow_king(struct survey *v, const struct sketch *s, bool captures)
{
    enum colour us = s->fixed.turn;
    uint64_t king = s->armies[us].king;
    uint64_t targets = spread_step(KING, king) &
                       (captures ? s->fixed.by_colour[colour_other(us)] : ~sketch_solid(s));

    if (targets)
        targets &= ~sketch_danger(s, us);
    if (targets && !captures && bits_several(king)) {
        follow_king_to(v, s, targets);
        return;
    }
    while (targets)
        follow_king_to(v, s, bit(bits_pop(&targets)));
}

/* What changes most comes last, so that it is on top of the stack. */
static void follow_all(struct survey *v, struct sketch *s)
{
    uint64_t en_passant = s->fixed.en_passant;

    s->fixed.en_passant = 0;
    follow_drift(v, s);
    follow_king(v, s, false);
    follow_fixed_pieces(v, s);
    follow_pushes(v, s);
    follow_king(v, s, true);
    follow_cloud_captures(v, s);
    follow_pawn_captures(v, s, en_passant);
}

/* Sketches do not castle, so a proof holds only while fixed men bar every castling. */
static void note_castlings(struct survey *v, const struct chess *b)
{
    for (uint64_t rooks = b->castling; rooks;) {
        int rook = bits_pop(&rooks);
        int king = chess_king(b, bit(rook) & b->by_colour[WHITE] ? WHITE : BLACK);

        v->castling_paths[v->castlings++] = squares_between(king, rook);
    }
}

static bool may_castle(const struct survey *v, const struct sketch *s)
{
    for (int i = 0; i < v->castlings; i++)
        if (!(v->castling_paths[i] & chess_occupied(&s->fixed)))
            return true;
    return false;
}

bool blockade_applies(const struct chess *b)
{
    return !chess_checkers(b, colour_other(b->turn)) &&
           (!chess_checkers(b, b->turn) || chess_has_move(b));
}

enum blockade blockade_test(struct store *store, const struct chess *b, enum colour winner,
                            struct grain grain, uint64_t *nodes_left)
{
    struct survey v = {.store = store, .winner = winner, .grain = grain};
    struct sketch s;

    if (!blockade_applies(b))
        return BLOCKADE_LEAKS;
    store_clear(store);
    note_castlings(&v, b);
    sketch_of(&s, b);
    keep(&v, &s);
    while (v.pending && !v.leaks && store->count < *nodes_left) {
        const struct node *node = store_node(store, v.pending);

        v.pending = node->next;
        sketch_unpack(&s, node);
        v.leaks = may_castle(&v, &s);
        follow_all(&v, &s);
    }
    *nodes_left -= MIN(store->count, *nodes_left);
    if (v.leaks)
        return BLOCKADE_LEAKS;
    return v.pending || store->failed ? BLOCKADE_TOO_LARGE : BLOCKADE_HOLDS;
}
