#include "cmd/service/organizer/check_in_changes.h"

#include <stdlib.h>

#include "cmd/service/event/event_changes.h"
#include "cmd/service/organizer/player_edit.h"
#include "lib/event/check_in.h"
#include "lib/event_edit/entrants.h"
#include "lib/pairing/pairing.h"

MESSAGE(MSG_CHECK_IN_NO_ROUND, "no round is left to check in for");
MESSAGE(MSG_CHECK_IN_TEAMS, "a team event has line-ups, and no check-in");
MESSAGE(MSG_CHECK_IN_WITHDRAWN, "{player} has withdrawn; 'rejoin' brings them back first");
MESSAGE(MSG_CHECK_IN_HAS_BYE,
        "{player} has a {kind} in round {round}; 'bye --cancel' takes it back");
MESSAGE(MSG_CHECK_IN_PRESENT, "{player} is checked in for round {round}");
MESSAGE(MSG_CHECK_IN_ABSENT, "{player} is not checked in");
MESSAGE(MSG_CHECK_IN_BYE_CANCELLED, "{player} will be paired after all");
MESSAGE(MSG_CHECK_IN_COUNT, "{present} of {expected} players are checked in for round {round}");
MESSAGE(MSG_CHECK_IN_NOBODY, "nobody has checked in here, so nobody is taken out");
MESSAGE(MSG_CHECK_IN_RESTS, "{player} is absent, and is not paired in round {round}");
MESSAGE(MSG_CHECK_IN_DROPPED, "{player} is absent, and is withdrawn");

static bool can_check_in(const struct event_section *section)
{
    const struct event_edit *edit = &section->edit;

    if (event_is_for_teams(edit->event))
        return event_job_fail(edit->job, FINDING_REFUSED_CHANGE, edit->name, MSG_CHECK_IN_TEAMS);
    return !pairing_is_finished(edit->event) ||
           event_job_fail(edit->job, FINDING_REFUSED_CHANGE, edit->name, MSG_CHECK_IN_NO_ROUND);
}

bool check_in_mark(struct event_files *files, struct found_player who, bool is_present)
{
    struct event *event = who.section->edit.event;
    struct player *player = event_player(event, who.number);
    int round = event_paired_rounds(event) + 1;
    enum entry_kind kind = event_entry(event, who.number, round).kind;

    if (!can_check_in(who.section))
        return false;
    if (is_present && player->withdrawn_from)
        return event_job_fail(files->job, FINDING_REFUSED_CHANGE, who.section->edit.name,
                              MSG_CHECK_IN_WITHDRAWN, PLAYER_LABEL(event, who.number));
    if ((player->checked_in_round == round) != is_present)
        event_log(event, "before round %d: %s %s", round, event_label(event, who.number).text,
                  is_present ? "checks in" : "is not checked in after all");
    player->checked_in_round = is_present ? round : 0;
    if (!is_present) {
        event_files_tell(files, who.section, MSG_CHECK_IN_ABSENT, PLAYER_LABEL(event, who.number));
        return true;
    }
    event_files_tell(files, who.section, MSG_CHECK_IN_PRESENT, PLAYER_LABEL(event, who.number),
                     round);
    if (kind == ENTRY_ZERO_BYE) {
        entrants_cancel_bye(event, who.number, round);
        event_files_tell(files, who.section, MSG_CHECK_IN_BYE_CANCELLED,
                         PLAYER_LABEL(event, who.number));
    } else if (kind != ENTRY_BLANK) {
        event_job_report(files->job, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT,
                         who.section->edit.name, MSG_CHECK_IN_HAS_BYE,
                         PLAYER_LABEL(event, who.number), entry_kind_name(kind), round);
    }
    return true;
}

/* Of several sections, those that are over are passed over. */
static bool takes_part(const struct event_files *files, const struct event_section *section)
{
    return event_files_means(files, section) &&
           (files->chosen || !pairing_is_finished(section->edit.event));
}

