/* A rating list in XML. Each player is a row, and the names of its elements are the headings. */
#include "formats/sheet/package.h"
#include "formats/sheet/rating_list_forms.h"

MESSAGE(MSG_RATING_LIST_BAD_XML, "the rating list is damaged or cut off: {cause}");
MESSAGE(MSG_RATING_LIST_OTHER_ELEMENT, "<{element}> is no player, and is passed over");
MESSAGE(MSG_RATING_LIST_LONG_ELEMENT, "an element of the rating list is longer than 4 MiB");

enum {
    PLAYER_DEPTH = 2,
    VALUE_DEPTH = 3,
    MAX_BYTES_WITHOUT_PLAYER = 4 << 20,
};

struct xml_list_reader {
    struct sheet_table *table;
    struct sheet_row headings, row;
    size_t line, lines_before;
    size_t depth, column, value_start;
    bool is_player, has_new_heading, has_begun;
    struct xml_stream *stream;
    size_t bytes_in_player; /* in the blocks since one last ended */
};

/* Drops the declaration, whose encoding no longer holds, and comments. */
static struct slice without_prologue(struct slice text)
{
    for (;;) {
        slice_run(&text, ascii_is_space, true);

        const char *closing = slice_starts(text, "<?")     ? "?>"
                              : slice_starts(text, "<!--") ? "-->"
                                                           : NULL;
        const char *end = closing ? slice_find(text, closing) : NULL;
        if (!end)
            return text;
        text = slice_between(end + strlen(closing), slice_end(text));
    }
}

bool rating_list_is_xml(struct slice head)
{
    return slice_starts(without_prologue(head), "<playerslist");
}

static size_t column_of(struct xml_list_reader *r, struct slice element)
{
    size_t column = 0;

    /* Each player has the elements in the same order. */
    if (slice_equal(sheet_row_get(&r->headings, r->row.count), element))
        return r->row.count;
    while (column < r->headings.count && !slice_equal(sheet_row_get(&r->headings, column), element))
        column++;
    if (column == r->headings.count && column < SHEET_MAX_COLUMNS) {
        sheet_row_put(&r->headings, column, element, false);
        r->has_new_heading = true;
    }
    return column;
}

static void on_open(void *context, const char *element, const char **attributes)
{
    struct xml_list_reader *r = context;

    (void)attributes;
    if (++r->depth == PLAYER_DEPTH && !r->table->stopped) {
        sheet_row_clear(&r->row, r->lines_before + r->line);
        r->is_player = strcmp(element, "player") == 0;
        if (!r->is_player)
            sheet_table_report(r->table, SEVERITY_WARNING, FINDING_SKIPPED_ROW, r->row.line,
                               MSG_RATING_LIST_OTHER_ELEMENT, element);
    } else if (r->depth == VALUE_DEPTH && r->is_player) {
        r->column = column_of(r, slice_of(element));
        r->value_start = r->row.text.len;
    }
}

static void on_text(void *context, struct slice text)
{
    struct xml_list_reader *r = context;

    if (r->depth >= VALUE_DEPTH && r->is_player)
        buffer_add(&r->row.text, text);
}

static void end_player(struct xml_list_reader *r)
{
    struct sheet_table *t = r->table;

    r->bytes_in_player = 0;
    if (r->row.text.failed || r->headings.text.failed) {
        sheet_table_out_of_memory(t, r->row.line);
        return;
    }
    if (r->has_new_heading || t->header.kind == SHEET_UNKNOWN) {
        struct sheet_header header = header_read(&t->known_headings, &r->headings);

        r->has_new_heading = false;
        if (header.kind != SHEET_PLAYERS) {
            sheet_table_report_no_header(t);
            return;
        }
        sheet_table_start(t, &header, r->row.line);
    }
    /* The lines between two players are no gap in the list. */
    t->last_line = r->row.line;
    sheet_table_row(t, &r->row);
}

static void on_close(void *context, const char *element)
{
    struct xml_list_reader *r = context;

    (void)element;
    if (r->depth == VALUE_DEPTH && r->is_player)
        sheet_row_set(&r->row, r->column, r->value_start, false);
    if (r->depth-- == PLAYER_DEPTH && r->is_player) {
        end_player(r);
        r->is_player = false;
    }
}

static void read_block(void *context, struct slice *text, bool is_last)
{
    struct xml_list_reader *r = context;
    struct slice list = r->has_begun ? *text : without_prologue(*text);
    const char *cause;

    for (const char *p = text->data; p < list.data; p++)
        r->lines_before += *p == '\n';
    r->has_begun = true;
    r->bytes_in_player += list.len;
    *text = slice_drop(*text, text->len);
    if (!xml_stream_feed(r->stream, list, is_last, &cause) && !r->table->stopped)
        sheet_table_report(r->table, SEVERITY_FATAL, FINDING_UNREADABLE_FILE,
                           r->lines_before + r->line, MSG_RATING_LIST_BAD_XML, cause);
    else if (!is_last && r->bytes_in_player > MAX_BYTES_WITHOUT_PLAYER)
        sheet_table_report(r->table, SEVERITY_FATAL, FINDING_LIMIT, r->lines_before + r->line,
                           MSG_RATING_LIST_LONG_ELEMENT);
}

void rating_list_read_xml(struct sheet_table *t, const struct rating_list_text *text)
{
    struct xml_list_reader r = {t};

    r.stream = xml_stream_new(&(struct xml_visitor){&r, on_open, on_text, on_close, &r.line});
    if (r.stream)
        rating_list_text_read(text, t, read_block, &r);
    else
        sheet_table_out_of_memory(t, 0);
    /* A list without players has no header either. */
    t->contents.lists += t->contents.lists == 0;
    xml_stream_free(r.stream);
    buffer_free(&r.headings.text);
    buffer_free(&r.row.text);
}
