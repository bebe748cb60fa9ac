#include "lib/game/chess/mate/helpmate.h"

#include <stdlib.h>
#include <string.h>

#include "lib/base/array.h"
#include "lib/base/random.h"
#include "lib/game/chess/board/moves.h"
#include "lib/game/chess/mate/heuristic.h"
#include "lib/game/chess/mate/setwise.h"

enum {
    /* A move's place in the order of trying: its cost, then its index. */
    COST_LIMIT = 63,
    NO_ORDER = UINT16_MAX,
    PENALTY_PER_DOUBLING = 16, /* of the count of a class */
};

struct helpmate_search {
    struct helpmate *memory;
    struct node_table *table;
    enum colour winner;
    struct helpmate_strategy strategy;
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

static void enqueue(struct helpmate_search *s, uint32_t id, int rank)
{
    rank = MAX(0, MIN(rank, HELPMATE_RANKS - 1));
    node_table_get(s->table, id)->next = s->memory->queues[rank];
    s->memory->queues[rank] = id;
    s->best_rank = MIN(s->best_rank, rank);
}

static uint32_t dequeue(struct helpmate_search *s)
{
    for (; s->best_rank < HELPMATE_RANKS; s->best_rank++) {
        uint32_t id = s->memory->queues[s->best_rank];

        if (id) {
            s->memory->queues[s->best_rank] = node_table_get(s->table, id)->next;
            return id;
        }
    }
    return 0;
}

/* 0 if the position is known. */
static uint32_t add_node(struct helpmate_search *s, const struct chess *b, uint32_t parent,
                         struct move move)
{
    uint64_t key[BOARD_WORDS];

    board_pack(b, key);

    uint32_t id = node_table_add(s->table, b->turn, key, BOARD_WORDS);
    if (id && parent) {
        struct search_node *node = node_table_get(s->table, id);

        node->parent = parent;
        node->move = move_pack(move);
        node->plies = (uint16_t)MIN(node_table_get(s->table, parent)->plies + 1, UINT16_MAX);
        s->nodes++;
    }
    return id;
}

/* What `b`, reached by `move`, has in common with the positions that count as more of the same. */
static uint64_t similarity_class(const struct helpmate_search *s, const struct chess *b,
                                 struct move move)
{
    unsigned similarities = s->strategy.similarities;
    uint64_t key = 0;

