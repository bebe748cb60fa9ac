#include "lib/standings/tiebreak_value.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/rating/fide.h"

enum {
    HUNDREDTH = TIEBREAK_UNIT / 100
};

static int64_t in_units(event_points points)
{
    return points * (TIEBREAK_UNIT / EVENT_POINT);
}

static void add_part(struct tiebreak_calculator *calc, const struct round_result *result,
                     int64_t value)
{
    calc->parts[calc->part_count++] =
        (struct tiebreak_part){.result = result, .value = value, .score = value};
}

/* A voluntary round goes in place of the weakest opponent, unless it contributes less. */
static void cut_lowest(struct tiebreak_calculator *calc)
{
    struct tiebreak_part *weakest = NULL, *voluntary = NULL;

    for (struct tiebreak_part *p = calc->parts; p < calc->parts + calc->part_count; p++) {
        if (p->cut)
            continue;
        if (!weakest || p->score < weakest->score ||
            (p->score == weakest->score && p->value < weakest->value))
            weakest = p;
        if (p->voluntary && (!voluntary || p->value < voluntary->value))
            voluntary = p;
    }
    if (weakest)
        (voluntary && voluntary->value >= weakest->value ? voluntary : weakest)->cut = true;
}

static void cut_highest(struct tiebreak_calculator *calc)
{
    struct tiebreak_part *strongest = NULL;

    for (struct tiebreak_part *p = calc->parts; p < calc->parts + calc->part_count; p++) {
        if (!p->cut && (!strongest || p->score > strongest->score))
            strongest = p;
    }
    if (strongest)
        strongest->cut = true;
}

static void cut_parts(struct tiebreak_calculator *calc)
{
    for (int i = 0; i < calc->tiebreak.cut_low; i++)
        cut_lowest(calc);
    for (int i = 0; i < calc->tiebreak.cut_high; i++)
        cut_highest(calc);
}

static int64_t sum_of_parts(const struct tiebreak_calculator *calc)
{
    int64_t sum = 0;

    for (size_t i = 0; i < calc->part_count; i++) {
        if (!calc->parts[i].cut && __builtin_add_overflow(sum, calc->parts[i].value, &sum))
            return TIEBREAK_UNDEFINED;
    }
    return sum;
}

/* Rounded to a multiple of `step`. */
static int64_t mean_of_parts(const struct tiebreak_calculator *calc, int64_t step)
{
    int64_t sum = sum_of_parts(calc), count = 0;

    for (size_t i = 0; i < calc->part_count; i++)
        count += !calc->parts[i].cut;
    if (count == 0 || sum == TIEBREAK_UNDEFINED)
        return TIEBREAK_UNDEFINED;
    return divide_rounded(sum, count * step) * step;
}

/* What one result adds to a tie-break that needs nothing about the opponents. */
static int64_t own_part(const struct tiebreak_calculator *calc, const struct round_result *result)
{
    const struct crosstable *crosstable = calc->crosstable;
    bool black = round_result_is_played(result) && result->seat == SEAT_BLACK;
    bool counted;

    switch (calc->tiebreak.kind) {
    case TIEBREAK_WINS:
        if (crosstable->has_matches) {
            counted = result->kind == ENTRY_WIN || result->kind == ENTRY_FORFEIT_WIN ||
                      (result->opponent == NOBODY && result->points > crosstable->draw);
            break;
        }
        counted = crosstable->score == SCORE_GAME ? 2 * result->points > crosstable->win
                                                  : result->points == crosstable->win;
        break;
    case TIEBREAK_GAMES_WON:
        counted = result->kind == ENTRY_WIN;
        break;
    case TIEBREAK_BLACK_GAMES:
        counted = black;
        break;
    case TIEBREAK_BLACK_WINS:
        counted = black && result->kind == ENTRY_WIN;
        break;
    case TIEBREAK_ROUNDS_ELECTED:
        counted = !round_result_is_voluntarily_unplayed(result);
        break;
    case TIEBREAK_ROUNDS_SURVIVED:
        counted = result->advances || result->kind == ENTRY_WIN ||
                  result->kind == ENTRY_FORFEIT_WIN || result->kind == ENTRY_PAIRING_BYE;
        break;
    default:
        /* Where a draw gives nothing, nothing is not always a draw. */
        if (result->points == crosstable->draw &&
            (crosstable->draw || result->kind == ENTRY_DRAW || result->kind == ENTRY_HALF_BYE))
            return TIEBREAK_UNIT / 2;
        counted = result->points > crosstable->draw;
    }
    return counted ? TIEBREAK_UNIT : 0;
}

static void progressive_parts(struct tiebreak_calculator *calc, const struct crosstable_row *row)
{
    event_points running = 0;

    for (size_t i = 0; i < row->result_count; i++) {
        const struct round_result *result = &row->results[i];

        running += result->points;
        if (result->round && i + 1 < row->result_count && result[1].round == result->round)
            continue;
        add_part(calc, result, in_units(running));
        calc->parts[calc->part_count - 1].cut = calc->part_count <= (size_t)calc->tiebreak.cut_low;
    }
}

