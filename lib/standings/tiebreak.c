#include "lib/standings/tiebreak.h"

#include "lib/base/array.h"

const char *tiebreak_usual_list_for(bool teams, bool round_robin)
{
    if (teams)
        return round_robin ? "MPvGP,EDE,EMMSB" : "MPvGP,EMGSB/C1,EDE";
    return round_robin ? "DE,WIN,SB,KS" : "BH/C1,BH,SB";
}

const char *tiebreak_usual_list(const struct crosstable *crosstable, bool draughts)
{
    if (draughts && !crosstable->secondary)
        return crosstable->round_robin ? "WIN,DE,DSB" : "SOL,SOL/M1,DE";
    return tiebreak_usual_list_for(crosstable->secondary != NULL, crosstable->round_robin);
}

const struct tiebreak *tiebreak_list_find(const struct tiebreak_list *list, enum tiebreak_kind kind)
{
    for (int i = 0; i < list->count; i++)
        if (list->items[i].kind == kind)
            return &list->items[i];
    return NULL;
}

const struct tiebreak *tiebreak_list_find_buchholz(const struct tiebreak_list *list)
{
    const struct tiebreak *sum = tiebreak_list_find(list, TIEBREAK_BUCHHOLZ);

    return sum ? sum : tiebreak_list_find(list, TIEBREAK_MEAN_BUCHHOLZ);
}

bool tiebreak_reads_ratings(const struct tiebreak *tiebreak)
{
    return tiebreak->kind >= TIEBREAK_MEAN_RATING && tiebreak->kind <= TIEBREAK_RATING;
}

bool tiebreak_depends_on_edition(const struct tiebreak *tiebreak,
                                 const struct crosstable *crosstable)
{
    enum tiebreak_kind kind = tiebreak->kind;

    return !tiebreak->plain && !crosstable->round_robin && crosstable->rounds &&
           (kind == TIEBREAK_BUCHHOLZ || kind == TIEBREAK_MEAN_BUCHHOLZ ||
            kind == TIEBREAK_SONNEBORN_BERGER || kind == TIEBREAK_SCHEDULE_STRENGTH);
}

bool tiebreak_is_place(const struct tiebreak *tiebreak)
{
    enum tiebreak_kind kind = tiebreak->kind;

    return kind == TIEBREAK_ENCOUNTER || kind == TIEBREAK_EXTENDED_ENCOUNTER ||
           kind == TIEBREAK_TOP_BOARDS || kind == TIEBREAK_BOTTOM_BOARDS ||
           kind == TIEBREAK_FULL_SOLKOFF || kind == TIEBREAK_LOTS;
}

bool tiebreak_counts_encounter(const struct tiebreak *tiebreak, const struct crosstable *crosstable,
                               const struct round_result *result)
{
    if (result->opponent == NOBODY)
        return false;
    return round_result_is_played(result) ||
           (round_result_is_forfeit(result) &&
            (crosstable->round_robin || tiebreak->forfeits_played));
}

enum tiebreak_edition tiebreak_edition_on(struct date date)
{
    int month = date.year * 100 + date.month;

    if (date.year == 0 || month >= 202603 || month == 202600)
        return EDITION_2026;
    return month >= 202309 ? EDITION_2024 : EDITION_2009;
}

static const char *const edition_names[] = {"2026", "2024", "2009", "plain"};

bool tiebreak_edition_parse(struct slice name, enum tiebreak_edition *out)
{
    for (size_t i = 0; i < ARRAY_LEN(edition_names); i++) {
        if (slice_is_caseless(name, edition_names[i])) {
            *out = (enum tiebreak_edition)i;
            return true;
        }
    }
    return false;
}
