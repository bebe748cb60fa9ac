#include "lib/standings/category.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/players/name.h"

MESSAGE(MSG_UNKNOWN_CATEGORY,
        "unknown category '{text}': try all, women, men, juniors, seniors, u14, s65, u2000, "
        "1800-2100, unrated, federation=CODE, club=NAME or COLUMN=VALUE");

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

/* `words` have bars between them. */
static bool is_one_of(struct slice text, const char *words)
{
    struct slice rest = slice_of(words), word;

    while (slice_split(&rest, '|', &word))
        if (player_field_keys_equal(text, word))
            return true;
    return false;
}

bool category_is_everybody(struct slice text)
{
    return is_one_of(slice_trim(text), "all|overall|main|general|everybody");
}

/* 0 for `lowest` or `highest` is no limit. Limits of several conditions all hold. */
static void narrow_ratings(struct category *out, int lowest, int highest)
{
    out->lowest_rating = MAX(out->lowest_rating, lowest);
    if (highest && (!out->rating_below || highest < out->rating_below))
        out->rating_below = highest + 1;
}

static bool parse_limit(struct slice text, struct category *out)
{
    bool under = skip_caseless(&text, "under") || skip_caseless(&text, "u");
    int64_t limit;

    if (!under && !skip_caseless(&text, "s"))
        return false;
    if (!slice_skip(&text, "-"))
        slice_skip(&text, "=");
    if (!slice_to_int(slice_trim(text), 1, under ? EVENT_MAX_RATING : OLDEST_AGE, &limit))
        return false;
    if (limit > OLDEST_AGE)
        narrow_ratings(out, 0, (int)limit - 1);
    else
        *(under ? &out->oldest : &out->youngest) = (int)limit;
    return true;
}

/* "1800-2100" either way round, or "2000+", which leaves *highest 0. */
static bool parse_range(struct slice text, int *lowest, int *highest)
{
    int64_t first, second = 0;

    if (!slice_to_int(slice_run(&text, ascii_is_digit, true), 0, EVENT_MAX_RATING, &first))
        return false;
    text = slice_trim(text);
    if (!slice_is(text, "+") &&
        (text.len == 0 || !(slice_skip(&text, "..") || text_is_dash(text_next(&text))) ||
         !slice_to_int(slice_trim(text), 0, EVENT_MAX_RATING, &second)))
        return false;
    *lowest = (int)(slice_is(text, "+") ? first : MIN(first, second));
    *highest = (int)(slice_is(text, "+") ? 0 : MAX(first, second));
    return *lowest || *highest;
}

static bool parse_band(struct slice text, struct category *out)
{
    int lowest, highest;

    if (!parse_range(text, &lowest, &highest))
        return false;
    if (MAX(lowest, highest) > OLDEST_AGE) {
        narrow_ratings(out, lowest, highest);
        return true;
    }
    out->youngest = lowest;
    out->oldest = highest ? highest : out->oldest;
    return true;
}

static bool parse_word(struct slice text, struct category *out)
{
    if (is_one_of(text, "women|woman|girls|girl|ladies|female"))
        out->sex = 'w';
    else if (is_one_of(text, "men|boys|boy|male"))
        out->sex = 'm';
    else if (is_one_of(text, "juniors|junior"))
        out->oldest = JUNIOR_AGE;
    else if (is_one_of(text, "seniors|senior"))
        out->youngest = SENIOR_AGE;
    else if (is_one_of(text, "unrated"))
        out->unrated = true;
    else
        return category_is_everybody(text);
    return true;
}

static bool parse_column(struct slice text, struct category *out)
{
    struct player_field column = {.value = text};

    slice_split(&column.value, '=', &column.key);
    column = (struct player_field){slice_trim(column.key), slice_trim(column.value)};
    if (!column.key.len || !column.value.len || out->column_count == CATEGORY_MAX_COLUMNS)
        return false;
    if (is_one_of(column.key, "federation"))
        out->federation = column.value;
    else if (is_one_of(column.key, "club"))
        out->club = column.value;
    else if (is_one_of(column.key, "rating|elo|age"))
        return parse_band(column.value, out);
    else if (is_one_of(column.key, "sex|gender") && is_one_of(column.value, "w|f|female"))
        out->sex = 'w';
    else if (is_one_of(column.key, "sex|gender") && is_one_of(column.value, "m|male"))
        out->sex = 'm';
    else
        out->columns[out->column_count++] = column;
    return true;
}

bool category_parse(struct slice text, struct category *out, struct finding *why)
{
    struct slice condition;

    *out = (struct category){0};
    while (slice_split(&text, ',', &condition)) {
        struct slice trimmed = name_trim(condition);

        skip_caseless(&trimmed, "best ");
        if (!parse_limit(trimmed, out) && !parse_band(trimmed, out) &&
            !(slice_find(trimmed, "=") ? parse_column : parse_word)(trimmed, out))
            return finding_set(why, FINDING_USAGE, MSG_UNKNOWN_CATEGORY, condition);
    }
    return true;
}

/* Names are compared without their signs, but "A+" is another class than "A". */
static bool values_equal(struct slice a, struct slice b)
{
    return player_field_keys_equal(a, b) && !slice_find(a, "+") == !slice_find(b, "+");
}

bool categories_equal(const struct category *a, const struct category *b)
{
    if (a->column_count != b->column_count)
        return false;
    for (size_t i = 0; i < a->column_count; i++)
        if (!player_field_keys_equal(a->columns[i].key, b->columns[i].key) ||
            !values_equal(a->columns[i].value, b->columns[i].value))
            return false;
    return a->sex == b->sex && a->oldest == b->oldest && a->youngest == b->youngest &&
           a->lowest_rating == b->lowest_rating && a->rating_below == b->rating_below &&
           a->unrated == b->unrated && player_field_keys_equal(a->federation, b->federation) &&
           player_field_keys_equal(a->club, b->club);
}

static bool name_matches(const char *own, struct slice wanted)
{
    if (wanted.len == 0)
        return true;

    struct name_keys a = name_keys(slice_of(own)), b = name_keys(wanted);
    return names_alike(&a, &b);
}

static bool columns_match(const struct category *c, const struct player *player)
{
    for (size_t i = 0; i < c->column_count; i++)
        if (!values_equal(player_column(player, c->columns[i].key), c->columns[i].value))
            return false;
    return name_matches(player->federation, c->federation) && name_matches(player->club, c->club);
}

enum category_membership category_has(const struct category *c, const struct player *player,
                                      int year)
{
    int sex = player_is_woman(player) ? 'w' : player->sex;
    struct date born;
    bool has_age = date_parse(slice_of(player->born), &born);
    int age = has_age ? year - born.year : 0;
    int rating = player_seeding_rating(player);

    if ((c->rating_below && rating >= c->rating_below) || rating < c->lowest_rating ||
        (c->unrated && rating) || !columns_match(c, player) || (c->sex && sex && sex != c->sex) ||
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
