#include "cmd/service/event/rank_prizes.h"

#include <stdlib.h>

#include "cmd/service/event/input_kind.h"
#include "cmd/service/event/rank_choice.h"
#include "formats/io/input.h"
#include "formats/render/prizes/prize_report.h"
#include "formats/sheet/prize_sheet.h"
#include "lib/pairing/pairing.h"
#include "lib/standings/find_row.h"

MESSAGE(MSG_PRIZES_NOT_ONE_FILE, "the prizes are one sheet, and this is a folder or an archive");
MESSAGE(MSG_PRIZES_NO_SUCH_SECTION, "there is no section '{name}'; the event has {sections}");
MESSAGE(MSG_PRIZES_NO_SECTIONS,
        "this prize is for the section '{name}', and these standings have no sections");
MESSAGE(MSG_PRIZES_OTHER_SECTIONS, "the prizes of other sections than {name} are passed over");
MESSAGE(MSG_PRIZES_FOR_EACH_SECTION, "each of the {sections} sections gets all these prizes; a "
                                     "column 'section' can give each its own");
MESSAGE(MSG_PRIZES_TIE_BY_TIEBREAK, "players who are level on points get their prizes by "
                                    "tie-break; --share equal, hort or uscf would share them");
MESSAGE(MSG_PRIZES_NO_PLACE, "{name} has no place in the table, and so no prize");
MESSAGE(MSG_RANK_THE_EVENT, "the event");
MESSAGE(MSG_RANK_ROUNDS_TO_COME,
        "{event} is not finished: this is the state after round {round} of {rounds}");
MESSAGE(MSG_RANK_RESULTS_TO_COME, "{event} is not finished: some games have no result");

static bool has_open_games(const struct section *section)
{
    for (int who = 0; who < section->crosstable->count; who++)
        if (section->crosstable->rows[who].game_counts.of[ENTRY_PENDING])
            return true;
    return section->event ? pairing_has_games_out(section->event)
                          : section->reported->unfinished > 0;
}

static bool warn_if_unfinished(struct event_job *job, const struct section *section,
                               const char *path)
{
    const struct crosstable *crosstable = section->crosstable;
    int rounds = section->event ? pairing_total_rounds(section->event) : crosstable->planned_rounds;
    struct message name;

    if (*section->label)
        message_set(&name, MSG_VERBATIM, section->label);
    else
        message_set(&name, MSG_RANK_THE_EVENT);
    if (crosstable->rounds < rounds)
        event_job_report(job, SEVERITY_WARNING, FINDING_RESULT_OUT, path, MSG_RANK_ROUNDS_TO_COME,
                         &name, crosstable->rounds, rounds);
    else if (has_open_games(section))
        event_job_report(job, SEVERITY_WARNING, FINDING_RESULT_OUT, path, MSG_RANK_RESULTS_TO_COME,
                         &name);
    else
        return false;
    return true;
}

bool rank_warn_of_unfinished(const struct event_inputs *inputs, const struct rank_request *request,
                             const struct section_list *sections)
{
    bool has_warned = false;

    for (size_t i = 0; i < sections->count; i++)
        if (rank_choice_has(request, &sections->items[i]))
            has_warned |= warn_if_unfinished(inputs->job, &sections->items[i],
                                             inputs->event_count ? inputs->origins[i].path : NULL);
    return has_warned;
}

bool rank_prizes_read(struct event_job *job, const char *path, struct prize_fund *fund)
{
    struct input *input = input_new(&path, 1, job->encoding);
    struct source *source = input ? input_next(input) : NULL;
    struct file_sink in_file = {&job->sink, input_name(path)};
    struct sink sink = file_sink_open(&in_file);
    bool ok = false;

    fund->file = in_file.file;
    if (!input)
        sink_out_of_memory(&job->sink);
    else if (!source || !source_was_named(source))
        event_job_fail(job, FINDING_USAGE, fund->file, MSG_PRIZES_NOT_ONE_FILE);
    else if (input_kind_of(source, job->encoding) == INPUT_UNKNOWN_SPREADSHEET)
        event_job_fail(job, FINDING_BAD_SHEET, fund->file, MSG_UNKNOWN_SPREADSHEET);
    else
        ok = prize_sheet_read(source, job->encoding, fund, &sink);
    input_free(input);
    return ok;
}

static bool finds_section(const struct prize *prize, const struct ranked_tables *tables)
{
    if (tables->combined.section.crosstable)
        return !*prize->section;
    for (size_t i = 0; i < tables->sections.count; i++)
        if (prize_is_for_section(prize, section_own_name(&tables->sections.items[i])))
            return true;
    return false;
}

