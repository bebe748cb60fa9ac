#include "cmd/service/organizer/attendance.h"

#include "cmd/service/event/event_changes.h"
#include "lib/event_edit/entrants.h"
#include "lib/event_edit/squads.h"
#include "lib/pairing/pairing.h"

MESSAGE(MSG_ATTEND_BYE, "{player} has a {kind} in round {round}");
MESSAGE(MSG_ATTEND_HAS_WITHDRAWN, "{player} has withdrawn; 'rejoin' brings them back first");
MESSAGE(MSG_ATTEND_NO_BYE, "{player} has no bye booked for round {round}");
MESSAGE(MSG_ATTEND_NO_BYES, "{player} has no bye booked for a round to come");
MESSAGE(MSG_ATTEND_WHICH_BYE, "{player} has several byes booked; name the round");
MESSAGE(MSG_ATTEND_BYE_IS_PAST,
        "round {round} is paired without {player}; 'pairing --unpair' takes the round back");
MESSAGE(MSG_ATTEND_CANCELLED, "{player} has no bye in round {round} after all, and will be paired");
MESSAGE(MSG_ATTEND_BYE_LOST, "the bye of {player} in round {round} is cancelled");
MESSAGE(MSG_ATTEND_TEAM_BYES, "'rejoin' cancels the byes of a team");
MESSAGE(MSG_ATTEND_WITHDRAWS, "{player} is withdrawn from round {round} on");
MESSAGE(MSG_ATTEND_STILL_OUT, "the game of {player} in round {round} still needs its result");
MESSAGE(MSG_ATTEND_REJOINS, "{player} plays every round from round {round} on");

/* A player, or else a team. */
struct attendee {
    struct event_section *section;
    int player, team;
    struct slice text;
};

static bool find_attendee(struct event_files *files, struct slice text, struct attendee *out)
{
    struct found_player found;

    for (size_t i = 0; i < files->count; i++) {
        struct event_section *section = &files->sections[i];
        const struct event *event = section->edit.event;
        int team = event_files_means(files, section) && event_is_for_teams(event)
                       ? squads_find_team(event, text, NULL)
                       : 0;

        if (team) {
            *out = (struct attendee){section, 0, team, text};
            return true;
        }
    }
    if (!event_files_find_player(files, text, &found))
        return false;
    *out = (struct attendee){found.section, found.number};
    return true;
}

static struct message label_of(const struct attendee *who)
{
    const struct event *event = who->section->edit.event;
    struct message label;

    if (who->team)
        message_set(&label, MSG_VERBATIM, event_team_name(event, who->team));
    else
        message_set_view(&label, PLAYER_LABEL(event, who->player));
    return label;
}

static bool apply(const struct attendee *who, struct event_change change)
{
    change.number = who->player;
    change.player = who->text;
    return event_changes_apply_one(&who->section->edit, &change);
}

static bool refuse(const struct attendee *who, struct message_view cause)
{
    const struct event_edit *edit = &who->section->edit;

    return event_job_fail_view(edit->job, FINDING_REFUSED_CHANGE, edit->name, cause);
}

static int withdrawn_from(const struct attendee *who)
{
    const struct event *event = who->section->edit.event;

    return who->team ? event_team(event, who->team)->withdrawn_from
                     : event_player(event, who->player)->withdrawn_from;
}

bool attendance_book_byes(struct event_files *files, struct slice text,
                          const struct bye_request *request)
{
    struct attendee who;

    if (!find_attendee(files, text, &who))
        return false;

    struct message label = label_of(&who);
    for (size_t i = 0; i == 0 || i < request->count; i++) {
        int round = request->count ? request->rounds[i]
                                   : pairing_present_round(who.section->edit.event) + 1;
        enum entry_kind kind = request->count ? request->kinds[i] : request->kind;

        if (withdrawn_from(&who) && round >= withdrawn_from(&who))
            return refuse(&who, MESSAGE_OF(MSG_ATTEND_HAS_WITHDRAWN, &label));
        if (!apply(&who, (struct event_change){CHANGE_BYE, .names_round = true, .round = round,
                                               .bye = kind}))
            return false;
        event_files_tell(files, who.section, MSG_ATTEND_BYE, &label, entry_kind_name(kind), round);
    }
    return true;
}

