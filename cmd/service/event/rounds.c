#include "cmd/service/event/rounds.h"

#include "lib/checklist/manual_pairing.h"
#include "lib/event/check_in.h"
#include "lib/event_edit/manual_boards.h"
#include "lib/event_edit/match_amend.h"
#include "lib/pairing/pairing.h"

PLURAL_MESSAGE(MSG_ROUNDS_NOT_CHECKED_IN,
               "{count} player has not checked in, and is paired; 'event FILE checkin --close' "
               "would rest them",
               "{count} players have not checked in, and are paired; 'event FILE checkin --close' "
               "would rest them");
MESSAGE(MSG_ROUNDS_MATCHES_ARE_SET,
        "the round's matches are published; in a Swiss, --unpair with --pair pairs it anew, and in "
        "a league a sheet with home and away turns a match round");

bool rounds_pair_any_field(struct event_edit *edit, const struct board *fixed, size_t count)
{
    struct file_sink in_file = {&edit->job->sink, edit->name};
    struct sink sink = file_sink_open(&in_file);

    if (pairing_needs_lots(edit->event))
        event_edit_record_seed(edit);
    if (!pairing_next(edit->event, fixed, count, &sink))
        return false;
    if (count)
        checklist_review_manual_round(edit->event, event_paired_rounds(edit->event), &sink);
    return true;
}

bool rounds_pair_next(struct event_edit *edit, const struct board *fixed, size_t count)
{
    struct check_in_count check_in = check_in_count(edit->event);

    if (check_in_is_open(check_in))
        event_job_report(edit->job, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, edit->name,
                         MSG_ROUNDS_NOT_CHECKED_IN, check_in.absent);
    if (edit->event->player_count >= 2 || event_is_for_teams(edit->event) ||
        !pairing_knows_system(edit->event, NULL))
        return rounds_pair_any_field(edit, fixed, count);
    event_job_report(edit->job, SEVERITY_ERROR, FINDING_NO_PAIRING, edit->name,
                     MSG_PAIRING_TOO_FEW_PLAYERS);
    return false;
}

bool rounds_set_boards(struct event_edit *edit, const struct board *boards, size_t count)
{
    struct file_sink in_file = {&edit->job->sink, edit->name};
    struct sink sink = file_sink_open(&in_file);
    struct finding why;

    if (event_is_for_teams(edit->event))
        return event_job_fail(edit->job, FINDING_REFUSED_CHANGE, edit->name,
                              MSG_ROUNDS_MATCHES_ARE_SET);

    int round = rounds_present(edit->event);
    if (round == event_play_off_round(edit->event) ||
        event_play_off(edit->event, round, boards->white)) {
        for (size_t i = 0; i < count; i++)
            if (!match_amend_stage_colours(edit->event, round, boards[i], &why))
                return event_edit_refuse(edit, &why);
        return true;
    }
    if (!manual_boards_set(edit->event, boards, count, &sink, &why))
        return event_edit_refuse(edit, &why);
    checklist_review_manual_round(edit->event, round, &sink);
    return true;
}

bool rounds_last_is_open(const struct event *event, bool counts_adjourned)
{
    int round = pairing_present_round(event);

    for (size_t i = 0; i < event->player_count; i++) {
        struct event_entry entry = event_entry(event, event->players[i].number, round);

        if (entry.kind == ENTRY_PENDING && (counts_adjourned || !entry.adjourned))
            return true;
    }
    return event_round_awaits_scores(event, round) ||
           event_has_play_off_games_out(event, rounds_present(event));
}

int rounds_present(const struct event *event)
{
    return event_play_off_round(event) ? event_play_off_round(event) : pairing_present_round(event);
}
