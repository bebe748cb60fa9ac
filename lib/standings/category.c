#include "lib/standings/category.h"

#include <stdlib.h>

#include "lib/players/name.h"

MESSAGE(MSG_UNKNOWN_CATEGORY,
        "unknown category '{text}': try women, men, juniors, seniors, u14, s65, u2000, "
        "unrated, federation=CODE or club=NAME");

enum {
    JUNIOR_AGE = 20,
    SENIOR_AGE = 50,
    OLDEST_AGE = 99, /* a higher limit is a rating */
};

static bool skip_caseless(struct slice *text, const char *prefix)
{
    if (!slice_is_caseless(slice_take(*text, strlen(prefix)), prefix))
        return false;
    *text = slice_drop(*text, strlen(prefix));
    return true;
}

static bool parse_limit(struct slice text, struct category *out)
{
    bool under = skip_caseless(&text, "under") || skip_caseless(&text, "u");
    int64_t limit;

    if (!under && !skip_caseless(&text, "s"))
        return false;
    if (!slice_skip(&text, "-"))
        slice_skip(&text, "=");
    if (!slice_to_int(slice_trim(text), 1, under ? 9999 : OLDEST_AGE, &limit))
        return false;
    if (limit > OLDEST_AGE)
        out->rating_below = (int)limit;
    else
        *(under ? &out->oldest : &out->youngest) = (int)limit;
    return true;
}

static bool parse_condition(struct slice text, struct category *out)
{
    if (slice_is_caseless(text, "women") || slice_is_caseless(text, "girls"))
        out->sex = 'w';
    else if (slice_is_caseless(text, "men") || slice_is_caseless(text, "boys"))
        out->sex = 'm';
    else if (slice_is_caseless(text, "juniors"))
        out->oldest = JUNIOR_AGE;
    else if (slice_is_caseless(text, "seniors"))
        out->youngest = SENIOR_AGE;
    else if (slice_is_caseless(text, "unrated"))
        out->unrated = true;
    else if (skip_caseless(&text, "federation="))
        out->federation = text;
    else if (skip_caseless(&text, "club="))
        out->club = text;
    else
        return parse_limit(text, out);
    return text.len > 0;
}

bool category_parse(struct slice text, struct category *out, struct finding *why)
{
    struct slice condition;

    *out = (struct category){0};
    while (slice_split(&text, ',', &condition)) {
        if (!parse_condition(slice_trim(condition), out))
            return finding_set(why, FINDING_USAGE, MSG_UNKNOWN_CATEGORY, condition);
    }
    return true;
}

static bool name_matches(const char *own, struct slice wanted)
{
    if (wanted.len == 0)
        return true;

    struct name_keys a = name_keys(slice_of(own)), b = name_keys(wanted);
    return names_alike(&a, &b);
}

static enum category_membership category_has(const struct category *c, const struct player *player,
                                             int year)
{
    int sex = player_is_woman(player) ? 'w' : player->sex;
    struct date born;
    bool has_age = date_parse(slice_of(player->born), &born);
    int age = has_age ? year - born.year : 0;

    if ((c->rating_below && player->rating >= c->rating_below) || (c->unrated && player->rating) ||
        !name_matches(player->federation, c->federation) || !name_matches(player->club, c->club) ||
        (c->sex && sex && sex != c->sex) ||
        (has_age && ((c->oldest && age > c->oldest) || age < c->youngest)))
        return MEMBER_NO;
    return (c->sex && !sex) || ((c->oldest || c->youngest) && !has_age) ? MEMBER_UNKNOWN
                                                                        : MEMBER_YES;
}

struct placing *category_placings(const struct category *category, const struct ranking *ranking,
                                  int year, int *count, int *unknown)
{
    struct placing *members = calloc((size_t)ranking->count + 1, sizeof(*members));

    *count = *unknown = 0;
    for (int i = 0; members && i < ranking->count; i++) {
        struct placing placing = ranking->placings[i];
        enum category_membership membership =
            category_has(category, ranking->crosstable->rows[placing.who].player, year);

        *unknown += membership == MEMBER_UNKNOWN;
        if (membership == MEMBER_YES)
            members[(*count)++] = placing;
    }
    placings_recount_ranks(members, *count);
    return members;
}
