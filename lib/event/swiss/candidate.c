/*
 * Every criterion is a cost on the edges of the arena, and the best candidate is the perfect
 * matching that is cheapest by each in turn. In an edge, `a` is always the higher end.
 */
#include "lib/event/swiss/candidate.h"

#include <stdlib.h>

#include "lib/base/array.h"

/* One application of a criterion. */
struct step {
    const struct arena *arena;
    struct choice *choice;
    struct verdicts *verdicts;
    int first, end; /* the vertices that count as `a` */
    int rounds_back;

    /* The remainder: residents without a moved-down opponent, numbered from 1. Others have 0. */
    int *place;
    int top_half;
};

typedef int64_t cost_function(const struct step *step, int a, int b);

static const struct contender *at(const struct step *step, int v)
{
    return &step->arena->field->contenders[step->arena->members[v]];
}

static bool is_inside(const struct step *step, int v)
{
    return v < step->arena->bracket_end;
}

static int64_t floats(const struct step *step, int a, int b)
{
    (void)a;
    return !is_inside(step, b);
}

static int64_t floats_past_next(const struct step *step, int a, int b)
{
    (void)a;
    return b >= step->arena->next_end;
}

static int64_t bye_unplayed(const struct step *step, int a, int b)
{
    return b == step->arena->bye ? at(step, a)->unplayed : 0;
}

static int64_t clashes(const struct step *step, int a, int b)
{
    return is_inside(step, b) && at(step, a)->wants && at(step, a)->wants == at(step, b)->wants;
}

static bool clashes_at(const struct step *step, int a, int b, enum preference least)
{
    return clashes(step, a, b) && at(step, a)->preference >= least &&
           at(step, b)->preference >= least;
}

static int64_t clashes_strongly(const struct step *step, int a, int b)
{
    return clashes_at(step, a, b, PREFERENCE_STRONG);
}

static int64_t widens_difference(const struct step *step, int a, int b)
{
    return clashes(step, a, b) && abs(at(step, a)->colour_difference) >= 2 &&
           abs(at(step, b)->colour_difference) >= 2;
}

static int64_t extends_run(const struct step *step, int a, int b)
{
    if (!clashes_at(step, a, b, PREFERENCE_ABSOLUTE))
        return 0;

    const struct contender *x = at(step, a), *y = at(step, b);
    if (abs(x->colour_difference) == abs(y->colour_difference))
        return x->on_run && y->on_run;
    return abs(x->colour_difference) < abs(y->colour_difference) ? x->on_run : y->on_run;
}

static int64_t floats_down_again(const struct step *step, int a, int b)
{
    return !is_inside(step, b) && at(step, a)->floats[step->rounds_back - 1] == FLOAT_DOWN;
}

static int64_t floats_up_again(const struct step *step, int a, int b)
{
    (void)a;
    return is_inside(step, b) && at(step, b)->floats[step->rounds_back - 1] == FLOAT_UP;
}

/*
 * The higher player of a pair leads it. An exchange takes the lead from a player of the top half,
 * and gives it to one of the bottom half. This is how far from the middle `v` stands if it is
 * exchanged, and otherwise 0.
 */
static int displacement(const struct step *step, int v, bool leads)
{
    int place = is_inside(step, v) ? step->place[v] : 0;

    if (place == 0 || leads == (place <= step->top_half))
        return 0;
    return leads ? place - step->top_half : step->top_half + 1 - place;
}

static int64_t exchanges(const struct step *step, int a, int b)
{
    return (displacement(step, a, is_inside(step, b)) > 0) + (displacement(step, b, false) > 0);
}

static int64_t exchange_distance(const struct step *step, int a, int b)
{
    return displacement(step, a, is_inside(step, b)) + displacement(step, b, false);
}

static void record(const struct step *step, enum criterion criterion, int64_t value)
{
    struct verdicts *v = step->verdicts;

    if (v && ARRAY_RESERVE(v->steps, v->capacity, v->count + 1))
        v->steps[v->count++] = (struct verdict){criterion, value};
    else if (v)
        step->choice->failed = true;
}

