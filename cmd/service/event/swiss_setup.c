/* The options that only a Swiss has: acceleration and forbidden pairs. */
#include "cmd/service/event/event_edit.h"
#include "lib/base/array.h"
#include "lib/pairing/systems.h"

static bool set_baku(struct event_edit *edit)
{
    struct event *event = edit->event;
    struct finding why;

    if (event->points.win != 2 * event->points.draw || event->points.loss != 0) {
        legacy_finding_set(&why, FINDING_REFUSED_CHANGE,
                           "the Baku method needs a win worth two draws, and a loss worth nothing");
        return event_edit_refuse(edit, &why);
    }
    if (!event->baku && event_paired_rounds(event) > 0 && !edit->request->check) {
        legacy_finding_set(&why, FINDING_REFUSED_CHANGE,
                           "the event has begun without the Baku method");
        return event_edit_refuse(edit, &why);
    }
    pairing_system_set_baku(event);
    return true;
}

/* "3" or "1-3". */
static bool read_range(struct slice text, int max, int *first, int *last)
{
    struct slice from;
    int64_t low, high;

    if (!slice_split(&text, '-', &from) || !slice_to_int(from, 1, max, &low) ||
        !slice_to_int(text.data ? text : from, low, max, &high))
        return false;
    *first = (int)low;
    *last = (int)high;
    return true;
}

static bool accelerate(struct event_edit *edit, const char *text)
{
    struct event *event = edit->event;
    struct slice rest = slice_of(text), players = {0}, rounds = {0};
    struct acceleration a = {0};

    slice_split(&rest, ':', &players);
    slice_split(&rest, '=', &rounds);
    if (!read_range(players, INT16_MAX, &a.first_player, &a.last_player) ||
        !read_range(rounds, EVENT_MAX_ROUNDS, &a.first_round, &a.last_round) ||
        !points_parse(rest, &a.points) || a.points < 0)
        return legacy_run_usage_error(
            edit->run,
            "--accelerate takes PLAYERS:ROUNDS=POINTS, such as 1-40:1-2=1, "
            "not '%s'",
            text);
    if (!event_player(event, a.last_player))
        return legacy_run_usage_error(edit->run, "--accelerate: nobody has the number %d",
                                      a.last_player);
    if (a.first_round <= event_paired_rounds(event) && !edit->request->check)
        return legacy_run_usage_error(edit->run, "--accelerate: round %d is paired", a.first_round);

    struct acceleration *added = event_add_acceleration(event);
    if (added)
        *added = a;
    return true;
}

static bool forbid(struct event_edit *edit, const char *text)
{
    struct event *event = edit->event;
    struct forbidden_group *group = event_add_forbidden(event);
    struct slice rest = slice_of(text), name;

    if (!group)
        return sink_out_of_memory(&edit->run->sink);
    group->first_round = edit->request->check ? 1 : event_paired_rounds(event) + 1;
    group->first_round = MIN(group->first_round, EVENT_MAX_ROUNDS);
    group->last_round = EVENT_MAX_ROUNDS;
    while (slice_split(&rest, ':', &name)) {
        int number = event_edit_find_player(edit, name);

        if (!number)
            return false;
        if (!number_list_has(&group->players, number))
            event->failed |= !number_list_add(&group->players, number);
    }
    return group->players.count > 1 ||
           legacy_run_usage_error(edit->run, "--forbid takes two players or more, as A:B, not '%s'",
                                  text);
}

bool event_edit_set_up_swiss(struct event_edit *edit)
{
    const struct pairing_request *request = edit->request;
    bool ok = true;

    if (!pairing_system_of(edit->event)->pairs_by_score &&
        (request->baku || request->accelerations.count || request->forbidden.count))
        return legacy_run_usage_error(edit->run,
                                      "--baku, --accelerate and --forbid are for a Swiss");
    if (request->baku)
        ok = set_baku(edit);
    for (size_t i = 0; ok && i < request->accelerations.count; i++)
        ok = accelerate(edit, request->accelerations.items[i]);
    for (size_t i = 0; ok && i < request->forbidden.count; i++)
        ok = forbid(edit, request->forbidden.items[i]);
    return ok;
}
