#include "cmd/service/event/event_changes.h"

#include "cmd/service/event/event_inputs.h"
#include "cmd/service/event/event_load.h"
#include "cmd/service/event/match_changes.h"
#include "cmd/service/event/team_changes.h"
#include "formats/trf/trf.h"
#include "lib/base/array.h"
#include "lib/base/intern.h"
#include "lib/base/text.h"
#include "lib/checklist/entry_checks.h"
#include "lib/checklist/result_checks.h"
#include "lib/event/board_numbers.h"
#include "lib/event_edit/amend.h"
#include "lib/event_edit/entrants.h"
#include "lib/event_edit/schedule.h"
#include "lib/event_edit/squads.h"
#include "lib/event_edit/team_amend.h"
#include "lib/pairing/pairing.h"

MESSAGE(MSG_ENTRY_KNOWN, "{player} is in the event already");
MESSAGE(MSG_ENTRY_KNOWN_WITHDRAWN,
        "{player} is in the event already, and has withdrawn; --rejoin takes that back");
MESSAGE(MSG_ENTRY_NAMESAKE, "{player} enters beside {other}, as another player");
MESSAGE(MSG_ENTRY_WITHOUT_TEAM, "{player} is in no squad, because the list names no team");
MESSAGE(MSG_ENTRY_TOO_LATE, "the event has begun");
MESSAGE(MSG_ENTRY_EVENT_FULL, "an event has at most {limit} players");
MESSAGE(MSG_ENTRY_BAD_PLAYER, "a player has a UTF-8 name and a rating from 0 to {limit}");
MESSAGE(MSG_CHANGES_BARRED, "{barred} by the field half-byes; --force books it all the same");
MESSAGE(MSG_CHANGES_COUNTS_AS_ABSENT,
        "{player} has no game in round {round}, and counts as absent; --bye can say otherwise");
MESSAGE(MSG_CHANGES_STILL_ABSENT,
        "{player} is still down as absent from round {round}; --rejoin changes that");

static int round_of(const struct event_change *change, int usual)
{
    return change->names_round ? change->round : usual;
}

static bool enter_result(struct event_edit *edit, const struct event_change *change, int last_round)
{
    struct finding why;

    return amend_result(edit->event, round_of(change, last_round), change->board, change->outcome,
                        &why) ||
           event_edit_refuse(edit, &why);
}

static bool adjourn(struct event_edit *edit, const struct event_change *change, int last_round)
{
    struct finding why;

    return amend_adjourn(edit->event, round_of(change, last_round), change->board, &why) ||
           event_edit_refuse(edit, &why);
}

/* One list of late entries, which are taken from the strongest down. */
struct late_list {
    const char *path;
    int last_number;     /* of the entrant before */
    struct intern names; /* of the event's players, folded */
    struct buffer folded;
};

/* False if the name is known to be new. */
static bool note_name(struct late_list *late, const char *name)
{
    size_t count = late->names.count;

    buffer_clear(&late->folded);
    text_add_folded(&late->folded, slice_of(name));
    late->folded.failed |= intern_add(&late->names, buffer_slice(&late->folded)) == INTERN_NONE;
    return late->names.count == count;
}

static void warn_of_namesakes(struct event_edit *edit, const char *path, int number)
{
    const struct event *event = edit->event;
    const char *name = event_player(event, number)->name;

    for (size_t i = 0; i < event->player_count; i++) {
        const struct player *other = &event->players[i];

        if (other->number != number && player_names_compare(other->name, name) == 0)
            event_job_report(edit->job, SEVERITY_WARNING, FINDING_NAMESAKES, path,
                             MSG_ENTRY_NAMESAKE, PLAYER_LABEL(event, number),
                             PLAYER_LABEL(event, other->number));
    }
}

