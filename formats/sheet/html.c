#include "formats/sheet/html.h"

#include <stdlib.h>

#include "formats/sheet/page_table.h"
#include "formats/sheet/row_feed.h"
#include "lib/base/array.h"
#include "lib/base/text.h"

MESSAGE(MSG_PAGE_CUT_OFF, "the page ends inside a table, so it was cut off; save it again");
MESSAGE(MSG_PAGE_UNREADABLE,
        "the page cannot be read to its end: its elements are nested too deeply, or its bytes are "
        "not in its charset");
MESSAGE(MSG_PAGE_STRUCK_OUT,
        "'{text}' is struck out, but is read like all other text; delete what does not count");
PLURAL_MESSAGE(MSG_PAGE_TABLES_UNREAD, "a table has no header that is known, and is not read",
               "this table and others, {count} in all, have no header that is known, and are not "
               "read");

enum {
    MAX_CHARSET_OFFSET = 8192,
    /* Smaller tables only lay out the page, unless they are as wide as one that was read. */
    FEWEST_ROWS_OF_DATA = 2,
};

struct html_reader {
    struct row_feed feed;
    struct page_table table;
    struct buffer text;
    size_t unread_tables, first_unread_line;
    size_t width; /* of the last table that was read */
};

static bool starts_with_tag(struct slice head)
{
    head = slice_trim(head);
    return slice_skip(&head, "<") && head.len &&
           (ascii_is_letter(head.data[0]) || head.data[0] == '!' || head.data[0] == '?');
}

static bool holds_tables(struct slice bytes)
{
    return slice_has_caseless(bytes, "<table") && !slice_find(bytes, "[Event \"") &&
           !slice_find(bytes, "[White \"");
}

bool html_source_is_page(struct source *source)
{
    struct buffer bytes = {0};
    enum source_status status = SOURCE_MORE;

    if (source_is_workbook(source) || !starts_with_tag(source_peek(source)))
        return false;
    while (status != SOURCE_END && status != SOURCE_FAILED && bytes.len <= SHEET_MAX_PAGE_BYTES)
        status = source_read(source, SHEET_MAX_ROW_BYTES, &bytes);

    bool is_page = status == SOURCE_FAILED || holds_tables(buffer_slice(&bytes));
    source_substitute(source, &bytes);
    return is_page;
}

/* The parser closes whatever is open at the end, and tells nobody. */
static bool ends_inside_table(struct slice bytes)
{
    for (size_t at = bytes.len; at-- > 0;) {
        struct slice tag = slice_drop(bytes, at);

        if (tag.data[0] != '<')
            continue;
        if (slice_is_caseless(slice_take(tag, 7), "</table") ||
            slice_is_caseless(slice_take(tag, 6), "</body") ||
            slice_is_caseless(slice_take(tag, 6), "</html"))
            return false;
        if (slice_is_caseless(slice_take(tag, 6), "<table") ||
            slice_is_caseless(slice_take(tag, 3), "<td"))
            return true;
    }
    return false;
}

static bool is_in_charset_name(char c)
{
    return ascii_is_letter(c) || ascii_is_digit(c) || c == '-' || c == '_';
}

/* Leaves the charset that the page declares in `name`. Browsers read Latin-1 as Windows does. */
static void find_charset(struct slice bytes, struct buffer *name)
{
    struct slice rest = slice_take(bytes, MAX_CHARSET_OFFSET);

    while (rest.len && !slice_is_caseless(slice_take(rest, 8), "charset="))
        rest = slice_drop(rest, 1);
    rest = slice_drop(rest, 8);
    if (!slice_skip(&rest, "\""))
        slice_skip(&rest, "'");

    struct slice found = slice_run(&rest, is_in_charset_name, true);
    if (slice_is_caseless(found, "iso-8859-1"))
        found = SLICE("windows-1252");
    if (!slice_has_caseless(found, "utf") && !slice_has_caseless(found, "ascii"))
        buffer_add(name, found);
}

static xmlDoc *parse(struct slice text, const char *charset, struct finding *why)
{
    enum {
        OPTIONS = HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                  HTML_PARSE_NONET | HTML_PARSE_COMPACT | HTML_PARSE_IGNORE_ENC,
    };

    libxml2.xmlInitParser();

    htmlParserCtxt *parser = libxml2.htmlNewParserCtxt();
    if (!parser) {
        finding_out_of_memory(why);
        return NULL;
    }

    xmlDoc *page =
        libxml2.htmlCtxtReadMemory(parser, text.data, (int)text.len, NULL, charset, OPTIONS);
    if (!page || parser->disableSAX) {
        libxml2.xmlFreeDoc(page);
        page = NULL;
        finding_set(why, FINDING_UNREADABLE_FILE, MSG_PAGE_UNREADABLE);
    }
    libxml2.htmlFreeParserCtxt(parser);
    return page;
}

static xmlDoc *recode_and_parse(struct slice bytes, const struct encoding *encoding,
                                struct finding *why)
{
    struct buffer name = {0}, text = {0};
    struct encoding declared = {0};
    struct finding unknown_charset;
    xmlDoc *page = NULL;

