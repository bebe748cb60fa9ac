/* The rows of a table of games: headings of rounds, ditto marks, and tables side by side. */
#include "formats/sheet/table.h"
#include "lib/base/array.h"

MESSAGE(MSG_SHEET_NO_RESULT_COLUMN, "the table has two players in a row, but no column 'result'; "
                                    "--column HEADING=result names one, "
                                    "and white-score and black-score name two");
MESSAGE(MSG_SHEET_NO_COLOURS,
        "the table has players and their opponents, but no White and Black; if the first is always "
        "White, say so with --column HEADING=white and --column HEADING=black");
MESSAGE(MSG_SHEET_UNLIKE_TABLES,
        "tables of games stand side by side, and their headings differ or there are more than "
        "{limit}; put them under one another");
MESSAGE(MSG_SHEET_COLOURS_UNKNOWN,
        "the table does not say who had White, so its games have no colours; --column "
        "'{first}=white' --column '{second}=black' gives them some");
MESSAGE(MSG_SHEET_RESULT_AFTER_BLACK,
        "Black stands left of the result, but 1-0 is read as a win for White");
MESSAGE(MSG_SHEET_NO_GAME, "'{text}' is no game, and is passed over");
MESSAGE(MSG_SHEET_UNCLEAR_ROUND,
        "'{text}' gives no one round, so the games under it have none; write such as 'Round 3'");
MESSAGE(MSG_SHEET_DITTO, "a ditto mark is read as the cell above it, here and further on");

void game_table_free(struct game_table *g)
{
    struct buffer *buffers[] = {&g->title.text,   &g->above.text,   &g->repeated.text,
                                &g->shifted.text, &g->names[WHITE], &g->names[BLACK],
                                &g->round,        &g->day,          &g->scratch,
                                &g->scoring_key,  &g->teams[WHITE], &g->teams[BLACK]};

    for (size_t i = 0; i < ARRAY_LEN(buffers); i++)
        buffer_free(buffers[i]);
}

/* The cells from `first` to before `end` as one text, which lasts until the next call. */
static struct slice join_cells(struct game_table *g, const struct sheet_row *row, size_t first,
                               size_t end)
{
    buffer_clear(&g->scratch);
    for (size_t column = first; column < MIN(end, row->count); column++) {
        struct slice text = sheet_row_get(row, column);

        if (text.len && g->scratch.len)
            buffer_add_char(&g->scratch, ' ');
        buffer_add(&g->scratch, text);
    }
    return buffer_slice(&g->scratch);
}

/* Also takes what a Round tag may hold, such as "3.", but no bare number. */
static struct round_heading heading_of(struct slice text)
{
    struct round_label label = round_label_parse(text);
    int number;

    if (label.number && !label.part && !cell_to_int(text, INT32_MAX, &number))
        return (struct round_heading){.speaks_of_round = true, .round = label.number};
    return round_heading_read(text);
}

static struct round_heading heading_in(struct game_table *g, const struct sheet_row *row)
{
    return heading_of(join_cells(g, row, 0, row->count));
}

void game_table_note_title(struct game_table *g, const struct sheet_row *row)
{
    struct round_heading heading = heading_in(g, row);

    /* Titles of tables side by side name several rounds, and so none as a whole. */
    for (size_t column = 0; column < row->count && !heading.round; column++)
        heading.round = heading_of(sheet_row_get(row, column)).round;
    if (heading.round || (heading.speaks_of_round && g->title.count == 0))
        sheet_row_copy(&g->title, row);
}

void game_table_forget_titles(struct game_table *g)
{
    sheet_row_clear(&g->title, 0);
    memset(g->headings, 0, sizeof(g->headings));
}

/* Each table takes the heading above it. If there is only one, it holds for all. */
static void apply_title(struct game_table *g, const struct sheet_row *row)
{
    const struct game_layout *layout = &g->layout;
    size_t count = 0, last = 0;

    for (size_t i = 0; i < layout->table_count; i++) {
        size_t end = i + 1 < layout->table_count ? layout->starts[i + 1] : row->count;

        g->headings[i] = heading_of(join_cells(g, row, i ? layout->starts[i] : 0, end));
        count += g->headings[i].speaks_of_round;
        last = g->headings[i].speaks_of_round ? i : last;
    }
    for (size_t i = 0; i < MAX_TABLES_ABREAST && count == 1; i++)
        g->headings[i] = g->headings[last];
}

static void report_colours(struct sheet_table *t, size_t line)
{
    const struct sheet_header *h = &t->header;
    struct game_table *g = &t->games;

    if (g->has_noted_colours || g->layout.is_league || t->target->is_team)
        return;
    if (g->layout.colours == COLOURS_UNKNOWN && !header_has(h, ROLE_COLOUR))
        sheet_table_report(t, SEVERITY_NOTE, FINDING_MISSING_DATA, line, MSG_SHEET_COLOURS_UNKNOWN,
                           header_heading(h, h->columns[ROLE_WHITE]),
                           header_heading(h, h->columns[ROLE_BLACK]));
    else if (g->layout.has_result_after_black)
        sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_SHEET, line,
                           MSG_SHEET_RESULT_AFTER_BLACK);
    else
        return;
    g->has_noted_colours = true;
}

