/*
 * Soundness rests on one rule. Take any real position within an abstract one, and any legal move:
 * the position after it lies within some abstract position that is handed to follow().
 */
#include "lib/game/chess/mate/blockade.h"

#include "lib/base/array.h"
#include "lib/game/chess/board/moves.h"
#include "lib/game/chess/mate/mating_net.h"
#include "lib/game/chess/mate/setwise.h"

struct blockade_search {
    struct node_table *table;
    enum colour winner;
    struct abstraction_level level;
    uint64_t castling_paths[COLOUR_COUNT * 2];
    int castlings;
    uint32_t pending; /* a stack, so that a possible mate is soon found */

    bool mate_fits;
};

static void keep(struct blockade_search *search, struct abstract_position *s)
{
    uint64_t key[ABSTRACT_POSITION_MAX_WORDS];

    if (!s->fixed.by_colour[search->winner] && !s->sides[search->winner].roamers)
        return;
    abstract_position_widen(s, search->level);

    size_t words = abstract_position_pack(s, key);
    uint32_t id = node_table_add(search->table, s->fixed.turn, key, words);

    if (id) {
        node_table_get(search->table, id)->next = search->pending;
        search->pending = id;
    }
}

/* Where `colour` may have pieces that move like `piece`, a bishop or a rook. */
static uint64_t sliders(const struct abstract_position *s, enum colour colour, enum piece piece)
{
    const struct abstract_side *side = &s->sides[colour];
    uint64_t squares =
        chess_pieces(&s->fixed, colour, piece) | chess_pieces(&s->fixed, colour, QUEEN);

    for (int i = 0; i < side->roamers; i++)
        if (side->pieces[i] == piece || side->pieces[i] == QUEEN)
            squares |= side->regions[i];
    return squares;
}