    if (!encoding_page(encoding) && !text_is_utf8(bytes))
        find_charset(bytes, &name);
    if (name.len && encoding_parse(buffer_string(&name), &declared, &unknown_charset))
        encoding = &declared;
    if (encoding == &declared && declared.kind == ENCODING_WIDE) {
        page = parse(bytes, declared.name, why);
    } else {
        encoding_recode(bytes, encoding_page(encoding), &text);
        if (text.failed)
            finding_out_of_memory(why);
        else
            page = parse(buffer_slice(&text), "UTF-8", why);
    }
    buffer_free(&name);
    buffer_free(&text);
    return page;
}

/* The most headings that we know in one of a table's first rows. */
static int known_headings_in(struct html_reader *r, const xmlNode *table)
{
    const struct sheet_row *row;
    int most = 0;

    page_table_start(&r->table, table);
    while (most < 2 && r->table.rows <= SHEET_MAX_TITLE_LINES && (row = page_table_next(&r->table)))
        most = MAX(most, row_feed_known_headings(&r->feed, row));
    return most;
}

/* Beside a table with a real header, a lone "Name" is a label in a form or a menu. */
static void choose_fewest_headings(struct html_reader *r, const xmlNode *root)
{
    for (const xmlNode *node = root; node; node = html_next(node, root, true)) {
        if (html_is(node, "table") && known_headings_in(r, node) > 1) {
            r->feed.fewest_headings = 2;
            return;
        }
    }
}

static struct slice text_of(struct html_reader *r, const xmlNode *element)
{
    buffer_clear(&r->text);
    html_add_text(&r->text, element);
    return slice_trim(buffer_slice(&r->text));
}

static bool has_table_inside(const xmlNode *table)
{
    const xmlNode *node = html_next(table, table, true);

    while (node && !html_is(node, "table"))
        node = html_next(node, table, true);
    return node != NULL;
}

static void warn_of_struck_text(struct html_reader *r, const xmlNode *table)
{
    for (const xmlNode *node = table; node; node = html_next(node, table, true)) {
        if ((html_is(node, "del") || html_is(node, "s") || html_is(node, "strike")) &&
            text_of(r, node).len) {
            sheet_table_report(&r->feed.table, SEVERITY_WARNING, FINDING_BAD_SHEET, node->line,
                               MSG_PAGE_STRUCK_OUT, text_of(r, node));
            return;
        }
    }
}

/* False for a table with no header, in which other tables may lie. */
static bool read_table(struct html_reader *r, const xmlNode *table)
{
    const struct sheet_row *row;

    if (known_headings_in(r, table) < r->feed.fewest_headings) {
        if ((r->table.rows >= FEWEST_ROWS_OF_DATA ||
             (r->table.rows && r->table.row.count == r->width)) &&
            r->table.row.count > 1 && !has_table_inside(table) && r->unread_tables++ == 0)
            r->first_unread_line = table->line;
        return false;
    }
    for (const xmlNode *child = table->children; child; child = child->next) {
        if (html_is(child, "caption"))
            row_feed_title(&r->feed, text_of(r, child));
    }
    page_table_start(&r->table, table);
    while (!r->feed.table.stopped && (row = page_table_next(&r->table)))
        row_feed_row(&r->feed, row);
    r->width = r->table.row.count;
    row_feed_end_table(&r->feed);
    warn_of_struck_text(r, table);
    return true;
}

static bool is_title(const xmlNode *node)
{
    static const char *const names[] = {"h1", "h2", "h3", "h4", "h5", "h6", "p", "b", "strong"};

    for (size_t i = 0; i < ARRAY_LEN(names); i++) {
        if (html_is(node, names[i]))
            return true;
    }
    return false;
}

static void read_page(struct html_reader *r, const xmlNode *root)
{
    bool enters = true;

    choose_fewest_headings(r, root);
    for (const xmlNode *node = root; node && !r->feed.table.stopped;
         node = html_next(node, root, enters)) {
        enters = !html_is(node, "table") || !read_table(r, node);
        if (html_is(node, "h1") || html_is(node, "h2"))
            row_feed_name_event(&r->feed, text_of(r, node));
        if (is_title(node))
            row_feed_title(&r->feed, text_of(r, node));
    }
    if (r->text.failed || r->table.row.text.failed)
        sheet_table_out_of_memory(&r->feed.table, 0);
    else if (r->unread_tables && row_feed_found_table(&r->feed))
        sheet_table_report(&r->feed.table, SEVERITY_NOTE, FINDING_SKIPPED_ROW, r->first_unread_line,
                           MSG_PAGE_TABLES_UNREAD, r->unread_tables);
}

struct sheet_contents html_read(struct slice bytes, const struct encoding *encoding,
                                const struct sheet_target *target)
{
    struct html_reader *r = calloc(1, sizeof(*r));
    struct finding why;
    xmlDoc *page;

    if (!r) {
        sink_out_of_memory(target->sink);
        return (struct sheet_contents){0};
    }
    row_feed_init(&r->feed, target);
    if (ends_inside_table(bytes)) {
        sheet_table_report(&r->feed.table, SEVERITY_FATAL, FINDING_TRUNCATED_FILE, 0,
                           MSG_PAGE_CUT_OFF);
    } else if (libxml2_load(&why) && (page = recode_and_parse(bytes, encoding, &why))) {
        read_page(r, (const xmlNode *)page);
        libxml2.xmlFreeDoc(page);
    } else {
        sheet_table_report(&r->feed.table, SEVERITY_FATAL, why.code, 0, &why.message);
    }

    struct sheet_contents contents = row_feed_finish(&r->feed);
    page_table_free(&r->table);
    buffer_free(&r->text);
    free(r);
    return contents;
}
