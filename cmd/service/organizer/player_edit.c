#include "cmd/service/organizer/player_edit.h"

#include <stdlib.h>

#include "cmd/service/event/section_boards.h"
#include "cmd/service/event/section_folder.h"
#include "cmd/service/organizer/player_entry.h"
#include "cmd/service/organizer/team_edit.h"
#include "formats/sheet/bye_request.h"
#include "lib/checklist/entry_checks.h"
#include "lib/event/player_details.h"
#include "lib/event/renumber.h"
#include "lib/event_edit/entrants.h"
#include "lib/event_edit/numbering.h"
#include "lib/pairing/systems.h"
#include "lib/players/name.h"
#include "lib/players/player_field.h"

MESSAGE(MSG_EDIT_MISTYPED_KEY, "no player has '{key}'; did you mean '{nearest}'? --force adds it");
MESSAGE(MSG_EDIT_KEY_OF_OTHER_VERB,
        "'{key}' is no detail of a player; --help lists the other verbs");
MESSAGE(MSG_EDIT_BYE, "byes are booked by the verb 'bye', as in 'bye PLAYER 3'");
MESSAGE(MSG_EDIT_NEW_KEY, "'{key}' is a new column, which is kept as text");
MESSAGE(MSG_EDIT_ID_TAKEN, "{player} has the id {id} already");
MESSAGE(MSG_EDIT_NAMESAKE, "{player} has that name too");
MESSAGE(MSG_EDIT_SQUAD, "a player's team is changed by 'remove' and 'add'");
MESSAGE(MSG_EDIT_CHANGED, "{player}: {key} is {new}, in place of {old}");
MESSAGE(MSG_EDIT_SET, "{player}: {key} is {new}");
MESSAGE(MSG_EDIT_CLEARED, "{player}: {key} is empty, in place of {old}");
MESSAGE(MSG_EDIT_UNCHANGED, "{player}: {key} is as it was");
MESSAGE(MSG_EDIT_RENUMBERED,
        "{name} is now number {number}; {count} starting numbers have changed");
MESSAGE(MSG_EDIT_NUMBERS_FROZEN,
        "the starting numbers stay, as the rules no longer let them change");
MESSAGE(MSG_EDIT_HAS_PLAYED, "{player} is paired in round {round}, and so stays on the list; "
                             "'withdraw' leaves them out of the rounds to come");
MESSAGE(MSG_EDIT_LAST_PLAYER, "{player} is the last player, and a report file needs one");
MESSAGE(MSG_EDIT_REMOVED, "{player} is removed");
MESSAGE(MSG_EDIT_SAME_SECTION, "{player} is in that section already");
MESSAGE(MSG_EDIT_MOVE_AFTER_PLAY, "{player} is paired in round {round}; --force withdraws them "
                                  "there, and enters them in {section} without those points");
MESSAGE(MSG_EDIT_LEAVES, "{player} moves to {section}");

bool player_edit_names_section(const struct event_files *files, struct slice key)
{
    struct buffer column = {0};

    if (files->is_folder)
        section_folder_add_column(files->path, &column);

    bool is_it = slice_is_caseless(key, "section") ||
                 (column.len && player_field_keys_equal(buffer_slice(&column), key));
    buffer_free(&column);
    return is_it;
}

bool player_edit_check_key(struct event_files *files, struct slice key)
{
    static const char *const others[] = {"no", "number", "points", "withdrawn", "rank", NULL};

    if (player_setting_is_detail(key) || checklist_is_bar_field(key))
        return true;
    for (size_t i = 0; i < files->count; i++) {
        const struct event *event = files->sections[i].edit.event;

        if (players_have_column(event->players, event->player_count, key))
            return true;
    }
    for (const char *const *other = others; *other; other++)
        if (slice_is_caseless(key, *other))
            return event_job_usage_error(files->job, MSG_EDIT_KEY_OF_OTHER_VERB, key);
    if (player_setting_nearest(key) && !files->force)
        return event_job_usage_error(files->job, MSG_EDIT_MISTYPED_KEY, key,
                                     player_setting_nearest(key));
    event_job_report(files->job, SEVERITY_NOTE, FINDING_EVENT_NOTE, files->path, MSG_EDIT_NEW_KEY,
                     key);
    return true;
}

