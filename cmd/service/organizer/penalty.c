#include "cmd/service/organizer/penalty.h"

#include <stdlib.h>

#include "lib/event/paired_scores.h"
#include "lib/event_edit/entrants.h"
#include "lib/pairing/pairing.h"
#include "lib/pairing/team_rules.h"

MESSAGE(MSG_PENALTY_BAD_POINTS,
        "a report file takes a penalty in tenths of a point, from 0.1 to 9.9");
MESSAGE(MSG_PENALTY_ROUND_TO_COME, "round {round} is not paired yet");
MESSAGE(MSG_PENALTY_TAKEN, "{points} taken from {player}");
MESSAGE(MSG_PENALTY_GIVEN, "{points} given to {player}");
MESSAGE(MSG_PENALTY_NOW, ", who now has {points}");

enum {
    POINTS_STEP = EVENT_POINT / 10,
    MAX_POINTS = 99 * POINTS_STEP,
};

static bool find_competitor(struct event_files *files, struct slice text, struct found_player *out)
{
    if (!event_is_for_teams(files->sections->edit.event))
        return event_files_find_player(files, text, out);
    out->section = event_files_one_section(files);
    out->number = out->section ? event_edit_find_competitor(&out->section->edit, text) : 0;
    return out->number != 0;
}

static void tell(struct event_files *files, struct found_player who, event_points points)
{
    const struct event *event = who.section->edit.event;
    const struct message_code *code = points < 0 ? MSG_PENALTY_TAKEN : MSG_PENALTY_GIVEN;
    struct points_text amount = event_points_text(llabs(points));
    struct message text;

    if (event_is_for_teams(event)) {
        message_set(&text, code, amount.text, event_team_name(event, who.number));
    } else {
        event_points now =
            event_score(event, event_player(event, who.number), event_paired_rounds(event));

        message_set(&text, code, amount.text, PLAYER_LABEL(event, who.number));
        message_append(&text, MSG_PENALTY_NOW, event_points_text(now).text);
    }
    event_files_tell(files, who.section, &text);
}

bool penalty_give(struct event_files *files, const struct penalty_request *request)
{
    event_points points = request->points;
    struct found_player who;

    if (points == 0 || points % POINTS_STEP || llabs(points) > MAX_POINTS)
        return event_job_usage_error(files->job, MSG_PENALTY_BAD_POINTS);
    if (!find_competitor(files, request->who, &who))
        return false;

    struct event *event = who.section->edit.event;
    bool is_team = event_is_for_teams(event);
    int round = request->round ? request->round : pairing_present_round(event);
    if (round > event_paired_rounds(event))
        return event_job_usage_error(files->job, MSG_PENALTY_ROUND_TO_COME, round);
    if (!is_team)
        paired_scores_keep(event, who.number, round);

    struct point_adjustment *added = event_add_adjustment(event);
    if (!added || !number_list_add(&added->who, who.number))
        return sink_out_of_memory(&files->job->sink);
    added->is_bonus = true;
    added->round = round;
    *(is_team && !team_rules_rank_by_games(event) ? &added->match_points : &added->points) = points;
    event_log(event, "round %d: %s is %s %s%s%.*s", round, event_points_text(llabs(points)).text,
              points < 0 ? "taken from" : "given to",
              is_team ? event_team_name(event, who.number) : event_label(event, who.number).text,
              request->reason.len ? ": " : "", SLICE_ARG(request->reason));
    if (!is_team && event->players->rank && !entrants_rank(event))
        return sink_out_of_memory(&files->job->sink);
    tell(files, who, points);
    return true;
}
