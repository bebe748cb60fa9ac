#include "formats/sheet/crosstable_rows.h"

#include <stdlib.h>

#include "formats/sheet/crosstable/cell.h"
#include "formats/sheet/crosstable/crosstable_sheet.h"
#include "formats/sheet/crosstable_games.h"
#include "formats/sheet/list_names.h"
#include "lib/base/array.h"
#include "lib/base/bye.h"
#include "lib/base/intern.h"

MESSAGE(MSG_CROSSTABLE_IS_ABSENCES,
        "this is a table of absences, with only the players who missed a round; the event is in "
        "its crosstable, and its players in the starting rank");
MESSAGE(MSG_CROSSTABLE_AS_LIST, "only the players of this crosstable are read; name the file, "
                                "before any games, to have its results");
MESSAGE(MSG_CROSSTABLE_UNKNOWN_REFUSED,
        "the columns from '{heading}' on seem to hold results, but are no crosstable that can be "
        "read; write a game as 12w1, or give a grid a column for each row; --column "
        "'{heading}=ignore' reads only the players");
MESSAGE(MSG_CROSSTABLE_UNKNOWN_AS_LIST,
        "the columns from '{heading}' on seem to hold results, but are no crosstable that can be "
        "read; the table is taken as a list, with no games");
MESSAGE(
    MSG_CROSSTABLE_BY_COLOUR,
    "a grid with a row for White and a column for Black is not read; give each game a row, under "
    "'White', 'Black' and 'Result'");
MESSAGE(MSG_CROSSTABLE_REMARK, "the row is no player's, so it is passed over");
MESSAGE(MSG_CROSSTABLE_TOO_MANY_ROWS, "a table with rounds has at most {limit} rows");

enum {
    MAX_ROWS = 20000
};

_Static_assert((int)CROSSTABLE_MAX_WIDTH == (int)SHEET_MAX_COLUMNS, "a sheet's row must fit");

struct kept_cell {
    struct slice text;
    bool is_date;
};

struct kept_row {
    size_t line, first_cell, cell_count;
};

struct crosstable_rows {
    struct sheet_table *table;
    struct crosstable_header found;
    struct crosstable_columns columns;
    struct slice headings[SHEET_MAX_COLUMNS];
    struct kept_row *rows; /* the first is the header */
    struct kept_cell *cells;
    size_t row_count, row_capacity, cell_count, cell_capacity;
    struct intern texts;
    bool failed;

    struct sheet_row row; /* scratch */
};

static struct slice keep_text(struct crosstable_rows *c, struct slice text)
{
    int number = text.len ? intern_add(&c->texts, text) : INTERN_NONE;

    c->failed |= text.len && number == INTERN_NONE;
    return number == INTERN_NONE ? (struct slice){0} : c->texts.items[number];
}

void crosstable_rows_add(struct crosstable_rows *c, const struct sheet_row *row)
{
    if (c->row_count > MAX_ROWS) {
        sheet_table_report(c->table, SEVERITY_FATAL, FINDING_LIMIT, row->line,
                           MSG_CROSSTABLE_TOO_MANY_ROWS, MAX_ROWS);
        return;
    }
    if (!ARRAY_RESERVE(c->rows, c->row_capacity, c->row_count + 1) ||
        !ARRAY_RESERVE(c->cells, c->cell_capacity, c->cell_count + row->count)) {
        c->failed = true;
        return;
    }
    c->rows[c->row_count++] = (struct kept_row){row->line, c->cell_count, row->count};
    for (size_t column = 0; column < row->count; column++)
        c->cells[c->cell_count++] = (struct kept_cell){keep_text(c, sheet_row_get(row, column)),
                                                       row->spans[column].is_date};
}

static struct slice cell_at(const struct crosstable_rows *c, size_t row, size_t column)
{
    if (column >= c->rows[row].cell_count)
        return (struct slice){0};
    return c->cells[c->rows[row].first_cell + column].text;
}

