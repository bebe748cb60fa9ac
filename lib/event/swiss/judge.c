#include "lib/event/swiss/judge.h"

#include <stdlib.h>

static bool found(struct judge *judge, enum matching_status status)
{
    judge->failed |= status == MATCHING_NO_MEMORY;
    return status == MATCHING_FOUND;
}

bool judge_init(struct judge *judge, const struct field *field)
{
    *judge = (struct judge){
        .best = calloc((size_t)field->count + 1, sizeof(int)),
        .demands = calloc((size_t)field->count + 1, sizeof(int)),
        .scratch = calloc((size_t)field->count + 1, sizeof(int)),
    };
    judge->failed = !judge->best || !judge->demands || !judge->scratch;
    return !judge->failed && found(judge, bracket_init(&judge->bracket, field));
}

void judge_free(struct judge *judge)
{
    bracket_free(&judge->bracket);
    free(judge->best);
    free(judge->demands);
    free(judge->scratch);
    free(judge->best_verdicts.steps);
    free(judge->verdicts.steps);
}

static void open_demands(struct judge *judge)
{
    for (int i = 0; i < judge->bracket.size; i++)
        judge->demands[i] = FATE_OPEN;
}

bool judge_solve(struct judge *judge)
{
    open_demands(judge);
    return found(judge, bracket_solve(&judge->bracket, NULL, judge->best, &judge->best_verdicts));
}

enum criterion judge_demands(struct judge *judge)
{
    struct bracket lenient = judge->bracket;
    enum criterion criterion = CRITERION_COMPLETION;

    lenient.any_bye_score = true;
    if (found(judge,
              bracket_solve(&judge->bracket, judge->demands, judge->scratch, &judge->verdicts)))
        criterion = verdicts_compare(&judge->best_verdicts, &judge->verdicts);
    else if (lenient.has_bye &&
             found(judge, bracket_solve(&lenient, judge->demands, judge->scratch, NULL)))
        criterion = CRITERION_BYE_SCORE;
    open_demands(judge);
    return criterion;
}