static void tell_change(struct event_files *files, struct found_player who, struct slice key,
                        const struct buffer *old, const struct buffer *now)
{
    struct event *event = who.section->edit.event;

    if (slice_equal(buffer_slice(old), buffer_slice(now))) {
        event_files_tell(files, who.section, MSG_EDIT_UNCHANGED, PLAYER_LABEL(event, who.number),
                         key);
        return;
    }
    if (old->len && now->len)
        event_files_tell(files, who.section, MSG_EDIT_CHANGED, PLAYER_LABEL(event, who.number), key,
                         now, old);
    else
        event_files_tell(files, who.section, now->len ? MSG_EDIT_SET : MSG_EDIT_CLEARED,
                         PLAYER_LABEL(event, who.number), key, now->len ? now : old);
    event_log(event, "before round %d: %s has the %.*s '%.*s' in place of '%.*s'",
              event_paired_rounds(event) + 1, event_label(event, who.number).text, SLICE_ARG(key),
              SLICE_ARG(buffer_slice(now)), SLICE_ARG(buffer_slice(old)));
}

static bool change_detail(struct event_files *files, struct found_player who,
                          struct player_setting setting)
{
    struct event_edit *edit = &who.section->edit;
    struct player *player = event_player(edit->event, who.number);
    const char *club = player->club;
    struct buffer old = {0}, now = {0};
    struct finding why;

    if (bye_request_is_heading(setting.key) && setting.value.len)
        return event_job_usage_error(files->job, MSG_EDIT_BYE);
    if (!player_edit_check_key(files, setting.key))
        return false;
    player_setting_add_value(player, setting.key, &old);

    bool ok = player_setting_apply(edit->event, player, setting, &why) &&
              (!event_is_for_teams(edit->event) || strcmp(club, player->club) == 0 ||
               finding_set(&why, FINDING_REFUSED_CHANGE, MSG_EDIT_SQUAD));
    player_setting_add_value(player, setting.key, &now);
    if (ok)
        tell_change(files, who, setting.key, &old, &now);
    edit->event->failed |= old.failed || now.failed;
    buffer_free(&old);
    buffer_free(&now);
    return ok || event_edit_refuse(edit, &why);
}

static bool check_identity(struct event_files *files, const struct player *player,
                           const struct player *before)
{
    for (size_t i = 0; i < files->count; i++) {
        const struct event_edit *edit = &files->sections[i].edit;

        for (size_t k = 0; k < edit->event->player_count; k++) {
            const struct player *other = &edit->event->players[k];

            if (other != player && *player->id && strcmp(player->id, before->id) != 0 &&
                strcmp(other->id, player->id) == 0 && !players_are_one_who_moved(player, other))
                return event_job_fail(files->job, FINDING_REFUSED_CHANGE, edit->name,
                                      MSG_EDIT_ID_TAKEN, PLAYER_LABEL(edit->event, other->number),
                                      player->id);
            if (other != player && player->name != before->name &&
                player_names_compare(other->name, player->name) == 0)
                event_job_report(files->job, SEVERITY_WARNING, FINDING_NAMESAKES, edit->name,
                                 MSG_EDIT_NAMESAKE, PLAYER_LABEL(edit->event, other->number));
        }
    }
    return true;
}

/* Returns the player's number afterwards. */
static int follow_ratings(struct event_files *files, struct found_player who,
                          enum number_order order)
{
    struct event *event = who.section->edit.event;
    const char *name = event_player(event, who.number)->name;
    size_t moved = numbering_follow_ratings(event, order);

