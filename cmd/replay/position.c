#include "cmd/replay/position.h"

#include "cmd/service/replay/start_position.h"
#include "cmd/service/replay/viewer_game.h"
#include "formats/render/board/position_view.h"
#include "formats/render/board/svg_board.h"
#include "lib/base/array.h"
#include "lib/game/perft.h"

MESSAGE(MSG_REPLAY_POSITION_TITLE, "Position");

enum start_position_column {
    COLUMN_KIND,
    COLUMN_FEN,
    COLUMN_MOVE,
    COLUMN_DEPTH,
    COLUMN_NODES,
};

static const struct column columns[] = {
    {"kind"}, {"fen"}, {"move"}, {"depth", COLUMN_NUMBER}, {"nodes", COLUMN_NUMBER},
};

/* A table about one position. */
struct position_table {
    const struct position *pos;
    struct table *table;
    struct row *row;
    struct buffer lines;
};

static bool listing_start(struct position_table *listing, struct run *run, size_t column_count)
{
    listing->table =
        run_table(run, &(struct tool_table){columns, column_count, .text_fields = "move,nodes"});
    listing->row = listing->table ? row_new(listing->table) : NULL;
    return listing->row || (listing->table && sink_out_of_memory(&run->sink));
}

static void listing_end_row(struct position_table *listing)
{
    row_string(listing->row, COLUMN_KIND, listing->pos->game->name);
    listing->pos->game->ops->write_fen(listing->pos, row_cell(listing->row, COLUMN_FEN));
    row_end(listing->row, &listing->lines);
}

static void listing_finish(struct position_table *listing, struct buffer *out)
{
    if (listing->row) {
        table_feed(listing->table, buffer_slice(&listing->lines), out);
        table_finish(listing->table, out);
    }
    out->failed |= listing->lines.failed;
    buffer_free(&listing->lines);
    row_free(listing->row);
    table_free(listing->table);
}

static void list_count(struct position_table *listing, int depth, uint64_t paths)
{
    row_int(listing->row, COLUMN_DEPTH, depth);
    row_int(listing->row, COLUMN_NODES, (int64_t)paths);
    listing_end_row(listing);
}

static uint64_t list_by_first_move(struct position_table *listing, int depth,
                                   struct notation notation)
{
    const struct position *pos = listing->pos;
    struct first_move_paths first[MAX_MOVES];
    size_t count = start_position_divide_paths(pos, depth, first);
    uint64_t total = 0;

    for (size_t i = 0; i < count; i++) {
        total += first[i].paths;
        pos->game->ops->write_move(pos, first[i].move, notation,
                                   row_cell(listing->row, COLUMN_MOVE));
        list_count(listing, depth, first[i].paths);
    }
    return total;
}

static void add_count(struct run *run, const struct replay_options *own, const struct position *pos,
                      struct buffer *out)
{
    bool is_text = run->options.format == FORMAT_TEXT;
    int depth = (int)own->perft_depth;
    struct position_table listing = {pos};
    uint64_t paths = 0;

    if (!start_position_has_paths(pos, &run->sink))
        return;
    if (is_text && !own->divides) {
        paths = position_perft(pos, depth);
    } else if (listing_start(&listing, run, ARRAY_LEN(columns))) {
        if (own->divides)
            paths = list_by_first_move(&listing, depth, own->view.notation);
        else
            list_count(&listing, depth, position_perft(pos, depth));
    }
    listing_finish(&listing, out);
    if (is_text)
        buffer_printf(out, "%s%llu\n", own->divides ? "\n" : "", (unsigned long long)paths);
}

static void add_picture(const struct position_view *shown, const struct view_options *view,
                        struct buffer *out)
{
    struct svg_sheet sheet = {0};
    struct buffer figure = {0};

    position_view_write_figure(shown, view, &figure);
    svg_sheet_add(&sheet, buffer_slice(&figure));
    svg_sheet_write(&sheet, out);
    out->failed |= figure.failed;
    buffer_free(&figure);
    buffer_free(&sheet.body);
}

static void add_page(const struct reading *reading, const struct view_options *view,
                     struct buffer *out)
{
    struct timing timing = {0};
    struct buffer title = {0};

    message_write(&title, view->catalogue, MSG_REPLAY_POSITION_TITLE);
    viewer_begin(buffer_slice(&title), view->catalogue, out);
    viewer_game_add(&timing, reading, NULL, view, out);
    viewer_end(out);
    out->failed |= title.failed;
    buffer_free(&title);
    timing_free(&timing);
}

static void add_position(struct run *run, const struct view_options *view,
                         const struct reading *reading, struct buffer *out)
{
    struct position_table listing = {&reading->line.start};
    struct position_view shown;

    position_view_seek(&shown, reading, 0);
    if (run->options.format == FORMAT_SVG) {
        add_picture(&shown, view, out);
    } else if (run->options.format == FORMAT_HTML) {
        add_page(reading, view, out);
    } else if (run->options.format == FORMAT_TEXT && !run->options.fields) {
        position_view_write_text(&shown, view, run->options.colour, out);
        out->len -= out->len > 0;
    } else if (listing_start(&listing, run, COLUMN_FEN + 1)) {
        listing_end_row(&listing);
    }
    listing_finish(&listing, out);
}

void replay_position(struct run *run, const struct replay_options *own)
{
    struct reading_options options = {run->options.game, run->options.rules};
    struct single_record single = {0};
    struct buffer out = {0};

    if (start_position_read(own->fen, &options, &single, &run->sink)) {
        if (own->perft_depth >= 0)
            add_count(run, own, &single.reading.line.start, &out);
        else
            add_position(run, &own->view, &single.reading, &out);
    }
    if (!run_failed(run))
        run_flush(run, &out);
    buffer_free(&out);
    single_record_free(&single);
}
