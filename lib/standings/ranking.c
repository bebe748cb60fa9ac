#include "lib/standings/ranking.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/standings/tiebreak_group.h"

MESSAGE(MSG_TIEBREAK_NOT_FOR_CLUBS,
        "clubs and seasons can be split by TBR, BBE or LOTS, not by {code}");
MESSAGE(MSG_TIEBREAK_FOR_TEAMS, "{code} is a tie-break for team matches");
MESSAGE(MSG_TIEBREAK_NEEDS_ROUNDS, "{code} needs the round of every game");
MESSAGE(MSG_TIEBREAK_SCORES_TOO_HIGH, "tie-breaks need scores under ten million points");

/* Products of two scores, and sums of those, stay well within 64 bits below this. */
static const event_points largest_score = 1000000000;

static int64_t *values_of(const struct ranking *r, int tiebreak)
{
    return r->values + (size_t)tiebreak * (size_t)r->crosstable->count;
}

int64_t ranking_value(const struct ranking *r, int tiebreak, int who)
{
    return values_of(r, tiebreak)[who];
}

int ranking_position(const struct ranking *r, int who)
{
    for (int i = 0; i < r->count; i++) {
        if (r->placings[i].who == who)
            return i;
    }
    return NOBODY;
}

static bool scores_fit_range(const struct crosstable *crosstable)
{
    for (int who = 0; who < crosstable->count; who++) {
        const struct crosstable_row *row = &crosstable->rows[who];
        event_points bound = llabs(row->bonus);

        for (size_t i = 0; i < row->result_count; i++)
            bound += MAX(MAX(llabs(row->results[i].points), crosstable->win), EVENT_POINT);
        if (bound > largest_score)
            return false;
    }
    return !crosstable->secondary || scores_fit_range(crosstable->secondary);
}

static bool rules_apply(const struct crosstable *crosstable, const struct tiebreak_list *list,
                        struct finding *why)
{
    for (const struct tiebreak *t = list->items; t < list->items + list->count; t++) {
        bool by_boards = t->kind == TIEBREAK_TOP_BOARDS || t->kind == TIEBREAK_BOTTOM_BOARDS;

        if (crosstable->counts_only && crosstable->board_count && !by_boards &&
            t->kind != TIEBREAK_LOTS && t->kind != TIEBREAK_POINTS)
            return finding_set(why, FINDING_BAD_TIEBREAK, MSG_TIEBREAK_NOT_FOR_CLUBS, t->label);
        if (t->for_teams && !crosstable->secondary && !(by_boards && crosstable->board_count))
            return finding_set(why, FINDING_BAD_TIEBREAK, MSG_TIEBREAK_FOR_TEAMS, t->label);
        if ((t->fore || t->kind == TIEBREAK_PROGRESSIVE) && crosstable->rounds == 0 &&
            crosstable_most_results(crosstable))
            return finding_set(why, FINDING_BAD_TIEBREAK, MSG_TIEBREAK_NEEDS_ROUNDS, t->label);
    }
    if (list->count > 1 && !scores_fit_range(crosstable))
        return finding_set(why, FINDING_LIMIT, MSG_TIEBREAK_SCORES_TOO_HIGH);
    return true;
}

static bool lacks_ratings(const struct crosstable *crosstable, const struct tiebreak *tiebreak)
{
    if (!tiebreak_reads_ratings(tiebreak) || tiebreak->unrated_rating)
        return false;
    for (int who = 0; who < crosstable->count; who++) {
        if (crosstable->rows[who].rating == 0 && !crosstable->rows[who].excluded)
            return true;
    }
    return false;
}

/* Each member's place within what was one group, or 0 for all if it still is. */
static void record_places(struct tied_group whole, int64_t *values)
{
    struct tied_group rest = whole, group;

    while (tied_group_next(&rest, &group)) {
        int64_t place = group.count == whole.count ? 0 : group.places - whole.places + 1;

        for (int i = 0; i < group.count; i++)
            values[group.places[i].who] = place * TIEBREAK_UNIT;
    }
}