/* The squares that `colour` may have come to attack by leaving one of `vacated`. */
static uint64_t discoveries(const struct abstract_position *s, enum colour colour, uint64_t vacated)
{
    uint64_t diagonal = sliders(s, colour, BISHOP), straight = sliders(s, colour, ROOK);
    uint64_t walls = abstract_position_blockers(s, colour_other(colour));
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
static void follow(struct blockade_search *search, struct abstract_position *s, uint64_t vacated,
                   uint64_t attacked)
{
    enum colour us = s->fixed.turn;

    if (search->mate_fits || !abstract_position_end_turn(s))
        return;
    if (us == search->winner) {
        uint64_t checked = (attacked | discoveries(s, us, vacated)) & s->sides[s->fixed.turn].king;

        search->mate_fits = checked && mating_net_is_possible(s, checked);
    }
    keep(search, s);
}

static void remove_pieces(struct chess *b, uint64_t squares)
{
    for (enum piece piece = PAWN; piece < KING; piece++)
        b->by_piece[piece] &= ~squares;
    b->by_colour[WHITE] &= ~squares;
    b->by_colour[BLACK] &= ~squares;
}

/* Plays on a copy of `s`: the fixed men on `vacated` go, and `piece` is fixed on `to`. */
static void follow_arrival(struct blockade_search *search, const struct abstract_position *s,
                           uint64_t vacated, enum piece piece, int to)
{
    struct abstract_position next = *s;
    enum colour us = s->fixed.turn;

    remove_pieces(&next.fixed, vacated | bit(to));
    next.fixed.by_piece[piece] |= bit(to);
    next.fixed.by_colour[us] |= bit(to);
    abstract_position_occupy(&next, to);
    follow(
        search, &next, vacated,
        pawn_or_piece_attacks(us, piece, to, abstract_position_blockers(&next, colour_other(us))));
}

static void follow_pawn(struct blockade_search *search, const struct abstract_position *s,
                        uint64_t vacated, int to)
{
    if (!(bit(to) & (RANK_1 | RANK_8))) {
        follow_arrival(search, s, vacated, PAWN, to);
        return;
    }
    for (enum piece piece = KNIGHT; piece <= QUEEN; piece++)
        follow_arrival(search, s, vacated, piece, to);
}

static void follow_pushes(struct blockade_search *search, const struct abstract_position *s)
{
    enum colour us = s->fixed.turn, them = colour_other(us);
    uint64_t open = ~abstract_position_occupied(s);
    uint64_t once = step_forward(us, chess_pieces(&s->fixed, us, PAWN)) & open;
    uint64_t third_rank = step_forward(us, step_forward(us, home_rank(us)));

    for (uint64_t twice = step_forward(us, once & third_rank) & open; twice;) {
        int to = bits_pop(&twice);
        struct abstract_position next = *s;

        next.fixed.en_passant = step_forward(them, bit(to));
        follow_pawn(search, &next, step_forward(them, next.fixed.en_passant), to);
    }
    while (once) {
        int to = bits_pop(&once);

        follow_pawn(search, s, step_forward(them, bit(to)), to);
    }
}

static void follow_pawn_captures(struct blockade_search *search, const struct abstract_position *s,
                                 uint64_t en_passant)
{
    enum colour us = s->fixed.turn, them = colour_other(us);
    const struct abstract_side *enemy = &s->sides[them];
    uint64_t pawns = chess_pieces(&s->fixed, us, PAWN);
    uint64_t capturable =
        s->fixed.by_colour[them] | en_passant | abstract_side_roaming_squares(enemy);

    for (uint64_t targets = setwise_pawns(us, pawns) & capturable; targets;) {
        int to = bits_pop(&targets);

        for (uint64_t origins = pawn_attacks(them, to) & pawns; origins;) {
            uint64_t from = bit(bits_pop(&origins));

            if (bit(to) & s->fixed.by_colour[them])
                follow_pawn(search, s, from, to);
            if (bit(to) & en_passant)
                follow_pawn(search, s, from | step_forward(them, en_passant), to);
            for (int i = 0; i < enemy->roamers; i++) {
                if (!(enemy->regions[i] & bit(to)))
                    continue;

                struct abstract_position next = *s;
                abstract_side_remove_roamer(&next.sides[them], i);
                follow_pawn(search, &next, from, to);
            }
        }
    }
}

/* A roamer on the square arrived at need not go: any roamer may have been taken. */
static void follow_fixed_pieces(struct blockade_search *search, const struct abstract_position *s)
{
    enum colour us = s->fixed.turn;
    uint64_t solid = abstract_position_occupied(s);
    uint64_t open = ~solid | s->fixed.by_colour[colour_other(us)];

    for (uint64_t men = s->fixed.by_colour[us] & ~s->fixed.by_piece[PAWN]; men;) {
        int from = bits_pop(&men);
        enum piece piece = chess_piece_at(&s->fixed, from);

        for (uint64_t targets = piece_attacks(piece, from, solid) & open; targets;)
            follow_arrival(search, s, bit(from), piece, bits_pop(&targets));
    }
}

/* All moves of roamers within their regions leave the abstract position as it is. */
static void follow_roaming(struct blockade_search *search, const struct abstract_position *s)
{
    const struct abstract_side *side = &s->sides[s->fixed.turn];

    for (int i = 0; i < side->roamers; i++) {
        if (bits_several(side->regions[i])) {
            struct abstract_position next = *s;

            follow(search, &next, side->regions[i], UINT64_MAX);
            return;
        }
    }
}

static void follow_roamer_captures(struct blockade_search *search,
                                   const struct abstract_position *s)
{
    enum colour us = s->fixed.turn;
    const struct abstract_side *side = &s->sides[us];

    for (int i = 0; i < side->roamers; i++) {
        enum piece piece = side->pieces[i];
        uint64_t region = side->regions[i];
        uint64_t targets = setwise_step(piece, region) & s->fixed.by_colour[colour_other(us)];

        if (!targets || (i > 0 && region == side->regions[i - 1] && piece == side->pieces[i - 1]))
            continue;

        struct abstract_position next = *s;
        abstract_side_remove_roamer(&next.sides[us], i);
        while (targets)
            follow_arrival(search, &next, region, piece, bits_pop(&targets));
    }
}

static void follow_king_to(struct blockade_search *search, const struct abstract_position *s,
                           uint64_t targets)
{
    struct abstract_position next = *s;
    uint64_t *king = &next.sides[s->fixed.turn].king;
    uint64_t vacated = *king & setwise_step(KING, targets);

    remove_pieces(&next.fixed, targets);
    *king = targets;
    follow(search, &next, vacated, 0);
}

static void follow_king(struct blockade_search *search, const struct abstract_position *s,
                        bool captures)
{
    enum colour us = s->fixed.turn;
    uint64_t king = s->sides[us].king;
    uint64_t targets = setwise_step(KING, king) & (captures ? s->fixed.by_colour[colour_other(us)]
                                                            : ~abstract_position_occupied(s));

    if (targets)
        targets &= ~abstract_position_attacked(s, us);
    if (targets && !captures && bits_several(king)) {
        follow_king_to(search, s, targets);
        return;
    }
    while (targets)
        follow_king_to(search, s, bit(bits_pop(&targets)));
}

/* What changes most comes last, so that it is on top of the stack. */
static void follow_all(struct blockade_search *search, struct abstract_position *s)
{
    uint64_t en_passant = s->fixed.en_passant;

    s->fixed.en_passant = 0;
    follow_roaming(search, s);
    follow_king(search, s, false);
    follow_fixed_pieces(search, s);
    follow_pushes(search, s);
    follow_king(search, s, true);
    follow_roamer_captures(search, s);
    follow_pawn_captures(search, s, en_passant);
}

/* Castling is not followed, so a proof holds only while fixed men bar every castling. */
static void note_castlings(struct blockade_search *search, const struct chess *b)
{
    for (uint64_t rooks = b->castling; rooks;) {
        int rook = bits_pop(&rooks);
        int king = chess_king(b, bit(rook) & b->by_colour[WHITE] ? WHITE : BLACK);

        search->castling_paths[search->castlings++] = squares_between(king, rook);
    }
}

static bool may_castle(const struct blockade_search *search, const struct abstract_position *s)
{
    for (int i = 0; i < search->castlings; i++)
        if (!(search->castling_paths[i] & chess_occupied(&s->fixed)))
            return true;
    return false;
}

bool blockade_applies(const struct chess *b)
{
    return !chess_checkers(b, colour_other(b->turn)) &&
           (!chess_checkers(b, b->turn) || chess_has_move(b));
}

enum blockade_answer blockade_test(struct node_table *table, const struct chess *b,
                                   enum colour winner, struct abstraction_level level,
                                   uint64_t *nodes_left)
{
    struct blockade_search search = {.table = table, .winner = winner, .level = level};
    struct abstract_position s;

    if (!blockade_applies(b))
        return BLOCKADE_FAILS;
    node_table_clear(table);
    note_castlings(&search, b);
    abstract_position_of(&s, b);
    keep(&search, &s);
    while (search.pending && !search.mate_fits && table->count < *nodes_left) {
        const struct search_node *node = node_table_get(table, search.pending);

        search.pending = node->next;
        abstract_position_unpack(&s, node);
        search.mate_fits = may_castle(&search, &s);
        follow_all(&search, &s);
    }
    *nodes_left -= MIN(table->count, *nodes_left);
    if (search.mate_fits)
        return BLOCKADE_FAILS;
    return search.pending || table->failed ? BLOCKADE_TOO_LARGE : BLOCKADE_HOLDS;
}
