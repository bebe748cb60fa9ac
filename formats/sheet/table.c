#include "formats/sheet/table.h"

#include "formats/record/record.h"
#include "formats/sheet/rating_scan_rows.h"
#include "lib/base/text.h"

MESSAGE(MSG_SHEET_INCOMPLETE, "the tool that wrote this table did not finish");
MESSAGE(MSG_SHEET_NO_HEADER,
        "no header row: a list of players needs a column 'name', and a table of games the "
        "columns 'white', 'black' and 'result'; --column HEADING=name reads another heading");
MESSAGE(MSG_SHEET_SECOND_LIST, "only the first list of players in a file is read");
MESSAGE(MSG_SHEET_ROW_CUT_OFF,
        "the row has {cells} cells and the header {headings}: the table was cut off or mixed");
MESSAGE(MSG_SHEET_GAME_ABOVE_HEADER,
        "the row has a result but stands above the header, and is passed over");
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
    game_table_free(&t->games);
    player_list_free(&t->list);
    lists_abreast_free(&t->abreast);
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

static bool is_fence(struct slice text)
{
    return slice_starts(text, "```") || slice_starts(text, "~~~");
}

static struct slice first_filled(const struct sheet_row *row)
{
    for (size_t column = 0; column < row->count; column++) {
        if (sheet_row_get(row, column).len)
            return sheet_row_get(row, column);
    }
    return (struct slice){0};
}

static bool looks_like_game(const struct sheet_row *row)
{
    struct outcome outcome;

    for (size_t column = 0; column < row->count; column++) {
        if (result_parse(sheet_row_get(row, column), &outcome) && outcome.result != RESULT_NONE &&
            !outcome.forfeit)
            return sheet_row_filled(row) > 2;
    }
    return false;
}

void sheet_table_title_row(struct sheet_table *t, const struct sheet_row *row)
{
    t->in_fence ^= is_fence(first_filled(row));
    if (t->target->take_game && looks_like_game(row))
        sheet_table_report(t, SEVERITY_WARNING, FINDING_SKIPPED_ROW, row->line,
                           MSG_SHEET_GAME_ABOVE_HEADER);
    else
        game_table_note_title(&t->games, row);
}

void sheet_table_title(struct sheet_table *t, struct slice text)
{
    struct sheet_row row = {0};

    sheet_row_put(&row, 0, text, false);
    if (row.text.failed)
        sheet_table_out_of_memory(t, 0);
    else
        sheet_table_title_row(t, &row);
    buffer_free(&row.text);
}

void sheet_table_end(struct sheet_table *t)
{
    if (t->header.kind == SHEET_PLAYERS && !t->skipped)
        player_list_end(t);
    if (t->header.kind == SHEET_GAMES && !t->skipped)
        game_table_end(t);
    if (t->header.kind != SHEET_UNKNOWN && !t->skipped)
        unread_columns_report(t);
    t->header.kind = SHEET_UNKNOWN;
}

void sheet_table_start(struct sheet_table *t, const struct sheet_header *header, size_t line)
{
    const struct sheet_target *target = t->target;
    bool goes_on = t->header.kind == header->kind;
    bool is_new = !goes_on || !header_equal(&t->header, header);

    if (is_new) {
        if (goes_on && !t->skipped) {
            (header->kind == SHEET_GAMES ? game_table_end : player_list_read_details)(t);
            unread_columns_report(t);
        }
        t->header = *header;
    }
    t->last_line = line;
    t->fence_closed = false;
    if (target->scan && header->kind == SHEET_PLAYERS)
        rating_scan_start_table(t);
    if (header->kind == SHEET_GAMES) {
        t->contents.game_tables++;
        t->skipped = !target->take_game;
        if (!t->skipped && is_new)
            game_table_start(t, line);
    } else if (!goes_on) {
        t->skipped = (t->contents.lists++ && !target->scan) || !target->players;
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

static bool has_stray_cells(const struct sheet_table *t, const struct sheet_row *row)
{
    for (size_t column = t->header.width; column < row->count; column++) {
        if (sheet_row_get(row, column).len)
            return true;
    }
    return false;
}

/* Whether the row's cells surely stand under their headings. */
static bool is_aligned(const struct sheet_table *t, const struct sheet_row *row)
{
    if (t->separator && header_is_ours(&t->header))
        return row->count == t->header.width;
    return (t->separator != ',' && t->separator != ' ') || !has_stray_cells(t, row);
}

static void refuse_misaligned(struct sheet_table *t, const struct sheet_row *row)
{
    if (header_is_ours(&t->header)) {
        sheet_table_report(t, SEVERITY_FATAL, FINDING_TRUNCATED_FILE, row->line,
                           MSG_SHEET_ROW_CUT_OFF, row->count, t->header.width);
        return;
    }
    /* The run fails, but the reading goes on, to find the other faults. */
    sink_report(t->target->sink, SEVERITY_FATAL, FINDING_BAD_SHEET,
                origin_place((struct origin){t->target->input, row->line}),
                t->separator == ',' ? MSG_SHEET_UNQUOTED_COMMA : MSG_SHEET_UNQUOTED_SPACE,
                row->count, t->header.width);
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
    } else if (is_game && game_table_read_subtitle(t, row)) {
        /* It may stand between two fenced tables. */
    } else if (t->fence_closed) {
        sheet_table_report(t, SEVERITY_WARNING, FINDING_SKIPPED_ROW, row->line,
                           MSG_SHEET_ROW_OUTSIDE_FENCE);
    } else if (!is_aligned(t, row)) {
        refuse_misaligned(t, row);
    } else if (is_game) {
        game_table_read_row(t, row);
    } else if (t->target->scan) {
        rating_scan_row(t, row);
    } else {
        list_rows_add(t, row);
    }
    t->last_line = row->line;
}

/* Reading a row as a header is slow, and a rating list has millions, nearly all with a number. */
static bool may_be_header(const struct sheet_table *t, const struct sheet_row *row)
{
    struct slice text = buffer_slice(&row->text);

    return !t->target->scan || row->line <= SHEET_MAX_TITLE_LINES ||
           slice_run(&text, ascii_is_digit, false).len == row->text.len;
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
    if (is_game && is_aligned(t, row) && (row->count == t->header.width || !t->fence_closed) &&
        game_table_read_plain_row(t, row))
        return;
    if (!(may_be_header(t, row) && restart_at_header(t, row)) && !t->skipped && !is_ruler(row))
        read_row(t, row, first);
}
