#include "lib/event/standings/ranking.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/event/standings/split.h"

/* Products of two scores, and sums of those, stay well within 64 bits below this. */
static const event_points largest_score = 1000000000;

static int64_t *values_of(const struct ranking *r, int tiebreak)
{
    return r->values + (size_t)tiebreak * (size_t)r->field->count;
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

static bool scores_are_tractable(const struct field *field)
{
    for (int who = 0; who < field->count; who++) {
        const struct contestant *c = &field->contestants[who];
        event_points bound = llabs(c->bonus);

        for (size_t i = 0; i < c->outing_count; i++)
            bound += MAX(MAX(llabs(c->outings[i].points), field->win), EVENT_POINT);
        if (bound > largest_score)
            return false;
    }
    return !field->secondary || scores_are_tractable(field->secondary);
}

static bool rules_fit(const struct field *field, const struct tiebreak_list *list,
                      struct finding *why)
{
    for (const struct tiebreak *t = list->items; t < list->items + list->count; t++) {
        bool by_boards = t->kind == TIEBREAK_TOP_BOARDS || t->kind == TIEBREAK_BOTTOM_BOARDS;

        if (field->tallies_only && field->board_count && !by_boards && t->kind != TIEBREAK_LOTS &&
            t->kind != TIEBREAK_POINTS)
            return legacy_finding_set(why, FINDING_BAD_TIEBREAK,
                                      "clubs can be split by TBR, BBE or LOTS, not by %s",
                                      t->label);
        if (t->for_teams && !field->secondary && !(by_boards && field->board_count))
            return legacy_finding_set(why, FINDING_BAD_TIEBREAK,
                                      "%s is a tie-break for team matches", t->label);
        if ((t->fore || t->kind == TIEBREAK_PROGRESSIVE) && field->rounds == 0 &&
            field_most_outings(field))
            return legacy_finding_set(why, FINDING_BAD_TIEBREAK, "%s needs the round of every game",
                                      t->label);
    }
    if (list->count > 1 && !scores_are_tractable(field))
        return legacy_finding_set(why, FINDING_LIMIT,
                                  "tie-breaks need scores under ten million points");
    return true;
}

static bool lacks_ratings(const struct field *field, const struct tiebreak *tiebreak)
{
    if (!tiebreak_reads_ratings(tiebreak) || tiebreak->unrated_rating)
        return false;
    for (int who = 0; who < field->count; who++) {
        if (field->contestants[who].rating == 0 && !field->contestants[who].taken_out)
            return true;
    }
    return false;
}

/* Each member's place within what was one group, or 0 for all if it still is. */
static void record_places(struct group whole, int64_t *values)
{
    struct group rest = whole, group;

    while (group_next(&rest, &group)) {
        int64_t place = group.count == whole.count ? 0 : group.slots - whole.slots + 1;

        for (int i = 0; i < group.count; i++)
            values[group.slots[i].who] = place * TIEBREAK_UNIT;
    }
}

static bool apply_tiebreak(struct ranking *r, int index, struct group all)
{
    const struct tiebreak *tiebreak = &r->rules.tiebreaks.items[index];
    int64_t *values = values_of(r, index);
    struct gauge gauge;
    struct splitter splitter = {0};
    struct group group;
    bool ready = gauge_init(&gauge, r->field, tiebreak, r->rules.edition) &&
                 splitter_init(&splitter, &gauge, r->rules.seed);

    for (struct group rest = all; ready && group_next(&rest, &group);) {
        splitter_split(&splitter, group);
        if (tiebreak_is_place(tiebreak)) {
            record_places(group, values);
            continue;
        }
        for (int i = 0; i < group.count; i++)
            values[group.slots[i].who] = gauge_measure(&gauge, group.slots[i].who);
    }
    splitter_free(&splitter);
    gauge_free(&gauge);
    return ready;
}

static bool order(struct ranking *r, struct slot *slots)
{
    const struct field *field = r->field;

    for (int who = 0; who < field->count; who++) {
        if (!field->contestants[who].taken_out) {
            r->placings[r->count].decided_by = RANKING_LEVEL;
            slots[r->count++].who = who;
        }
    }
    for (int t = 0; t < r->rules.tiebreaks.count; t++) {
        for (int who = 0; who < field->count; who++)
            values_of(r, t)[who] = TIEBREAK_UNDEFINED;
        r->dropped[t] = lacks_ratings(field, &r->rules.tiebreaks.items[t]);
        if (!r->dropped[t] && !apply_tiebreak(r, t, (struct group){slots, r->count}))
            return false;
        for (int i = 0; i < r->count; i++) {
            if (slots[i].ahead_of_next && r->placings[i].decided_by == RANKING_LEVEL)
                r->placings[i].decided_by = t;
        }
    }
    for (int i = 0; i < r->count; i++) {
        r->placings[i].who = slots[i].who;
        r->placings[i].rank =
            i > 0 && !slots[i - 1].ahead_of_next ? r->placings[i - 1].rank : i + 1;
    }
    return true;
}

struct ranking *ranking_new(const struct field *field, const struct ranking_rules *rules,
                            struct finding *why)
{
    if (!rules_fit(field, &rules->tiebreaks, why))
        return NULL;

    size_t room = (size_t)field->count + 1;
    struct ranking *r = calloc(1, sizeof(*r));
    struct slot *slots = calloc(room, sizeof(*slots));
    if (r) {
        r->field = field;
        r->rules = *rules;
        r->placings = calloc(room, sizeof(*r->placings));
        r->values = calloc(room * (size_t)rules->tiebreaks.count, sizeof(*r->values));
    }
    if (!r || !slots || !r->placings || !r->values || !order(r, slots)) {
        finding_out_of_memory(why);
        ranking_free(r);
        r = NULL;
    }
    free(slots);
    return r;
}

void ranking_free(struct ranking *r)
{
    if (!r)
        return;
    free(r->placings);
    free(r->values);
    free(r);
}
