#include "formats/sheet/row_feed.h"

#include "lib/base/array.h"

void row_feed_init(struct row_feed *feed, const struct sheet_target *target)
{
    feed->fewest_headings = 1;
    sheet_table_init(&feed->table, target);
}

void row_feed_title(struct row_feed *feed, struct slice text)
{
    sheet_table_title(&feed->table, text);
}

/* chess-results.com names itself above and below each table that it exports. */
static bool is_credit(struct slice text)
{
    return slice_has_caseless(text, "chess-results");
}

void row_feed_name_event(struct row_feed *feed, struct slice text)
{
    static const char *const titles[] = {"standings", "crosstable", "starting rank",
                                         "final ranking", "pairings/results"};

    for (size_t i = 0; i < ARRAY_LEN(titles); i++) {
        if (slice_is_caseless(slice_take(text, strlen(titles[i])), titles[i]))
            return;
    }
    if (feed->event_name.len == 0 && !is_credit(text))
        buffer_add(&feed->event_name, text);
}

int row_feed_known_headings(const struct row_feed *feed, const struct sheet_row *row)
{
    struct sheet_header header = header_read(&feed->table.known_headings, row);

    return header.kind == SHEET_UNKNOWN ? 0 : header.known;
}

/* The text of a row with one cell; else empty. */
static struct slice only_cell(const struct sheet_row *row)
{
    size_t column = 0;

    if (sheet_row_filled(row) != 1)
        return (struct slice){0};
    while (sheet_row_get(row, column).len == 0)
        column++;
    return sheet_row_get(row, column);
}

static void seek_header(struct row_feed *feed, const struct sheet_row *row)
{
    struct sheet_header header = header_read(&feed->table.known_headings, row);

    if (header.kind != SHEET_UNKNOWN && header.known >= feed->fewest_headings) {
        sheet_table_start(&feed->table, &header, row->line);
        return;
    }
    if (only_cell(row).len)
        row_feed_name_event(feed, only_cell(row));
    sheet_table_title_row(&feed->table, row);
}

void row_feed_row(struct row_feed *feed, const struct sheet_row *row)
{
    if (feed->table.stopped || sheet_row_filled(row) == 0 || is_credit(only_cell(row)))
        return;
    if (feed->table.header.kind != SHEET_UNKNOWN)
        sheet_table_row(&feed->table, row);
    else if (feed->rows_before_header++ < SHEET_MAX_TITLE_LINES)
        seek_header(feed, row);
}

bool row_feed_end_table(struct row_feed *feed)
{
    bool had_header = feed->table.header.kind != SHEET_UNKNOWN;

    sheet_table_end(&feed->table);
    feed->rows_before_header = 0;
    game_table_forget_titles(&feed->table.games);
    return had_header;
}

bool row_feed_found_table(const struct row_feed *feed)
{
    return feed->table.contents.lists || feed->table.contents.game_tables;
}

struct sheet_contents row_feed_finish(struct row_feed *feed)
{
    if (!feed->table.stopped && !row_feed_found_table(feed))
        sheet_table_report_no_header(&feed->table);

    struct sheet_contents contents = feed->table.contents;
    sheet_table_free(&feed->table);
    buffer_free(&feed->event_name);
    return contents;
}
