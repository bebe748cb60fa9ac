#include "lib/standings/tiebreak_breakdown.h"

#include <stdlib.h>

/* Whether nothing before `tiebreak` told the two apart. */
static bool still_tied(const struct ranking *ranking, int tiebreak, int a, int b)
{
    int first = ranking_position(ranking, a), last = ranking_position(ranking, b);

    if (first > last)
        return still_tied(ranking, tiebreak, b, a);
    for (int at = first; at != NOBODY && at < last; at++) {
        int decider = ranking->placings[at].decided_by;

        if (decider != RANKING_LEVEL && decider < tiebreak)
            return false;
    }
    return first != NOBODY;
}

static void add_encounters(const struct ranking *ranking, int index,
                           const struct tiebreak_calculator *calculator, int who,
                           struct tiebreak_part *parts)
{
    const struct crosstable_row *row = &calculator->crosstable->rows[who];

    for (size_t i = 0; i < row->result_count; i++) {
        const struct round_result *result = &row->results[i];

        if (tiebreak_counts_encounter(&calculator->tiebreak, calculator->crosstable, result) &&
            still_tied(ranking, index, who, result->opponent))
            parts[i] =
                (struct tiebreak_part){result, result->points * (TIEBREAK_UNIT / EVENT_POINT)};
    }
}

static bool add_parts(const struct ranking *ranking, int index, int who,
                      struct tiebreak_part *parts)
{
    const struct tiebreak *tiebreak = &ranking->rules.tiebreaks.items[index];
    struct tiebreak_calculator calculator;
    bool ready = tiebreak_calculator_init(&calculator, ranking->crosstable, tiebreak,
                                          ranking->rules.edition);

    if (ready)
        tiebreak_value(&calculator, who);
    for (size_t i = 0; i < calculator.part_count; i++)
        parts[calculator.parts[i].result - calculator.crosstable->rows[who].results] =
            calculator.parts[i];
    if (tiebreak->kind == TIEBREAK_ENCOUNTER || tiebreak->kind == TIEBREAK_EXTENDED_ENCOUNTER)
        add_encounters(ranking, index, &calculator, who, parts);
    tiebreak_calculator_free(&calculator);
    return ready;
}

bool tiebreak_breakdown_init(struct tiebreak_breakdown *breakdown, const struct ranking *ranking,
                             int who)
{
    int count = ranking->rules.tiebreaks.count;

    breakdown->result_count = ranking->crosstable->rows[who].result_count;
    breakdown->parts =
        calloc((size_t)count * breakdown->result_count + 1, sizeof(*breakdown->parts));
    for (int i = 0; breakdown->parts && i < count; i++) {
        if (!ranking->dropped[i] &&
            !add_parts(ranking, i, who, breakdown->parts + (size_t)i * breakdown->result_count))
            return false;
    }
    return breakdown->parts != NULL;
}

void tiebreak_breakdown_free(struct tiebreak_breakdown *breakdown)
{
    free(breakdown->parts);
}

const struct tiebreak_part *tiebreak_breakdown_part(const struct tiebreak_breakdown *breakdown,
                                                    int tiebreak, size_t result)
{
    const struct tiebreak_part *part =
        &breakdown->parts[(size_t)tiebreak * breakdown->result_count + result];

    return part->result ? part : NULL;
}
