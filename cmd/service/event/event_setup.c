#include "cmd/service/event/event_setup.h"

#include "cmd/service/event/entry_list.h"
#include "cmd/service/event/match_setup.h"
#include "cmd/service/event/rescoring.h"
#include "cmd/service/event/team_setup.h"
#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/checklist/setting_checks.h"
#include "lib/event/reported/scoring.h"
#include "lib/event_edit/entrants.h"
#include "lib/event_edit/squads.h"
#include "lib/pairing/event_type.h"
#include "lib/pairing/lots.h"
#include "lib/pairing/past_rounds.h"
#include "lib/pairing/systems.h"
#include "lib/pairing/team_view.h"
#include "lib/standings/tiebreak.h"

MESSAGE(MSG_SETUP_OTHER_SYSTEM, "the event has begun under another system; --force changes it");
MESSAGE(MSG_SETUP_ROUNDS_RANGE, "--rounds takes a number from {fewest} to {most} here");
MESSAGE(MSG_SETUP_UNEVEN_ROUNDS, "the table of these players has {table} rounds, and with {rounds} "
                                 "they do not all meet equally often");
MESSAGE(MSG_SETUP_RULES_OF_OTHER_GAME, "the rules '{rules}' are not made for {game}");
MESSAGE(MSG_SETUP_OTHER_SEED, "the event's lots have been drawn from another seed");
MESSAGE(MSG_SETUP_OTHER_COLOUR, "the event has begun with the other initial colour");
MESSAGE(MSG_SETUP_END_BEFORE_START, "--info: the event would end on {end}, before its start on "
                                    "{start}; --info dates='FIRST to LAST' sets both");
MESSAGE(MSG_SETUP_ENDED_IN_PLAY_OFF,
        "the event has a play-off, so its system and rounds are fixed; --unpair takes that back");
MESSAGE(MSG_SETUP_HAS_NUMBERS, "--numbers is for a list: an event has its numbers");

/* Frees `text`. */
static void set_info(struct event *event, enum event_info field, struct buffer *text)
{
    event->info[field] = event_text(event, text->data, text->len);
    event->failed |= text->failed;
    buffer_free(text);
}

/* Without a code, the next reader would take the system from the new words of the type. */
static void keep_system(struct event *event)
{
    const struct pairing_system *system = event->system;
    bool baku = event->baku;

    event_type_infer(event);
    event->baku = baku;
    if (event->system != system && event_paired_rounds(event) > 0)
        pairing_system_set(event, system ? system : pairing_system_default());
}

static void set_header_line(struct event *event, const struct header_setting *setting)
{
    const struct date *day = &setting->day;
    struct buffer text = {0};

    if (day->day)
        buffer_printf(&text, "%04d/%02d/%02d", day->year, day->month, day->day);
    if (setting->text.len && setting->field == INFO_DEPUTIES && *event->info[INFO_DEPUTIES])
        buffer_printf(&text, "%s\n", event->info[INFO_DEPUTIES]);
    text_add_printable(&text, setting->text);
    set_info(event, setting->field, &text);
    if (setting->field == INFO_TYPE_CODE)
        event_type_infer(event);
    else if (setting->field == INFO_TYPE)
        keep_system(event);
}

static bool sets_days(const struct event_setup *setup)
{
    for (size_t i = 0; i < setup->header_count; i++)
        if (setup->header[i].day.day)
            return true;
    return false;
}

static bool days_are_in_order(const struct event *event, struct finding *why)
{
    const char *start = event->info[INFO_START], *end = event->info[INFO_END];
    struct date first, last;

    return !date_parse_day(slice_of(start), &first) || !date_parse_day(slice_of(end), &last) ||
           date_compare(first, last) <= 0 ||
           finding_set(why, FINDING_USAGE, MSG_SETUP_END_BEFORE_START, end, start);
}

