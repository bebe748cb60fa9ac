#include "formats/sheet/row_feed.h"

#include "formats/record/record.h"
#include "formats/sheet/plain_rows.h"
#include "lib/base/array.h"

MESSAGE(MSG_FEED_LONE_NAME, "'{text}' stands alone in its row, and is passed over");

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
    if (feed->table.target->row_reader)
        return feed->table.target->row_reader->count_headings(row);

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

/* What was taken for a list may have been a title, or the upper part of this header. */
static void end_list(struct row_feed *feed, const struct sheet_row *row)
{
    struct sheet_table *table = &feed->table;

    if (feed->above.count == 0 && (table->header.known > 1 || row->line > SHEET_MAX_TITLE_LINES)) {
        sheet_table_end(table);
        return;
    }
    if (!table->skipped)
        table->target->players->player_count = table->first_player;
    table->contents.lists--;
    table->header.kind = SHEET_UNKNOWN;
}

static bool start_crosstable(struct row_feed *feed, const struct sheet_row *row)
{
    struct sheet_table *table = &feed->table;

    if (!crosstable_header_find(&table->known_headings, &feed->above, row, &feed->found))
        return false;
    /* Among the rows of a list, one known heading may be chance. */
    if (table->header.kind == SHEET_PLAYERS && !feed->above.count && feed->found.header.known < 2)
        return false;
    if (table->header.kind == SHEET_PLAYERS)
        end_list(feed, row);
    sheet_row_clear(&feed->above, 0);
    feed->crosstable = crosstable_rows_new(table, &feed->found);
    if (!feed->crosstable)
        sheet_table_out_of_memory(table, row->line);
    else if (feed->found.names_opponents)
        crosstable_rows_add(feed->crosstable, row);
    return true;
}

static void seek_header(struct row_feed *feed, const struct sheet_row *row)
{
    struct sheet_header header = header_read(&feed->table.known_headings, row);

    sheet_row_copy(&feed->above, row);
    if (header.kind != SHEET_UNKNOWN && header.known >= feed->fewest_headings) {
        sheet_table_start(&feed->table, &header, row->line);
        return;
    }
    if (only_cell(row).len)
        row_feed_name_event(feed, only_cell(row));
    sheet_table_title_row(&feed->table, row);
}

/* The last title names the table that follows. */
static void read_crosstable(struct row_feed *feed)
{
    crosstable_rows_read(feed->crosstable, buffer_slice(&feed->event_name));
    buffer_clear(&feed->event_name);
    row_feed_name_event(feed, buffer_slice(&feed->last_title));
    buffer_clear(&feed->last_title);
}

static void end_crosstable(struct row_feed *feed)
{
    read_crosstable(feed);
    crosstable_rows_free(feed->crosstable);
    feed->crosstable = NULL;
    feed->has_repeated_header = false;
}

/* A title or a legend. Under the names it may be a player, unless it reads "label: text". */
static void take_lone_cell(struct row_feed *feed, const struct sheet_row *row, struct slice text)
{
    if (slice_starts(text, INCOMPLETE_MARK))
        sheet_table_report_incomplete(&feed->table, row->line);
    if (slice_find(text, ":") || slice_find(text, " · "))
        return;
    if (sheet_row_get(row, crosstable_rows_name_column(feed->crosstable)).len)
        sheet_table_report(&feed->table, SEVERITY_WARNING, FINDING_SKIPPED_ROW, row->line,
                           MSG_FEED_LONE_NAME, text);
    buffer_clear(&feed->last_title);
    buffer_add(&feed->last_title, text);
}

static void take_crosstable_row(struct row_feed *feed, const struct sheet_row *row)
{
    if (only_cell(row).len) {
        take_lone_cell(feed, row, only_cell(row));
    } else if (crosstable_rows_has_header(feed->crosstable, row)) {
        feed->has_repeated_header = true;
    } else if (!crosstable_rows_is_numbered(feed->crosstable, row) &&
               row_feed_known_headings(feed, row) > 1) {
        end_crosstable(feed);
        if (!start_crosstable(feed, row))
            seek_header(feed, row);
    } else {
        if (feed->has_repeated_header && crosstable_rows_starts_anew(feed->crosstable, row))
            read_crosstable(feed);
        feed->has_repeated_header = false;
        crosstable_rows_add(feed->crosstable, row);
    }
}

void row_feed_row(struct row_feed *feed, const struct sheet_row *row)
{
    const struct row_reader *reader = feed->table.target->row_reader;
    enum sheet_kind kind = feed->table.header.kind;

    if (feed->table.stopped || sheet_row_filled(row) == 0 || is_credit(only_cell(row)) ||
        (kind != SHEET_GAMES && sheet_row_is_ruler(row)))
        return;
    if (reader) {
        reader->take_row(reader->context, row, 0);
    } else if (feed->crosstable) {
        take_crosstable_row(feed, row);
    } else if (kind == SHEET_UNKNOWN) {
        if (feed->rows_before_header++ < SHEET_MAX_TITLE_LINES && !start_crosstable(feed, row))
            seek_header(feed, row);
    } else if (kind == SHEET_GAMES || !start_crosstable(feed, row)) {
        sheet_row_clear(&feed->above, 0);
        sheet_table_row(&feed->table, row);
    }
}

bool row_feed_end_table(struct row_feed *feed)
{
    const struct row_reader *reader = feed->table.target->row_reader;
    bool had_header = feed->crosstable || feed->table.header.kind != SHEET_UNKNOWN;

    if (reader)
        return reader->end_table(reader->context);
    if (feed->crosstable) {
        buffer_clear(&feed->last_title);
        end_crosstable(feed);
    }
    sheet_table_end(&feed->table);
    sheet_row_clear(&feed->above, 0);
    feed->rows_before_header = 0;
    game_table_forget_titles(&feed->table.games);
    return had_header;
}

bool row_feed_found_table(const struct row_feed *feed)
{
    return feed->table.contents.lists || feed->table.contents.game_tables ||
           feed->table.contents.crosstables;
}

struct sheet_contents row_feed_finish(struct row_feed *feed)
{
    if (feed->above.text.failed || feed->found.row.text.failed)
        sheet_table_out_of_memory(&feed->table, 0);
    if (!feed->table.stopped && !row_feed_found_table(feed) && !feed->table.target->row_reader)
        sheet_table_report_no_header(&feed->table);

    struct sheet_contents contents = feed->table.contents;
    sheet_table_free(&feed->table);
    buffer_free(&feed->event_name);
    buffer_free(&feed->last_title);
    buffer_free(&feed->above.text);
    buffer_free(&feed->found.row.text);
    crosstable_rows_free(feed->crosstable);
    return contents;
}