    for (size_t i = 0; moved && i < event->player_count; i++) {
        if (event->players[i].name != name)
            continue;
        event_files_tell(files, who.section, MSG_EDIT_RENUMBERED, name, event->players[i].number,
                         moved);
        return event->players[i].number;
    }
    return who.number;
}

bool player_edit_change(struct event_files *files, struct slice text,
                        struct player_settings settings)
{
    const struct player_setting *section = NULL;
    struct found_player who;

    if (event_files_team_named(files, text).number)
        return team_edit_change(files, event_files_team_named(files, text), settings);
    if (!event_files_find_player(files, text, &who))
        return false;

    struct event *event = who.section->edit.event;
    const struct player *player = event_player(event, who.number), before = *player;
    enum number_order order = numbering_order_of(event);
    for (size_t i = 0; i < settings.count; i++) {
        if (files->is_folder && player_edit_names_section(files, settings.items[i].key))
            section = &settings.items[i];
        else if (!change_detail(files, who, settings.items[i]))
            return false;
    }
    if (!check_identity(files, player, &before))
        return false;
    if (player_seeding_rating(player) != player_seeding_rating(&before) &&
        !numbering_is_open(event) && !event_is_for_teams(event))
        event_files_tell(files, who.section, MSG_EDIT_NUMBERS_FROZEN);
    who.number = follow_ratings(files, who, order);
    return !section || player_edit_move(files, who, section->value);
}

/* 0 if there is none. */
static int first_paired_round(const struct event *event, int number)
{
    for (int round = 1; round <= event_last_entry(event, number); round++)
        if (entry_was_paired(event_entry(event, number, round)))
            return round;
    /* A round robin's table and a knockout's bracket have a place for everybody. */
    return event_paired_rounds(event) && !pairing_system_of(event)->open_field &&
           !event_is_for_teams(event);
}

static bool take_out(struct found_player who)
{
    struct event_edit *edit = &who.section->edit;
    struct event *event = edit->event;
    bool competes = !event_is_for_teams(event);

    if (event->player_count == 1)
        return event_job_fail(edit->job, FINDING_REFUSED_CHANGE, edit->name, MSG_EDIT_LAST_PLAYER,
                              PLAYER_LABEL(event, who.number));
    if (competes && pairing_system_of(event)->count_rounds)
        event->planned_rounds = 0; /* they follow from the number of players */
    if (competes)
        numbering_keep_past_rounds(event);
    return event_remove_player(event, who.number) || sink_out_of_memory(&edit->job->sink);
}

static int by_falling_number(const void *left, const void *right)
{
    const struct found_player *a = left, *b = right;

    if (a->section != b->section)
        return a->section < b->section ? -1 : 1;
    return b->number - a->number;
}

static bool remove_one(struct event_files *files, struct found_player who)
{
    struct event *event = who.section->edit.event;
    int round = first_paired_round(event, who.number);

    if (round)
        return event_job_fail(files->job, FINDING_REFUSED_CHANGE, who.section->edit.name,
                              MSG_EDIT_HAS_PLAYED, PLAYER_LABEL(event, who.number), round);
    event_files_tell(files, who.section, MSG_EDIT_REMOVED, PLAYER_LABEL(event, who.number));
    event_log(event, "before round %d: %s is removed", event_paired_rounds(event) + 1,
              event_label(event, who.number).text);
    return take_out(who);
}

bool player_edit_remove(struct event_files *files, const struct found_player *players, size_t count)
{
    struct found_player *sorted = calloc(count + 1, sizeof(*sorted));
    bool ok = true;

    if (!sorted)
        return sink_out_of_memory(&files->job->sink);
    memcpy(sorted, players, count * sizeof(*sorted));
    qsort(sorted, count, sizeof(*sorted), by_falling_number);
    for (size_t i = 0; ok && i < count; i++)
        if (i == 0 || by_falling_number(&sorted[i - 1], &sorted[i]) != 0)
            ok = remove_one(files, sorted[i]);
    free(sorted);
    if (ok)
        section_boards_update(files);
    return ok;
}

