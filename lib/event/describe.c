/* The words that describe an event and its players: its type, titles and names. */
#include <stdio.h>

#include "lib/base/array.h"
#include "lib/base/bye.h"
#include "lib/base/text.h"
#include "lib/event/event.h"

const char *event_type(const struct event *event)
{
    return event->info[*event->info[INFO_TYPE_CODE] ? INFO_TYPE_CODE : INFO_TYPE];
}

bool event_is_for_teams(const struct event *event)
{
    if (event->team_count == 0)
        return false;
    if (slice_has_caseless(slice_of(event_type(event)), "team"))
        return true;
    return !event->club_teams && !event->individual;
}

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

const char *entry_kind_name(enum entry_kind kind)
{
    static const char *const names[] = {
        [ENTRY_BLANK] = "absent",
        [ENTRY_PENDING] = "no result",
        [ENTRY_WIN] = "win",
        [ENTRY_DRAW] = "draw",
        [ENTRY_LOSS] = "loss",
        [ENTRY_FORFEIT_WIN] = "win by forfeit",
        [ENTRY_FORFEIT_LOSS] = "loss by forfeit",
        [ENTRY_PAIRING_BYE] = "bye",
        [ENTRY_FULL_BYE] = "full-point bye",
        [ENTRY_HALF_BYE] = "half-point bye",
        [ENTRY_ZERO_BYE] = "zero-point bye",
    };

    return names[kind];
}

bool player_stands_for_bye(const struct player *player)
{
    struct slice name = slice_of(player->name);

    return player->rating == 0 && (!*player->id || slice_is(slice_of(player->id), "0")) &&
           bye_word_of(name) == BYE_WORD_STAND_IN;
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

struct player_label event_label(const struct event *event, int number)
{
    const struct player *player = event_player(event, number);
    struct player_label label;
    struct slice name = slice_of(player && *player->name ? player->name : "player");

    snprintf(label.text, sizeof(label.text), "%.*s (%d)",
             SLICE_ARG(text_clip(name, sizeof(label.text) - 16)), number);
    return label;
}