struct bound_cost {
    const struct step *step;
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
static int64_t minimise(struct step *step, cost_function *function, int first, int end)
{
    struct bound_cost bound = {step, function};

    step->first = first;
    step->end = end;
    return choice_minimise(step->choice, (struct edge_cost){bound_cost, &bound}, end);
}

/* Whose edges a criterion weighs. */
enum scope {
    BRACKET,
    RESIDENTS,
    MOVED_DOWN,
    MOVED_DOWN_BY_SCORE, /* each score by itself, from the highest */
    BRACKET_BY_SCORE,
};

static const struct quality {
    enum criterion criterion;
    enum scope scope;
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

static void apply(struct step *step, struct quality quality)
{
    enum scope scope = quality.scope;
    bool by_score = scope == MOVED_DOWN_BY_SCORE || scope == BRACKET_BY_SCORE;
    bool moved_only = scope == MOVED_DOWN || scope == MOVED_DOWN_BY_SCORE;
    int last = moved_only ? step->arena->moved_down : step->arena->bracket_end;

    step->rounds_back = quality.rounds_back;
    for (int first = scope == RESIDENTS ? step->arena->moved_down : 0, end; first < last;
         first = end) {
        end = first + 1;
        while (end < last && (!by_score || at(step, end)->score == at(step, first)->score))
            end++;
        record(step, quality.criterion, minimise(step, quality.cost, first, end));
    }
}

/* Saves a pass over all the edges of a large bracket for a criterion that cannot tell any apart. */
static bool can_matter(const struct step *step, const struct quality *quality)
{
    for (int v = 0; v < step->arena->bracket_end; v++) {
        const struct contender *c = at(step, v);

        if (quality->rounds_back ? c->floats[quality->rounds_back - 1] != FLOAT_NONE
            : quality->criterion < CRITERION_PREFERENCES ? c->topscorer
                                                         : c->wants != SEAT_NONE)
            return true;
    }
    return false;
}

static void apply_quality(struct step *step)
{
    const struct arena *arena = step->arena;
    int64_t floaters = minimise(step, floats, 0, arena->bracket_end);

    record(step, CRITERION_PAIRS, floaters);
    apply(step, (struct quality){CRITERION_FLOATER_SCORES, MOVED_DOWN_BY_SCORE, floats});
    /* Halved, the players who go on count the pairs lost, even where nothing is beyond. */
    record(step, CRITERION_NEXT_PAIRS, minimise(step, floats_past_next, 0, arena->next_end) / 2);
    apply(step,
          (struct quality){CRITERION_NEXT_FLOATER_SCORES, BRACKET_BY_SCORE, floats_past_next});
    if (arena->bye != NO_VERTEX && floaters == 1)
        apply(step, (struct quality){CRITERION_BYE_GAMES, BRACKET, bye_unplayed});
    for (size_t i = 0; i < ARRAY_LEN(qualities); i++)
        if (can_matter(step, &qualities[i]))
            apply(step, qualities[i]);
}

static void order_moved_down(struct step *step)
{
    const struct arena *arena = step->arena;
    struct vertex_range bracket = {0, arena->bracket_end};

    for (int v = 0; v < arena->moved_down; v++)
        record(step, CRITERION_WHICH_MOVED_DOWN, !choice_prefer(step->choice, v, bracket, true));
    for (int v = 0; v < arena->moved_down; v++)
        if (is_inside(step, step->choice->mate[v]))
            record(step, CRITERION_MOVED_DOWN_OPPONENTS, choice_lowest(step->choice, v));
}

static void number_remainder(struct step *step)
{
    int count = 0;

    for (int v = step->arena->moved_down; v < step->arena->bracket_end; v++) {
        int mate = step->choice->mate[v];

        if (mate >= step->arena->moved_down)
            step->place[v] = ++count;
        step->top_half += mate > v && is_inside(step, mate);
    }
}

static void order_exchanges(struct step *step)
{
    int first = step->arena->moved_down, end = step->arena->bracket_end;
    int64_t exchanged = minimise(step, exchanges, first, end);

    record(step, CRITERION_EXCHANGES, exchanged);
    if (exchanged == 0)
        return;
    record(step, CRITERION_EXCHANGE_DISTANCE, minimise(step, exchange_distance, first, end));
    for (int v = end - 1; v >= first; v--)
        if (step->place[v] && step->place[v] <= step->top_half)
            record(step, CRITERION_EXCHANGED_DOWN,
                   !choice_prefer(step->choice, v, (struct vertex_range){v + 1, end}, false));
    for (int v = first; v < end; v++)
        if (step->place[v] > step->top_half)
            record(step, CRITERION_EXCHANGED_UP,
                   !choice_prefer(step->choice, v, (struct vertex_range){v + 1, end}, true));
}

static void order_opponents(struct step *step)
{
    for (int v = step->arena->moved_down; v < step->arena->bracket_end; v++) {
        int mate = step->choice->mate[v];

        if (mate > v && is_inside(step, mate))
            record(step, CRITERION_TRANSPOSITION, choice_lowest(step->choice, v));
    }
}

void candidate_choose(const struct arena *arena, struct choice *choice, struct verdicts *verdicts)
{
    struct step step = {
        .arena = arena,
        .choice = choice,
        .verdicts = verdicts,
        .place = calloc((size_t)arena->bracket_end + 1, sizeof(int)),
    };

    if (!step.place) {
        choice->failed = true;
        return;
    }
    if (verdicts)
        verdicts->count = 0;
    apply_quality(&step);
    order_moved_down(&step);
    number_remainder(&step);
    order_exchanges(&step);
    order_opponents(&step);
    free(step.place);
}

enum criterion verdicts_compare(const struct verdicts *a, const struct verdicts *b)
{
    for (size_t i = 0; i < a->count && i < b->count; i++)
        if (a->steps[i].value != b->steps[i].value)
            return a->steps[i].criterion;
    return CRITERION_NONE;
}