static bool apply_tiebreak(struct ranking *r, int index, struct tied_group all)
{
    const struct tiebreak *tiebreak = &r->rules.tiebreaks.items[index];
    int64_t *values = values_of(r, index);
    struct tiebreak_calculator calculator;
    struct tiebreak_sorter sorter = {0};
    struct tied_group group;
    bool ready = tiebreak_calculator_init(&calculator, r->crosstable, tiebreak, r->rules.edition) &&
                 tiebreak_sorter_init(&sorter, &calculator, r->rules.seed);

    for (struct tied_group rest = all; ready && tied_group_next(&rest, &group);) {
        tiebreak_sorter_apply(&sorter, group);
        if (tiebreak_is_place(tiebreak)) {
            record_places(group, values);
            continue;
        }
        for (int i = 0; i < group.count; i++)
            values[group.places[i].who] = tiebreak_value(&calculator, group.places[i].who);
    }
    tiebreak_sorter_free(&sorter);
    tiebreak_calculator_free(&calculator);
    return ready;
}

static bool order(struct ranking *r, struct tied_place *places)
{
    const struct crosstable *crosstable = r->crosstable;

    for (int who = 0; who < crosstable->count; who++) {
        if (!crosstable->rows[who].excluded) {
            r->placings[r->count].decided_by = RANKING_LEVEL;
            places[r->count++].who = who;
        }
    }
    for (int t = 0; t < r->rules.tiebreaks.count; t++) {
        for (int who = 0; who < crosstable->count; who++)
            values_of(r, t)[who] = TIEBREAK_UNDEFINED;
        r->dropped[t] = lacks_ratings(crosstable, &r->rules.tiebreaks.items[t]);
        if (!r->dropped[t] && !apply_tiebreak(r, t, (struct tied_group){places, r->count}))
            return false;
        for (int i = 0; i < r->count; i++) {
            if (places[i].ahead_of_next && r->placings[i].decided_by == RANKING_LEVEL)
                r->placings[i].decided_by = t;
        }
    }
    for (int i = 0; i < r->count; i++) {
        bool is_level = i > 0 && !places[i - 1].ahead_of_next &&
                        crosstable->rows[places[i - 1].who].stated_rank ==
                            crosstable->rows[places[i].who].stated_rank;

        r->placings[i].who = places[i].who;
        r->placings[i].rank = is_level ? r->placings[i - 1].rank : i + 1;
    }
    return true;
}

struct ranking *ranking_new(const struct crosstable *crosstable, const struct ranking_rules *rules,
                            struct finding *why)
{
    if (!rules_apply(crosstable, &rules->tiebreaks, why))
        return NULL;

    size_t room = (size_t)crosstable->count + 1;
    struct ranking *r = calloc(1, sizeof(*r));
    struct tied_place *places = calloc(room, sizeof(*places));
    if (r) {
        r->crosstable = crosstable;
        r->rules = *rules;
        r->placings = calloc(room, sizeof(*r->placings));
        r->values = calloc(room * (size_t)rules->tiebreaks.count, sizeof(*r->values));
    }
    if (!r || !places || !r->placings || !r->values || !order(r, places)) {
        finding_out_of_memory(why);
        ranking_free(r);
        r = NULL;
    }
    free(places);
    return r;
}

void ranking_free(struct ranking *r)
{
    if (!r)
        return;
    free(r->placings);
    free(r->before_play_offs);
    free(r->values);
    free(r);
}

void placings_recount_ranks(struct placing *placings, int count)
{
    for (int i = 0, previous_rank = 0; i < count; i++) {
        bool is_level = i > 0 && placings[i].rank == previous_rank;

        previous_rank = placings[i].rank;
        placings[i].rank = is_level ? placings[i - 1].rank : i + 1;
    }
}