static bool enter_late(struct event_edit *edit, struct late_list *late,
                       const struct player *entrant)
{
    struct event *event = edit->event;
    const struct player *known = entrants_find_same(event, entrant);
    struct sink sink = event_edit_sink(edit);
    struct finding why;

    if (known) {
        event_job_report(edit->job, SEVERITY_NOTE, FINDING_EVENT_NOTE, late->path,
                         known->withdrawn_from ? MSG_ENTRY_KNOWN_WITHDRAWN : MSG_ENTRY_KNOWN,
                         PLAYER_LABEL(event, known->number));
        return true;
    }
    if (event->player_count >= TRF_MAX_PLAYERS)
        return event_job_fail(edit->job, FINDING_LIMIT, edit->name, MSG_ENTRY_EVENT_FULL,
                              TRF_MAX_PLAYERS);

    int stronger = event_is_for_teams(event) ? 0 : late->last_number;
    int number = late->last_number =
        entrants_add(event, entrant, edit->keeps_numbers ? INT16_MAX : stronger, &why);
    if (!number || (event_is_for_teams(event) && *entrant->club &&
                    !squads_add_player(event, number, entrant->club, entrant->list_board, &why)))
        return event_edit_refuse(edit, &why);
    if (event_is_for_teams(event) && !*entrant->club)
        event_job_report(edit->job, SEVERITY_WARNING, FINDING_MISSING_DATA, late->path,
                         MSG_ENTRY_WITHOUT_TEAM, PLAYER_LABEL(event, number));
    checklist_review_late_entry(event, number, &sink);
    if (note_name(late, entrant->name))
        warn_of_namesakes(edit, late->path, number);
    return (!late->folded.failed && number_list_add(&edit->late_numbers, number)) ||
           sink_out_of_memory(&edit->job->sink);
}

static bool add_list(struct event_edit *edit, const struct event_change *change)
{
    struct event *list = change->list ? change->list : event_load_players(edit->job, change->path);
    struct late_list late = {.path = change->path};
    bool ok = list != NULL;

    /* A squad's late players take their places in the order of the list. */
    if (ok && !event_is_for_teams(edit->event))
        entrants_number(list);
    for (size_t i = 0; ok && i < edit->event->player_count; i++)
        note_name(&late, edit->event->players[i].name);
    for (size_t i = 0; ok && i < list->player_count; i++)
        ok = enter_late(edit, &late, &list->players[i]);
    intern_free(&late.names);
    buffer_free(&late.folded);
    if (!change->list)
        event_free(list);
    return ok;
}

/* The player gets the next starting number, whatever the rating. */
static bool add_name(struct event_edit *edit, struct slice name, int rating)
{
    struct event_job *job = edit->job;
    struct event *event = edit->event;

    if (event_paired_rounds(event) > 0)
        return event_job_fail(job, FINDING_REFUSED_CHANGE, edit->name, MSG_ENTRY_TOO_LATE);
    if (event->player_count >= TRF_MAX_PLAYERS)
        return event_job_fail(job, FINDING_LIMIT, edit->name, MSG_ENTRY_EVENT_FULL,
                              TRF_MAX_PLAYERS);
    if (!name.len || !text_is_utf8(name) || rating < 0 || rating > EVENT_MAX_RATING)
        return event_job_usage_error(job, MSG_ENTRY_BAD_PLAYER, EVENT_MAX_RATING);

    struct player *player = event_add_player(event);
    if (player) {
        player->name = event_text(event, name.data, name.len);
        player->rating = rating;
    }
    return (player && !event->failed) || sink_out_of_memory(&job->sink);
}

static bool book_bye(struct event_edit *edit, int number, int round, enum entry_kind kind)
{
    struct event *event = edit->event;
    bool is_new = event_entry(event, number, round).kind != kind;
    struct sink sink = event_edit_sink(edit);
    struct finding why;

    if (is_new && kind == ENTRY_HALF_BYE && edit->enforces_bars && !edit->force &&
        checklist_bars_half_byes(event_player(event, number)))
        return event_job_fail(
            edit->job, FINDING_BARRED_BYE, edit->name, MSG_CHANGES_BARRED,
            MESSAGE_OF(MSG_CHECKLIST_BARRED_FROM_BYE, PLAYER_LABEL(event, number)));
    if (!entrants_book_bye(event, number, round, kind, &why))
        return event_edit_refuse(edit, &why);
    if (is_new)
        checklist_review_bye(event, number, round, &sink);
    return true;
}

