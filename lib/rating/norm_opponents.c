#include "lib/rating/norm_opponents.h"

#include <strings.h>

#include "lib/base/bits.h"
#include "lib/rating/norm_conditions.h"

struct norm_opponents norm_opponents_count(const struct norm_report *report,
                                           const struct norm *norm, const struct player *player,
                                           const struct norm_event *event)
{
    struct norm_opponents counts = {0};
    struct norm_candidate c;

    norm_candidate_init(&c, report, player, event);
    for (int i = 0; i < c.federation_count; i++) {
        uint64_t met = c.federations[i] & norm->counted;

        counts.federations += met != 0;
        counts.foreign += bits_count(met & ~c.own_federation);
    }
    for (uint64_t left = norm->counted; left;) {
        int index = bits_pop(&left);
        const struct player *opponent = report->games[index].opponent;

        counts.of_host += strcasecmp(opponent->federation, event->host) == 0;
        counts.rated += opponent->rating != 0;
        counts.by_title[c.titles[index]]++;
    }
    if (norm->counted & c.unknown_federation)
        counts.federations = counts.foreign = counts.of_host = NORM_COUNT_UNKNOWN;
    if (!c.is_federation_known)
        counts.foreign = NORM_COUNT_UNKNOWN;
    if (!*event->host)
        counts.of_host = NORM_COUNT_UNKNOWN;
    return counts;
}
