/*
 * Every criterion is a cost on the edges of the bracket's graph, and the best candidate is the
 * perfect matching that is cheapest by each in turn. In an edge, `a` is always the higher end.
 */
#include "lib/pairing/dutch/candidate.h"

#include <stdlib.h>

#include "lib/base/array.h"

/* One application of a criterion. */
struct criterion_step {
    const struct bracket_graph *layout;
    struct matching_set *matchings;
    struct candidate_costs *costs;
    int first, end; /* the vertices that count as `a` */
    int rounds_back;

    /* The remainder: residents without a moved-down opponent, numbered from 1. Others have 0. */
    int *place;
    int top_half;
};

typedef int64_t cost_function(const struct criterion_step *step, int a, int b);

static const struct swiss_player *at(const struct criterion_step *step, int v)
{
    return &step->layout->field->players[step->layout->members[v]];
}

static bool is_inside(const struct criterion_step *step, int v)
{
    return v < step->layout->bracket_end;
}

static int64_t floats(const struct criterion_step *step, int a, int b)
{
    (void)a;
    return !is_inside(step, b);
}

static int64_t floats_past_next(const struct criterion_step *step, int a, int b)
{
    (void)a;
    return b >= step->layout->next_end;
}

static int64_t bye_unplayed(const struct criterion_step *step, int a, int b)
{
    return b == step->layout->bye ? at(step, a)->unplayed : 0;
}

static int64_t clashes(const struct criterion_step *step, int a, int b)
{
    return is_inside(step, b) && at(step, a)->wants && at(step, a)->wants == at(step, b)->wants;
}

static bool clashes_at(const struct criterion_step *step, int a, int b,
                       enum colour_preference least)
{
    return clashes(step, a, b) && at(step, a)->preference >= least &&
           at(step, b)->preference >= least;
}

static int64_t clashes_strongly(const struct criterion_step *step, int a, int b)
{
    return clashes_at(step, a, b, PREFERENCE_STRONG);
}

static int64_t widens_difference(const struct criterion_step *step, int a, int b)
{
    return clashes(step, a, b) && abs(at(step, a)->colour_difference) >= 2 &&
           abs(at(step, b)->colour_difference) >= 2;
}

static int64_t extends_run(const struct criterion_step *step, int a, int b)
{
    if (!clashes_at(step, a, b, PREFERENCE_ABSOLUTE))
        return 0;

    const struct swiss_player *x = at(step, a), *y = at(step, b);
    if (abs(x->colour_difference) == abs(y->colour_difference))
        return x->same_colour_twice && y->same_colour_twice;
    return abs(x->colour_difference) < abs(y->colour_difference) ? x->same_colour_twice
                                                                 : y->same_colour_twice;
}

static int64_t floats_down_again(const struct criterion_step *step, int a, int b)
{
    return !is_inside(step, b) && at(step, a)->floats[step->rounds_back - 1] == FLOAT_DOWN;
}

static int64_t floats_up_again(const struct criterion_step *step, int a, int b)
{
    (void)a;
    return is_inside(step, b) && at(step, b)->floats[step->rounds_back - 1] == FLOAT_UP;
}

/*
 * The higher player of a pair leads it. An exchange takes the lead from a player of the top half,
 * and gives it to one of the bottom half. This is how far from the middle `v` stands if it is
 * exchanged, and otherwise 0.
 */
static int displacement(const struct criterion_step *step, int v, bool leads)
{
    int place = is_inside(step, v) ? step->place[v] : 0;

    if (place == 0 || leads == (place <= step->top_half))
        return 0;
    return leads ? place - step->top_half : step->top_half + 1 - place;
}

static int64_t exchanges(const struct criterion_step *step, int a, int b)
{
    return (displacement(step, a, is_inside(step, b)) > 0) + (displacement(step, b, false) > 0);
}

static int64_t exchange_distance(const struct criterion_step *step, int a, int b)
{
    return displacement(step, a, is_inside(step, b)) + displacement(step, b, false);
}

