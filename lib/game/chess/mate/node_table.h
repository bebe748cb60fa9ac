/* The positions that a search has met. They are kept whole, so no two are ever confused. */
#ifndef LIB_GAME_CHESS_MATE_NODE_TABLE_H
#define LIB_GAME_CHESS_MATE_NODE_TABLE_H

#include <stddef.h>

#include "lib/game/chess/board/board.h"

enum {
    BOARD_WORDS = 4
};

/* Nodes are named by ids, which are never 0. All but the last three fields are the search's own. */
struct search_node {
    uint32_t next; /* in the search's queue */
    uint32_t parent;
    uint16_t move; /* from the parent */
    uint16_t tried;
    uint16_t plies;
    uint8_t turn;
    uint8_t words;
    uint64_t key[];
};

/* All zeros is an empty table. */
struct node_table {
    uint64_t *arena;
    size_t arena_used, arena_capacity;
    uint32_t *slots;
    size_t slot_count, slot_capacity;
    size_t count;
    bool failed; /* memory ran out since the last node_table_clear(), and a node was lost */
};

/* Keeps the memory, and takes the same time whatever was in it. */
void node_table_clear(struct node_table *s);
void node_table_free(struct node_table *s);

/* The id of a new node, with zeros in the search's fields. 0 if it is known, or was lost. */
uint32_t node_table_add(struct node_table *s, enum colour turn, const uint64_t *key, size_t words);

/* Valid until the next node_table_add(). */
static inline struct search_node *node_table_get(const struct node_table *s, uint32_t id)
{
    return (struct search_node *)(s->arena + id);
}

/*
 * Three words spell a number for each square: 1 to 6 for the pieces, 7 for a rook that may castle.
 * The fourth marks the black men, and among the empty squares the one for en passant.
 */
static inline void board_pack(const struct chess *b, uint64_t key[BOARD_WORDS])
{
    const uint64_t *pieces = b->by_piece;
    uint64_t capturers = chess_pieces(b, b->turn, PAWN);
    bool en_passant =
        b->en_passant && pawn_attacks(colour_other(b->turn), bits_first(b->en_passant)) & capturers;

    key[0] = pieces[PAWN] | pieces[BISHOP] | pieces[QUEEN] | b->castling;
    key[1] = pieces[KNIGHT] | pieces[BISHOP] | pieces[KING] | b->castling;
    key[2] = pieces[ROOK] | pieces[QUEEN] | pieces[KING];
    key[3] = b->by_colour[BLACK] | (en_passant ? b->en_passant : 0);
}

static inline struct chess board_unpack(const struct search_node *node)
{
    uint64_t ones = node->key[0], twos = node->key[1], fours = node->key[2], marks = node->key[3];
    uint64_t occupied = ones | twos | fours;

    return (struct chess){
        .by_piece =
            {
                [PAWN] = ones & ~twos & ~fours,
                [KNIGHT] = ~ones & twos & ~fours,
                [BISHOP] = ones & twos & ~fours,
                [ROOK] = ~(ones ^ twos) & fours,
                [QUEEN] = ones & ~twos & fours,
                [KING] = ~ones & twos & fours,
            },
        .by_colour = {occupied & ~marks, occupied & marks},
        .castling = ones & twos & fours,
        .en_passant = marks & ~occupied,
        .turn = (enum colour)node->turn,
    };
}

#endif