static bool refuse_section(struct event_job *job, const struct ranked_tables *tables,
                           const struct prize *prize, struct place place)
{
    struct message names = rank_choice_names(&tables->sections);

    if (message_is_empty(&names) || tables->combined.section.crosstable)
        sink_report(&job->sink, SEVERITY_FATAL, FINDING_BAD_SHEET, place, MSG_PRIZES_NO_SECTIONS,
                    prize->section);
    else
        sink_report(&job->sink, SEVERITY_FATAL, FINDING_BAD_SHEET, place,
                    MSG_PRIZES_NO_SUCH_SECTION, prize->section, &names);
    return false;
}

/* The file of one section cannot tell what the others are called. */
static bool check_fund(const struct event_inputs *inputs, const struct prize_fund *fund,
                       const struct ranked_tables *tables)
{
    const char *own = inputs->event_count == 1 && !inputs->origins->folder
                          ? inputs->events[0]->info[INFO_SECTION]
                          : "";
    struct event_job *job = inputs->job;
    bool names_sections = false, names_others = false;

    for (const struct prize *prize = fund->prizes; prize < fund->prizes + fund->count; prize++) {
        struct place place = {.file = fund->file, .line = prize->line};
        bool is_found = finds_section(prize, tables);

        if (!is_found && !*own)
            return refuse_section(job, tables, prize, place);
        if (is_found && !rank_choice_check_category(job, &tables->sections, prize->category, place))
            return false;
        names_sections |= *prize->section != '\0';
        names_others |= !is_found;
    }
    if (names_others)
        event_job_report(job, SEVERITY_NOTE, FINDING_SKIPPED_ROW, fund->file,
                         MSG_PRIZES_OTHER_SECTIONS, own);
    if (!names_sections && tables->standings.count > 1)
        event_job_report(job, SEVERITY_NOTE, FINDING_EVENT_NOTE, fund->file,
                         MSG_PRIZES_FOR_EACH_SECTION, tables->standings.count);
    return true;
}

/* Narrows the report to the first table that has the player. */
static bool find_explained(struct prize_report *report, const char *name, struct finding *why)
{
    for (size_t i = 0; i < report->count; i++) {
        const struct ranking *ranking = report->lists[i].table->ranking;
        int who = crosstable_find_row(ranking->crosstable, slice_of(name), why);

        if (who == NOBODY && why->code == FINDING_UNKNOWN_PLAYER)
            continue;
        if (who == NOBODY)
            return false;
        report->lists += i;
        report->count = 1;
        report->position = ranking_position(ranking, who);
        return report->position != NOBODY || finding_set(why, FINDING_USAGE, MSG_PRIZES_NO_PLACE,
                                                         ranking->crosstable->rows[who].name);
    }
    return false;
}

static bool save_report(struct event_job *job, struct prize_report *report,
                        const struct rank_request *request, struct event_output *output)
{
    bool tie_matters = false;
    struct finding why;

    if ((request->explain && !find_explained(report, request->explain, &why)) ||
        !prize_report_write(report, &output->bytes, &why))
        return sink_fail(&job->sink, NULL, &why);
    for (size_t i = 0; i < report->count; i++)
        tie_matters |= report->lists[i].tie_matters;
    if (tie_matters && !request->prizes.sets_method)
        event_job_report(job, SEVERITY_NOTE, FINDING_EVENT_NOTE, NULL, MSG_PRIZES_TIE_BY_TIEBREAK);
    prize_report_note_rest(report, &job->sink);
    return event_output_save(output, job, NULL);
}

bool rank_prizes_save(struct event_inputs *inputs, const struct rank_request *request,
                      const struct ranked_tables *tables, struct event_output *output)
{
    const struct standings *standings = &tables->standings;
    struct prize_list *lists = calloc(standings->count + 1, sizeof(*lists));
    struct event_job *job = inputs->job;
    const struct prize_fund *fund = request->prizes.fund;

    if (!lists)
        return sink_out_of_memory(&job->sink);

    bool ok = check_fund(inputs, fund, tables);
    struct prize_report report = {
        .lists = lists,
        .count = standings->count,
        .rules = &request->prizes.rules,
        .currency = fund->currency,
        .format = output->format,
        .catalogue = job->catalogue,
        .fields = output->fields,
        .colour = output->colour,
        .is_provisional = ok && rank_warn_of_unfinished(inputs, request, &tables->sections),
        .explains = request->explain || request->prizes.explains_all,
        .position = NOBODY,
    };
    for (size_t i = 0; ok && i < standings->count; i++)
        ok = prize_list_make(&lists[i], &standings->tables[i], fund, report.rules, &job->sink);
    ok = ok && save_report(job, &report, request, output);
    for (size_t i = 0; i < standings->count; i++)
        prize_list_free(&lists[i]);
    free(lists);
    return ok;
}
