#include "lib/rating/norm_event.h"

#include <strings.h>

enum championship championship_named(struct slice name)
{
    struct slice rest = SLICE(CHAMPIONSHIP_NAMES), known;

    for (enum championship kind = CHAMPIONSHIP_NATIONAL; slice_split(&rest, '|', &known); kind++)
        if (slice_equal(name, known))
            return kind;
    return CHAMPIONSHIP_NONE;
}

enum federation_kind federation_kind_of(const char *federation)
{
    if (!ascii_is_letter(federation[0]) && (unsigned char)federation[0] < 0x80)
        return FEDERATION_UNKNOWN;
    if (strcasecmp(federation, "FID") == 0 || strcasecmp(federation, "FIDE") == 0)
        return FEDERATION_FID;
    return strcasecmp(federation, "NON") == 0 ? FEDERATION_NON : FEDERATION_MEMBER;
}

bool federation_is_code(const char *text)
{
    struct slice rest = slice_of(text);

    return slice_run(&rest, ascii_is_letter, true).len == strlen("GER") && rest.len == 0 &&
           federation_kind_of(text) == FEDERATION_MEMBER;
}

bool title_reaches(enum player_title title, enum player_title sought)
{
    return title >= sought && title != TITLE_FM;
}

static bool is_large_swiss(const struct norm_event *event)
{
    return event->large_swiss == LARGE_SWISS_COUNTED &&
           event->foreigners.players >= LARGE_SWISS_PLAYERS &&
           event->foreigners.federations >= LARGE_SWISS_FEDERATIONS &&
           event->foreigners.title_holders >= LARGE_SWISS_TITLE_HOLDERS;
}

enum norm_exemption norm_event_exemption(const struct norm_event *event,
                                         const struct player *player)
{
    if (event->championship == CHAMPIONSHIP_NATIONAL && *event->host &&
        strcasecmp(event->host, player->federation) == 0)
        return EXEMPTION_NATIONAL;
    if (event->championship == CHAMPIONSHIP_ZONAL)
        return EXEMPTION_ZONAL;
    if (is_large_swiss(event))
        return EXEMPTION_LARGE_SWISS;
    return event->declares_exemption ? EXEMPTION_DECLARED : EXEMPTION_NONE;
}