struct crosstable_rows *crosstable_rows_new(struct sheet_table *table,
                                            const struct crosstable_header *found)
{
    const struct sheet_row *header_row = &found->row;
    struct crosstable_rows *c = calloc(1, sizeof(*c));

    if (!c)
        return NULL;
    c->table = table;
    c->found.header = found->header;
    c->found.names_opponents = found->names_opponents;
    c->found.diagonal = found->diagonal;
    c->found.is_by_colour = found->is_by_colour;
    sheet_row_copy(&c->found.row, header_row);
    crosstable_header_columns(found, NULL, 0, &c->columns);
    crosstable_rows_add(c, header_row);
    if (c->failed || c->found.row.text.failed) {
        crosstable_rows_free(c);
        return NULL;
    }
    for (size_t column = 0; column < header_row->count; column++)
        c->headings[column] = cell_at(c, 0, column);
    return c;
}

void crosstable_rows_free(struct crosstable_rows *c)
{
    if (!c)
        return;
    free(c->rows);
    free(c->cells);
    intern_free(&c->texts);
    buffer_free(&c->found.row.text);
    buffer_free(&c->row.text);
    free(c);
}

size_t crosstable_rows_name_column(const struct crosstable_rows *c)
{
    const size_t *columns = c->found.header.columns;

    return MIN(columns[ROLE_FULL_NAME], MIN(columns[ROLE_NAME], columns[ROLE_LAST_NAME]));
}

bool crosstable_rows_has_header(const struct crosstable_rows *c, const struct sheet_row *row)
{
    for (size_t column = 0; column < SHEET_MAX_COLUMNS; column++) {
        if (!slice_equal(c->headings[column], sheet_row_get(row, column)))
            return false;
    }
    return true;
}

/* That of the row's number, its starting number or its rank, whichever stands first. */
static size_t opening_column(const struct crosstable_rows *c)
{
    const size_t *first = c->columns.first;

    return MIN(first[CROSSTABLE_ROW], MIN(first[CROSSTABLE_NUMBER], first[CROSSTABLE_RANK]));
}

bool crosstable_rows_starts_anew(const struct crosstable_rows *c, const struct sheet_row *row)
{
    size_t column = opening_column(c);

    return c->row_count > 1 && column != CROSSTABLE_NO_COLUMN &&
           slice_equal(cell_at(c, 1, column), sheet_row_get(row, column));
}

static bool starts_with_digit(struct slice text)
{
    return text.len && ascii_is_digit(text.data[0]);
}

bool crosstable_rows_is_numbered(const struct crosstable_rows *c, const struct sheet_row *row)
{
    return starts_with_digit(sheet_row_get(row, opening_column(c)));
}

/* The reader of lists gets the tie-breaks too, and names them as unread. */
static bool is_for_list(enum crosstable_role role)
{
    return role == CROSSTABLE_OTHER || role == CROSSTABLE_FIRST_TIEBREAK ||
           role == CROSSTABLE_TIEBREAK;
}

/* A kept row, whole or with only the cells that describe its player. */
static const struct sheet_row *restore(struct crosstable_rows *c, size_t row, bool is_whole)
{
    const struct kept_row *kept = &c->rows[row];

    sheet_row_clear(&c->row, kept->line);
    for (size_t column = 0; column < kept->cell_count; column++) {
        const struct kept_cell *cell = &c->cells[kept->first_cell + column];
        size_t start = c->row.text.len;

        if (is_whole || is_for_list(c->columns.roles[column]))
            buffer_add(&c->row.text, cell->text);
        sheet_row_set(&c->row, column, start, cell->is_date);
    }
    return &c->row;
}

static void start_list(struct crosstable_rows *c, struct sheet_table *table, bool is_whole)
{
    struct sheet_header header = c->found.header;

    if (!is_whole)
        header_assign(&header, ROLE_FIRST_TIEBREAK, NO_COLUMN);
    sheet_table_start(table, &header, c->rows[0].line);
}

static void read_as_list(struct crosstable_rows *c, bool is_whole)
{
    start_list(c, c->table, is_whole);
    for (size_t row = 1; row < c->row_count && !c->table->stopped; row++)
        sheet_table_row(c->table, restore(c, row, is_whole));
    sheet_table_end(c->table);
}

/* The cells of one round or opponent, as one text. */
static struct slice join_result(struct crosstable_rows *c, size_t row, size_t result)
{
    struct buffer *text = &c->row.text;