    if (similarities & SAME_LOSER_KING)
        key = (uint64_t)chess_king(b, colour_other(s->winner));
    if (similarities & SAME_WINNER_KING)
        key = key << 6 | (uint64_t)chess_king(b, s->winner);
    if (similarities & SAME_LAST_MOVE)
        key = key << 10 | (uint64_t)(move.to | move.becomes << 6 | (int)b->turn << 9);
    if (similarities & SAME_MATERIAL)
        key = key << 18 |
              (uint64_t)(bits_count(b->by_colour[WHITE]) | bits_count(b->by_colour[BLACK]) << 6 |
                         bits_count(b->by_piece[PAWN]) << 12);
    if (similarities & SAME_PAWNS)
        key ^= random_mix(b->by_piece[PAWN]);
    return random_mix(key);
}

/* Counts the position in its class. The higher the count, the later the position is tried. */
static int similarity_penalty(struct helpmate_search *s, const struct chess *b, struct move move)
{
    if (!s->strategy.similarities)
        return 0;

    uint16_t *count = &s->memory->class_counts[similarity_class(s, b, move) % HELPMATE_CLASSES];

    *count = (uint16_t)MIN(*count + 1, UINT16_MAX);
    return s->strategy.linear_penalty ? *count : PENALTY_PER_DOUBLING * bits_last(*count);
}

static bool is_mate(const struct chess *b, enum colour winner)
{
    return b->turn != winner && chess_checkers(b, b->turn) && !chess_has_move(b);
}

/* Looks only at direct checks that leave no flight. Other mates are found when they are reached. */
static void try_mates(struct helpmate_search *s, uint32_t id, const struct chess *b,
                      uint64_t flights, const struct move *moves, size_t count)
{
    int king = chess_king(b, colour_other(s->winner));
    uint64_t occupied = chess_occupied(b) & ~bit(king);
    uint64_t near = piece_attacks(QUEEN, king, occupied) | knight_attacks(king);
    uint64_t needed = flights | bit(king);

    for (size_t i = 0; i < count && !s->mate; i++) {
        struct move move = moves[i];

        if (!(near & bit(move.to)) ||
            needed & ~pawn_or_piece_attacks(s->winner, move.becomes, move.to,
                                            occupied & ~bit(move.from)))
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
static bool try_move(struct helpmate_search *s, uint32_t parent, const struct chess *b,
                     struct move move)
{
    struct chess next = *b;

    chess_play(&next, move);
    if (mate_lacks_material(&next, s->winner) && !is_mate(&next, s->winner))
        return false;

    uint32_t id = add_node(s, &next, parent, move);
    if (!id)
        return false;

    struct mate_heuristic heuristic = heuristic_for(&next, s->winner, s->strategy.smother);
    enqueue(s, id,
            heuristic_distance(&heuristic, &next, node_table_get(s->table, id)->plies) +
                similarity_penalty(s, &next, move));
    return true;
}

/* Tries the node's most promising move that is left, and queues the node again for the others. */
static void visit(struct helpmate_search *s, uint32_t id)
{
    int rank = s->best_rank;
    unsigned order = node_table_get(s->table, id)->tried;
    struct chess b = board_unpack(node_table_get(s->table, id));
    struct mate_heuristic heuristic = heuristic_for(&b, s->winner, s->strategy.smother);
    struct move moves[MAX_MOVES];
    uint16_t orders[MAX_MOVES];
    size_t count = chess_list_moves(&b, moves);

    if (count == 0 && b.turn != s->winner && chess_checkers(&b, b.turn))
        s->mate = id;
    if (order == 0 && b.turn == s->winner)
        try_mates(s, id, &b, heuristic.flights, moves, count);
    if (s->mate)
        return;
    for (size_t i = 0; i < count; i++) {
        int cost = heuristic_move_cost(&heuristic, &b, moves[i]);

        cost = MAX(1, MIN(cost + COST_LIMIT, 2 * COST_LIMIT));
        orders[i] = (uint16_t)(cost * MAX_MOVES + (int)i);
    }
    do
        order = next_order(orders, count, order);
    while (order != NO_ORDER && !try_move(s, id, &b, moves[order % MAX_MOVES]));

    unsigned following = next_order(orders, count, order);
    if (following != NO_ORDER) {
        node_table_get(s->table, id)->tried = (uint16_t)order;
        enqueue(s, id,
                rank + heuristic_retry_cost(&heuristic) +
                    (int)(following / MAX_MOVES - order / MAX_MOVES));
    }
}

static bool trace_line(struct helpmate_search *s)
{
    struct helpmate *h = s->memory;
    size_t plies = 0;

    for (uint32_t id = s->mate; (id = node_table_get(s->table, id)->parent);)
        plies++;
    if (!ARRAY_RESERVE(h->line, h->line_capacity, plies))
        return false;
    h->plies = plies;
    for (const struct search_node *node = node_table_get(s->table, s->mate); plies > 0;) {
        const struct search_node *parent = node_table_get(s->table, node->parent);
        struct chess before = board_unpack(parent);

        h->line[--plies] = move_unpack(&before, node->move);
        node = parent;
    }
    return true;
}

enum mate_answer helpmate_search(struct helpmate *h, struct node_table *table,
                                 const struct chess *b, enum colour winner,
                                 struct helpmate_strategy strategy, uint64_t *nodes_left)
{
    struct helpmate_search s = {h, table, winner, strategy, .best_rank = HELPMATE_RANKS};

    node_table_clear(table);
    memset(h->queues, 0, sizeof(h->queues));
    if (strategy.similarities)
        memset(h->class_counts, 0, sizeof(h->class_counts));

    uint32_t id = add_node(&s, b, 0, (struct move){0});
    if (id) {
        struct mate_heuristic heuristic = heuristic_for(b, winner, strategy.smother);

        enqueue(&s, id, heuristic_distance(&heuristic, b, 0));
    }
    while (!s.mate && (id = dequeue(&s)) && s.nodes < *nodes_left)
        visit(&s, id);
    *nodes_left -= MIN(s.nodes, *nodes_left);
    if (s.mate)
        return trace_line(&s) ? MATE_POSSIBLE : MATE_UNDECIDED;
    return id || table->failed ? MATE_UNDECIDED : MATE_IMPOSSIBLE;
}