bool check_in_mark_all(struct event_files *files)
{
    for (struct event_section *s = files->sections; s < files->sections + files->count; s++) {
        struct event *event = s->edit.event;
        int round = event_paired_rounds(event) + 1;

        if (!takes_part(files, s))
            continue;
        if (!can_check_in(s))
            return false;
        if (check_in_count(event).absent)
            event_log(event, "before round %d: everybody checks in", round);
        for (size_t i = 0; i < event->player_count; i++)
            if (check_in_awaits(event, &event->players[i], round))
                event->players[i].checked_in_round = round;
    }
    return true;
}

static bool take_out(struct event_files *files, struct found_player who, enum absent_fate fate)
{
    struct event_edit *edit = &who.section->edit;
    int round = event_paired_rounds(edit->event) + 1;

    if (fate == ABSENT_DROP) {
        event_files_tell(files, who.section, MSG_CHECK_IN_DROPPED,
                         PLAYER_LABEL(edit->event, who.number));
        return event_changes_apply_one(
            edit, &(struct event_change){CHANGE_WITHDRAW, .number = who.number});
    }
    event_files_tell(files, who.section, MSG_CHECK_IN_RESTS, PLAYER_LABEL(edit->event, who.number),
                     round);
    return event_changes_apply_one(edit, &(struct event_change){CHANGE_BYE, .number = who.number,
                                                                .names_round = true, .round = round,
                                                                .bye = ENTRY_ZERO_BYE});
}

static bool close_section(struct event_files *files, struct event_section *section,
                          enum absent_fate fate)
{
    const struct event *event = section->edit.event;
    struct found_player *gone = calloc(event->player_count + 1, sizeof(*gone));
    int round = event_paired_rounds(event) + 1;
    size_t count = 0;
    bool ok = true;

    if (!gone)
        return sink_out_of_memory(&files->job->sink);
    for (size_t i = 0; ok && i < event->player_count; i++) {
        const struct found_player who = {section, event->players[i].number};

        if (!check_in_awaits(event, &event->players[i], round))
            continue;
        if (fate == ABSENT_DROP && round == 1)
            gone[count++] = who;
        else
            ok = take_out(files, who, fate);
    }
    ok = ok && (count == 0 || player_edit_remove(files, gone, count));
    free(gone);
    return ok;
}

bool check_in_close(struct event_files *files, enum absent_fate fate)
{
    bool has_closed = false;

    for (struct event_section *s = files->sections; s < files->sections + files->count; s++)
        has_closed |= takes_part(files, s) && check_in_count(s->edit.event).present;
    if (!has_closed)
        return event_job_fail(files->job, FINDING_REFUSED_CHANGE, files->path, MSG_CHECK_IN_NOBODY);
    for (struct event_section *s = files->sections; s < files->sections + files->count; s++) {
        if (!takes_part(files, s))
            continue;
        if (!check_in_count(s->edit.event).present)
            event_job_report(files->job, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, s->edit.name,
                             MSG_CHECK_IN_NOBODY);
        else if (!can_check_in(s) || !close_section(files, s, fate))
            return false;
    }
    return true;
}

void check_in_tell(struct event_files *files, bool names_absent)
{
    for (struct event_section *s = files->sections; s < files->sections + files->count; s++) {
        const struct event *event = s->edit.event;
        struct check_in_count count = check_in_count(event);
        int round = event_paired_rounds(event) + 1;

        if (!takes_part(files, s) || (!names_absent && !event->log_count))
            continue;
        for (size_t i = 0; names_absent && i < event->player_count; i++)
            if (check_in_awaits(event, &event->players[i], round))
                event_files_tell(files, s, MSG_CHECK_IN_ABSENT,
                                 PLAYER_LABEL(event, event->players[i].number));
        event_files_tell(files, s, MSG_CHECK_IN_COUNT, count.present, count.present + count.absent,
                         round);
    }
}
