#include "lib/pairing/dutch/reasons.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/pairing/dutch/compare_pairings.h"
#include "lib/pairing/past_rounds.h"

enum {
    SMALL_BRACKET = 40,
    LARGE_BRACKET = 2000,
};

/* Each opponent who is tried costs a pairing of the whole bracket. */
static int reach_for(int size)
{
    if (size <= SMALL_BRACKET)
        return size;
    return size <= LARGE_BRACKET ? 6 : 1;
}

static enum dutch_criterion plain_obstacle(const struct dutch_bracket *bracket, int own, int other)
{
    enum dutch_criterion obstacle = criterion_of_obstacle(
        swiss_field_obstacle(bracket->field, bracket->members[own], bracket->members[other]));

    if (!obstacle && own < bracket->moved_down && other < bracket->moved_down)
        return CRITERION_BOTH_MOVED_DOWN;
    return obstacle;
}

static void examine(struct pairing_comparison *comparison, int own,
                    struct bracket_reasons *in_bracket)
{
    const struct dutch_bracket *bracket = &comparison->bracket;
    int centre = in_bracket->floats ? own : comparison->best[own];
    bool has_opponents = false;

    for (int other = 0; other < bracket->size && !comparison->failed; other++) {
        if (other == own || other == comparison->best[own])
            continue;

        bool near = abs(other - centre) <= reach_for(bracket->size);
        enum dutch_criterion criterion = plain_obstacle(bracket, own, other);
        has_opponents |= !criterion;
        if (!criterion && near) {
            comparison->constraints[own] = other;
            comparison->constraints[other] = own;
            criterion = compare_pairings_constrained(comparison);
        }
        if (near || (criterion && criterion != CRITERION_SAME_ABSOLUTE))
            in_bracket->rejections[in_bracket->rejection_count++] =
                (struct rejected_opponent){bracket->members[other], criterion};
        else
            in_bracket->unexamined++;
    }
    if (in_bracket->floats && has_opponents) {
        comparison->constraints[own] = MEMBER_STAYS;
        in_bracket->reason = compare_pairings_constrained(comparison);
    }
}

static void add_bracket(struct pairing_comparison *comparison, int own, struct dutch_reasons *out)
{
    const struct dutch_bracket *bracket = &comparison->bracket;
    struct bracket_reasons *in_bracket = &out->brackets[out->bracket_count++];

    *in_bracket = (struct bracket_reasons){
        .score = bracket->field->players[bracket->members[bracket->size - 1]].score,
        .size = bracket->size,
        .moved_down = bracket->moved_down,
        .place = own + 1,
        .floats = comparison->best[own] == MEMBER_FLOATS,
        .rejections = calloc((size_t)bracket->size, sizeof(*in_bracket->rejections)),
    };
    comparison->failed |= !in_bracket->rejections;
    if (in_bracket->rejections)
        examine(comparison, own, in_bracket);
    if (!in_bracket->floats)
        out->opponent = bracket->members[comparison->best[own]];
}

enum matching_status reasons_find(const struct swiss_field *field, int player_index,
                                  struct dutch_reasons *out)
{
    struct pairing_comparison comparison;
    bool going = compare_pairings_init(&comparison, field);

    *out = (struct dutch_reasons){field, player_index, NO_VERTEX};
    out->brackets = calloc((size_t)field->count, sizeof(*out->brackets));
    comparison.failed |= !out->brackets;
    while (going && !comparison.failed && comparison.bracket.size > 0 &&
           out->opponent == NO_VERTEX) {
        going = compare_pairings_find_best(&comparison);
        for (int i = 0; going && i < comparison.bracket.size; i++)
            if (comparison.bracket.members[i] == player_index)
                add_bracket(&comparison, i, out);
        bracket_advance(&comparison.bracket, comparison.best);
    }
    if (out->opponent != NO_VERTEX)
        out->colours = colours_decide(field, MIN(player_index, out->opponent),
                                      MAX(player_index, out->opponent),
                                      past_rounds_initial_colour(field->event));

    enum matching_status status = going ? MATCHING_FOUND : MATCHING_NONE;
    if (comparison.failed)
        status = MATCHING_NO_MEMORY;
    compare_pairings_free(&comparison);
    return status;
}

void reasons_free(struct dutch_reasons *reasons)
{
    for (size_t i = 0; i < reasons->bracket_count; i++)
        free(reasons->brackets[i].rejections);
    free(reasons->brackets);
    *reasons = (struct dutch_reasons){0};
}
