#include "lib/game/chess/mate/helpmate.h"

#include <stdlib.h>
#include <string.h>

#include "lib/base/array.h"
#include "lib/base/random.h"
#include "lib/game/chess/mate/guide.h"
#include "lib/game/chess/mate/spread.h"
#include "lib/game/chess/moves.h"

enum {
    /* A move's place in the order of trying: its cost, then its index. */
    COST_LIMIT = 63,
    NO_ORDER = UINT16_MAX,
    BOREDOM = 16, /* what it costs when the count of a habit doubles */
};

struct search {
    struct helpmate *memory;
    struct store *store;
    enum colour winner;
    struct approach approach;
    int best_rank; /* no queue below it holds a node */
    uint64_t nodes;
    uint32_t mate; /* the node that is mate, once found */
};

void helpmate_free(struct helpmate *h)
{
    free(h->line);
}

static uint16_t move_pack(struct move move)
{
    return (uint16_t)(move.from | move.to << 6 | move.becomes << 12);
}

static struct move move_unpack(const struct chess *b, uint16_t packed)
{
    int from = packed & 63, to = packed >> 6 & 63;

    if (b->by_colour[b->turn] & bit(to))
        return chess_castling_move(b, to);
    return chess_move(b, chess_piece_at(b, from), from, to, (enum piece)(packed >> 12));
}

static void enqueue(struct search *s, uint32_t id, int rank)
{
    rank = MAX(0, MIN(rank, HELPMATE_RANKS - 1));
    store_node(s->store, id)->next = s->memory->queues[rank];
    s->memory->queues[rank] = id;
    s->best_rank = MIN(s->best_rank, rank);
}

static uint32_t dequeue(struct search *s)
{
    for (; s->best_rank < HELPMATE_RANKS; s->best_rank++) {
        uint32_t id = s->memory->queues[s->best_rank];

        if (id) {
            s->memory->queues[s->best_rank] = store_node(s->store, id)->next;
            return id;
        }
    }
    return 0;
}

/* 0 if the position is known. */
static uint32_t add_node(struct search *s, const struct chess *b, uint32_t parent, struct move move)
{
    uint64_t key[BOARD_WORDS];

    board_pack(b, key);

    uint32_t id = store_add(s->store, b->turn, key, BOARD_WORDS);
    if (id && parent) {
        struct node *node = store_node(s->store, id);

        node->parent = parent;
        node->move = move_pack(move);
        node->plies = (uint16_t)MIN(store_node(s->store, parent)->plies + 1, UINT16_MAX);
        s->nodes++;
    }
    return id;
}

/* What `b`, reached by `move`, has in common with the positions that count as more of the same. */
static uint64_t habit_of(const struct search *s, const struct chess *b, struct move move)
{
    unsigned traits = s->approach.traits;
    uint64_t habit = 0;

    if (traits & TRAIT_LOSER_KING)
        habit = (uint64_t)chess_king(b, colour_other(s->winner));
    if (traits & TRAIT_WINNER_KING)
        habit = habit << 6 | (uint64_t)chess_king(b, s->winner);
    if (traits & TRAIT_LAST_MOVE)
        habit = habit << 10 | (uint64_t)(move.to | move.becomes << 6 | (int)b->turn << 9);
    if (traits & TRAIT_MATERIAL)
        habit = habit << 18 |
                (uint64_t)(bits_count(b->by_colour[WHITE]) | bits_count(b->by_colour[BLACK]) << 6 |
                           bits_count(b->by_piece[PAWN]) << 12);
    if (traits & TRAIT_PAWNS)
        habit ^= random_mix(b->by_piece[PAWN]);
    return random_mix(habit);
}

/* Counts the position's habit. The more often it has been seen, the later the position is tried. */
static int boredom(struct search *s, const struct chess *b, struct move move)
{
    if (!s->approach.traits)
        return 0;

    uint16_t *count = &s->memory->habits[habit_of(s, b, move) % HELPMATE_HABITS];

    *count = (uint16_t)MIN(*count + 1, UINT16_MAX);
    return s->approach.restless ? *count : BOREDOM * bits_last(*count);
}

static bool is_mate(const struct chess *b, enum colour winner)
{
    return b->turn != winner && chess_checkers(b, b->turn) && !chess_has_move(b);
}