static bool set_header(struct event *event, const struct event_setup *setup, struct finding *why)
{
    struct slice tiebreaks = slice_trim(slice_of(setup->tiebreaks));
    struct tiebreak_list list;

    for (size_t i = 0; i < setup->header_count; i++) {
        if (setup->header[i].unreadable)
            return finding_set(why, FINDING_USAGE, setup->header[i].unreadable);
        set_header_line(event, &setup->header[i]);
    }
    if (sets_days(setup) && !days_are_in_order(event, why))
        return false;
    if (!setup->tiebreaks)
        return true;
    event->info[INFO_TIEBREAKS] = event_text(event, tiebreaks.data, tiebreaks.len);
    return tiebreak_list_parse(tiebreaks, &list, why);
}

static bool set_system(struct event_edit *edit, const struct event_setup *setup,
                       struct finding *why)
{
    struct event *event = edit->event;
    const struct pairing_system *system = setup->system ? setup->system : pairing_system_of(event);
    struct file_sink in_file = {&edit->job->sink, edit->name};
    struct sink sink = file_sink_open(&in_file);

    if (!setup->system)
        event_type_warn(event, &sink);
    if (!setup->system && !(edit->is_list && !event->system))
        return true;
    if (!pairing_system_can_take_over(event, system) && event_paired_rounds(event) > 0 &&
        !edit->force && !edit->is_for_check)
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_SETUP_OTHER_SYSTEM);
    if (system != pairing_system_of(event) && event->play_off_count && !edit->is_for_check)
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_SETUP_ENDED_IN_PLAY_OFF);
    if (system != event->system && (system->count_rounds || pairing_system_of(event)->count_rounds))
        event->planned_rounds = 0;
    pairing_system_set(event, system);
    return true;
}

/* A withdrawal is spelled out as absences up to the last round, so it has to follow that round. */
static void drop_absences_after_end(struct event *event)
{
    for (const struct player *p = event->players; p && p < event->players + event->player_count;
         p++)
        for (int round = event_last_entry(event, p->number);
             p->withdrawn_from && round > event->planned_rounds; round--)
            event_clear_player(event, round, p->number);
}

static bool set_rounds(struct event_edit *edit, const struct event_setup *setup,
                       struct finding *why)
{
    struct event *event = edit->event;
    const struct pairing_system *system = pairing_system_of(event);
    int64_t rounds = setup->rounds;
    int paired = event_paired_rounds(event);

    if (!setup->sets_rounds)
        return true;
    if (rounds < MAX(paired, 1) || rounds > EVENT_MAX_ROUNDS)
        return finding_set(why, FINDING_USAGE, MSG_SETUP_ROUNDS_RANGE, MAX(paired, 1),
                           EVENT_MAX_ROUNDS);
    if (event_play_off_round(event) && rounds != paired)
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_SETUP_ENDED_IN_PLAY_OFF);
    /* Baku's points follow from the number of rounds, and those that were given must stand. */
    if (paired > 0 && event->baku && event->planned_rounds && rounds != event->planned_rounds &&
        event->acceleration_count == 0)
        (event_is_for_teams(event) ? squads_fix_baku_group : entrants_fix_baku_group)(event);
    if (system->cycles && event_competitor_count(event) > 1 && system->count_rounds(event) &&
        rounds % system->count_rounds(event))
        event_job_report(edit->job, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, edit->name,
                         MSG_SETUP_UNEVEN_ROUNDS, system->count_rounds(event), rounds);
    event->planned_rounds = (int)rounds;
    drop_absences_after_end(event);
    return true;
}

static void keep_rules(struct event *event, const struct game *game, const struct ruleset *rules)
{
    struct buffer tag = {0};

    ruleset_write_tag(rules, &tag);
    event->info[INFO_GAME] = game->name;
    set_info(event, INFO_RULES, &tag);
}

