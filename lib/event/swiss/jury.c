#include "lib/event/swiss/jury.h"

#include <stdlib.h>

static bool found(struct jury *jury, enum matching_status status)
{
    jury->failed |= status == MATCHING_NO_MEMORY;
    return status == MATCHING_FOUND;
}

bool jury_init(struct jury *jury, const struct swiss_field *field)
{
    *jury = (struct jury){
        .best = calloc((size_t)field->count + 1, sizeof(int)),
        .demands = calloc((size_t)field->count + 1, sizeof(int)),
        .scratch = calloc((size_t)field->count + 1, sizeof(int)),
    };
    jury->failed = !jury->best || !jury->demands || !jury->scratch;
    return !jury->failed && found(jury, bracket_init(&jury->bracket, field));
}

void jury_free(struct jury *jury)
{
    bracket_free(&jury->bracket);
    free(jury->best);
    free(jury->demands);
    free(jury->scratch);
    free(jury->best_verdicts.steps);
    free(jury->verdicts.steps);
}

static void open_demands(struct jury *jury)
{
    for (int i = 0; i < jury->bracket.size; i++)
        jury->demands[i] = FATE_OPEN;
}

bool jury_solve(struct jury *jury)
{
    open_demands(jury);
    return found(jury, bracket_solve(&jury->bracket, NULL, jury->best, &jury->best_verdicts));
}

enum criterion jury_demands(struct jury *jury)
{
    struct bracket lenient = jury->bracket;
    enum criterion criterion = CRITERION_COMPLETION;

    lenient.any_bye_score = true;
    if (found(jury, bracket_solve(&jury->bracket, jury->demands, jury->scratch, &jury->verdicts)))
        criterion = verdicts_compare(&jury->best_verdicts, &jury->verdicts);
    else if (lenient.has_bye &&
             found(jury, bracket_solve(&lenient, jury->demands, jury->scratch, NULL)))
        criterion = CRITERION_BYE_SCORE;
    open_demands(jury);
    return criterion;
}