static int64_t koya_threshold(const struct tiebreak_calculator *calc)
{
    const struct crosstable *crosstable = calc->crosstable;
    int64_t games = 0, percent = calc->tiebreak.koya_percent ? calc->tiebreak.koya_percent : 50;

    for (int who = 0; who < crosstable->count; who++) {
        const struct crosstable_row *row = &crosstable->rows[who];
        int64_t scheduled = 0;

        for (size_t i = 0; i < row->result_count && !row->excluded; i++)
            scheduled += row->results[i].opponent != NOBODY;
        games = MAX(games, scheduled);
    }
    return in_units(crosstable->win) * games * percent / 100 +
           (int64_t)calc->tiebreak.koya_shift * TIEBREAK_UNIT / 2;
}

static void koya_parts(struct tiebreak_calculator *calc, const struct crosstable_row *row)
{
    for (const struct round_result *result = row->results;
         result && result < row->results + row->result_count; result++) {
        if (result->opponent != NOBODY &&
            in_units(calc->crosstable->rows[result->opponent].points) >= calc->threshold)
            add_part(calc, result, in_units(result->points));
    }
}

/* A part for each opponent met, worth what `as_opponent` says. */
static void opponent_parts(struct tiebreak_calculator *calc, const struct crosstable_row *row,
                           bool forfeits)
{
    for (size_t i = 0; i < row->result_count; i++) {
        const struct round_result *result = &row->results[i];

        if (round_result_has_played_opponent(result) || (forfeits && result->opponent != NOBODY))
            add_part(calc, result, calc->as_opponent[result->opponent]);
    }
}

static int64_t half_points_of_parts(const struct tiebreak_calculator *calc)
{
    int64_t sum = 0;

    for (size_t i = 0; i < calc->part_count; i++)
        sum += entry_kind_half_points(calc->parts[i].result->kind);
    return sum;
}

static int64_t performance(const struct tiebreak_calculator *calc)
{
    if (calc->part_count == 0)
        return TIEBREAK_UNDEFINED;
    return (int64_t)TIEBREAK_UNIT * rating_performance(sum_of_parts(calc) / TIEBREAK_UNIT,
                                                       half_points_of_parts(calc),
                                                       (int64_t)calc->part_count);
}

/* The lowest rating that expects the score that was made. */
static int64_t perfect_performance(const struct tiebreak_calculator *calc)
{
    int64_t made_percent = 50 * half_points_of_parts(calc), low = INT32_MAX, high = 0;

    if (calc->part_count == 0)
        return TIEBREAK_UNDEFINED;
    for (size_t i = 0; i < calc->part_count; i++) {
        low = MIN(low, calc->parts[i].value / TIEBREAK_UNIT - RATING_WIDEST_GAP);
        high = MAX(high, calc->parts[i].value / TIEBREAK_UNIT + RATING_WIDEST_GAP);
    }
    while (low < high) {
        int64_t middle = low + (high - low) / 2, expected_percent = 0;

        for (size_t i = 0; i < calc->part_count; i++)
            expected_percent +=
                rating_expected((int)(middle - calc->parts[i].value / TIEBREAK_UNIT));
        if (expected_percent >= made_percent)
            high = middle;
        else
            low = middle + 1;
    }
    return low * TIEBREAK_UNIT;
}

static int64_t board_count(const struct crosstable *crosstable, const struct crosstable_row *row)
{
    int64_t sum = 0;

    for (int board = 0; board < crosstable->board_count; board++)
        sum += (board + 1) * in_units(row->boards[board]);
    return sum;
}

static int64_t schedule_strength(struct tiebreak_calculator *calc, int who)
{
    const struct crosstable *primary = calc->primary, *secondary = primary->secondary;
    int64_t divisor = calc->tiebreak.divisor;

    if (divisor == 0 && secondary->win)
        divisor = primary->win * primary->rounds / secondary->win;
    buchholz_parts(calc, who);
    return in_units(secondary->rows[who].points) +
           divide_rounded(sum_of_parts(calc), MAX(divisor, 1) * HUNDREDTH) * HUNDREDTH;
}

