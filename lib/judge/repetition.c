#include "lib/judge/repetition.h"

#include <stdlib.h>

#include "lib/base/array.h"

enum {
    CYCLE_PLIES = 4, /* the fewest that bring a position back, when colours alternate */
    IRREVERSIBLE = MOVE_CAPTURE | MOVE_ADVANCE | MOVE_CASTLE,
};

struct repetition_slot {
    uint64_t key;
    int count;
};

void repetition_table_free(struct repetition_table *table)
{
    free(table->slots);
    *table = (struct repetition_table){0};
}

static bool table_start(struct repetition_table *table, size_t keys)
{
    size_t size = (size_t)4 << bits_last(keys);

    if (!ARRAY_RESERVE(table->slots, table->capacity, size)) {
        table->failed = true;
        return false;
    }
    memset(table->slots, 0, size * sizeof(*table->slots));
    table->mask = size - 1;
    return true;
}

/* How often the key has been added now. */
static int table_add(struct repetition_table *table, uint64_t key)
{
    size_t i = key & table->mask;

    while (table->slots[i].count && table->slots[i].key != key)
        i = (i + 1) & table->mask;
    table->slots[i].key = key;
    return ++table->slots[i].count;
}

static uint64_t piece_key(struct move move, int square)
{
    return random_mix((uint64_t)(square << 8 | move.piece << 2 | move.player) + 2);
}

/* Whether `count` moves that can all be taken back bring one placement `times` times. */
static bool run_repeats(struct repetition_table *table, const struct move *moves, size_t count,
                        int times)
{
    uint64_t key = 0;

    if (!table_start(table, count + 1))
        return false;
    table_add(table, key);
    for (size_t i = 0; i < count; i++) {
        key ^= ~(piece_key(moves[i], moves[i].from) ^ piece_key(moves[i], moves[i].to));
        if (table_add(table, key) >= times)
            return true;
    }
    return false;
}

/* Goes by the moves alone, so most games are never replayed. It may say yes wrongly, never no. */
static bool may_repeat(struct repetition_table *table, const struct line *line, size_t plies,
                       int times)
{
    size_t shortest = CYCLE_PLIES * (size_t)(times - 1);

    if (line->change_count || line->start.game->irregular_turns)
        return true;
    /* Looks back from where a long enough run would end, and so skips most moves. */
    for (size_t start = 0; start + shortest <= plies;) {
        size_t end = start + shortest, back = end;

        while (back > start && !(line->moves[back - 1].flags & IRREVERSIBLE))
            back--;
        if (back > start) {
            start = back;
            continue;
        }
        while (end < plies && !(line->moves[end].flags & IRREVERSIBLE))
            end++;
        if (run_repeats(table, line->moves + start, end - start, times))
            return true;
        start = end + 1;
    }
    return false;
}

/* Two hashes that agree are confirmed on the board. */
static bool is_same(const struct position *a, const struct position *b)
{
    const struct game_ops *ops = a->game->ops;

    return ops->hash(a) == ops->hash(b) && position_turn(a).colour == position_turn(b).colour &&
           position_same_pieces(a, b);
}

int repetition_count(const struct line *line, size_t ply, const struct position *position)
{
    struct line_cursor cursor;
    int count = 0;

    line_seek(&cursor, line, 0);
    do
        count += is_same(&cursor.position, position);
    while (cursor.ply < ply && line_step(&cursor));
    return count;
}

size_t repetition_find(struct repetition_table *table, const struct line *line, size_t from,
                       size_t to, int times)
{
    struct line_cursor cursor;

    if (times < 2 || !may_repeat(table, line, to, times) || !table_start(table, to + 1))
        return NO_PLY;
    line_seek(&cursor, line, 0);
    do {
        const struct position *position = &cursor.position;

        if (table_add(table, position->game->ops->hash(position)) >= times && cursor.ply >= from &&
            repetition_count(line, cursor.ply, position) >= times)
            return cursor.ply;
    } while (cursor.ply < to && line_step(&cursor));
    return NO_PLY;
}
