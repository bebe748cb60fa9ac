/* The words that describe an event and its players: systems, titles and names. */
#include <stdio.h>

#include "lib/base/array.h"
#include "lib/base/bye.h"
#include "lib/base/text.h"
#include "lib/event/event.h"

/* The first that a description holds decides. */
static const struct {
    const char *words;
    enum event_system system;
} system_words[] = {
    {"doubleroundrobin", SYSTEM_DOUBLE_ROUND_ROBIN},
    {"double round", SYSTEM_DOUBLE_ROUND_ROBIN},
    {"double-round", SYSTEM_DOUBLE_ROUND_ROBIN},
    {"robin", SYSTEM_ROUND_ROBIN},
    {"berger", SYSTEM_ROUND_ROBIN},
    {"all-play-all", SYSTEM_ROUND_ROBIN},
    {"scheveningen", SYSTEM_ROUND_ROBIN},
    {"schiller", SYSTEM_ROUND_ROBIN},
    {"knock", SYSTEM_KNOCKOUT},
    {"dutch", SYSTEM_DUTCH},
    {"dubov", SYSTEM_OTHER_SWISS},
    {"burstein", SYSTEM_OTHER_SWISS},
    {"doubleswiss", SYSTEM_OTHER_SWISS},
    {"custom_swiss", SYSTEM_OTHER_SWISS},
    {"team", SYSTEM_OTHER_SWISS},
    {"swiss", SYSTEM_DUTCH},
};

static enum event_system system_described(const char *description)
{
    for (size_t i = 0; i < ARRAY_LEN(system_words); i++)
        if (slice_has_caseless(slice_of(description), system_words[i].words))
            return system_words[i].system;
    return SYSTEM_UNKNOWN;
}

static const char *type_of(const struct event *event)
{
    return event->info[*event->info[INFO_TYPE_CODE] ? INFO_TYPE_CODE : INFO_TYPE];
}

void event_infer_system(struct event *event)
{
    event->system = system_described(event->info[INFO_TYPE_CODE]);
    if (event->system == SYSTEM_UNKNOWN)
        event->system = system_described(event->info[INFO_TYPE]);
    event->baku = slice_has_caseless(slice_of(type_of(event)), "_baku");
}

void event_set_system(struct event *event, enum event_system system)
{
    static const char *const codes[] = {
        [SYSTEM_UNKNOWN] = "",
        [SYSTEM_DUTCH] = "FIDE_DUTCH",
        [SYSTEM_OTHER_SWISS] = "CUSTOM_SWISS",
        [SYSTEM_ROUND_ROBIN] = "BERGER_ROUNDROBIN",
        [SYSTEM_DOUBLE_ROUND_ROBIN] = "BERGER_DOUBLEROUNDROBIN",
        [SYSTEM_KNOCKOUT] = "CUSTOM_KNOCKOUT",
    };

    event->system = system;
    if (system == SYSTEM_DUTCH && event->baku)
        event->info[INFO_TYPE_CODE] = "FIDE_DUTCH_BAKU";
    else if (system_described(event->info[INFO_TYPE_CODE]) != system)
        event->info[INFO_TYPE_CODE] = codes[system];
}

bool event_is_round_robin(const struct event *event)
{
    return event->system == SYSTEM_ROUND_ROBIN || event->system == SYSTEM_DOUBLE_ROUND_ROBIN;
}

bool event_is_swiss(const struct event *event)
{
    return !event_is_round_robin(event) && event->system != SYSTEM_KNOCKOUT;
}

bool event_is_for_teams(const struct event *event)
{
    if (event->team_count == 0)
        return false;
    if (slice_has_caseless(slice_of(type_of(event)), "team"))
        return true;
    return !event->club_teams && !slice_has_caseless(slice_of(type_of(event)), "dutch");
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
