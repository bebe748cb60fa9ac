#include "lib/standings/tiebreak_breakdown.h"

#include <stdlib.h>

static bool is_level_with_next(const struct ranking *ranking, int position, int tiebreak)
{
    int decider = ranking->placings[position].decided_by;

    return position + 1 < ranking->count && (decider == RANKING_LEVEL || decider >= tiebreak);
}

/* By row: whether nothing before `tiebreak` told it from `who`. NULL when out of memory. */
static bool *rows_still_tied(const struct ranking *ranking, int tiebreak, int who)
{
    bool *tied = calloc((size_t)ranking->crosstable->count, sizeof(*tied));
    struct ranking by_tiebreaks = *ranking;

    if (ranking->before_play_offs)
        by_tiebreaks.placings = ranking->before_play_offs;
    ranking = &by_tiebreaks;

    int at = ranking_position(ranking, who);
    if (!tied || at == NOBODY)
        return tied;
    while (at > 0 && is_level_with_next(ranking, at - 1, tiebreak))
        at--;
    do
        tied[ranking->placings[at].who] = true;
    while (is_level_with_next(ranking, at++, tiebreak));
    return tied;
}

static bool add_encounters(const struct ranking *ranking, int index,
                           const struct tiebreak_calculator *calculator, int who,
                           struct tiebreak_part *parts)
{
    const struct crosstable_row *row = &calculator->crosstable->rows[who];
    bool *tied = rows_still_tied(ranking, index, who);

    if (!tied)
        return false;
    for (size_t i = 0; i < row->result_count; i++) {
        const struct round_result *result = &row->results[i];

        if (tiebreak_counts_encounter(&calculator->tiebreak, calculator->crosstable, result) &&
            tied[result->opponent])
            parts[i] =
                (struct tiebreak_part){result, result->points * (TIEBREAK_UNIT / EVENT_POINT)};
    }
    free(tied);
    return true;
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
        ready = ready && add_encounters(ranking, index, &calculator, who, parts);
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