    buffer_clear(text);
    for (size_t i = 0; i < c->columns.results[result].count; i++) {
        struct slice part = cell_at(c, row, c->columns.results[result].first + i);

        if (part.len && text->len)
            buffer_add_char(text, ' ');
        buffer_add(text, part);
    }
    return keep_text(c, buffer_slice(text));
}

/* Such as a row of sums, or the arbiter's signature under a table with numbered rows. */
static bool is_remark(const struct crosstable_rows *c, size_t row)
{
    if (list_name_is_total(cell_at(c, row, crosstable_rows_name_column(c))))
        return true;
    if (cell_at(c, 1, opening_column(c)).len == 0 ||
        starts_with_digit(cell_at(c, row, opening_column(c))))
        return false;
    if (cell_at(c, row, crosstable_rows_name_column(c)).len == 0)
        return true;
    for (size_t column = 0; column < c->rows[row].cell_count; column++) {
        if (crosstable_cell_likeness(cell_at(c, row, column)) != LIKE_NO_RESULT)
            return false;
    }
    return true;
}

static size_t count_players(const struct crosstable_rows *c)
{
    size_t count = c->row_count - 1;

    while (count > 1 && is_remark(c, count))
        count--;
    return count;
}

static void fill_lines(struct crosstable_rows *c, struct crosstable_line *lines,
                       struct slice *results)
{
    const size_t *first = c->columns.first;

    for (size_t row = 1; row < c->row_count; row++) {
        *lines++ = (struct crosstable_line){
            .line = c->rows[row].line,
            .number = cell_at(c, row, first[CROSSTABLE_NUMBER]),
            .row = cell_at(c, row, first[CROSSTABLE_ROW]),
            .rank = cell_at(c, row, first[CROSSTABLE_RANK]),
            .points = cell_at(c, row, first[CROSSTABLE_POINTS]),
            .results = results,
        };
        for (size_t result = 0; result < c->columns.result_count; result++)
            *results++ = join_result(c, row, result);
    }
}

/* Some programs fill an odd field with a player called "bye", whose row is needed too. */
static void read_player(struct crosstable_rows *c, struct sheet_table *list, size_t row)
{
    struct event *event = list->target->players;
    struct slice name = cell_at(c, row, crosstable_rows_name_column(c));

    if (bye_word_of(name) != BYE_WORD_STAND_IN) {
        list->last_line = c->rows[row].line;
        header_note_values(&list->header, restore(c, row, false));
        player_row_read(list, &c->row);
        return;
    }

    struct player *player = event_add_player(event);
    if (player) {
        player->name = event_text(event, name.data, name.len);
        player->stand_in = true;
    }
}

/* Takes the rows that have no player out of `lines`. False after a fatal finding. */
static bool read_players(struct crosstable_rows *c, struct event *event,
                         struct crosstable_line *lines)
{
    struct sheet_target target = *c->table->target;
    struct sheet_table *list = malloc(sizeof(*list));

    if (!list)
        return sink_out_of_memory(target.sink);
    target.players = event;
    sheet_table_init(list, &target);
    start_list(c, list, false);
    for (size_t row = 1; row < c->row_count && !list->stopped; row++) {
        lines[event->player_count] = lines[row - 1];
        read_player(c, list, row);
    }
    sheet_table_end(list);

    bool is_read = !list->stopped;
    sheet_table_free(list);
    free(list);
    return is_read;
}

static bool read_event(struct crosstable_rows *c, struct crosstable_sheet *sheet,
                       struct crosstable_line *lines, struct slice name)
{
    const struct sheet_target *target = c->table->target;
    enum crosstable_layout layout = crosstable_sheet_layout(sheet);
    struct sheet_event read = {event_new()};

    for (; c->row_count > sheet->row_count + 1; c->row_count--)
        sheet_table_report(c->table, SEVERITY_WARNING, FINDING_SKIPPED_ROW,
                           c->rows[c->row_count - 1].line, MSG_CROSSTABLE_REMARK);
    if (!read.event)
        return sink_out_of_memory(target->sink);
    read.event->info[INFO_NAME] = event_text(read.event, name.data, name.len);
    read.input = event_text(read.event, target->input, slice_of(target->input).len);

