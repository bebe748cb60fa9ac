#include "lib/event/standings/gauge.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/event/standings/rating.h"

static int64_t in_units(event_points points)
{
    return points * (TIEBREAK_UNIT / EVENT_POINT);
}

static void add_part(struct gauge *g, const struct outing *outing, int64_t value)
{
    g->parts[g->part_count++] = (struct part){.outing = outing, .value = value, .score = value};
}

/* A voluntary round goes in place of the weakest opponent, unless it contributes less. */
static void cut_lowest(struct gauge *g)
{
    struct part *weakest = NULL, *voluntary = NULL;

    for (struct part *p = g->parts; p < g->parts + g->part_count; p++) {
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

static void cut_highest(struct gauge *g)
{
    struct part *strongest = NULL;

    for (struct part *p = g->parts; p < g->parts + g->part_count; p++) {
        if (!p->cut && (!strongest || p->score > strongest->score))
            strongest = p;
    }
    if (strongest)
        strongest->cut = true;
}

static void cut_parts(struct gauge *g)
{
    for (int i = 0; i < g->tiebreak.cut_low; i++)
        cut_lowest(g);
    for (int i = 0; i < g->tiebreak.cut_high; i++)
        cut_highest(g);
}

static int64_t sum_of_parts(const struct gauge *g)
{
    int64_t sum = 0;

    for (size_t i = 0; i < g->part_count; i++) {
        if (!g->parts[i].cut && __builtin_add_overflow(sum, g->parts[i].value, &sum))
            return TIEBREAK_UNDEFINED;
    }
    return sum;
}

/* Rounded to a multiple of `step`. */
static int64_t mean_of_parts(const struct gauge *g, int64_t step)
{
    int64_t sum = sum_of_parts(g), count = 0;

    for (size_t i = 0; i < g->part_count; i++)
        count += !g->parts[i].cut;
    if (count == 0 || sum == TIEBREAK_UNDEFINED)
        return TIEBREAK_UNDEFINED;
    return divide_rounded(sum, count * step) * step;
}

/* What one outing adds to a tie-break that looks no further than the contestant's own card. */
static int64_t own_part(const struct gauge *g, const struct outing *outing)
{
    const struct field *field = g->field;
    bool black = outing_is_played(outing) && outing->seat == SEAT_BLACK;
    bool counted;

    switch (g->tiebreak.kind) {
    case TIEBREAK_WINS:
        counted = field->score == SCORE_GAME ? 2 * outing->points > field->win
                                             : outing->points == field->win;
        break;
    case TIEBREAK_GAMES_WON:
        counted = outing->kind == ENTRY_WIN;
        break;
    case TIEBREAK_BLACK_GAMES:
        counted = black;
        break;
    case TIEBREAK_BLACK_WINS:
        counted = black && outing->kind == ENTRY_WIN;
        break;
    case TIEBREAK_ROUNDS_ELECTED:
        counted = !outing_is_voluntary(outing);
        break;
    case TIEBREAK_ROUNDS_SURVIVED:
        counted = outing->advances || outing->kind == ENTRY_WIN ||
                  outing->kind == ENTRY_FORFEIT_WIN || outing->kind == ENTRY_PAIRING_BYE;
        break;
    default:
        /* Where a draw gives nothing, nothing is not always a draw. */
        if (outing->points == field->draw &&
            (field->draw || outing->kind == ENTRY_DRAW || outing->kind == ENTRY_HALF_BYE))
            return TIEBREAK_UNIT / 2;
        counted = outing->points > field->draw;
    }
    return counted ? TIEBREAK_UNIT : 0;
}

static void progressive_parts(struct gauge *g, const struct contestant *c)
{
    event_points running = 0;

    for (size_t i = 0; i < c->outing_count; i++) {
        const struct outing *outing = &c->outings[i];

        running += outing->points;
        if (outing->round && i + 1 < c->outing_count && outing[1].round == outing->round)
            continue;
        add_part(g, outing, in_units(running));
        g->parts[g->part_count - 1].cut = g->part_count <= (size_t)g->tiebreak.cut_low;
    }
}

static int64_t koya_threshold(const struct gauge *g)
{
    const struct field *field = g->field;
    int64_t games = 0, percent = g->tiebreak.koya_percent ? g->tiebreak.koya_percent : 50;

    for (int who = 0; who < field->count; who++) {
        const struct contestant *c = &field->contestants[who];
        int64_t scheduled = 0;

        for (size_t i = 0; i < c->outing_count && !c->taken_out; i++)
            scheduled += c->outings[i].opponent != NOBODY;
        games = MAX(games, scheduled);
    }
    return in_units(field->win) * games * percent / 100 +
           (int64_t)g->tiebreak.koya_shift * TIEBREAK_UNIT / 2;
}

static void koya_parts(struct gauge *g, const struct contestant *c)
{
    for (const struct outing *o = c->outings; o && o < c->outings + c->outing_count; o++) {
        if (o->opponent != NOBODY &&
            in_units(g->field->contestants[o->opponent].points) >= g->threshold)
            add_part(g, o, in_units(o->points));
    }
}

/* A part for each opponent met, worth what `seen` says. */
static void met_parts(struct gauge *g, const struct contestant *c, bool forfeits)
{
    for (size_t i = 0; i < c->outing_count; i++) {
        const struct outing *o = &c->outings[i];

        if (outing_is_meeting(o) || (forfeits && o->opponent != NOBODY))
            add_part(g, o, g->seen[o->opponent]);
    }
}

static int64_t half_points_of_parts(const struct gauge *g)
{
    int64_t sum = 0;

    for (size_t i = 0; i < g->part_count; i++)
        sum += outing_half_points(g->parts[i].outing);
    return sum;
}

static int64_t performance(const struct gauge *g)
{
    if (g->part_count == 0)
        return TIEBREAK_UNDEFINED;
    return (int64_t)TIEBREAK_UNIT * rating_performance(sum_of_parts(g) / TIEBREAK_UNIT,
                                                       half_points_of_parts(g),
                                                       (int64_t)g->part_count);
}

/* The lowest rating that expects the score that was made. */
static int64_t perfect_performance(const struct gauge *g)
{
    int64_t made_percent = 50 * half_points_of_parts(g), low = INT32_MAX, high = 0;

    if (g->part_count == 0)
        return TIEBREAK_UNDEFINED;
    for (size_t i = 0; i < g->part_count; i++) {
        low = MIN(low, g->parts[i].value / TIEBREAK_UNIT - RATING_WIDEST_GAP);
        high = MAX(high, g->parts[i].value / TIEBREAK_UNIT + RATING_WIDEST_GAP);
    }
    while (low < high) {
        int64_t middle = low + (high - low) / 2, expected_percent = 0;

        for (size_t i = 0; i < g->part_count; i++)
            expected_percent += rating_expected((int)(middle - g->parts[i].value / TIEBREAK_UNIT));
        if (expected_percent >= made_percent)
            high = middle;
        else
            low = middle + 1;
    }
    return low * TIEBREAK_UNIT;
}

static int64_t board_count(const struct field *field, const struct contestant *c)
{
    int64_t sum = 0;

    for (int board = 0; board < field->board_count; board++)
        sum += (board + 1) * in_units(c->boards[board]);
    return sum;
}

static int64_t schedule_strength(struct gauge *g, int who)
{
    const struct field *primary = g->whole, *secondary = primary->secondary;
    int64_t divisor = g->tiebreak.divisor;

    if (divisor == 0 && secondary->win)
        divisor = primary->win * primary->rounds / secondary->win;
    opposition_parts(g, who);
    return in_units(secondary->contestants[who].points) +
           divide_rounded(sum_of_parts(g), MAX(divisor, 1));
}

/* The tie-breaks to which each round gives a part. */
static int64_t measure_by_parts(struct gauge *g, int who)
{
    const struct contestant *c = &g->field->contestants[who];

    switch (g->tiebreak.kind) {
    case TIEBREAK_WINS:
    case TIEBREAK_GAMES_WON:
    case TIEBREAK_BLACK_GAMES:
    case TIEBREAK_BLACK_WINS:
    case TIEBREAK_ROUNDS_ELECTED:
    case TIEBREAK_ROUNDS_SURVIVED:
    case TIEBREAK_STANDARD_POINTS:
        for (size_t i = 0; i < c->outing_count; i++)
            add_part(g, &c->outings[i], own_part(g, &c->outings[i]));
        return sum_of_parts(g);
    case TIEBREAK_PROGRESSIVE:
        progressive_parts(g, c);
        return sum_of_parts(g);
    case TIEBREAK_KOYA:
        koya_parts(g, c);
        return sum_of_parts(g);
    case TIEBREAK_BUCHHOLZ:
    case TIEBREAK_SONNEBORN_BERGER:
    case TIEBREAK_FULL_SOLKOFF:
    case TIEBREAK_DRAUGHTS_BERGER:
    case TIEBREAK_SHMULYAN:
        opposition_parts(g, who);
        cut_parts(g);
        return sum_of_parts(g);
    case TIEBREAK_SOLKOFF_PLUS:
        met_parts(g, c, true);
        return sum_of_parts(g);
    case TIEBREAK_MEAN_BUCHHOLZ:
        met_parts(g, c, false);
        return mean_of_parts(g, TIEBREAK_UNIT / 100);
    case TIEBREAK_MEAN_RATING:
    case TIEBREAK_MEAN_PERFORMANCE:
    case TIEBREAK_MEAN_PERFECT_PERFORMANCE:
        met_parts(g, c, false);
        cut_parts(g);
        return mean_of_parts(g, TIEBREAK_UNIT);
    case TIEBREAK_PERFORMANCE:
        met_parts(g, c, false);
        return performance(g);
    case TIEBREAK_PERFECT_PERFORMANCE:
        met_parts(g, c, false);
        return perfect_performance(g);
    default:
        return TIEBREAK_UNDEFINED;
    }
}

int64_t gauge_measure(struct gauge *g, int who)
{
    const struct contestant *c = &g->field->contestants[who];

    g->part_count = 0;
    switch (g->tiebreak.kind) {
    case TIEBREAK_POINTS:
        return in_units(c->points);
    case TIEBREAK_SECONDARY_POINTS:
        return in_units(g->whole->secondary->contestants[who].points);
    case TIEBREAK_STARTING_NUMBER:
        return c->number ? (int64_t)c->number * TIEBREAK_UNIT : TIEBREAK_UNDEFINED;
    case TIEBREAK_RATING:
        return g->seen[who];
    case TIEBREAK_BOARD_COUNT:
        return board_count(g->whole, &g->whole->contestants[who]);
    case TIEBREAK_SCHEDULE_STRENGTH:
        return schedule_strength(g, who);
    default:
        return measure_by_parts(g, who);
    }
}

/* For the tie-breaks that sum up another tie-break of the opponents. */
static bool see_opponents_by(struct gauge *g, enum tiebreak_kind kind)
{
    struct tiebreak tiebreak = g->tiebreak;
    struct gauge inner;

    tiebreak.kind = kind;

    bool ready = gauge_init(&inner, g->whole, &tiebreak, g->edition);
    for (int who = 0; ready && who < g->field->count; who++)
        g->seen[who] = gauge_measure(&inner, who);
    gauge_free(&inner);
    return ready;
}

static void see_ratings(struct gauge *g)
{
    for (int who = 0; who < g->field->count; who++) {
        int rating = g->field->contestants[who].rating;

        g->seen[who] = (int64_t)(rating ? rating : g->tiebreak.unrated_rating) * TIEBREAK_UNIT;
    }
}

bool gauge_init(struct gauge *g, const struct field *field, const struct tiebreak *tiebreak,
                enum edition edition)
{
    *g = (struct gauge){
        .whole = field,
        .field = field_scored(field, tiebreak->score),
        .tiebreak = *tiebreak,
        .edition = tiebreak->plain ? EDITION_PLAIN : edition,
        .seen = calloc((size_t)field->count + 1, sizeof(*g->seen)),
        .parts = calloc(field_most_outings(field) + 1, sizeof(*g->parts)),
    };
    if (!g->seen || !g->parts)
        return false;

    switch (tiebreak->kind) {
    case TIEBREAK_MEAN_BUCHHOLZ:
    case TIEBREAK_SOLKOFF_PLUS:
        return see_opponents_by(g, TIEBREAK_BUCHHOLZ);
    case TIEBREAK_MEAN_PERFORMANCE:
        return see_opponents_by(g, TIEBREAK_PERFORMANCE);
    case TIEBREAK_MEAN_PERFECT_PERFORMANCE:
        return see_opponents_by(g, TIEBREAK_PERFECT_PERFORMANCE);
    case TIEBREAK_KOYA:
        g->threshold = koya_threshold(g);
        return true;
    default:
        if (tiebreak_reads_ratings(tiebreak))
            see_ratings(g);
        else
            opposition_prepare(g);
        return true;
    }
}

void gauge_free(struct gauge *g)
{
    free(g->seen);
    free(g->parts);
}