/* The tie-breaks to which each round gives a part. */
static int64_t value_from_parts(struct tiebreak_calculator *calc, int who)
{
    const struct crosstable_row *row = &calc->crosstable->rows[who];

    switch (calc->tiebreak.kind) {
    case TIEBREAK_WINS:
    case TIEBREAK_GAMES_WON:
    case TIEBREAK_BLACK_GAMES:
    case TIEBREAK_BLACK_WINS:
    case TIEBREAK_ROUNDS_ELECTED:
    case TIEBREAK_ROUNDS_SURVIVED:
    case TIEBREAK_STANDARD_POINTS:
        for (size_t i = 0; i < row->result_count; i++)
            add_part(calc, &row->results[i], own_part(calc, &row->results[i]));
        return sum_of_parts(calc);
    case TIEBREAK_PROGRESSIVE:
        progressive_parts(calc, row);
        return sum_of_parts(calc);
    case TIEBREAK_KOYA:
        koya_parts(calc, row);
        return sum_of_parts(calc);
    case TIEBREAK_BUCHHOLZ:
    case TIEBREAK_SONNEBORN_BERGER:
    case TIEBREAK_FULL_SOLKOFF:
    case TIEBREAK_DRAUGHTS_BERGER:
    case TIEBREAK_SHMULYAN:
        buchholz_parts(calc, who);
        cut_parts(calc);
        return sum_of_parts(calc);
    case TIEBREAK_SOLKOFF_PLUS:
        opponent_parts(calc, row, true);
        return sum_of_parts(calc);
    case TIEBREAK_MEAN_BUCHHOLZ:
        opponent_parts(calc, row, false);
        return mean_of_parts(calc, HUNDREDTH);
    case TIEBREAK_MEAN_RATING:
    case TIEBREAK_MEAN_PERFORMANCE:
    case TIEBREAK_MEAN_PERFECT_PERFORMANCE:
        opponent_parts(calc, row, false);
        cut_parts(calc);
        return mean_of_parts(calc, TIEBREAK_UNIT);
    case TIEBREAK_PERFORMANCE:
        opponent_parts(calc, row, false);
        return performance(calc);
    case TIEBREAK_PERFECT_PERFORMANCE:
        opponent_parts(calc, row, false);
        return perfect_performance(calc);
    default:
        return TIEBREAK_UNDEFINED;
    }
}

int64_t tiebreak_value(struct tiebreak_calculator *calc, int who)
{
    const struct crosstable_row *row = &calc->crosstable->rows[who];

    calc->part_count = 0;
    switch (calc->tiebreak.kind) {
    case TIEBREAK_POINTS:
        return in_units(row->points);
    case TIEBREAK_SECONDARY_POINTS:
        return in_units(calc->primary->secondary->rows[who].points);
    case TIEBREAK_STARTING_NUMBER:
        return row->number ? (int64_t)row->number * TIEBREAK_UNIT : TIEBREAK_UNDEFINED;
    case TIEBREAK_PUBLISHED_RANK:
        return row->player && row->player->rank ? (int64_t)row->player->rank * TIEBREAK_UNIT
                                                : TIEBREAK_UNDEFINED;
    case TIEBREAK_RATING:
        return calc->as_opponent[who];
    case TIEBREAK_BOARD_COUNT:
        return board_count(calc->primary, &calc->primary->rows[who]);
    case TIEBREAK_SCHEDULE_STRENGTH:
        return schedule_strength(calc, who);
    default:
        return value_from_parts(calc, who);
    }
}

/* For the tie-breaks that sum up another tie-break of the opponents. */
static bool prepare_opponent_values(struct tiebreak_calculator *calc, enum tiebreak_kind kind)
{
    struct tiebreak tiebreak = calc->tiebreak;
    struct tiebreak_calculator inner;

    tiebreak.kind = kind;

    bool ready = tiebreak_calculator_init(&inner, calc->primary, &tiebreak, calc->edition);
    for (int who = 0; ready && who < calc->crosstable->count; who++)
        calc->as_opponent[who] = tiebreak_value(&inner, who);
    tiebreak_calculator_free(&inner);
    return ready;
}

static void prepare_ratings(struct tiebreak_calculator *calc)
{
    for (int who = 0; who < calc->crosstable->count; who++) {
        int rating = calc->crosstable->rows[who].rating;

        calc->as_opponent[who] =
            (int64_t)(rating ? rating : calc->tiebreak.unrated_rating) * TIEBREAK_UNIT;
    }
}

bool tiebreak_calculator_init(struct tiebreak_calculator *calc, const struct crosstable *crosstable,
                              const struct tiebreak *tiebreak, enum tiebreak_edition edition)
{
    *calc = (struct tiebreak_calculator){
        .primary = crosstable,
        .crosstable = crosstable_by_score(crosstable, tiebreak->score),
        .tiebreak = *tiebreak,
        .edition = tiebreak->plain ? EDITION_PLAIN : edition,
        .as_opponent = calloc((size_t)crosstable->count + 1, sizeof(*calc->as_opponent)),
        .parts = calloc(crosstable_most_results(crosstable) + 1, sizeof(*calc->parts)),
    };
    if (!calc->as_opponent || !calc->parts)
        return false;

    switch (tiebreak->kind) {
    case TIEBREAK_MEAN_BUCHHOLZ:
    case TIEBREAK_SOLKOFF_PLUS:
        return prepare_opponent_values(calc, TIEBREAK_BUCHHOLZ);
    case TIEBREAK_MEAN_PERFORMANCE:
        return prepare_opponent_values(calc, TIEBREAK_PERFORMANCE);
    case TIEBREAK_MEAN_PERFECT_PERFORMANCE:
        return prepare_opponent_values(calc, TIEBREAK_PERFECT_PERFORMANCE);
    case TIEBREAK_KOYA:
        calc->threshold = koya_threshold(calc);
        return true;
    default:
        if (tiebreak_reads_ratings(tiebreak))
            prepare_ratings(calc);
        else
            buchholz_prepare(calc);
        return true;
    }
}

void tiebreak_calculator_free(struct tiebreak_calculator *calc)
{
    free(calc->as_opponent);
    free(calc->parts);
}
