/* Buchholz, Sonneborn-Berger and the like, after article 16 of FIDE's C.07 on unplayed rounds. */
#include "lib/base/array.h"
#include "lib/standings/tiebreak_value.h"

/* Fore Buchholz takes each pairing of the last round for a draw. */
static bool is_taken_as_drawn(const struct tiebreak_calculator *calc,
                              const struct round_result *result)
{
    return calc->tiebreak.fore && calc->crosstable->rounds &&
           result->round == calc->crosstable->rounds && result->opponent != NOBODY;
}

/* A game still to be finished has a real opponent, too. */
static bool counts_as_played(const struct tiebreak_calculator *calc,
                             const struct round_result *result)
{
    if (result->opponent == NOBODY)
        return false;
    return !round_result_is_forfeit(result) || calc->tiebreak.forfeits_played ||
           is_taken_as_drawn(calc, result);
}

static bool is_voluntary(const struct tiebreak_calculator *calc, const struct round_result *result)
{
    return round_result_is_voluntarily_unplayed(result) && !counts_as_played(calc, result);
}

static bool uses_plain_scores(const struct tiebreak_calculator *calc)
{
    return calc->crosstable->round_robin || calc->crosstable->rounds == 0 ||
           calc->edition == EDITION_PLAIN;
}

static event_points own_score(const struct tiebreak_calculator *calc,
                              const struct crosstable_row *row)
{
    event_points score = row->points;

    for (size_t i = row->result_count;
         i-- > 0 && row->results[i].round == calc->crosstable->rounds;) {
        if (is_taken_as_drawn(calc, &row->results[i]))
            score += calc->crosstable->draw - row->results[i].points;
    }
    return score;
}

/* The score that a player's opponents get for meeting them. /P does not change it. */
static event_points adjusted_score(const struct tiebreak_calculator *calc,
                                   const struct crosstable_row *row)
{
    event_points score = own_score(calc, row);

    for (size_t i = row->result_count; i-- > 0 && !uses_plain_scores(calc);) {
        const struct round_result *result = &row->results[i];
        bool drawn = round_result_is_absence(result);
        bool is_rewritten = is_taken_as_drawn(calc, result);

        if (calc->edition == EDITION_2009)
            drawn = !is_rewritten && !round_result_is_played(result) &&
                    (result->opponent == NOBODY || round_result_is_forfeit(result));
        else if (is_rewritten || !round_result_is_voluntarily_unplayed(result))
            break;
        if (drawn)
            score += calc->crosstable->draw - result->points;
    }
    return score;
}

void buchholz_prepare(struct tiebreak_calculator *calc)
{
    for (int who = 0; who < calc->crosstable->count; who++)
        calc->as_opponent[who] = adjusted_score(calc, &calc->crosstable->rows[who]);
}

/* The opponent's score for a round of a Swiss that was not played. */
static event_points dummy_score(const struct tiebreak_calculator *calc,
                                const struct round_result *result, event_points own,
                                event_points before)
{
    const struct crosstable *crosstable = calc->crosstable;

    if (calc->edition == EDITION_2024)
        return own;
    if (calc->edition == EDITION_2009) {
        bool drawn = result->kind == ENTRY_HALF_BYE;
        event_points reverse = drawn ? crosstable->draw : MAX(crosstable->win - result->points, 0);

        return before + reverse + crosstable->draw * (crosstable->rounds - result->round);
    }

    event_points cap = result->opponent != NOBODY ? calc->as_opponent[result->opponent]
                                                  : crosstable->draw * crosstable->rounds;
    return MIN(own, cap);
}

/* What the opponent's score is multiplied by, in hundredths. */
static int64_t weight(const struct tiebreak_calculator *calc, int who, size_t index)
{
    const struct crosstable *scored = crosstable_by_score(calc->primary, calc->tiebreak.scored);
    const struct round_result *result = &scored->rows[who].results[index];
    int won = result->kind == ENTRY_WIN || result->kind == ENTRY_FORFEIT_WIN;
    int lost = result->kind == ENTRY_LOSS || result->kind == ENTRY_FORFEIT_LOSS;

    switch (calc->tiebreak.kind) {
    case TIEBREAK_SONNEBORN_BERGER:
        return result->points;
    case TIEBREAK_DRAUGHTS_BERGER:
        return EVENT_POINT * (int64_t)(2 * won + (result->kind == ENTRY_DRAW));
    case TIEBREAK_SHMULYAN:
        return EVENT_POINT * (int64_t)(won - lost);
    default:
        return EVENT_POINT;
    }
}

void buchholz_parts(struct tiebreak_calculator *calc, int who)
{
    const struct crosstable_row *row = &calc->crosstable->rows[who];
    event_points own = own_score(calc, row), before = 0;
    bool plain = uses_plain_scores(calc);

    for (size_t i = 0; i < row->result_count; before += row->results[i++].points) {
        const struct round_result *result = &row->results[i];
        struct tiebreak_part part = {.result = result, .basis = BASIS_DUMMY};

        if (calc->crosstable->round_robin &&
            (result->opponent == NOBODY || result->kind == ENTRY_PENDING))
            continue;
        if (counts_as_played(calc, result) || (plain && result->opponent != NOBODY)) {
            part.score = calc->as_opponent[result->opponent];
            part.basis = part.score == calc->crosstable->rows[result->opponent].points
                             ? BASIS_ACTUAL
                             : BASIS_ADJUSTED;
        } else if (!plain) {
            part.score = dummy_score(calc, result, own, before);
            part.voluntary = calc->edition != EDITION_2009 && is_voluntary(calc, result);
        }
        part.value = part.score * weight(calc, who, i);
        calc->parts[calc->part_count++] = part;
    }
}
