#include "lib/pairing/swiss/exempt_pairs.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/pairing/matching/path_search.h"
#include "lib/pairing/swiss/swiss.h"
#include "lib/pairing/systems.h"

/* What a game costs. A step is from one score group to the next. */
enum {
    COST_UNUSUAL_MATES = 1, /* whom the system would not have paired */
    COST_SAME_COLOUR = 2,
    COST_SQUARED_STEP = 8,
    COST_SQUARED_STEP_OF_BYE = 64, /* above the lowest score */
    MAX_STEPS = 64,
};

/* More than all other costs of the largest round. */
#define COST_MATES ((int64_t)1 << 32)

/* The vertices are those of swiss_field_make_graph(). */
struct exemption_search {
    const struct swiss_field *field;
    struct graph allowed, apart; /* with the games between mates, and without them */
    int *matching;
    int *usual;       /* the opponents that the system gives when mates may meet */
    int *score_group; /* from 0 at the top */
};

static bool make_graphs(struct exemption_search *s, struct mate_test mates)
{
    const struct swiss_field *field = s->field;

    if (!swiss_field_make_graph(field, &s->allowed) || !swiss_field_make_graph(field, &s->apart))
        return false;
    for (int a = 0; a < field->count; a++)
        for (int b = a + 1; b < field->count; b++)
            if (mates.holds(mates.context, field->players[a].player, field->players[b].player))
                graph_disconnect(&s->apart, a, b);
    return true;
}

static enum matching_status match_apart(struct exemption_search *s)
{
    struct path_search *search = path_search_new(&s->apart);

    if (!search)
        return MATCHING_NO_MEMORY;

    int singles = path_search_largest(search, s->matching);
    path_search_free(search);
    return singles ? MATCHING_NONE : MATCHING_FOUND;
}

static int64_t squared_steps(const struct exemption_search *s, int higher, int lower)
{
    int64_t steps = MIN(s->score_group[lower] - s->score_group[higher], (int)MAX_STEPS);

    return steps * steps;
}

static int64_t cost_of(const void *context, int a, int b)
{
    const struct exemption_search *s = context;
    const struct swiss_player *players = s->field->players;

    if (b == s->field->count)
        return COST_SQUARED_STEP_OF_BYE * squared_steps(s, a, b - 1);

    int64_t cost = COST_SQUARED_STEP * squared_steps(s, a, b);
    if (players[a].wants && players[a].wants == players[b].wants)
        cost += COST_SAME_COLOUR;
    if (!graph_has(&s->apart, a, b))
        cost += COST_MATES + (s->usual[a] == b ? 0 : COST_UNUSUAL_MATES);
    return cost;
}

static enum matching_status match_cheapest(struct exemption_search *s)
{
    const struct swiss_field *field = s->field;
    enum matching_status status = pairing_system_of(field->event)->swiss->match(field, s->usual);
    struct matching_duals duals;

    if (status != MATCHING_FOUND)
        return status;
    for (int v = 1; v < field->count; v++)
        s->score_group[v] =
            s->score_group[v - 1] + (field->players[v].score != field->players[v - 1].score);
    status = duals_init(&duals, s->allowed.size)
                 ? blossom_solve(&s->allowed, (struct edge_cost){cost_of, s}, s->matching, &duals)
                 : MATCHING_NO_MEMORY;
    duals_free(&duals);
    return status;
}

static bool find(struct exemption_search *s, int *exempt_with)
{
    const struct swiss_field *field = s->field;
    enum matching_status status = match_apart(s);

    if (status != MATCHING_NONE)
        return status == MATCHING_FOUND;
    status = match_cheapest(s);
    for (int v = 0; status == MATCHING_FOUND && v < field->count; v++) {
        int other = s->matching[v];

        if (!graph_has(&s->apart, v, other))
            exempt_with[field->players[v].player - field->event->players] =
                field->players[other].player->number;
    }
    return status != MATCHING_NO_MEMORY;
}

bool exempt_pairs_find(const struct swiss_field *field, struct mate_test mates, int *exempt_with)
{
    size_t room = (size_t)field->count + 2;
    struct exemption_search s = {field, .matching = calloc(room, sizeof(int)),
                                 .usual = calloc(room, sizeof(int)),
                                 .score_group = calloc(room, sizeof(int))};
    bool has_memory =
        s.matching && s.usual && s.score_group && make_graphs(&s, mates) && find(&s, exempt_with);

    graph_free(&s.allowed);
    graph_free(&s.apart);
    free(s.matching);
    free(s.usual);
    free(s.score_group);
    return has_memory;
}
