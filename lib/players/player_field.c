#include "lib/players/player_field.h"

#include "lib/base/array.h"
#include "lib/players/name.h"

enum {
    YEAR_DIGITS = 4
};

bool player_field_next(struct slice *rest, struct player_field *out)
{
    return rest->len && slice_split(rest, '\n', &out->value) &&
           slice_split(&out->value, '=', &out->key);
}

/* They tell "<1800" from ">1800". */
static unsigned signs_in(struct slice text)
{
    static const char *const signs[] = {"<", ">", "+", "≤", "≥"};
    unsigned found = 0;

    for (size_t i = 0; i < ARRAY_LEN(signs); i++)
        found |= (unsigned)(slice_find(text, signs[i]) != NULL) << i;
    return found;
}

/* A table's column has underscores where the key has spaces. */
static uint64_t key_hash(struct slice key)
{
    char spaced[NAME_MAX_FOLDED];

    if (key.len > sizeof(spaced))
        return slice_hash(key);
    for (size_t i = 0; i < key.len; i++)
        spaced[i] = (char)(key.data[i] == '_' ? ' ' : key.data[i]);
    return name_keys((struct slice){spaced, key.len}).of[NAME_LETTERS];
}

bool player_field_keys_equal(struct slice a, struct slice b)
{
    return slice_equal(a, b) ||
           (name_letters(a) && signs_in(a) == signs_in(b) && key_hash(a) == key_hash(b));
}

bool player_field_may_mean_club(struct slice heading)
{
    return slice_is_caseless(heading, "club") || slice_is_caseless(heading, "team") ||
           slice_is_caseless(heading, "school");
}

/* What stands before the comma, or else the last word. */
static struct slice surname_of(struct slice name)
{
    struct slice part = {0};

    if (slice_find(name, ","))
        slice_split(&name, ',', &part);
    else
        for (struct slice word; slice_word(&name, &word);)
            part = word;
    return slice_trim(part);
}

static struct slice own_column(const struct player *player, struct slice heading)
{
    const char *sex = player->sex == 'w' ? "w" : player->sex ? "m" : "";
    const struct {
        const char *heading;
        struct slice value;
    } columns[] = {
        {"federation", slice_of(player->federation)},
        {"fed", slice_of(player->federation)},
        {"country", slice_of(player->federation)},
        {"title", slice_of(player->title)},
        {"sex", slice_of(sex)},
        {"born", slice_take(slice_of(player->born), YEAR_DIGITS)},
        {"name", slice_of(player->name)},
        {"surname", surname_of(slice_of(player->name))},
    };

    if (player_field_may_mean_club(heading))
        return slice_of(player->club);
    for (size_t i = 0; i < ARRAY_LEN(columns); i++)
        if (slice_is_caseless(heading, columns[i].heading))
            return columns[i].value;
    return (struct slice){0};
}

static bool find_field(const struct player *player, struct slice key, struct player_field *out)
{
    for (struct slice rest = slice_of(player->fields); player_field_next(&rest, out);)
        if (player_field_keys_equal(out->key, key))
            return true;
    return false;
}

bool player_has_field(const struct player *player, struct slice key)
{
    return find_field(player, key, &(struct player_field){0});
}

struct slice player_column(const struct player *player, struct slice heading)
{
    struct player_field field;

    return find_field(player, heading, &field) ? field.value : own_column(player, heading);
}

bool players_have_column(const struct player *players, size_t count, struct slice heading)
{
    for (size_t i = 0; i < count; i++)
        if (player_column(&players[i], heading).len)
            return true;
    return false;
}

bool player_has_moved_away(const struct player *player)
{
    return player->withdrawn_from && player_column(player, SLICE(MOVED_TO_FIELD)).len;
}

bool players_are_one_who_moved(const struct player *a, const struct player *b)
{
    if (!a->withdrawn_from && !b->withdrawn_from)
        return false;

    struct slice first = player_column(a, SLICE(FIRST_ENTRY_FIELD));
    return first.len && slice_equal(first, player_column(b, SLICE(FIRST_ENTRY_FIELD)));
}