/* The byes that were booked, and the check-in, go with the player. */
static void carry_over(struct found_player from, struct found_player to, int first_round)
{
    const struct event *old = from.section->edit.event;
    struct event *event = to.section->edit.event;
    const struct player *player = event_player(old, from.number);
    int last =
        player->withdrawn_from ? player->withdrawn_from - 1 : event_last_entry(old, from.number);

    event_player(event, to.number)->checked_in_round = player->checked_in_round;
    event_player(event, to.number)->fixed_board = player->fixed_board;
    for (int round = first_round; round <= last; round++) {
        enum entry_kind kind = event_entry(old, from.number, round).kind;
        struct finding why;

        if (entry_kind_is_bye(kind) && kind != event_entry(event, to.number, round).kind &&
            !entrants_book_bye(event, to.number, round, kind, &why))
            event_job_report(to.section->edit.job, SEVERITY_WARNING, why.code,
                             to.section->edit.name, &why.message);
    }
}

static void carry_penalties(struct found_player from, struct found_player to)
{
    const struct event *old = from.section->edit.event;
    struct event *event = to.section->edit.event;

    for (size_t i = 0; i < old->adjustment_count && !event_is_for_teams(old); i++) {
        const struct point_adjustment *given = &old->adjustments[i];
        struct point_adjustment *added =
            given->is_bonus && number_list_has(&given->who, from.number)
                ? event_add_adjustment(event)
                : NULL;

        if (!added)
            continue;
        *added = (struct point_adjustment){true, .round = event_paired_rounds(event),
                                           .points = given->points};
        event->failed |= !number_list_add(&added->who, to.number);
    }
}

static void link_entries(struct found_player from, struct found_player to)
{
    struct event *old = from.section->edit.event, *event = to.section->edit.event;
    struct player *left = event_player(old, from.number);
    struct buffer first = {0};

    buffer_add(&first, player_column(left, SLICE(FIRST_ENTRY_FIELD)));
    if (first.len == 0)
        buffer_printf(&first, "%s: %s", from.section->name, event_label(old, from.number).text);
    player_details_set_field(old, left, SLICE(MOVED_TO_FIELD), slice_of(to.section->name));
    player_details_set_field(old, left, SLICE(FIRST_ENTRY_FIELD), buffer_slice(&first));
    player_details_set_field(event, event_player(event, to.number), SLICE(FIRST_ENTRY_FIELD),
                             buffer_slice(&first));
    event->failed |= first.failed;
    buffer_free(&first);
}

bool player_edit_move(struct event_files *files, struct found_player who, struct slice name)
{
    struct event_section *section = event_files_find_section(files, name);
    struct event *old = who.section->edit.event;
    int round = first_paired_round(old, who.number);

    if (!section)
        return false;
    if (section == who.section) {
        event_files_tell(files, section, MSG_EDIT_SAME_SECTION, PLAYER_LABEL(old, who.number));
        return true;
    }
    if (round && !files->force)
        return event_job_fail(files->job, FINDING_REFUSED_CHANGE, who.section->edit.name,
                              MSG_EDIT_MOVE_AFTER_PLAY, PLAYER_LABEL(old, who.number), round,
                              section->name);
    event_files_tell(files, who.section, MSG_EDIT_LEAVES, PLAYER_LABEL(old, who.number),
                     section->name);
    event_log(old, "before round %d: %s moves to the section %s", event_paired_rounds(old) + 1,
              event_label(old, who.number).text, section->name);

    struct found_player entered = {
        section, player_entry_copy(files, section, event_player(old, who.number))};
    if (!entered.number)
        return false;
    carry_over(who, entered, round ? event_paired_rounds(old) + 1 : 1);
    if (round) {
        link_entries(who, entered);
        entrants_withdraw(old, who.number);
    } else {
        carry_penalties(who, entered);
        if (!take_out(who))
            return false;
    }
    section_boards_update(files);
    return true;
}
