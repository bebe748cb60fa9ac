#include "formats/sheet/table.h"

#include <stdio.h>

#include "formats/record/record.h"
#include "lib/base/text.h"

MESSAGE(MSG_SHEET_INCOMPLETE, "the tool that wrote this table did not finish");
MESSAGE(MSG_SHEET_NO_HEADER,
        "no header row: a list of players needs a column 'name', and a table of games the "
        "columns 'white', 'black' and 'result'");
MESSAGE(MSG_SHEET_NO_RESULT_COLUMN, "the table has White and Black, but no column 'result'");
MESSAGE(MSG_SHEET_SECOND_LIST, "only the first list of players in a file is read");
MESSAGE(MSG_SHEET_ROW_CUT_OFF,
        "the row has {cells} cells and the header {headings}: the table was cut off or mixed");
MESSAGE(MSG_SHEET_NO_GAME, "'{text}' is no game, and is passed over");
MESSAGE(MSG_SHEET_ROW_OUTSIDE_FENCE, "the row stands outside the fenced table, and is passed over");
MESSAGE(MSG_SHEET_UNQUOTED_COMMA, "the row has {cells} cells and the header {headings}: "
                                  "put a cell that holds a comma in double quotes");
MESSAGE(MSG_SHEET_UNQUOTED_SPACE, "the row has {cells} cells and the header {headings}: "
                                  "put a cell that holds a space in double quotes");

void sheet_table_init(struct sheet_table *t, const struct sheet_target *target)
{
    *t = (struct sheet_table){.target = target};
    known_headings_init(&t->known_headings, target);
}

void sheet_table_free(struct sheet_table *t)
{
    buffer_free(&t->scoring_key);
    player_list_free(&t->list);
    intern_free(&t->named_columns);
}

void sheet_table_report_view(struct sheet_table *t, enum severity severity, enum finding_code code,
                             size_t line, struct message_view message)
{
    struct place place = {.line = line, .file = t->target->input};

    t->stopped |= severity == SEVERITY_FATAL;
    sink_report_view(t->target->sink, severity, code, place, message);
}

void sheet_table_report_incomplete(struct sheet_table *t, size_t line)
{
    sheet_table_report(t, SEVERITY_FATAL, FINDING_INCOMPLETE_INPUT, line, MSG_SHEET_INCOMPLETE);
}

void sheet_table_out_of_memory(struct sheet_table *t, size_t line)
{
    struct finding why;

    finding_out_of_memory(&why);
    sheet_table_report(t, why.severity, why.code, line, &why.message);
}

void sheet_table_report_no_header(struct sheet_table *t)
{
    sheet_table_report(t, SEVERITY_FATAL, FINDING_BAD_SHEET, 0, MSG_SHEET_NO_HEADER);
}

bool cell_to_int(struct slice text, int max, int *out)
{
    int64_t value = 0;
    size_t digits = 0, since_mark = 0;
    bool marked = false;

    if (text.len > 2 && (slice_ends(text, ".0") || slice_ends(text, ",0")))
        text.len -= 2;
    else if (text.len > 3 && (slice_ends(text, ".00") || slice_ends(text, ",00")))
        text.len -= 3;
    while (text.len && value <= max) {
        uint32_t c = text_next(&text);

        if (c >= '0' && c <= '9') {
            value = value * 10 + (c - '0');
            digits++;
            since_mark++;
        } else if (digits && (!marked || since_mark == 3) &&
                   (c == ',' || c == '.' || c == '\'' || c == 0x2019 || text_is_space(c))) {
            marked = true;
            since_mark = 0;
        } else {
            return false;
        }
    }
    if (digits == 0 || value > max || (marked && since_mark != 3))
        return false;
    *out = (int)value;
    return true;
}

/* Takes "Round 3" and "3 тур", but no bare number. */
static bool note_round(struct sheet_table *t, struct slice text)
{
    struct round_label label = round_label_parse(text);
    int number;

    if (label.number == 0 || label.part || cell_to_int(text, INT32_MAX, &number))
        return false;
    snprintf(t->round, sizeof(t->round), "%d", label.number);
    return true;
}

static bool is_fence(struct slice text)
{
    return slice_starts(text, "```") || slice_starts(text, "~~~");
}

void sheet_table_title(struct sheet_table *t, struct slice text)
{
    t->in_fence ^= is_fence(text);
    note_round(t, text);
}

void sheet_table_end(struct sheet_table *t)
{
    if (t->header.kind == SHEET_PLAYERS && !t->skipped)
        player_list_end(t);
    if (t->header.kind != SHEET_UNKNOWN && !t->skipped)
        unread_columns_report(t);
    t->header.kind = SHEET_UNKNOWN;
}

