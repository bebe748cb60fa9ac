/*
 * From each position of the line, a breadth-first search looks for a quicker way to a later
 * position, or to a mate.
 */
#include "lib/game/shorter_mate.h"

#include <stdlib.h>

enum {
    MAX_SHORTCUT_NODES = 20000,
    MAX_SHORTENED_PLIES = 200,
    SHORTCUT_SLOTS = 1 << 16,
};

struct shortcut_node {
    struct position position;
    struct move move; /* that leads here */
    uint32_t parent, depth;
};

struct shortcut_slot {
    uint64_t hash;
    bool is_met;
    uint32_t line_ply; /* where the line has it, or 0 */
};

struct shortcut_search {
    struct shortcut_node nodes[MAX_SHORTCUT_NODES];
    struct shortcut_slot slots[SHORTCUT_SLOTS];
    uint32_t count;
    /* The shortcut that saves most: from the start to nodes[best], and on from that ply. */
    uint32_t best;
    size_t rejoins_at, saved;
};

static struct shortcut_slot *find_slot(struct shortcut_search *s, const struct position *position)
{
    uint64_t hash = position->game->ops->hash(position);
    size_t index = hash % SHORTCUT_SLOTS;

    while (s->slots[index].hash && s->slots[index].hash != hash)
        index = (index + 1) % SHORTCUT_SLOTS;
    s->slots[index].hash = hash;
    return &s->slots[index];
}

static void start_search(struct shortcut_search *s, const struct line *line, size_t first)
{
    struct line_cursor cursor;

    memset(s->slots, 0, sizeof(s->slots));
    line_seek(&cursor, line, first);
    s->nodes[0] = (struct shortcut_node){cursor.position};
    s->count = 1;
    s->saved = 0;
    while (line_step(&cursor))
        find_slot(s, &cursor.position)->line_ply = (uint32_t)cursor.ply;
}

/* The test for a check comes first because it is cheap. */
static bool is_mate(const struct position *position, enum result win)
{
    return position_in_check(position) && position_result(position).result == win;
}

static void find_shortcut(struct shortcut_search *s, const struct line *line, size_t first)
{
    enum result win = position_result(&line->end).result;
    struct move moves[MAX_MOVES];

    start_search(s, line, first);
    for (uint32_t at = 0; at < s->count && s->count < MAX_SHORTCUT_NODES; at++) {
        const struct position *position = &s->nodes[at].position;
        size_t count = position->game->ops->list_moves(position, moves);
        size_t ply = first + s->nodes[at].depth + 1;

        for (size_t i = 0; i < count && s->count < MAX_SHORTCUT_NODES; i++) {
            struct shortcut_node *next = &s->nodes[s->count];

            *next = (struct shortcut_node){*position, moves[i], at, s->nodes[at].depth + 1};
            position_play(&next->position, moves[i]);

            struct shortcut_slot *slot = find_slot(s, &next->position);
            if (slot->is_met)
                continue;
            slot->is_met = true;

            size_t reached = is_mate(&next->position, win) ? line->count : slot->line_ply;
            if (reached > ply + s->saved) {
                s->best = s->count;
                s->rejoins_at = reached;
                s->saved = reached - ply;
            }
            s->count++;
        }
    }
}

static void take_shortcut(const struct shortcut_search *s, struct line *line, size_t first)
{
    struct line_cursor end;

    for (uint32_t at = s->best; at; at = s->nodes[at].parent)
        line->moves[first + s->nodes[at].depth - 1] = s->nodes[at].move;
    memmove(&line->moves[s->rejoins_at - s->saved], &line->moves[s->rejoins_at],
            (line->count - s->rejoins_at) * sizeof(*line->moves));
    line->count -= s->saved;
    line_seek(&end, line, 0);
    while (line_step(&end))
        continue;
    line->end = end.position;
}

bool line_shorten_mate(struct line *line)
{
    if (line->count > MAX_SHORTENED_PLIES)
        return true;

    struct shortcut_search *search = malloc(sizeof(*search));
    for (size_t first = 0; search && first + 2 < line->count;) {
        find_shortcut(search, line, first);
        if (search->saved)
            take_shortcut(search, line, first);
        else
            first++;
    }
    free(search);
    return search != NULL;
}
