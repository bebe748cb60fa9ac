#include "formats/render/pairing/report.h"

#include "formats/render/pairing/bracket_tree.h"
#include "formats/render/pairing/match_cards.h"
#include "formats/render/pairing/pairing_list.h"
#include "formats/render/pairing/pairing_page.h"
#include "formats/render/pairing/result_sheet.h"
#include "lib/pairing/systems.h"

MESSAGE(MSG_PAIRINGS_EVENT, "{event} – ");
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
        message_write(out, report->catalogue, MSG_PAIRINGS_NO_ROUND, report->event->player_count);
        buffer_add_char(out, '\n');
    } else {
        table_finish(table, out);
    }
}

/* Formats for scripts drop the captions, and have one header over all rounds. */
static bool write_lists(const struct pairing_report *report, struct buffer *out,
                        struct finding *why)
{
    struct document document = {report->format, report->catalogue, report->colour, out};
    struct table *table = pairing_list_new_table(report, &document, why);

    if (!table)
        return false;
    document_begin(&document);
    add_rounds(&document, report, table);
    table_free(table);
    return document_end(&document, why);
}

static bool write_rounds(const struct pairing_report *report, struct buffer *out,
                         struct finding *why)
{
    if (report->format == FORMAT_XLSX)
        return result_sheet_write(report, out, why);
    if (report->format == FORMAT_HTML)
        return pairing_page_write(report, out, why);
    return write_lists(report, out, why);
}

static bool write_teams(const struct pairing_report *report, const struct team_view *view,
                        struct buffer *out, struct finding *why)
{
    struct pairing_report of_teams = *report;
    bool is_card = report->format == FORMAT_XLSX ||
                   (report->order == LIST_BY_BOARD && !report->fields &&
                    report->last_round >= report->first_round &&
                    (report->format == FORMAT_TEXT || report->format == FORMAT_HTML));

    if (!report->lists_matches && is_card)
        return match_cards_write(report, view, out, why);
    if (report->lists_matches)
        of_teams.event = view->teams;
    else
        of_teams.team_view = view;
    return write_rounds(&of_teams, out, why);
}

bool pairing_report_write(const struct pairing_report *report, struct buffer *out,
                          struct finding *why)
{
    struct team_view view;

    if (!event_is_for_teams(report->event))
        return write_rounds(report, out, why);

    bool ok = team_view_make(&view, report->event) ? write_teams(report, &view, out, why)
                                                   : finding_out_of_memory(why);
    team_view_free(&view);
    return ok;
}