static bool cancel_bye(struct event_files *files, const struct attendee *who, int round)
{
    struct event *event = who->section->edit.event;
    struct message label = label_of(who);

    if (!entry_kind_is_bye(event_entry(event, who->player, round).kind))
        return refuse(who, MESSAGE_OF(MSG_ATTEND_NO_BYE, &label, round));
    if (round <= event_paired_rounds(event))
        return refuse(who, MESSAGE_OF(MSG_ATTEND_BYE_IS_PAST, round, &label));
    entrants_cancel_bye(event, who->player, round);
    event_files_tell(files, who->section, MSG_ATTEND_CANCELLED, &label, round);
    return true;
}

bool attendance_cancel_byes(struct event_files *files, struct slice text,
                            const struct bye_request *request)
{
    struct attendee who;
    int only = 0;

    if (!find_attendee(files, text, &who))
        return false;

    const struct event *event = who.section->edit.event;
    struct message label = label_of(&who);
    if (who.team)
        return refuse(&who, MESSAGE_OF(MSG_ATTEND_TEAM_BYES));
    if (withdrawn_from(&who))
        return refuse(&who, MESSAGE_OF(MSG_ATTEND_HAS_WITHDRAWN, &label));
    for (size_t i = 0; i < request->count; i++)
        if (!cancel_bye(files, &who, request->rounds[i]))
            return false;
    if (request->count)
        return true;
    for (int round = event_last_entry(event, who.player); round > event_paired_rounds(event);
         round--) {
        if (!entry_kind_is_bye(event_entry(event, who.player, round).kind))
            continue;
        if (only)
            return refuse(&who, MESSAGE_OF(MSG_ATTEND_WHICH_BYE, &label));
        only = round;
    }
    return only ? cancel_bye(files, &who, only)
                : refuse(&who, MESSAGE_OF(MSG_ATTEND_NO_BYES, &label));
}

static void tell_of_lost_byes(struct event_files *files, const struct attendee *who)
{
    const struct event *event = who->section->edit.event;
    struct message label = label_of(who);

    if (who->team || withdrawn_from(who))
        return;
    for (int round = event_paired_rounds(event) + 1; round <= event_last_entry(event, who->player);
         round++)
        if (entry_kind_is_bye(event_entry(event, who->player, round).kind))
            event_files_tell(files, who->section, MSG_ATTEND_BYE_LOST, &label, round);
}

static bool change_and_cancel_byes(struct event_files *files, struct slice text,
                                   enum change_kind kind, struct attendee *who)
{
    if (!find_attendee(files, text, who))
        return false;
    tell_of_lost_byes(files, who);
    return apply(who, (struct event_change){kind});
}

bool attendance_withdraw(struct event_files *files, struct slice text)
{
    struct attendee who;

    if (!change_and_cancel_byes(files, text, CHANGE_WITHDRAW, &who))
        return false;

    const struct event *event = who.section->edit.event;
    int round = pairing_present_round(event);
    struct message label = label_of(&who);
    event_files_tell(files, who.section, MSG_ATTEND_WITHDRAWS, &label, withdrawn_from(&who));
    if (event_entry(event, who.player, round).kind == ENTRY_PENDING)
        event_files_tell(files, who.section, MSG_ATTEND_STILL_OUT, &label, round);
    return true;
}

bool attendance_rejoin(struct event_files *files, struct slice text)
{
    struct attendee who;

    if (!change_and_cancel_byes(files, text, CHANGE_REJOIN, &who))
        return false;

    struct message label = label_of(&who);
    event_files_tell(files, who.section, MSG_ATTEND_REJOINS, &label,
                     pairing_published_rounds(who.section->edit.event) + 1);
    return true;
}
