#include "formats/engine/engine_files.h"

#include <stdlib.h>

#include "formats/io/path.h"
#include "formats/render/table/table.h"
#include "lib/base/array.h"
#include "lib/pairing/past_rounds.h"
#include "lib/pairing/swiss/history.h"

MESSAGE(MSG_CHECKLIST_PREFERENCE, "{strength} {colour}");

struct slice engine_file_stem(const char *path)
{
    const char *name = path_base(path), *dot = strrchr(name, '.');

    return dot && dot > name ? slice_between(name, dot) : slice_of(name);
}

void engine_write_pairs(const struct event *event, int round, struct buffer *out)
{
    size_t count;
    struct board *boards = event_boards(event, round, &count);

    out->failed |= !boards;
    buffer_printf(out, "%zu\n", count);
    for (size_t i = 0; boards && i < count; i++)
        buffer_printf(out, "%d %d\n", boards[i].white, boards[i].black);
    free(boards);
}

static void add_board(struct board board, struct buffer *out)
{
    buffer_printf(out, "%3d - %3d", board.white, board.black);
}

void engine_write_check(struct slice event_name, int round, const struct round_check *check,
                        struct buffer *out)
{
    buffer_printf(out, "%.*s: Round #%d\n", SLICE_ARG(event_name), round);
    if (check->impossible)
        buffer_add_string(out, "  No valid pairing exists for this round.\n\n");
    if (check->impossible || round_check_is_clean(check))
        return;
    buffer_add_string(out, "  Checker pairings        Tournament pairings\n");
    for (size_t i = 0; i < MAX(check->missing_count, check->faulty_count); i++) {
        buffer_add_repeated(out, ' ', i < check->missing_count ? 4 : 13);
        if (i < check->missing_count)
            add_board(check->missing[i], out);
        if (i < check->faulty_count) {
            buffer_add_repeated(out, ' ', 16);
            add_board(check->faulty[i].board, out);
        }
        buffer_add_char(out, '\n');
    }
    buffer_add_char(out, '\n');
}

enum {
    LIST_NUMBER,
    LIST_SCORE,
    LIST_COLOURS,
    LIST_PREFERENCE,
    LIST_BYE,
    LIST_FLOAT,
    LIST_EARLIER_FLOAT,
    LIST_NOW,
    LIST_OPPONENTS,
    LIST_COLUMN_COUNT,
};

static const struct column list_columns[LIST_COLUMN_COUNT] = {
    [LIST_NUMBER] = {"No", COLUMN_NUMBER},
    [LIST_SCORE] = {"Score", COLUMN_NUMBER},
    [LIST_COLOURS] = {"Colours"},
    [LIST_PREFERENCE] = {"Preference"},
    [LIST_BYE] = {"Bye"},
    [LIST_FLOAT] = {"Float-1"},
    [LIST_EARLIER_FLOAT] = {"Float-2"},
    [LIST_NOW] = {"Now"},
    [LIST_OPPONENTS] = {"Opponents"},
};

static void fill_row(const struct swiss_field *field, const struct swiss_player *c, struct row *row)
{
    struct event_entry now = past_rounds_entry(field->event, c->player, field->round);

    row_int(row, LIST_NUMBER, c->player->number);
    row_string(row, LIST_SCORE, event_points_text(c->score).text);
    history_add_colours(field, c, row_cell(row, LIST_COLOURS));
    if (c->wants)
        row_message(row, LIST_PREFERENCE, MSG_CHECKLIST_PREFERENCE,
                    history_preference_name(c->preference), explain_colour(c->wants));
    row_string(row, LIST_BYE, c->barred_from_bye ? "barred" : "allowed");
    row_message(row, LIST_FLOAT, MSG_VERBATIM, history_float_name(c->floats[0]));
    row_message(row, LIST_EARLIER_FLOAT, MSG_VERBATIM, history_float_name(c->floats[1]));
    if (now.opponent)
        buffer_printf(row_cell(row, LIST_NOW), "%c %d", "-WB"[now.seat], now.opponent);
    else
        row_string(row, LIST_NOW, "bye");
    history_add_opponents(field, c, row_cell(row, LIST_OPPONENTS));
}

void engine_write_checklist(const struct event *event, int round, struct buffer *out)
{
    const struct table_layout layout = {
        .format = FORMAT_TEXT,
        .columns = list_columns,
        .column_count = LIST_COLUMN_COUNT,
    };
    struct finding why;
    struct table *table = table_new(&layout, &why);
    struct row *row = table ? row_new(table) : NULL;
    struct buffer lines = {0};
    struct swiss_field field;

    if (swiss_field_init(&field, event, round) && row) {
        for (int i = 0; i < field.count; i++) {
            fill_row(&field, &field.players[i], row);
            row_end(row, &lines);
        }
        buffer_printf(out, "%sRound %d\n", out->len ? "\n" : "", round);
        table_feed(table, buffer_slice(&lines), out);
        table_finish(table, out);
        out->failed |= lines.failed;
    } else {
        out->failed = true;
    }
    buffer_free(&lines);
    swiss_field_free(&field);
    row_free(row);
    table_free(table);
}
