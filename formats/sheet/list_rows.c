/* Takes the rows under a list's header. Of lists side by side, each is read after that before. */
#include "formats/sheet/rating_scan_rows.h"
#include "formats/sheet/table.h"

MESSAGE(MSG_SHEET_LISTS_ABREAST,
        "{count} lists stand side by side, and are read as one, from left to right");

MESSAGE(
    MSG_SHEET_LISTS_OR_GAMES,
    "two lists with scores stand side by side, and are read as one; if each row is a game, head "
    "the names 'White' and 'Black'");

static bool repeats_heading(const struct sheet_table *t, const struct sheet_row *row, size_t list)
{
    size_t names = t->abreast.layout.names[list];

    return header_heading(&t->header, names).len &&
           slice_equal(sheet_row_get(row, names), header_heading(&t->header, names));
}

static void read_row(struct sheet_table *t, const struct sheet_row *row)
{
    header_note_values(&t->header, row);
    player_row_read(t, row);
}

void list_rows_add(struct sheet_table *t, const struct sheet_row *row)
{
    struct lists_abreast *a = &t->abreast;

    if (a->layout.list_count == 0)
        list_layout_find(&t->header, &a->layout);
    if (a->layout.list_count == 1)
        read_row(t, row);
    else if (!player_list_keep_row(&a->rows, row, row->count, 0))
        sheet_table_out_of_memory(t, row->line);
}

void player_list_restore_row(const struct player_list *kept, size_t index, struct sheet_row *out)
{
    sheet_row_clear(out, kept->rows[index].line);
    for (size_t column = 0; column < kept->rows[index].cell_count; column++)
        sheet_row_put(out, column, player_list_cell(kept, index, column),
                      player_list_cell_is_date(kept, index, column));
}

/* A wide table may show its names again at the right end. */
static bool repeats_first_list(const struct lists_abreast *a)
{
    for (size_t i = 0; i < a->rows.row_count; i++) {
        if (!slice_equal(player_list_cell(&a->rows, i, a->layout.names[0]),
                         player_list_cell(&a->rows, i, a->layout.names[1])))
            return false;
    }
    return true;
}

/* Whether the list had a player. */
static bool read_one_list(struct sheet_table *t, size_t list)
{
    struct lists_abreast *a = &t->abreast;
    size_t before = t->target->players->player_count;

    for (size_t i = 0; i < a->rows.row_count && !t->stopped; i++) {
        player_list_restore_row(&a->rows, i, &a->whole);
        list_layout_take_row(&a->layout, list, &a->whole, &a->own);
        if (a->whole.text.failed || a->own.text.failed) {
            sheet_table_out_of_memory(t, a->whole.line);
        } else if (sheet_row_filled(&a->own) && !repeats_heading(t, &a->whole, list)) {
            if (i == 0)
                t->last_line = a->own.line;
            read_row(t, &a->own);
            t->last_line = a->own.line;
        }
    }
    return t->target->players->player_count > before;
}

void list_rows_end(struct sheet_table *t)
{
    struct lists_abreast *a = &t->abreast;
    size_t count = 0;

    if (t->target->scan)
        rating_scan_read_held_rows(t);
    if (a->layout.list_count == 2 && repeats_first_list(a))
        list_layout_join(&a->layout);
    list_layout_match_columns(&t->header, &a->layout);
    for (size_t list = 0; list < a->layout.list_count && a->rows.row_count; list++)
        count += read_one_list(t, list);
    if (count == 2 && header_has(&t->header, ROLE_RESULT) && !t->stopped)
        sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_SHEET, a->rows.rows[0].line,
                           MSG_SHEET_LISTS_OR_GAMES);
    else if (count > 1 && !t->stopped)
        sheet_table_report(t, SEVERITY_NOTE, FINDING_EVENT_NOTE, a->rows.rows[0].line,
                           MSG_SHEET_LISTS_ABREAST, count);
    a->layout.list_count = a->rows.row_count = a->rows.cell_count = 0;
    buffer_clear(&a->rows.text);
}

void lists_abreast_free(struct lists_abreast *a)
{
    player_list_free(&a->rows);
    buffer_free(&a->whole.text);
    buffer_free(&a->own.text);
}