static bool change_player(struct event_edit *edit, const struct event_change *change,
                          int last_round)
{
    struct event *event = edit->event;
    int number = change->number ? change->number : event_edit_find_player(edit, change->player);
    struct finding why;
    bool ok = true;

    if (!number)
        return false;
    if (change->kind == CHANGE_WITHDRAW)
        entrants_withdraw(event, number);
    else if (change->kind == CHANGE_REJOIN)
        entrants_rejoin(event, number);
    else if (change->kind == CHANGE_ADVANCE)
        ok = amend_advance(event, number, &why);
    else
        return book_bye(edit, number, round_of(change, last_round + 1), change->bye);
    return ok || event_edit_refuse(edit, &why);
}

static bool make_change(struct event_edit *edit, const struct event_change *change, int last_round)
{
    if (change->unreadable)
        return event_job_usage_error(edit->job, change->unreadable);

    int round = round_of(change, MAX(last_round, event_play_off_round(edit->event)));
    if (match_changes_concern(edit->event, change, round))
        return match_changes_apply(edit, change, round);
    if (!change->number && team_changes_concern(edit->event, change))
        return team_changes_apply(edit, change,
                                  round_of(change, last_round + (change->kind == CHANGE_BYE)));
    switch (change->kind) {
    case CHANGE_LINEUP:
        return team_changes_set_lineups(edit, change,
                                        (struct lineup_rounds){last_round, 1, EVENT_MAX_ROUNDS});
    case CHANGE_RESULT:
        return enter_result(edit, change, last_round);
    case CHANGE_ADJOURN:
        return adjourn(edit, change, last_round);
    case CHANGE_ADD_LIST:
        return add_list(edit, change);
    case CHANGE_ADD_NAME:
        return add_name(edit, slice_trim(change->player), change->rating);
    default:
        return change_player(edit, change, last_round);
    }
}

static bool apply(struct event_edit *edit, const struct event_change *change, int last_round)
{
    bool is_result = change->kind == CHANGE_RESULT || change->kind == CHANGE_SCORE;
    struct earlier_results before =
        checklist_results_of(edit->event, is_result ? round_of(change, last_round) : 0);
    struct sink sink = event_edit_sink(edit);
    bool ok = make_change(edit, change, last_round);

    if (ok)
        checklist_review_results(edit->event, &before, edit->running_round, &sink);
    earlier_results_free(&before);
    return ok;
}

bool event_changes_apply_one(struct event_edit *edit, const struct event_change *change)
{
    return apply(edit, change, pairing_present_round(edit->event));
}

static bool have_kind(const struct event_changes *changes, enum change_kind kind)
{
    for (size_t i = 0; i < changes->count; i++)
        if (changes->items[i].kind == kind)
            return true;
    return false;
}

bool event_changes_have_results(const struct event_changes *changes)
{
    return changes->game_path_count || have_kind(changes, CHANGE_RESULT) ||
           have_kind(changes, CHANGE_SCORE);
}

bool event_changes_have_lineups(const struct event_changes *changes)
{
    return have_kind(changes, CHANGE_LINEUP);
}

static bool unpair(struct event_edit *edit)
{
    const struct event *event = edit->event;
    int round = pairing_present_round(event);
    bool is_play_off = event_play_off_round(event) != 0;
    struct finding why;

    if (!amend_unpair(edit->event, edit->force, &why))
        return event_edit_refuse(edit, &why);
    for (size_t i = 0; !is_play_off && i < event->player_count; i++) {
        const struct player *player = &event->players[i];

        if (event_entry(event, player->number, round).kind == ENTRY_ZERO_BYE &&
            !player->withdrawn_from)
            event_job_report(edit->job, SEVERITY_NOTE, FINDING_EVENT_NOTE, edit->name,
                             MSG_CHANGES_STILL_ABSENT, PLAYER_LABEL(event, player->number), round);
    }
    return true;
}