    bool has_players = read_players(c, read.event, lines);
    sheet->row_count = read.event->player_count;

    bool is_read = crosstable_sheet_read(sheet, layout, &read) && has_players;
    if (is_read && target->take_event)
        return target->take_event(target->context, &read);
    is_read = is_read && crosstable_games_report(&read, target);
    event_free(read.event);
    return is_read;
}

/* Without totals, such a table would pass for an event in which nobody has scored. */
static void read_unknown(struct crosstable_rows *c)
{
    struct sheet_table *table = c->table;
    const struct crosstable_columns *columns = &c->columns;
    size_t totals = columns->first[CROSSTABLE_POINTS];
    struct slice first = c->headings[columns->results[0].first];

    if (table->target->wants_crosstable_games ||
        (table->target->take_event && totals == CROSSTABLE_NO_COLUMN)) {
        sheet_table_report(table, SEVERITY_FATAL, FINDING_BAD_SHEET, c->rows[0].line,
                           MSG_CROSSTABLE_UNKNOWN_REFUSED, first);
        return;
    }
    sheet_table_report(table, SEVERITY_WARNING, FINDING_BAD_SHEET, c->rows[0].line,
                       MSG_CROSSTABLE_UNKNOWN_AS_LIST, first);
    if (totals != CROSSTABLE_NO_COLUMN)
        header_assign(&c->found.header, ROLE_POINTS, totals);
    read_as_list(c, true);
}

static void read_lines(struct crosstable_rows *c, struct crosstable_line *lines, struct slice name)
{
    struct sheet_table *table = c->table;
    struct crosstable_sheet sheet = {&c->columns,      c->headings,          lines,
                                     count_players(c), table->target->input, table->target->sink};
    enum crosstable_layout layout = crosstable_sheet_layout(&sheet);

    table->contents.crosstables += layout != LAYOUT_LIST;
    if (c->found.is_by_colour) {
        sheet_table_report(table, SEVERITY_FATAL, FINDING_BAD_SHEET, c->rows[0].line,
                           MSG_CROSSTABLE_BY_COLOUR);
    } else if (layout == LAYOUT_LIST) {
        read_as_list(c, true);
    } else if (layout == LAYOUT_UNKNOWN) {
        read_unknown(c);
    } else if (layout == LAYOUT_ABSENCES) {
        sheet_table_report(table, table->target->take_event ? SEVERITY_FATAL : SEVERITY_WARNING,
                           FINDING_BAD_SHEET, 0, MSG_CROSSTABLE_IS_ABSENCES);
    } else if (table->target->take_event || table->target->wants_crosstable_games) {
        table->stopped |= !read_event(c, &sheet, lines, name);
    } else {
        sheet_table_report(table, SEVERITY_WARNING, FINDING_SKIPPED_ROW, 0, MSG_CROSSTABLE_AS_LIST);
        read_as_list(c, false);
    }
}

static void find_named_opponents(struct crosstable_rows *c)
{
    struct slice names[CROSSTABLE_MAX_WIDTH];
    size_t count = MIN(count_players(c), ARRAY_LEN(names));

    for (size_t i = 0; i < count; i++)
        names[i] = cell_at(c, i + 1, crosstable_rows_name_column(c));
    crosstable_header_columns(&c->found, names, count, &c->columns);
}

void crosstable_rows_read(struct crosstable_rows *c, struct slice event_name)
{
    if (c->found.names_opponents)
        find_named_opponents(c);

    struct crosstable_line *lines = calloc(c->row_count, sizeof(*lines));
    struct slice *results = calloc(c->row_count * c->columns.result_count + 1, sizeof(*results));

    if (lines && results)
        fill_lines(c, lines, results);
    if (!lines || !results || c->failed || c->row.text.failed)
        sheet_table_out_of_memory(c->table, 0);
    else if (!c->table->stopped)
        read_lines(c, lines, event_name);
    free(lines);
    free(results);
    c->row_count = 1;
    c->cell_count = c->rows[0].cell_count;
}
