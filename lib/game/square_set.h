/* A set of squares on a board of any game. Each game numbers its own squares; see `locate`. */
#ifndef LIB_GAME_SQUARE_SET_H
#define LIB_GAME_SQUARE_SET_H

#include "lib/base/bits.h"

enum {
    MAX_SQUARES = 128
};

/* All zeros is empty. */
struct square_set {
    uint64_t words[MAX_SQUARES / 64];
};

/* For a game whose squares are the bits of one word. */
static inline struct square_set square_set_of_bits(uint64_t bits)
{
    return (struct square_set){{bits, 0}};
}

static inline bool square_set_is_empty(struct square_set set)
{
    return !(set.words[0] | set.words[1]);
}

static inline bool square_set_equal(struct square_set a, struct square_set b)
{
    return a.words[0] == b.words[0] && a.words[1] == b.words[1];
}

static inline int square_set_count(struct square_set set)
{
    return bits_count(set.words[0]) + (set.words[1] ? bits_count(set.words[1]) : 0);
}

static inline bool square_set_has(const struct square_set *set, int square)
{
    return set->words[square / 64] & bit(square);
}

static inline void square_set_add(struct square_set *set, int square)
{
    set->words[square / 64] |= bit(square);
}

/* Removes and returns the lowest square of *set, which is not empty. */
static inline int square_set_pop(struct square_set *set)
{
    return set->words[0] ? bits_pop(&set->words[0]) : 64 + bits_pop(&set->words[1]);
}

#endif