/* Looks only at direct checks that leave no flight. Other mates are found when they are reached. */
static void try_mates(struct search *s, uint32_t id, const struct chess *b, uint64_t flights,
                      const struct move *moves, size_t count)
{
    int king = chess_king(b, colour_other(s->winner));
    uint64_t occupied = chess_occupied(b) & ~bit(king);
    uint64_t near = piece_attacks(QUEEN, king, occupied) | knight_attacks(king);
    uint64_t needed = flights | bit(king);

    for (size_t i = 0; i < count && !s->mate; i++) {
        struct move move = moves[i];

        if (!(near & bit(move.to)) ||
            needed & ~man_attacks(s->winner, move.becomes, move.to, occupied & ~bit(move.from)))
            continue;

        struct chess next = *b;
        chess_play(&next, move);
        if (is_mate(&next, s->winner))
            s->mate = add_node(s, &next, id, move);
    }
}

/* The least of `orders` that is above `after`. */
static unsigned next_order(const uint16_t *orders, size_t count, unsigned after)
{
    unsigned least = NO_ORDER;

    for (size_t i = 0; i < count; i++)
        least = MIN(least, orders[i] > after ? orders[i] : (unsigned)NO_ORDER);
    return least;
}

/* False if the move leads nowhere new. */
static bool try_move(struct search *s, uint32_t parent, const struct chess *b, struct move move)
{
    struct chess next = *b;

    chess_play(&next, move);
    if (mate_lacks_material(&next, s->winner) && !is_mate(&next, s->winner))
        return false;

    uint32_t id = add_node(s, &next, parent, move);
    if (!id)
        return false;

    struct guide guide = guide_for(&next, s->winner, s->approach.smother);
    enqueue(s, id,
            guide_distance(&guide, &next, store_node(s->store, id)->plies) +
                boredom(s, &next, move));
    return true;
}

/* Tries the node's most promising move that is left, and queues the node again for the others. */
static void visit(struct search *s, uint32_t id)
{
    int rank = s->best_rank;
    unsigned order = store_node(s->store, id)->tried;
    struct chess b = board_unpack(store_node(s->store, id));
    struct guide guide = guide_for(&b, s->winner, s->approach.smother);
    struct move moves[MAX_MOVES];
    uint16_t orders[MAX_MOVES];
    size_t count = chess_list_moves(&b, moves);

    if (count == 0 && b.turn != s->winner && chess_checkers(&b, b.turn))
        s->mate = id;
    if (order == 0 && b.turn == s->winner)
        try_mates(s, id, &b, guide.flights, moves, count);
    if (s->mate)
        return;
    for (size_t i = 0; i < count; i++) {
        int cost = guide_move_cost(&guide, &b, moves[i]);

        cost = MAX(1, MIN(cost + COST_LIMIT, 2 * COST_LIMIT));
        orders[i] = (uint16_t)(cost * MAX_MOVES + (int)i);
    }
    do
        order = next_order(orders, count, order);
    while (order != NO_ORDER && !try_move(s, id, &b, moves[order % MAX_MOVES]));

    unsigned following = next_order(orders, count, order);
    if (following != NO_ORDER) {
        store_node(s->store, id)->tried = (uint16_t)order;
        enqueue(s, id,
                rank + guide_retry_cost(&guide) + (int)(following / MAX_MOVES - order / MAX_MOVES));
    }
}

static bool trace_line(struct search *s)
{
    struct helpmate *h = s->memory;
    size_t plies = 0;

    for (uint32_t id = s->mate; (id = store_node(s->store, id)->parent);)
        plies++;
    if (!ARRAY_RESERVE(h->line, h->line_capacity, plies))
        return false;
    h->plies = plies;
    for (const struct node *node = store_node(s->store, s->mate); plies > 0;) {
        const struct node *parent = store_node(s->store, node->parent);
        struct chess before = board_unpack(parent);

        h->line[--plies] = move_unpack(&before, node->move);
        node = parent;
    }
    return true;
}

enum mate_answer helpmate_search(struct helpmate *h, struct store *store, const struct chess *b,
                                 enum colour winner, struct approach approach, uint64_t *nodes_left)
{
    struct search s = {h, store, winner, approach, .best_rank = HELPMATE_RANKS};

    store_clear(store);
    memset(h->queues, 0, sizeof(h->queues));
    if (approach.traits)
        memset(h->habits, 0, sizeof(h->habits));

    uint32_t id = add_node(&s, b, 0, (struct move){0});
    if (id) {
        struct guide guide = guide_for(b, winner, approach.smother);

        enqueue(&s, id, guide_distance(&guide, b, 0));
    }
    while (!s.mate && (id = dequeue(&s)) && s.nodes < *nodes_left)
        visit(&s, id);
    *nodes_left -= MIN(s.nodes, *nodes_left);
    if (s.mate)
        return trace_line(&s) ? MATE_POSSIBLE : MATE_UNDECIDED;
    return id || store->failed ? MATE_UNDECIDED : MATE_IMPOSSIBLE;
}
