#include "lib/pairing/dutch/compare_pairings.h"

#include <stdlib.h>

static bool found(struct pairing_comparison *comparison, enum matching_status status)
{
    comparison->failed |= status == MATCHING_NO_MEMORY;
    return status == MATCHING_FOUND;
}

bool compare_pairings_init(struct pairing_comparison *comparison, const struct swiss_field *field)
{
    *comparison = (struct pairing_comparison){
        .best = calloc((size_t)field->count + 1, sizeof(int)),
        .constraints = calloc((size_t)field->count + 1, sizeof(int)),
        .scratch = calloc((size_t)field->count + 1, sizeof(int)),
    };
    comparison->failed = !comparison->best || !comparison->constraints || !comparison->scratch;
    return !comparison->failed && found(comparison, bracket_init(&comparison->bracket, field));
}

void compare_pairings_free(struct pairing_comparison *comparison)
{
    bracket_free(&comparison->bracket);
    free(comparison->best);
    free(comparison->constraints);
    free(comparison->scratch);
    free(comparison->best_costs.steps);
    free(comparison->costs.steps);
}

static void clear_constraints(struct pairing_comparison *comparison)
{
    for (int i = 0; i < comparison->bracket.size; i++)
        comparison->constraints[i] = MEMBER_UNCONSTRAINED;
}

bool compare_pairings_find_best(struct pairing_comparison *comparison)
{
    clear_constraints(comparison);
    return found(comparison, bracket_solve(&comparison->bracket, NULL, comparison->best,
                                           &comparison->best_costs));
}

enum dutch_criterion compare_pairings_constrained(struct pairing_comparison *comparison)
{
    struct dutch_bracket lenient = comparison->bracket;
    enum dutch_criterion criterion = CRITERION_COMPLETION;

    lenient.any_bye_score = true;
    if (found(comparison, bracket_solve(&comparison->bracket, comparison->constraints,
                                        comparison->scratch, &comparison->costs)))
        criterion = candidate_costs_compare(&comparison->best_costs, &comparison->costs);
    else if (lenient.has_bye && found(comparison, bracket_solve(&lenient, comparison->constraints,
                                                                comparison->scratch, NULL)))
        criterion = CRITERION_BYE_SCORE;
    clear_constraints(comparison);
    return criterion;
}
