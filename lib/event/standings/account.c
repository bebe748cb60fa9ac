#include "lib/event/standings/account.h"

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

static void add_encounters(const struct ranking *ranking, int index, const struct gauge *gauge,
                           int who, struct part *parts)
{
    const struct contestant *c = &gauge->field->contestants[who];

    for (size_t i = 0; i < c->outing_count; i++) {
        const struct outing *o = &c->outings[i];

        if (tiebreak_meets(&gauge->tiebreak, gauge->field, o) &&
            still_tied(ranking, index, who, o->opponent))
            parts[i] = (struct part){o, o->points * (TIEBREAK_UNIT / EVENT_POINT)};
    }
}

static bool take_apart(const struct ranking *ranking, int index, int who, struct part *parts)
{
    const struct tiebreak *tiebreak = &ranking->rules.tiebreaks.items[index];
    struct gauge gauge;
    bool ready = gauge_init(&gauge, ranking->field, tiebreak, ranking->rules.edition);

    if (ready)
        gauge_measure(&gauge, who);
    for (size_t i = 0; i < gauge.part_count; i++)
        parts[gauge.parts[i].outing - gauge.field->contestants[who].outings] = gauge.parts[i];
    if (tiebreak->kind == TIEBREAK_ENCOUNTER || tiebreak->kind == TIEBREAK_EXTENDED_ENCOUNTER)
        add_encounters(ranking, index, &gauge, who, parts);
    gauge_free(&gauge);
    return ready;
}

bool account_init(struct account *account, const struct ranking *ranking, int who)
{
    int count = ranking->rules.tiebreaks.count;

    account->outing_count = ranking->field->contestants[who].outing_count;
    account->parts = calloc((size_t)count * account->outing_count + 1, sizeof(*account->parts));
    for (int i = 0; account->parts && i < count; i++) {
        if (!ranking->dropped[i] &&
            !take_apart(ranking, i, who, account->parts + (size_t)i * account->outing_count))
            return false;
    }
    return account->parts != NULL;
}

void account_free(struct account *account)
{
    free(account->parts);
}

const struct part *account_part(const struct account *account, int tiebreak, size_t outing)
{
    const struct part *part = &account->parts[(size_t)tiebreak * account->outing_count + outing];

    return part->outing ? part : NULL;
}