void game_table_start(struct sheet_table *t, size_t line)
{
    const struct sheet_target *target = t->target;
    struct game_table *g = &t->games;
    bool has_players = target->players && target->players->player_count;

    g->layout = game_layout_arrange(&t->header, !has_players, target->is_team != NULL);
    if (g->layout.fault == GAME_LAYOUT_UNLIKE_TABLES)
        sheet_table_report(t, SEVERITY_FATAL, FINDING_BAD_SHEET, line, MSG_SHEET_UNLIKE_TABLES,
                           MAX_TABLES_ABREAST);
    else if (g->layout.fault)
        sheet_table_report(t, SEVERITY_FATAL, FINDING_BAD_SHEET, line,
                           g->layout.fault == GAME_LAYOUT_NO_RESULT ? MSG_SHEET_NO_RESULT_COLUMN
                                                                    : MSG_SHEET_NO_COLOURS);
    else
        report_colours(t, line);
    if (g->title.count)
        apply_title(g, &g->title);
    sheet_row_clear(&g->title, 0);
    sheet_row_clear(&g->above, 0);
}

void game_table_end(struct sheet_table *t)
{
    const struct game_layout *layout = &t->games.layout;
    struct sheet_header *h = &t->header;

    game_cell_sum_up(t);
    game_result_sum_up(t);
    for (size_t column = layout->starts[0];
         layout->table_count > 1 && column < layout->starts[0] + layout->width; column++) {
        /* Of the copies of a column that is not read, the first is named. */
        for (size_t i = 1; i < layout->table_count; i++) {
            size_t copy = column - layout->starts[0] + layout->starts[i];

            h->of[column].has_values |= h->of[copy].has_values;
            header_account_for(h, copy);
        }
    }
}

static bool is_ditto(struct slice text)
{
    static const char *const marks[] = {"\"", "\"\"", "''", "”", "“", "„", "〃", "-\"-", "-//-"};

    for (size_t i = 0; i < ARRAY_LEN(marks) && text.len && text.len <= 4; i++) {
        if (slice_is(text, marks[i]))
            return true;
    }
    return false;
}

/* A result is never repeated by a ditto mark, which there is more likely a slip. */
static bool repeats_above(const struct sheet_table *t, const struct sheet_row *row, size_t column)
{
    enum column_role role = header_meaning(&t->header, column);

    return is_ditto(sheet_row_get(row, column)) && sheet_row_get(&t->games.above, column).len &&
           role != ROLE_RESULT && role != ROLE_WHITE_SCORE && role != ROLE_BLACK_SCORE;
}

/* The row itself, or a copy in which the cells above stand for its ditto marks. */
static const struct sheet_row *without_dittos(struct sheet_table *t, const struct sheet_row *row)
{
    struct game_table *g = &t->games;
    const struct sheet_row *result = row;

    for (size_t column = 0; column < row->count; column++) {
        if (!repeats_above(t, row, column))
            continue;
        if (result == row)
            sheet_row_copy(&g->repeated, row);
        result = &g->repeated;
        sheet_row_put(&g->repeated, column, sheet_row_get(&g->above, column),
                      g->above.spans[column].is_date);
    }
    return result;
}

static void finish_row(struct sheet_table *t, const struct sheet_row *row)
{
    struct game_table *g = &t->games;

    header_note_values(&t->header, row);
    if (header_is_ours(&t->header))
        return;
    if (row == &g->repeated && !g->has_noted_ditto) {
        sheet_table_report(t, SEVERITY_NOTE, FINDING_BAD_SHEET, row->line, MSG_SHEET_DITTO);
        g->has_noted_ditto = true;
    }
    sheet_row_copy(&g->above, row);
    if (g->above.text.failed || g->repeated.text.failed || g->shifted.text.failed)
        sheet_table_out_of_memory(t, row->line);
}

/* The row as table `index` has it: its own cells and the shared ones. NULL if it has none. */
static const struct sheet_row *row_of_table(struct game_table *g, const struct sheet_row *row,
                                            size_t index)
{
    const struct game_layout *layout = &g->layout;
    bool has_cells = false;

    if (layout->table_count == 1)
        return row;
    sheet_row_copy(&g->shifted, row);
    for (size_t offset = 0; offset < layout->width; offset++) {
        size_t from = layout->starts[index] + offset;
        struct slice text = sheet_row_get(row, from);

        for (size_t i = 0; i < layout->table_count; i++)
            sheet_row_put(&g->shifted, layout->starts[i] + offset, i ? SLICE("") : text,
                          text.len && row->spans[from].is_date);
        has_cells |= text.len != 0;
    }
    return has_cells ? &g->shifted : NULL;
}

