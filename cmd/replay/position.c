#include "cmd/replay/position.h"

#include "cmd/service/adjudicate/clock_check.h"
#include "formats/record/single_record.h"
#include "formats/render/board/position_view.h"
#include "formats/render/board/svg_board.h"
#include "lib/base/array.h"
#include "lib/game/perft.h"

enum {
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
struct listing {
    const struct position *pos;
    struct table *table;
    struct row *row;
    struct buffer lines;
};

static bool listing_start(struct listing *listing, struct run *run, size_t column_count)
{
    listing->table = run_table(run, columns, column_count, "move,nodes");
    listing->row = listing->table ? row_new(listing->table) : NULL;
    return listing->row || (listing->table && sink_out_of_memory(&run->sink));
}

static void listing_end_row(struct listing *listing)
{
    row_string(listing->row, COLUMN_KIND, listing->pos->game->name);
    listing->pos->game->ops->write_fen(listing->pos, row_cell(listing->row, COLUMN_FEN));
    row_end(listing->row, &listing->lines);
}

static void listing_finish(struct listing *listing, struct buffer *out)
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

static void list_count(struct listing *listing, int depth, uint64_t paths)
{
    row_int(listing->row, COLUMN_DEPTH, depth);
    row_int(listing->row, COLUMN_NODES, (int64_t)paths);
    listing_end_row(listing);
}

static uint64_t list_by_first_move(struct listing *listing, int depth, struct notation notation)
{
    const struct position *pos = listing->pos;
    struct move moves[MAX_MOVES];
    size_t count = pos->game->ops->list_moves(pos, moves);
    uint64_t total = 0;

    for (size_t i = 0; i < count; i++) {
        struct position next = *pos;
        uint64_t paths;

        position_play(&next, moves[i]);
        paths = position_perft(&next, depth - 1);
        total += paths;
        pos->game->ops->write_move(pos, moves[i], notation, row_cell(listing->row, COLUMN_MOVE));
        list_count(listing, depth, paths);
    }
    return total;
}

static void add_count(struct run *run, const struct replay_request *request,
                      const struct position *pos, struct buffer *out)
{
    bool is_text = run->options.format == FORMAT_TEXT;
    int depth = (int)request->perft_depth;
    struct listing listing = {pos};
    uint64_t paths = 0;

    if (pos->game->ops->cards) {
        legacy_run_usage_error(run, "in %s the move paths depend on the cards", pos->game->title);
        return;
    }
    if (is_text && !request->divides) {
        paths = position_perft(pos, depth);
    } else if (listing_start(&listing, run, ARRAY_LEN(columns))) {
        if (request->divides)
            paths = list_by_first_move(&listing, depth, request->view.notation);
        else
            list_count(&listing, depth, position_perft(pos, depth));
    }
    listing_finish(&listing, out);
    if (is_text)
        buffer_printf(out, "%s%llu\n", request->divides ? "\n" : "", (unsigned long long)paths);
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

    viewer_begin(SLICE("Position"), out);
    if (clock_check_run(&timing, reading, NULL, NULL))
        viewer_add_game(reading, &timing, view, out);
    else
        out->failed = true;
    viewer_end(out);
    timing_free(&timing);
}

static void add_position(struct run *run, const struct view_options *view,
                         const struct reading *reading, struct buffer *out)
{
    struct listing listing = {&reading->line.start};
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

/* As a record, a FEN tells its kind and follows the rule set just as it does anywhere else. */
static bool read_position(struct run *run, const char *fen, struct single_record *single)
{
    struct reading_options options = {run->options.game, run->options.rules};
    struct file_sink no_file = {&run->sink, NULL};
    struct sink sink = file_sink_open(&no_file);
    const struct finding *fault = &single->reading.fault;

    tag_write(slice_of(fen ? "FEN" : "Event"), slice_of(fen), &single->text);
    if (!single_record_read(single, &options) ||
        !reading_read(&single->reading, &single->record, &options, &sink))
        return sink_out_of_memory(&run->sink);
    if (!single->reading.has_line)
        legacy_run_say(run, SEVERITY_FATAL, fault->code, NULL, "%s", LEGACY_TEXT(fault));
    return single->reading.has_line;
}

void replay_position(struct run *run, const struct replay_request *request)
{
    struct single_record single = {0};
    struct buffer out = {0};

    if (read_position(run, request->fen, &single)) {
        if (request->perft_depth >= 0)
            add_count(run, request, &single.reading.line.start, &out);
        else
            add_position(run, &request->view, &single.reading, &out);
    }
    if (!run_failed(run))
        run_flush(run, &out);
    buffer_free(&out);
    single_record_free(&single);
}
