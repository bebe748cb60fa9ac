#include "lib/event_edit/schedule.h"

#include "lib/base/array.h"
#include "lib/event_edit/amend.h"
#include "lib/pairing/pairing.h"
#include "lib/pairing/team_seating.h"

int schedule_extend(struct event *event)
{
    int published = pairing_published_rounds(event);

    while (!pairing_system_of(event)->needs_results && pairing_next(event, NULL, 0, NULL))
        continue;
    return published;
}

/* The last round that is mostly played, by itself and together with those from `published` on. */
static int last_round_reached(const struct event *event, int published)
{
    int reached = published, last = event_paired_rounds(event);
    struct round_progress all = {0};

    for (int round = MAX(published, 1); round <= last; round++) {
        struct round_progress own = amend_count_results(event, round);

        all.in += own.in;
        all.out += own.out;
        if (own.in > own.out && all.in > all.out)
            reached = round;
    }
    return reached;
}

static bool has_fixtures(const struct event *event, int round)
{
    const struct event_round *r = event_round(event, round);

    for (size_t i = 0; i < r->of[COMPETITOR_TEAM].match_count; i++)
        if (r->fixtures[i].date || r->fixtures[i].venue ||
            !team_seating_is_usual(event, round, &r->of[COMPETITOR_TEAM].matches[i]))
            return true;
    return false;
}

void schedule_trim(struct event *event, int published)
{
    int last = event_paired_rounds(event);

    if (pairing_system_of(event)->needs_results)
        return;
    for (; last > published && !amend_has_results(event, last) && !has_fixtures(event, last);
         last--)
        amend_clear_round(event, last);

    int reached = last_round_reached(event, published);
    event->first_early_round = reached < last ? reached + 1 : 0;
}
