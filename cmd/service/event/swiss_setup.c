#include "cmd/service/event/swiss_setup.h"

#include "lib/base/array.h"
#include "lib/checklist/setting_checks.h"
#include "lib/pairing/systems.h"
#include "lib/pairing/team_rules.h"

MESSAGE(MSG_SWISS_SETUP_ONLY, "--baku, --accelerate and --forbid are for a Swiss");
MESSAGE(MSG_BAKU_NEEDS_POINTS,
        "the Baku method needs a win worth two draws, and a loss worth nothing");
MESSAGE(MSG_BAKU_OTHER_SYSTEM, "the event's system is {type}, and --baku is for the Dutch; "
                               "--system dutch changes to that");
MESSAGE(MSG_BAKU_TOO_LATE, "the event has begun without the Baku method");
MESSAGE(MSG_ACCELERATE_NO_SUCH_NUMBER, "--accelerate: nobody has the number {number}");
MESSAGE(MSG_ACCELERATE_ROUND_PAIRED, "--accelerate: round {round} is paired");
MESSAGE(MSG_FORBID_NEEDS_TWO, "--forbid takes two players or more, as A:B, not '{players}'");

static bool suits_baku(const struct event *event)
{
    const struct team_points *matches = &event->team_points;

    if (event_is_for_teams(event))
        return matches->win == 2 * matches->draw && matches->loss == 0;
    return event->points.win == 2 * event->points.draw && event->points.loss == 0;
}

static bool set_baku(struct event_edit *edit)
{
    struct event *event = edit->event;
    const struct pairing_system *system = pairing_system_of(event);

    if (!system->pair)
        return event_job_fail(edit->job, FINDING_REFUSED_CHANGE, edit->name, MSG_BAKU_OTHER_SYSTEM,
                              event_type(event));
    if (!suits_baku(event))
        return event_job_fail(edit->job, FINDING_REFUSED_CHANGE, edit->name, MSG_BAKU_NEEDS_POINTS);
    if (!event->baku && event_paired_rounds(event) > 0 && !edit->is_for_check)
        return event_job_fail(edit->job, FINDING_REFUSED_CHANGE, edit->name, MSG_BAKU_TOO_LATE);
    event->baku = true;
    pairing_system_set(event, system);
    return true;
}

static bool accelerate(struct event_edit *edit, const struct acceleration_setting *setting)
{
    const struct acceleration *wanted = &setting->acceleration;
    struct event *event = edit->event;
    struct sink sink = event_edit_sink(edit);

    if (setting->unreadable)
        return event_job_usage_error(edit->job, setting->unreadable);
    if (event_is_for_teams(event) ? !event_team(event, wanted->last_player)
                                  : !event_player(event, wanted->last_player))
        return event_job_usage_error(edit->job, MSG_ACCELERATE_NO_SUCH_NUMBER, wanted->last_player);
    if (wanted->first_round <= event_paired_rounds(event) && !edit->is_for_check)
        return event_job_usage_error(edit->job, MSG_ACCELERATE_ROUND_PAIRED, wanted->first_round);

    struct acceleration *added = event_add_acceleration(event);
    if (!added)
        return true;
    *added = *wanted;
    if (event_is_for_teams(event) && !team_rules_rank_by_games(event)) {
        added->match_points = added->points;
        added->points = 0;
    }
    if (!edit->is_for_check)
        checklist_review_acceleration(event, added, &sink);
    return true;
}

static bool refuse_lone_player(struct event_job *job, const struct forbidden_setting *setting)
{
    struct buffer players = {0};

    for (size_t i = 0; i < setting->player_count; i++)
        buffer_printf(&players, "%s%.*s", i ? ":" : "", SLICE_ARG(setting->players[i]));
    event_job_usage_error(job, MSG_FORBID_NEEDS_TWO, &players);
    buffer_free(&players);
    return false;
}

static bool forbid(struct event_edit *edit, const struct forbidden_setting *setting)
{
    struct event *event = edit->event;
    struct forbidden_group *group = event_add_forbidden(event);
    struct sink sink = event_edit_sink(edit);

    if (!group)
        return sink_out_of_memory(&edit->job->sink);
    group->first_round = edit->is_for_check ? 1 : event_paired_rounds(event) + 1;
    group->first_round = MIN(group->first_round, EVENT_MAX_ROUNDS);
    group->last_round = EVENT_MAX_ROUNDS;
    for (size_t i = 0; i < setting->player_count; i++) {
        int number = event_edit_find_competitor(edit, setting->players[i]);

        if (!number)
            return false;
        if (!number_list_has(&group->players, number))
            event->failed |= !number_list_add(&group->players, number);
    }
    if (group->players.count < 2)
        return refuse_lone_player(edit->job, setting);
    /* A list that comes with its games is set up anew each time, so nothing is added late. */
    if (!edit->is_for_check && !edit->is_list)
        checklist_review_forbidden_group(event, &sink);
    return true;
}

struct intern swiss_setup_used_fields(const struct swiss_setup *setup)
{
    struct intern headings = {0};

    for (size_t i = 0; i < setup->apart_count; i++)
        if (setup->apart[i].column.len)
            intern_add(&headings, setup->apart[i].column);
    return headings;
}

bool swiss_setup_apply(struct event_edit *edit, const struct swiss_setup *setup)
{
    if (!pairing_system_of(edit->event)->pairs_by_score &&
        (setup->baku || setup->acceleration_count || setup->forbidden_count))
        return event_job_usage_error(edit->job, MSG_SWISS_SETUP_ONLY);

    bool ok = !setup->baku || set_baku(edit);
    for (size_t i = 0; ok && i < setup->acceleration_count; i++)
        ok = accelerate(edit, &setup->accelerations[i]);
    for (size_t i = 0; ok && i < setup->forbidden_count; i++)
        ok = forbid(edit, &setup->forbidden[i]);
    for (size_t i = 0; ok && i < setup->apart_count; i++)
        ok = apart_setup_apply(edit, &setup->apart[i]);
    return ok;
}
