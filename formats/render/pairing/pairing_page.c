#include "formats/render/pairing/pairing_page.h"

#include "formats/render/page.h"
#include "formats/render/pairing/bracket_tree.h"
#include "formats/render/pairing/pairing_list.h"
#include "lib/pairing/systems.h"

MESSAGE(MSG_PAIRING_PAGE_TITLE, "Pairings");
MESSAGE(MSG_PAIRING_PAGE_ROUND, ", round {round}");
MESSAGE(MSG_PAIRING_PAGE_BRACKET, "Bracket");

static const char css[] = {
#include "formats/render/pairing/pairing_page.css.inc"
};

struct pairing_page {
    const struct pairing_report *report;
    struct table *table;
    struct buffer text; /* the words of the next element, before they are escaped */
    struct buffer *out;
};

static void add_text_element(struct pairing_page *page, const char *name, const char *class_name)
{
    page_element(page->out, name, class_name, buffer_slice(&page->text));
    buffer_add_char(page->out, '\n');
    buffer_clear(&page->text);
}

static void begin_page(struct pairing_page *page)
{
    const struct pairing_report *report = page->report;

    buffer_add_string(&page->text, report->event->info[INFO_NAME]);
    if (!page->text.len)
        message_write(&page->text, report->catalogue, MSG_PAIRING_PAGE_TITLE);
    if (report->first_round == report->last_round)
        message_write(&page->text, report->catalogue, MSG_PAIRING_PAGE_ROUND, report->first_round);
    page_begin(page->out, report->catalogue, buffer_slice(&page->text), css);
    buffer_clear(&page->text);
}

/* The page's `text` is the section's heading. */
static void begin_section(struct pairing_page *page)
{
    struct slice event_name = slice_of(page->report->event->info[INFO_NAME]);

    buffer_add_string(page->out, "<section>\n");
    if (event_name.len)
        page_element(page->out, "p", "event", event_name);
    add_text_element(page, "h1", NULL);
}

static void end_section(struct pairing_page *page)
{
    buffer_add_string(page->out, "</section>\n");
}

static void add_round(struct pairing_page *page, const struct round_list *list)
{
    pairing_list_write_round(list, page->report->catalogue, &page->text);
    begin_section(page);
    pairing_list_add_rows(page->report, list, page->table, page->out);
    table_finish(page->table, page->out);
    pairing_list_write_summary(list, page->report->catalogue, &page->text);
    add_text_element(page, "p", "faint");
    end_section(page);
}

static void add_bracket(struct pairing_page *page)
{
    message_write(&page->text, page->report->catalogue, MSG_PAIRING_PAGE_BRACKET);
    begin_section(page);
    bracket_tree_write_html(page->report->event, page->report->catalogue, page->out);
    end_section(page);
}

static bool add_report(struct pairing_page *page, struct finding *why)
{
    const struct pairing_report *report = page->report;

    page->table = pairing_list_new_table(report, NULL, why);
    if (!page->table)
        return false;
    for (int round = report->first_round; round <= report->last_round; round++) {
        struct round_list list;

        if (pairing_list_init(&list, report, round))
            add_round(page, &list);
        else
            page->out->failed = true;
        round_list_free(&list);
    }
    if (pairing_system_of(report->event)->eliminates && !report->team_view)
        add_bracket(page);
    table_free(page->table);
    return true;
}

bool pairing_page_write(const struct pairing_report *reports, size_t count, struct buffer *out,
                        struct finding *why)
{
    struct pairing_page page = {reports, .out = out};
    bool ok = true;

    begin_page(&page);
    for (; ok && page.report < reports + count; page.report++)
        ok = add_report(&page, why);
    page_end(out, NULL);
    out->failed |= page.text.failed;
    buffer_free(&page.text);
    return ok;
}