/* The event's own points stay, unless the new rules score otherwise than the old. */
static bool set_rules(struct event_edit *edit, const struct event_setup *setup, struct finding *why)
{
    const struct event_job *job = edit->job;
    struct event *event = edit->event;
    const struct game *known = game_named(slice_of(event->info[INFO_GAME]));
    struct slice tag = slice_of(event->info[INFO_RULES]);
    struct scoring was = scoring_for(NULL, known, tag);
    const struct game *game = scoring_for(job->rules, job->game ? job->game : known, tag).game;
    struct ruleset rules;

    if (job->rules && rules_request_ruleset(job->rules, &rules) && !ruleset_is_for(&rules, game))
        return finding_set(why, FINDING_BAD_RULES, MSG_SETUP_RULES_OF_OTHER_GAME, setup->rules_name,
                           game->title);
    if (!ruleset_for(job->rules, game, game == was.game ? tag : (struct slice){0}, &rules, why))
        return false;
    if (job->game || job->rules)
        keep_rules(event, game, &rules);
    event->sides_by_lot = lots_decide_sides(event);

    struct scoring now = scoring_of_rules(game, &rules);
    if (!scoring_same_points(&was, &now) || setup->rules_set_points) {
        event->points = point_system_make(now.win, now.draw, now.loss);
        event->points_declared = true;
    }
    return true;
}

static bool set_points(struct event *event, const struct points_setting *points,
                       struct finding *why)
{
    if (points->unreadable)
        return finding_set(why, FINDING_USAGE, points->unreadable);
    if (points->is_given) {
        event->points = point_system_make(points->win, points->draw, points->loss);
        event->points.pairing_bye = points->pairing_bye;
        event->points_declared = true;
    }
    return true;
}

static bool set_lots(struct event_edit *edit, const struct event_setup *setup, struct finding *why)
{
    struct event *event = edit->event;
    bool has_begun = event_paired_rounds(event) > 0 && !edit->is_for_check;

    if (setup->sets_seed) {
        if (has_begun && event->has_seed && event->seed != setup->seed)
            return finding_set(why, FINDING_REFUSED_CHANGE, MSG_SETUP_OTHER_SEED);
        event->seed = setup->seed;
        event->has_seed = true;
    }
    if (setup->initial_seat) {
        if (has_begun && past_rounds_initial_colour(event) == seat_other(setup->initial_seat))
            return finding_set(why, FINDING_REFUSED_CHANGE, MSG_SETUP_OTHER_COLOUR);
        event->initial_seat = setup->initial_seat;
    }
    return true;
}

static bool give_numbers(struct event_edit *edit, enum numbering numbering, struct finding *why)
{
    if (!edit->is_list)
        return numbering == NUMBERING_USUAL ||
               finding_set(why, FINDING_USAGE, MSG_SETUP_HAS_NUMBERS);
    if (event_is_for_teams(edit->event)) {
        team_setup_number_teams(edit, numbering);
        return true;
    }
    if (numbering == NUMBERING_AS_LISTED) {
        entrants_number_as_listed(edit->event);
        return true;
    }
    if (numbering == NUMBERING_USUAL && entry_list_keep_numbers(edit->event)) {
        entry_list_report_numbers(edit->job, edit->name, edit->event);
        return true;
    }
    entrants_number(edit->event);
    if (numbering == NUMBERING_BY_LOT ||
        (numbering == NUMBERING_USUAL && pairing_system_of(edit->event)->cycles > 0)) {
        event_edit_record_seed(edit);
        lots_draw_numbers(edit->event);
    }
    return true;
}

static bool set_scoring_and_lots(struct event_edit *edit, const struct event_setup *setup,
                                 struct finding *why)
{
    struct rescoring before = rescoring_start(edit->event);

    if (!set_rules(edit, setup, why) || !set_points(edit->event, &setup->points, why) ||
        !set_lots(edit, setup, why) || !match_setup_apply(edit, &setup->matches, why))
        return false;
    if (!edit->is_for_check)
        rescoring_report(edit, &before);
    return true;
}

bool event_setup_apply(struct event_edit *edit, const struct event_setup *setup)
{
    struct earlier_settings before = checklist_settings_of(edit->event);
    struct sink sink = event_edit_sink(edit);
    struct finding why;

    if (!team_setup_start(edit, setup))
        return false;
    if (!set_header(edit->event, setup, &why) || !set_system(edit, setup, &why) ||
        !set_rounds(edit, setup, &why) || !set_scoring_and_lots(edit, setup, &why) ||
        !give_numbers(edit, setup->numbering, &why))
        return event_edit_refuse(edit, &why);
    if (!team_setup_scoring(edit, setup))
        return false;
    if (!edit->is_for_check)
        checklist_review_settings(edit->event, &before, &sink);
    return true;
}
