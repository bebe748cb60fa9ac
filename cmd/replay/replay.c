/* arbiter replay: shows the positions of games as boards, rows, diagrams or a page. */
#include "cmd/filter/filter.h"
#include "cmd/filter/timing_state.h"
#include "cmd/replay/position.h"
#include "cmd/service/adjudicate/clock_check.h"
#include "formats/render/board/position_view.h"
#include "formats/render/board/svg_board.h"
#include "lib/base/array.h"
#include "lib/players/name.h"

extern const struct tool replay_tool;

enum {
    COLUMN_PLY = GAME_COLUMN_COUNT,
    COLUMN_MOVE,
    COLUMN_FEN,
};

static const struct column columns[] = {{"ply", COLUMN_NUMBER}, {"move"}, {"fen"}};

enum {
    MAX_FIGURES = 1000,
    COUNT_POSITIONS = 0,
};

/* The first byte of a game's note. For a page, its title follows. */
enum showing {
    SHOWN = '+',
    LACKING = '-', /* the position that is asked for */
};

struct replay {
    struct replay_request request;
    struct run *run;
    size_t games, shown;
    struct svg_sheet sheet;
    struct buffer out;
};

static void add_rows(struct job *job, const struct replay_request *request, size_t last)
{
    struct position_view shown;

    position_view_seek(&shown, job->reading, request->pick.kind == PICK_ALL ? MIN(last, 1) : last);
    do {
        row_int(job->row, COLUMN_PLY, (int64_t)shown.cursor.ply);
        if (row_wants(job->row, COLUMN_MOVE))
            position_view_write_move(&shown, request->view.notation,
                                     row_cell(job->row, COLUMN_MOVE));
        if (row_wants(job->row, COLUMN_FEN))
            job->reading->game->ops->write_fen(&shown.cursor.position,
                                               row_cell(job->row, COLUMN_FEN));
        job_end_row(job);
        job->counts[COUNT_POSITIONS]++;
    } while (shown.cursor.ply < last && position_view_step(&shown));
}

static void add_heading(struct job *job)
{
    const struct reading *reading = job->reading;
    struct buffer line = {0};

    buffer_printf(&line, "%s, game %zu: ", job->file, job->number);

    size_t len = line.len;
    position_view_write_players(job->record, &line);
    buffer_printf(&line, "%s%s, %s", line.len > len ? ", " : "",
                  reading->game ? reading->game->title : "an unknown game",
                  result_name(reading->recorded.result));
    style_add(job->out, job->options->colour, TEXT_STRONG, buffer_slice(&line));
    buffer_add_string(job->out, "\n\n");
    job->out->failed |= line.failed;
    buffer_free(&line);
}

static void add_fault(struct job *job)
{
    struct buffer line = {0};

    position_view_write_fault(job->reading, &line);
    buffer_add_string(job->out, "   ");
    style_add(job->out, job->options->colour, TEXT_ERROR, buffer_slice(&line));
    buffer_add_string(job->out, "\n\n");
    job->out->failed |= line.failed;
    buffer_free(&line);
}

static void add_boards(struct job *job, const struct replay_request *request, size_t last)
{
    struct position_view shown;

    position_view_seek(&shown, job->reading, request->pick.kind == PICK_ALL ? 0 : last);
    do {
        position_view_write_text(&shown, &request->view, job->options->colour, job->out);
        job->counts[COUNT_POSITIONS]++;
    } while (shown.cursor.ply < last && position_view_step(&shown));
}

static void add_to_page(struct job *job, const struct replay_request *request, size_t ply)
{
    struct clock_check_options options = {job->options->control};
    struct view_options view = request->view;

    /* An unsound game opens at its fault. */
    view.ply = request->pick.kind != PICK_ALL ? ply : job->reading->sound ? 0 : ply + 1;
    if (clock_check_run(job->state, job->reading, &options, NULL))
        viewer_add_game(job->reading, job->state, &view, job->out);
    else
        job->out->failed = true;
    if (!name_is_unknown(record_tag(job->record, "Event")))
        buffer_add(job->note, record_tag(job->record, "Event"));
    else
        position_view_write_players(job->record, job->note);
}

static void replay_game(struct job *job, const void *arg)
{
    const struct replay_request *request = &((const struct replay *)arg)->request;
    const struct reading *reading = job->reading;
    enum format format = job->options->format;
    size_t ply = reading->line.count;
    struct position_view shown;

    if (request->number && job->number != (size_t)request->number)
        return;

    bool found = reading->has_line && pick_find(&request->pick, &reading->line, &ply);
    buffer_add_char(job->note, found ? SHOWN : LACKING);
    if (reading->has_line && !found)
        legacy_sink_report(&job->sink, SEVERITY_WARNING, FINDING_NO_SUCH_MOVE, (struct place){0},
                           "there is no %s %s: the game has %zu legal half-move%s",
                           request->pick.kind == PICK_MOVE ? "move" : "half-move",
                           request->pick.text, reading->line.count,
                           reading->line.count == 1 ? "" : "s");
    if (job->row && found) {
        add_rows(job, request, ply);
    } else if (job->row) {
        job_end_row(job);
    } else if (format == FORMAT_HTML) {
        add_to_page(job, request, found ? ply : reading->line.count);
    } else if (format == FORMAT_SVG && found) {
        position_view_seek(&shown, reading, ply);
        position_view_write_figure(&shown, &request->view, job->out);
    } else if (format == FORMAT_TEXT) {
        add_heading(job);
        if (found)
            add_boards(job, request, ply);
        if (!reading->sound && (!found || ply == reading->line.count))
            add_fault(job);
    }
}