static bool repeats_header(const struct sheet_table *t, const struct sheet_row *row)
{
    const struct sheet_header *h = &t->header;
    size_t column = h->columns[header_has(h, ROLE_RESULT) ? ROLE_RESULT : ROLE_WHITE_SCORE];

    return row && heading_key(sheet_row_get(row, column)) == heading_key(header_heading(h, column));
}

/* One of the tables may start again while another goes on. */
static bool has_header_beside_games(struct sheet_table *t, const struct sheet_row *row)
{
    bool has_header = false, has_game = false;

    for (size_t i = 0; i < t->games.layout.table_count; i++) {
        const struct sheet_row *own = row_of_table(&t->games, row, i);

        has_header |= repeats_header(t, own);
        has_game |= own && !repeats_header(t, own);
    }
    return has_header && has_game;
}

static bool spells_out_round(struct round_heading heading)
{
    return heading.round && !heading.is_one_letter;
}

static bool could_be_player(const struct sheet_table *t, const struct sheet_row *row,
                            enum colour colour)
{
    struct slice name = header_cell(&t->header, row, ROLE_WHITE + colour);
    struct date day;

    if (!header_has(&t->header, ROLE_WHITE + colour))
        return cell_to_int(header_cell(&t->header, row, ROLE_WHITE_NUMBER + colour), INT32_MAX,
                           &(int){0});
    return name.len && !spells_out_round(round_heading_read(name)) && !date_parse_day(name, &day);
}

/* Such as "Round 2;7 March" and "Spring Open, Round 2", but no game with "Round 2" in a cell. */
static bool is_heading_in_cells(struct sheet_table *t, const struct sheet_row *row)
{
    int players = could_be_player(t, row, WHITE) + could_be_player(t, row, BLACK);
    struct outcome outcome;

    if (players == 2 || !spells_out_round(heading_in(&t->games, row)) ||
        (game_result_read(t, row, &outcome) && outcome.result != RESULT_NONE))
        return false;
    return players == 0 || !header_cell(&t->header, row, ROLE_ROUND).len ||
           !heading_of(header_cell(&t->header, row, ROLE_ROUND)).round;
}

bool game_table_read_plain_row(struct sheet_table *t, const struct sheet_row *row)
{
    if (t->games.layout.table_count > 1) {
        if (!has_header_beside_games(t, row))
            return false;
        game_table_read_row(t, row);
        return true;
    }
    if (header_cell(&t->header, row, ROLE_RESULT).len == 0 && !header_is_ours(&t->header) &&
        is_heading_in_cells(t, row))
        return false;
    row = without_dittos(t, row);
    if (!game_row_read(t, row, false))
        return false;
    finish_row(t, row);
    return true;
}

static bool read_subtitle(struct sheet_table *t, const struct sheet_row *row)
{
    struct game_table *g = &t->games;

    if (header_is_ours(&t->header) || (sheet_row_filled(row) > 1 && !is_heading_in_cells(t, row)))
        return false;

    struct round_heading heading = heading_in(g, row), *before = &g->headings[g->current];
    bool ends_round = heading.speaks_of_round && before->round;
    if (!heading.round)
        sheet_table_report(t, SEVERITY_WARNING, FINDING_SKIPPED_ROW, row->line,
                           ends_round ? MSG_SHEET_UNCLEAR_ROUND : MSG_SHEET_NO_GAME,
                           buffer_slice(&g->scratch));
    if (heading.speaks_of_round)
        *before = heading;
    return true;
}

bool game_table_read_subtitle(struct sheet_table *t, const struct sheet_row *row)
{
    struct game_table *g = &t->games;

    if (g->layout.table_count == 1) {
        if (!read_subtitle(t, row))
            return false;
    } else if (sheet_row_filled(row) > 1 || row_of_table(g, row, 1) || !read_subtitle(t, row)) {
        return false;
    }
    for (size_t i = 1; i < MAX_TABLES_ABREAST && heading_in(g, row).speaks_of_round; i++)
        g->headings[i] = g->headings[0];
    return true;
}

void game_table_read_row(struct sheet_table *t, const struct sheet_row *row)
{
    struct game_table *g = &t->games;
    size_t count = g->layout.table_count, filled = 0;

    row = without_dittos(t, row);
    for (g->current = 0; g->current < count && !t->stopped; g->current++) {
        const struct sheet_row *own = row_of_table(g, row, g->current);

        filled += own != NULL;
        if (own && (count == 1 || !(repeats_header(t, own) || read_subtitle(t, own))))
            game_row_read(t, own, true);
    }
    g->current = 0;
    if (filled == 0)
        sheet_table_report(t, SEVERITY_WARNING, FINDING_SKIPPED_ROW, row->line, MSG_SHEET_NO_GAME,
                           join_cells(g, row, 0, row->count));
    finish_row(t, row);
}
