#include "cmd/service/event/apart_setup.h"

#include "cmd/service/event/event_files.h"
#include "formats/sheet/column_choice.h"
#include "lib/base/array.h"
#include "lib/base/intern.h"
#include "lib/checklist/setting_checks.h"
#include "lib/pairing/swiss/keep_apart.h"
#include "lib/pairing/systems.h"
#include "lib/players/player_field.h"

MESSAGE(MSG_APART_TEAMS, "--apart is for players, and here teams are paired; team-mates never "
                         "meet, and --forbid keeps two teams apart");
MESSAGE(MSG_APART_KNOCKOUT, "--apart is for a Swiss: in a knockout the bracket decides who meets");
MESSAGE(MSG_APART_ROUND_ROBIN,
        "--apart is for a Swiss: in a round robin everybody meets everybody");
MESSAGE(MSG_APART_NO_SUCH_COLUMN,
        "--apart: no player has anything in a column '{column}'; the event has {columns}");
MESSAGE(MSG_APART_TOO_MANY, "--apart takes at most {limit} columns");
MESSAGE(MSG_APART_IS_OVER, "round {round} is paired, so nobody is kept apart by {column} any more");

/* The event, or all the sections that it is one of. */
static size_t section_count(const struct event_edit *edit)
{
    return edit->files ? edit->files->count : 1;
}

static const struct event *section_at(const struct event_edit *edit, size_t index)
{
    return edit->files ? edit->files->sections[index].edit.event : edit->event;
}

static bool has_column(const struct event_edit *edit, struct slice heading)
{
    for (size_t i = 0; i < section_count(edit); i++) {
        const struct event *event = section_at(edit, i);

        if (players_have_column(event->players, event->player_count, heading))
            return true;
    }
    return false;
}

static void add_field_keys(const struct event *event, struct intern *headings)
{
    for (size_t i = 0; i < event->player_count; i++) {
        struct slice rest = slice_of(event->players[i].fields);

        for (struct player_field field; player_field_next(&rest, &field);)
            intern_add(headings, field.key);
    }
}

static bool refuse_column(struct event_edit *edit, struct slice column)
{
    static const char *const usual[] = {"club", "federation", "surname", "title", "sex", "born"};
    struct intern headings = {0};
    struct message columns = {0};

    for (size_t i = 0; i < ARRAY_LEN(usual); i++)
        if (has_column(edit, slice_of(usual[i])))
            intern_add(&headings, slice_of(usual[i]));
    for (size_t i = 0; i < section_count(edit); i++)
        add_field_keys(section_at(edit, i), &headings);
    for (size_t i = 0; i < headings.count; i++)
        message_append_item(&columns, LIST_COMMAS, i, headings.count, headings.items[i]);
    intern_free(&headings);
    return event_job_usage_error(edit->job, MSG_APART_NO_SUCH_COLUMN, column, &columns);
}

/* What a sheet headed "Verein" or "Club/City" is the players' club. Empty if nobody has it. */
static struct slice find_column(const struct event_edit *edit, struct slice heading)
{
    struct slice field = slice_of(column_choice_field_of(heading));

    if (has_column(edit, heading))
        return heading;
    if (slice_is(field, "last-name"))
        field = SLICE("surname");
    return field.len && has_column(edit, field) ? field : (struct slice){0};
}

/* NULL if its players can be kept apart. */
static const struct message_code *objection_of(const struct event *event)
{
    const struct pairing_system *system = pairing_system_of(event);

    if (event_is_for_teams(event))
        return MSG_APART_TEAMS;
    if (system->swiss)
        return NULL;
    return system->eliminates ? MSG_APART_KNOCKOUT : MSG_APART_ROUND_ROBIN;
}

/* A rule for the whole event passes over a section that cannot follow it. */
static bool is_for_other_sections(const struct event_edit *edit)
{
    for (size_t i = 0; edit->files && !edit->files->chosen && i < section_count(edit); i++)
        if (!objection_of(section_at(edit, i)))
            return true;
    return false;
}

static bool set_rule(struct event_edit *edit, struct slice column, int last_round)
{
    struct event *event = edit->event;
    struct sink sink = event_edit_sink(edit);
    size_t at = 0;

    while (at < event->apart_count &&
           !player_field_keys_equal(slice_of(event->apart[at].column), column))
        at++;
    if (at == EVENT_MAX_APART_RULES)
        return event_job_usage_error(edit->job, MSG_APART_TOO_MANY, EVENT_MAX_APART_RULES);
    if (at < event->apart_count && event->apart[at].last_round == last_round)
        return true;

    int held_until = at < event->apart_count ? event->apart[at].last_round : 0;
    event->apart[at] = (struct apart_rule){event_text(event, column.data, column.len), last_round};
    event->apart_count = MAX(event->apart_count, at + 1);
    if (edit->is_list)
        return true;
    if (last_round == EVENT_MAX_ROUNDS)
        event_log(event, "kept apart by %s", event->apart[at].column);
    else
        event_log(event, "kept apart by %s up to round %d", event->apart[at].column, last_round);
    if (!edit->is_for_check)
        checklist_review_apart_rule(event, held_until, last_round, &sink);
    return true;
}

/* A check is told by which rules the past rounds were paired. */
static bool forbid_in_past_rounds(struct event_edit *edit)
{
    for (int round = 1; round <= event_paired_rounds(edit->event); round++)
        if (!keep_apart_forbid(edit->event, round, NULL, 0))
            return sink_out_of_memory(&edit->job->sink);
    return true;
}

static bool add_rule(struct event_edit *edit, const struct apart_setting *setting)
{
    const struct message_code *objection = objection_of(edit->event);
    struct slice column = find_column(edit, setting->column);

    if (objection && is_for_other_sections(edit)) {
        event_job_report(edit->job, SEVERITY_NOTE, FINDING_EVENT_NOTE, edit->name, objection);
        return true;
    }
    if (objection)
        return event_job_usage_error(edit->job, objection);
    if (!column.len)
        return refuse_column(edit, setting->column);
    if (setting->last_round <= event_paired_rounds(edit->event) && !edit->is_for_check)
        event_job_report(edit->job, SEVERITY_NOTE, FINDING_EVENT_NOTE, edit->name,
                         MSG_APART_IS_OVER, setting->last_round, column);
    return set_rule(edit, column, setting->last_round);
}

static bool end_rules(struct event *event)
{
    if (event->apart_count)
        event_log(event, "nobody is kept apart any more");
    event->apart_count = 0;
    return true;
}

bool apart_setup_apply(struct event_edit *edit, const struct apart_setting *setting)
{
    if (setting->unreadable)
        return event_job_usage_error(edit->job, setting->unreadable);
    return (setting->column.len ? add_rule(edit, setting) : end_rules(edit->event)) &&
           (!edit->is_for_check || forbid_in_past_rounds(edit));
}