static bool has_ranks(const struct event *event)
{
    for (size_t i = 0; i < event->player_count; i++)
        if (event->players[i].rank)
            return true;
    return false;
}

static bool set_lineups(struct event_edit *edit, const struct event_changes *changes, int first,
                        int last)
{
    const struct lineup_rounds rounds = {edit->lineup_round, first, last};

    for (size_t i = 0; first <= last && i < changes->count; i++)
        if (changes->items[i].kind == CHANGE_LINEUP &&
            !team_changes_set_lineups(edit, &changes->items[i], rounds))
            return false;
    return true;
}

bool event_changes_apply_later_lineups(struct event_edit *edit, const struct event_changes *changes,
                                       int paired)
{
    return set_lineups(edit, changes, paired + 1, INT16_MAX);
}

static bool apply_kind(struct event_edit *edit, const struct event_changes *changes,
                       enum change_kind kind, int round)
{
    for (size_t i = 0; i < changes->count; i++)
        if (changes->items[i].kind == kind && !apply(edit, &changes->items[i], round))
            return false;
    return true;
}

static bool import_games(struct event_edit *edit, const struct event_changes *changes)
{
    if (changes->games)
        return event_inputs_import_read(changes->games, edit->event);
    return !changes->game_path_count ||
           event_inputs_import_results(edit->job, changes->game_paths, changes->game_path_count,
                                       edit->event);
}

static bool take_results(struct event_edit *edit, const struct event_changes *changes)
{
    struct event *event = edit->event;
    int present = pairing_present_round(event), paired = event_paired_rounds(event);
    int published = schedule_extend(event);
    bool is_extended = event_paired_rounds(event) > published;

    if (!set_lineups(edit, changes, paired + 1, event_paired_rounds(event)))
        return false;
    if (!import_games(edit, changes))
        return false;
    /* In a Swiss, the games may have brought a round of their own. */
    if (!is_extended && event_paired_rounds(event) > paired)
        present = event_paired_rounds(event);
    for (int round = paired + 1; !is_extended && round <= event_paired_rounds(event); round++)
        if (!board_numbers_adopt(event, round))
            return sink_out_of_memory(&edit->job->sink);
    if (!apply_kind(edit, changes, CHANGE_RESULT, present) ||
        !apply_kind(edit, changes, CHANGE_SCORE, present) ||
        (event_is_for_teams(event) && !team_amend_settle(event, &edit->job->sink)))
        return false;
    schedule_trim(event, published);
    return !has_ranks(event) || entrants_rank(event) || sink_out_of_memory(&edit->job->sink);
}

/* Games that bring their own round cannot tell who had its bye. */
static void warn_of_missing(struct event_edit *edit, int first_round, int last_round)
{
    const struct event *event = edit->event;

    if (!pairing_system_of(event)->open_field || event_is_for_teams(event))
        return;
    for (int round = first_round; round <= last_round; round++)
        for (size_t i = 0; i < event->player_count; i++)
            if (event_expects(event, &event->players[i], round))
                event_job_report(edit->job, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, edit->name,
                                 MSG_CHANGES_COUNTS_AS_ABSENT,
                                 PLAYER_LABEL(event, event->players[i].number), round);
}

bool event_changes_apply(struct event_edit *edit, const struct event_changes *changes)
{
    if (changes->unpair && !unpair(edit))
        return false;

    int paired = event_paired_rounds(edit->event);
    edit->running_round = event_round_has_games_out(edit->event, paired) ? paired : 0;
    edit->lineup_round = MAX(pairing_present_round(edit->event), 1);
    if (!set_lineups(edit, changes, 1, paired) ||
        ((event_changes_have_results(changes) || event_changes_have_lineups(changes)) &&
         !take_results(edit, changes)))
        return false;
    for (enum change_kind kind = CHANGE_SCORE + 1; kind < CHANGE_KIND_COUNT; kind++)
        if (!apply_kind(edit, changes, kind, pairing_present_round(edit->event)))
            return false;
    warn_of_missing(edit, paired + 1, event_paired_rounds(edit->event));
    return match_changes_finish(edit);
}