static void record(const struct criterion_step *step, enum dutch_criterion criterion, int64_t value)
{
    struct candidate_costs *v = step->costs;

    if (v && ARRAY_RESERVE(v->steps, v->capacity, v->count + 1))
        v->steps[v->count++] = (struct criterion_cost){criterion, value};
    else if (v)
        step->matchings->failed = true;
}

struct bound_cost {
    const struct criterion_step *step;
    cost_function *function;
};

static int64_t bound_cost(const void *context, int a, int b)
{
    const struct bound_cost *bound = context;

    if (a < bound->step->first || a >= bound->step->end)
        return 0;
    return bound->function(bound->step, a, b);
}

/* Minimises a cost over the edges whose higher end is from `first` up to `end`. */
static int64_t minimise(struct criterion_step *step, cost_function *function, int first, int end)
{
    struct bound_cost bound = {step, function};

    step->first = first;
    step->end = end;
    return matching_set_minimise(step->matchings, (struct edge_cost){bound_cost, &bound}, end);
}

/* Whose edges a criterion weighs. */
enum criterion_scope {
    BRACKET,
    RESIDENTS,
    MOVED_DOWN,
    MOVED_DOWN_BY_SCORE, /* each score by itself, from the highest */
    BRACKET_BY_SCORE,
};

static const struct quality_criterion {
    enum dutch_criterion criterion;
    enum criterion_scope scope;
    cost_function *cost;
    int rounds_back;
} qualities[] = {
    {CRITERION_WIDE_DIFFERENCE, BRACKET, widens_difference},
    {CRITERION_THREE_IN_A_ROW, BRACKET, extends_run},
    {CRITERION_PREFERENCES, BRACKET, clashes},
    {CRITERION_STRONG_PREFERENCES, BRACKET, clashes_strongly},
    {CRITERION_DOWN_AGAIN, RESIDENTS, floats_down_again, 1},
    {CRITERION_UP_AGAIN, MOVED_DOWN, floats_up_again, 1},
    {CRITERION_DOWN_TWO_BACK, RESIDENTS, floats_down_again, 2},
    {CRITERION_UP_TWO_BACK, MOVED_DOWN, floats_up_again, 2},
    {CRITERION_DOWN_AGAIN_SCORES, MOVED_DOWN_BY_SCORE, floats_down_again, 1},
    {CRITERION_UP_AGAIN_SCORES, MOVED_DOWN_BY_SCORE, floats_up_again, 1},
    {CRITERION_DOWN_TWO_BACK_SCORES, MOVED_DOWN_BY_SCORE, floats_down_again, 2},
    {CRITERION_UP_TWO_BACK_SCORES, MOVED_DOWN_BY_SCORE, floats_up_again, 2},
};

static void apply(struct criterion_step *step, struct quality_criterion quality)
{
    enum criterion_scope scope = quality.scope;
    bool by_score = scope == MOVED_DOWN_BY_SCORE || scope == BRACKET_BY_SCORE;
    bool moved_only = scope == MOVED_DOWN || scope == MOVED_DOWN_BY_SCORE;
    int last = moved_only ? step->layout->moved_down : step->layout->bracket_end;

    step->rounds_back = quality.rounds_back;
    for (int first = scope == RESIDENTS ? step->layout->moved_down : 0, end; first < last;
         first = end) {
        end = first + 1;
        while (end < last && (!by_score || at(step, end)->score == at(step, first)->score))
            end++;
        record(step, quality.criterion, minimise(step, quality.cost, first, end));
    }
}

/* Saves a pass over all the edges of a large bracket for a criterion that cannot tell any apart. */
static bool can_matter(const struct criterion_step *step, const struct quality_criterion *quality)
{
    for (int v = 0; v < step->layout->bracket_end; v++) {
        const struct swiss_player *c = at(step, v);

        if (quality->rounds_back ? c->floats[quality->rounds_back - 1] != FLOAT_NONE
            : quality->criterion < CRITERION_PREFERENCES ? c->topscorer
                                                         : c->wants != SEAT_NONE)
            return true;
    }
    return false;
}

