#include "cmd/service/organizer/settings.h"

#include <stdlib.h>

#include "cmd/service/event/match_changes.h"
#include "cmd/service/event/section_boards.h"
#include "cmd/service/organizer/section_requests.h"
#include "lib/event/round_start.h"
#include "lib/event_edit/numbering.h"
#include "lib/pairing/pairing.h"

MESSAGE(MSG_SET_BAD_START, "round {round}: '{text}' is no day and time, such as 2026-03-07 14:30");
MESSAGE(MSG_SET_NO_SUCH_ROUND, "there is no round {round}: the last is {last}");
MESSAGE(MSG_SET_STARTS_OUT_OF_ORDER, "round {round} is to begin before round {earlier}");
MESSAGE(MSG_SET_NUMBERS_FROZEN, "the rules no longer let the starting numbers change");
MESSAGE(MSG_SET_OTHER_NUMBERS, "an event has its numbers; only numbers=rating gives new ones");
MESSAGE(MSG_SET_TEAM_BOARDS, "the boards of a team event are numbered within each match");
MESSAGE(MSG_SET_DONE, "set: {setting}");
PLURAL_MESSAGE(MSG_SET_RENUMBERED, "{count} starting number has changed",
               "{count} starting numbers have changed");

static bool is_earlier(struct round_start a, struct round_start b)
{
    int order = date_compare(a.day, b.day);

    return a.day.day && (order < 0 || (order == 0 && a.has_time && b.has_time &&
                                       a.minute_of_day < b.minute_of_day));
}

/* A time alone is on the day of the round, or else of the round before, or of the event's start. */
static bool set_start(struct event_edit *edit, struct start_setting setting)
{
    struct event *event = edit->event;
    struct round_start start = event_round_start(event, setting.round);
    int last = pairing_total_rounds(event);

    if (last && setting.round > last)
        return event_job_fail(edit->job, FINDING_USAGE, edit->name, MSG_SET_NO_SUCH_ROUND,
                              setting.round, last);
    if (!start.day.day)
        start = event_round_start(event, setting.round - 1);
    if (!start.day.day && setting.round == 1)
        date_parse_day(slice_of(event->info[INFO_START]), &start.day);
    if (slice_trim(setting.text).len == 0)
        start = (struct round_start){0};
    else if (!round_start_parse(setting.text, &start))
        return event_job_usage_error(edit->job, MSG_SET_BAD_START, setting.round, setting.text);
    event_set_round_start(event, setting.round, start);
    return true;
}

static bool set_schedule(struct event_edit *edit, const struct settings_request *request)
{
    const struct event *event = edit->event;

    for (size_t i = 0; i < request->start_count; i++)
        if (!set_start(edit, request->starts[i]))
            return false;
    for (int round = 2; request->start_count && (size_t)round <= event->start_count; round++)
        if (is_earlier(event_round_start(event, round), event_round_start(event, round - 1)))
            event_job_report(edit->job, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, edit->name,
                             MSG_SET_STARTS_OUT_OF_ORDER, round, round - 1);
    return true;
}

static bool set_numbers(struct event_files *files, struct event_section *section,
                        enum numbering numbering)
{
    struct event_edit *edit = &section->edit;

    if (numbering == NUMBERING_USUAL)
        return true;
    if (numbering != NUMBERING_BY_RATING)
        return event_job_usage_error(edit->job, MSG_SET_OTHER_NUMBERS);
    if (!numbering_is_open(edit->event))
        return event_job_fail(edit->job, FINDING_REFUSED_CHANGE, edit->name,
                              MSG_SET_NUMBERS_FROZEN);
    event_files_tell(files, section, MSG_SET_RENUMBERED,
                     numbering_follow_ratings(edit->event, NUMBERS_BY_STRENGTH));
    return true;
}

static bool set_first_board(struct event_files *files, int board)
{
    struct event_section *section = files->chosen ? files->chosen : files->sections;
    struct event *event = section->edit.event;

    if (event_is_for_teams(event))
        return event_job_usage_error(files->job, MSG_SET_TEAM_BOARDS);
    if (!event_files_one_section(files))
        return false;
    numbering_keep_past_rounds(event);
    event->first_board = board;
    event->first_board_is_chosen = board != 0;
    return true;
}

static bool set_section(struct event_files *files, struct event_section *section,
                        const struct settings_request *request, const struct swiss_setup *swiss)
{
    struct event_edit *edit = &section->edit;
    struct event_setup setup = request->setup;

    setup.numbering = NUMBERING_USUAL;
    for (size_t i = 0; i < request->word_count; i++)
        event_log(edit->event, "before round %d: set %s", event_paired_rounds(edit->event) + 1,
                  request->words[i]);
    section->is_changed = true;
    return event_setup_apply(edit, &setup) && swiss_setup_apply(edit, swiss) &&
           set_schedule(edit, request) && set_numbers(files, section, request->setup.numbering) &&
           match_changes_finish(edit);
}

/* Players who must not meet are looked for in whichever section. */
static bool set_sections(struct event_files *files, const struct settings_request *request)
{
    struct request_share *shares = calloc(files->count, sizeof(*shares));

    if (!shares)
        return sink_out_of_memory(&files->job->sink);

    bool ok = section_requests_fill(files, &(struct pair_request){.swiss = request->swiss}, shares);
    for (size_t i = 0; i < files->count; i++) {
        ok = ok && (!event_files_means(files, &files->sections[i]) ||
                    set_section(files, &files->sections[i], request, &shares[i].request.swiss));
        request_share_free(&shares[i]);
    }
    free(shares);
    return ok;
}

bool settings_apply(struct event_files *files, const struct settings_request *request)
{
    for (size_t i = 0; i < request->word_count; i++)
        event_files_tell(files, files->chosen, MSG_SET_DONE, request->words[i]);
    if (request->sets_first_board && !set_first_board(files, request->first_board))
        return false;
    if (!set_sections(files, request))
        return false;
    if (request->sets_first_board)
        section_boards_update(files);
    return true;
}