void sheet_table_start(struct sheet_table *t, const struct sheet_header *header, size_t line)
{
    const struct sheet_target *target = t->target;
    bool goes_on = t->header.kind == header->kind;

    if (!goes_on || !header_equal(&t->header, header)) {
        if (goes_on && !t->skipped) {
            player_list_read_details(t);
            unread_columns_report(t);
        }
        t->header = *header;
    }
    t->last_line = line;
    t->fence_closed = false;
    if (header->kind == SHEET_GAMES) {
        t->contents.game_tables++;
        t->skipped = !target->take_game;
        if (!t->skipped && !header_has(header, ROLE_RESULT))
            sheet_table_report(t, SEVERITY_FATAL, FINDING_BAD_SHEET, line,
                               MSG_SHEET_NO_RESULT_COLUMN);
    } else if (!goes_on) {
        t->skipped = t->contents.lists++ || !target->players;
        t->first_player = target->players ? target->players->player_count : 0;
        if (t->skipped && target->players)
            sheet_table_report(t, SEVERITY_WARNING, FINDING_SKIPPED_ROW, line,
                               MSG_SHEET_SECOND_LIST);
    }
}

static bool restart_at_header(struct sheet_table *t, const struct sheet_row *row)
{
    struct sheet_header header = header_read(&t->known_headings, row);

    if (header.kind == SHEET_UNKNOWN ||
        (header.kind == SHEET_PLAYERS && header.known < t->header.known))
        return false;
    /* A title may be a word that we know; what stood under it was no player. */
    if (t->header.kind == SHEET_PLAYERS && !t->skipped && t->header.known == 1 &&
        header.known > 1 && header.kind == SHEET_PLAYERS && row->line <= SHEET_MAX_TITLE_LINES)
        t->target->players->player_count = t->first_player;
    if (header.kind != t->header.kind)
        sheet_table_end(t);
    sheet_table_start(t, &header, row->line);
    return true;
}

static struct slice first_filled(const struct sheet_row *row)
{
    for (size_t column = 0; column < row->count; column++) {
        if (sheet_row_get(row, column).len)
            return sheet_row_get(row, column);
    }
    return (struct slice){0};
}

static bool has_stray_cells(const struct sheet_table *t, const struct sheet_row *row)
{
    for (size_t column = t->header.width; column < row->count; column++) {
        if (sheet_row_get(row, column).len)
            return true;
    }
    return false;
}

/* False, after a finding, if the row's cells may not stand under their headings. */
static bool is_aligned(struct sheet_table *t, const struct sheet_row *row)
{
    if (t->separator && header_is_ours(&t->header) && row->count != t->header.width)
        sheet_table_report(t, SEVERITY_FATAL, FINDING_TRUNCATED_FILE, row->line,
                           MSG_SHEET_ROW_CUT_OFF, row->count, t->header.width);
    else if ((t->separator == ',' || t->separator == ' ') && has_stray_cells(t, row))
        sheet_table_report(t, SEVERITY_FATAL, FINDING_BAD_SHEET, row->line,
                           t->separator == ',' ? MSG_SHEET_UNQUOTED_COMMA
                                               : MSG_SHEET_UNQUOTED_SPACE,
                           row->count, t->header.width);
    return !t->stopped;
}

/* The line of dashes under a Markdown header. */
static bool is_ruler(const struct sheet_row *row)
{
    struct slice text = buffer_slice(&row->text);

    for (size_t i = 0; i < text.len; i++) {
        if (!strchr("-:=+| ", text.data[i]))
            return false;
    }
    return slice_find(text, "---") || slice_find(text, "===");
}

static void read_row(struct sheet_table *t, const struct sheet_row *row, struct slice first)
{
    bool is_game = t->header.kind == SHEET_GAMES;

    if (is_fence(first)) {
        t->fence_closed = t->in_fence;
        t->in_fence = !t->in_fence;
    } else if (is_game && !header_is_ours(&t->header) && sheet_row_filled(row) == 1) {
        if (!note_round(t, first))
            sheet_table_report(t, SEVERITY_WARNING, FINDING_SKIPPED_ROW, row->line,
                               MSG_SHEET_NO_GAME, first);
    } else if (t->fence_closed) {
        sheet_table_report(t, SEVERITY_WARNING, FINDING_SKIPPED_ROW, row->line,
                           MSG_SHEET_ROW_OUTSIDE_FENCE);
    } else if (is_aligned(t, row)) {
        header_note_values(&t->header, row);
        if (is_game)
            game_row_read(t, row, true);
        else
            player_row_read(t, row);
    }
    t->last_line = row->line;
}

void sheet_table_row(struct sheet_table *t, const struct sheet_row *row)
{
    bool is_game = t->header.kind == SHEET_GAMES && !t->skipped;
    struct slice first = first_filled(row);

    if (first.len == 0)
        return;
    if (first.data[0] == '%' && slice_starts(first, INCOMPLETE_MARK)) {
        sheet_table_report_incomplete(t, row->line);
        return;
    }
    /* Nearly every row of a long table takes this way. */
    if (is_game && row->count == t->header.width && game_row_read(t, row, false)) {
        header_note_values(&t->header, row);
        return;
    }
    if (!restart_at_header(t, row) && !t->skipped && !is_ruler(row))
        read_row(t, row, first);
}