static void apply_quality(struct criterion_step *step)
{
    const struct bracket_graph *layout = step->layout;
    int64_t floaters = minimise(step, floats, 0, layout->bracket_end);

    record(step, CRITERION_PAIRS, floaters);
    apply(step, (struct quality_criterion){CRITERION_FLOATER_SCORES, MOVED_DOWN_BY_SCORE, floats});
    /* Halved, the players who go on count the pairs lost, even where nothing is beyond. */
    record(step, CRITERION_NEXT_PAIRS, minimise(step, floats_past_next, 0, layout->next_end) / 2);
    apply(step, (struct quality_criterion){CRITERION_NEXT_FLOATER_SCORES, BRACKET_BY_SCORE,
                                           floats_past_next});
    if (layout->bye != NO_VERTEX && floaters == 1)
        apply(step, (struct quality_criterion){CRITERION_BYE_GAMES, BRACKET, bye_unplayed});
    for (size_t i = 0; i < ARRAY_LEN(qualities); i++)
        if (can_matter(step, &qualities[i]))
            apply(step, qualities[i]);
}

static void order_moved_down(struct criterion_step *step)
{
    const struct bracket_graph *layout = step->layout;
    struct vertex_range bracket = {0, layout->bracket_end};

    for (int v = 0; v < layout->moved_down; v++)
        record(step, CRITERION_WHICH_MOVED_DOWN,
               !matching_set_prefer(step->matchings, v, bracket, true));
    for (int v = 0; v < layout->moved_down; v++)
        if (is_inside(step, step->matchings->mate[v]))
            record(step, CRITERION_MOVED_DOWN_OPPONENTS, matching_set_lowest(step->matchings, v));
}

static void number_remainder(struct criterion_step *step)
{
    int count = 0;

    for (int v = step->layout->moved_down; v < step->layout->bracket_end; v++) {
        int mate = step->matchings->mate[v];

        if (mate >= step->layout->moved_down)
            step->place[v] = ++count;
        step->top_half += mate > v && is_inside(step, mate);
    }
}

static void order_exchanges(struct criterion_step *step)
{
    int first = step->layout->moved_down, end = step->layout->bracket_end;
    int64_t exchanged = minimise(step, exchanges, first, end);

    record(step, CRITERION_EXCHANGES, exchanged);
    if (exchanged == 0)
        return;
    record(step, CRITERION_EXCHANGE_DISTANCE, minimise(step, exchange_distance, first, end));
    for (int v = end - 1; v >= first; v--)
        if (step->place[v] && step->place[v] <= step->top_half)
            record(
                step, CRITERION_EXCHANGED_DOWN,
                !matching_set_prefer(step->matchings, v, (struct vertex_range){v + 1, end}, false));
    for (int v = first; v < end; v++)
        if (step->place[v] > step->top_half)
            record(
                step, CRITERION_EXCHANGED_UP,
                !matching_set_prefer(step->matchings, v, (struct vertex_range){v + 1, end}, true));
}

static void order_opponents(struct criterion_step *step)
{
    for (int v = step->layout->moved_down; v < step->layout->bracket_end; v++) {
        int mate = step->matchings->mate[v];

        if (mate > v && is_inside(step, mate))
            record(step, CRITERION_TRANSPOSITION, matching_set_lowest(step->matchings, v));
    }
}

void candidate_choose(const struct bracket_graph *layout, struct matching_set *matchings,
                      struct candidate_costs *costs)
{
    struct criterion_step step = {
        .layout = layout,
        .matchings = matchings,
        .costs = costs,
        .place = calloc((size_t)layout->bracket_end + 1, sizeof(int)),
    };

    if (!step.place) {
        matchings->failed = true;
        return;
    }
    if (costs)
        costs->count = 0;
    apply_quality(&step);
    order_moved_down(&step);
    number_remainder(&step);
    order_exchanges(&step);
    order_opponents(&step);
    free(step.place);
}

enum dutch_criterion candidate_costs_compare(const struct candidate_costs *a,
                                             const struct candidate_costs *b)
{
    for (size_t i = 0; i < a->count && i < b->count; i++)
        if (a->steps[i].value != b->steps[i].value)
            return a->steps[i].criterion;
    return CRITERION_NONE;
}