static void collect_figure(struct replay *r, struct slice figure)
{
    if (r->sheet.count < MAX_FIGURES)
        svg_sheet_add(&r->sheet, figure);
    else if (!run_failed(r->run))
        legacy_run_say(
            r->run, SEVERITY_FATAL, FINDING_LIMIT, NULL,
            "a picture holds at most %d diagrams; pick games with --number or 'arbiter select'",
            MAX_FIGURES);
}

static bool collect_game(const struct job_result *result, void *arg)
{
    struct replay *r = arg;
    enum format format = r->run->options.format;

    if (result->note.len == 0)
        return false;
    r->games++;
    r->shown += result->note.data[0] == SHOWN;
    if (format == FORMAT_SVG && result->output.len)
        collect_figure(r, result->output);
    if (format == FORMAT_HTML) {
        if (r->games == 1)
            viewer_begin(result->note.len > 1 ? slice_drop(result->note, 1) : SLICE("Games"),
                         &r->out);
        buffer_add(&r->out, result->output);
        run_flush(r->run, &r->out);
    }
    return format != FORMAT_SVG && format != FORMAT_HTML;
}

static void summarize(const struct filter_totals *totals, struct buffer *out, void *arg)
{
    style_add_count(out, totals->counts[COUNT_POSITIONS], "position", "positions");
    buffer_add_string(out, " of ");
    style_add_count(out, ((struct replay *)arg)->games, "game", "games");
}

static void finish(struct replay *r)
{
    enum format format = r->run->options.format;

    if (r->request.number && r->games == 0) {
        legacy_run_usage_error(r->run, "there is no game %lld", (long long)r->request.number);
    } else if (r->shown == 0 &&
               (format == FORMAT_SVG || (r->games && r->request.pick.kind != PICK_ALL))) {
        legacy_run_say(r->run, format == FORMAT_SVG ? SEVERITY_FATAL : SEVERITY_ERROR,
                       FINDING_NO_SUCH_MOVE, NULL, "no game has a position to show");
    } else if (format == FORMAT_SVG) {
        svg_sheet_write(&r->sheet, &r->out);
    }
    if (format == FORMAT_HTML && r->games == 0)
        viewer_begin(SLICE("Games"), &r->out);
    if (format == FORMAT_HTML)
        viewer_end(&r->out);
    if (!run_failed(r->run))
        run_flush(r->run, &r->out);
}

static void replay_records(struct replay *r)
{
    enum format format = r->run->options.format;
    bool is_picture = format == FORMAT_SVG || format == FORMAT_HTML;
    bool is_table = !is_picture && (format != FORMAT_TEXT || r->run->options.fields);
    struct filter filter = {
        .arg = r,
        .each = replay_game,
        .state_new = timing_state_new,
        .state_free = timing_state_free,
        .columns = is_table ? columns : NULL,
        .column_count = is_table ? ARRAY_LEN(columns) : 0,
        .writes_nothing = is_picture,
        .collect = collect_game,
        .summary = summarize,
    };

    if (filter_run(r->run, &filter))
        finish(r);
    buffer_free(&r->sheet.body);
    buffer_free(&r->out);
}

static int replay_main(int argc, char **argv)
{
    struct run run;
    struct replay replay = {.request.perft_depth = -1, .run = &run};

    if (run_start(&run, &replay_tool, argc, argv, &replay.request) &&
        replay_request_check(&replay.request, &run)) {
        if (replay.request.fen || replay.request.perft_depth >= 0)
            replay_position(&run, &replay.request);
        else
            replay_records(&replay);
    }
    return (int)run_finish(&run);
}

const struct tool replay_tool = {
    .name = "replay",
    .summary = "show positions: boards, FENs, diagrams, a viewer",
    .operands = "[FILE...]",
    .examples = "  arbiter replay game.pgn --move 23b\n"
                "  arbiter replay games.pdn --number 4 --fields ply,move,fen\n"
                "  arbiter replay game.pgn --ply last -o final.svg\n"
                "  arbiter replay round1.pgn -o round1.html\n"
                "  arbiter replay --game russian --perft 9\n",
    .options = replay_options,
    .shared = SHARED_ALL,
    .formats = TABLE_FORMATS | FORMAT_BIT(FORMAT_SVG) | FORMAT_BIT(FORMAT_HTML),
    .piped_format = FORMAT_TEXT,
    .run = replay_main,
};
