#include "formats/render/pairing/report.h"

#include <stdlib.h>

#include "formats/render/pairing/bracket_tree.h"
#include "formats/render/pairing/match_cards.h"
#include "formats/render/pairing/pairing_list.h"
#include "formats/render/pairing/pairing_page.h"
#include "formats/render/pairing/result_sheet.h"
#include "lib/pairing/systems.h"

MESSAGE(MSG_PAIRINGS_EVENT, "{event} – ");
MESSAGE(MSG_PAIRINGS_TEAMS_AND_PLAYERS,
        "sections of teams and of players make no common table; --section NAME chooses one");
PLURAL_MESSAGE(MSG_PAIRINGS_NO_ROUND, "{count} player; no round is paired",
               "{count:,} players; no round is paired");

static void add_round(struct document *document, const struct pairing_report *report,
                      const struct round_list *list, struct table *table)
{
    const char *event_name = report->event->info[INFO_NAME];

    if (*event_name)
        document_append(document, MSG_PAIRINGS_EVENT, event_name);
    pairing_list_write_round(list, report->catalogue, &document->caption);
    document_end_caption(document, CAPTION_TITLE);
    pairing_list_add_rows(report, list, table, document->out);
    table_finish(table, document->out);
    pairing_list_write_summary(list, report->catalogue, &document->caption);
    document_end_caption(document, CAPTION_SUMMARY);
}

static void add_rounds(struct document *document, const struct pairing_report *report,
                       struct table *table)
{
    struct buffer *out = document->out;

    if (report->format == FORMAT_TEXT && pairing_system_of(report->event)->eliminates &&
        !report->team_view)
        bracket_tree_write_text(report->event, report->catalogue, out);
    for (int round = report->first_round; round <= report->last_round; round++) {
        struct round_list list;

        if (pairing_list_init(&list, report, round))
            add_round(document, report, &list, table);
        else
            out->failed = true;
        round_list_free(&list);
    }
    if (report->last_round >= report->first_round)
        return;
    if (report->format == FORMAT_TEXT) {
        if (report->names_section)
            message_write(out, report->catalogue, MSG_PAIRINGS_EVENT,
                          report->event->info[INFO_SECTION]);
        message_write(out, report->catalogue, MSG_PAIRINGS_NO_ROUND, report->event->player_count);
        buffer_add_char(out, '\n');
    } else {
        table_finish(table, out);
    }
}

/* Formats for scripts drop the captions, and have one header over all rounds and sections. */
static bool write_lists(const struct pairing_report *reports, size_t count, struct buffer *out,
                        struct finding *why)
{
    struct document document = {reports->format, reports->catalogue, reports->colour, out};
    struct table *table =
        pairing_list_new_table(pairing_list_widest(reports, count), &document, why);

    if (!table)
        return false;
    document_begin(&document);
    for (size_t i = 0; i < count; i++)
        add_rounds(&document, &reports[i], table);
    table_free(table);
    return document_end(&document, why);
}

static bool write_rounds(const struct pairing_report *reports, size_t count, struct buffer *out,
                         struct finding *why)
{
    if (reports->format == FORMAT_XLSX)
        return result_sheet_write(reports, count, out, why);
    if (reports->format == FORMAT_HTML)
        return pairing_page_write(reports, count, out, why);
    return write_lists(reports, count, out, why);
}

static struct pairing_report report_of_teams(const struct pairing_report *report,
                                             const struct team_view *view)
{
    struct pairing_report of_teams = *report;

    if (report->lists_matches)
        of_teams.event = view->teams;
    else
        of_teams.team_view = view;
    return of_teams;
}

static bool write_teams(const struct pairing_report *report, const struct team_view *view,
                        struct buffer *out, struct finding *why)
{
    struct pairing_report of_teams = report_of_teams(report, view);
    bool is_card = report->format == FORMAT_XLSX ||
                   (report->order == LIST_BY_BOARD && !report->fields &&
                    report->last_round >= report->first_round &&
                    (report->format == FORMAT_TEXT || report->format == FORMAT_HTML));

    if (!report->lists_matches && is_card)
        return match_cards_write(report, view, out, why);
    return write_rounds(&of_teams, 1, out, why);
}

bool pairing_report_write(const struct pairing_report *report, struct buffer *out,
                          struct finding *why)
{
    struct team_view view;

    if (!event_is_for_teams(report->event))
        return write_rounds(report, 1, out, why);

    bool ok = team_view_make(&view, report->event) ? write_teams(report, &view, out, why)
                                                   : finding_out_of_memory(why);
    team_view_free(&view);
    return ok;
}

static bool write_sections_of_teams(const struct pairing_report *reports, size_t count,
                                    struct buffer *out, struct finding *why)
{
    struct pairing_report *of_teams = calloc(count + 1, sizeof(*of_teams));
    struct team_view *views = calloc(count + 1, sizeof(*views));
    bool has_memory = of_teams && views;

    for (size_t i = 0; has_memory && i < count; i++) {
        has_memory = team_view_make(&views[i], reports[i].event);
        of_teams[i] = report_of_teams(&reports[i], &views[i]);
    }

    bool ok = has_memory ? write_rounds(of_teams, count, out, why) : finding_out_of_memory(why);
    for (size_t i = 0; views && i < count; i++)
        team_view_free(&views[i]);
    free(views);
    free(of_teams);
    return ok;
}

static bool write_each(const struct pairing_report *reports, size_t count, struct buffer *out,
                       struct finding *why)
{
    for (size_t i = 0; i < count; i++) {
        if (i)
            buffer_add_char(out, '\n');
        if (!pairing_report_write(&reports[i], out, why))
            return false;
    }
    return true;
}

bool pairing_report_write_sections(const struct pairing_report *reports, size_t count,
                                   struct buffer *out, struct finding *why)
{
    bool is_for_teams = event_is_for_teams(reports->event);

    if (count == 1 || reports->format == FORMAT_TEXT)
        return write_each(reports, count, out, why);
    for (size_t i = 1; i < count; i++)
        if (event_is_for_teams(reports[i].event) != is_for_teams)
            return finding_set(why, FINDING_USAGE, MSG_PAIRINGS_TEAMS_AND_PLAYERS);
    return (is_for_teams ? write_sections_of_teams : write_rounds)(reports, count, out, why);
}
