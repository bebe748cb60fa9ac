#include "lib/players/player.h"

#include "lib/base/array.h"
#include "lib/base/bye.h"
#include "lib/base/text.h"

static const struct {
    const char *name, *older;
} titles[] = {
    [TITLE_NONE] = {"", ""},     [TITLE_WCM] = {"WCM", "wc"}, [TITLE_WFM] = {"WFM", "wf"},
    [TITLE_CM] = {"CM", "c"},    [TITLE_WIM] = {"WIM", "wm"}, [TITLE_FM] = {"FM", "f"},
    [TITLE_WGM] = {"WGM", "wg"}, [TITLE_IM] = {"IM", "m"},    [TITLE_GM] = {"GM", "g"},
};

enum player_title player_title_parse(const char *text)
{
    struct slice word = slice_trim(slice_of(text));

    for (size_t i = 0; i < ARRAY_LEN(titles); i++)
        if (slice_is_caseless(word, titles[i].name) || slice_is_caseless(word, titles[i].older))
            return (enum player_title)i;
    return TITLE_NONE;
}

const char *player_title_name(enum player_title title)
{
    return titles[title].name;
}

bool player_is_woman(const struct player *player)
{
    enum player_title title = player_title_parse(player->title);

    return player->sex == 'w' || title == TITLE_WGM || title == TITLE_WIM || title == TITLE_WFM ||
           title == TITLE_WCM;
}

int player_seeding_rating(const struct player *player)
{
    return player->rating ? player->rating : player->national_rating;
}

bool player_is_named_as_bye(const struct player *player)
{
    return player_seeding_rating(player) == 0 &&
           (!*player->id || slice_is(slice_of(player->id), "0")) &&
           bye_word_of(slice_of(player->name)) != BYE_WORD_NONE;
}

bool player_stands_for_bye(const struct player *player)
{
    return player_is_named_as_bye(player) &&
           bye_word_of(slice_of(player->name)) == BYE_WORD_STAND_IN;
}

int player_names_compare(const char *a, const char *b)
{
    struct buffer x = {0}, y = {0};

    text_add_folded(&x, slice_of(a));
    text_add_folded(&y, slice_of(b));

    int order = strcmp(buffer_string(&x), buffer_string(&y));
    buffer_free(&x);
    buffer_free(&y);
    return order;
}
