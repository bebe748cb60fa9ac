/* arbiter replay: shows the positions of games as boards, rows, diagrams or a page. */
#include "cmd/cli/tools.h"
#include "cmd/replay/columns.h"
#include "cmd/replay/position.h"
#include "cmd/service/replay/viewer_game.h"
#include "formats/render/board/position_view.h"
#include "formats/render/board/svg_board.h"

MESSAGE(MSG_REPLAY_TOO_MANY_FIGURES,
        "a picture holds at most {limit} diagrams; pick games with --number or 'arbiter select'");
MESSAGE(MSG_REPLAY_TOO_LONG_FOR_PAGE,
        "a page holds games of at most {limit:,} half-moves; text and rows have no such limit");
MESSAGE(MSG_REPLAY_NO_SUCH_GAME, "there is no game {number}");
MESSAGE(MSG_REPLAY_NOTHING_TO_SHOW, "no game has a position to show");
MESSAGE(MSG_REPLAY_PAGE_TITLE, "Games");

enum {
    MAX_FIGURES = 1000,
    MAX_PAGE_PLIES = 200000, /* of one game; a page holds each of its positions */
};

/* The first byte of a game's note: whether it has the position. For a page, its title follows. */
enum replay_note {
    NOTE_FOUND = '+',
    NOTE_NOT_FOUND = '-',
};

struct replay_run {
    struct run run;
    struct replay_options own;
    size_t games, found;
    struct svg_sheet sheet;
    struct buffer out;
};

static void add_to_page(struct job *job, const struct replay_options *own, size_t ply)
{
    struct view_options view = own->view;

    if (job->reading->line.count > MAX_PAGE_PLIES) {
        sink_report(&job->sink, SEVERITY_FATAL, FINDING_LIMIT, (struct place){0},
                    MSG_REPLAY_TOO_LONG_FOR_PAGE, MAX_PAGE_PLIES);
        return;
    }
    /* An unsound game opens at its fault. */
    view.ply = own->choice.kind != CHOICE_ALL ? ply : job->reading->sound ? 0 : ply + 1;
    viewer_game_add(job->state, job->reading, job->options->control, &view, job->out);
    viewer_game_write_title(job->record, job->note);
}

static void replay_game(struct job *job, const void *arg)
{
    const struct replay_options *own = &((const struct replay_run *)arg)->own;
    enum format format = job->options->format;
    struct position_view shown;
    size_t ply;

    if (own->number && job->number != (size_t)own->number)
        return;

    bool found = position_choice_find(&own->choice, job->reading, &ply, &job->sink);
    buffer_add_char(job->note, found ? NOTE_FOUND : NOTE_NOT_FOUND);
    if (job->row) {
        replay_add_rows(job, own, found, ply);
    } else if (format == FORMAT_TEXT) {
        replay_add_text(job, own, found, ply);
    } else if (format == FORMAT_HTML) {
        add_to_page(job, own, ply);
    } else if (found) {
        position_view_seek(&shown, job->reading, ply);
        position_view_write_figure(&shown, &own->view, job->out);
    }
}

static void free_state(void *state)
{
    timing_free(state);
}

static void collect_figure(struct replay_run *r, struct slice figure)
{
    if (r->sheet.count < MAX_FIGURES)
        svg_sheet_add(&r->sheet, figure);
    else if (!run_failed(&r->run))
        sink_report(&r->run.sink, SEVERITY_FATAL, FINDING_LIMIT, (struct place){0},
                    MSG_REPLAY_TOO_MANY_FIGURES, MAX_FIGURES);
}

/* `title` may be empty. */
static void begin_page(struct replay_run *r, struct slice title)
{
    struct buffer usual = {0};

    message_write(&usual, r->run.catalogue, MSG_REPLAY_PAGE_TITLE);
    viewer_begin(title.len ? title : buffer_slice(&usual), r->run.catalogue, &r->out);
    r->out.failed |= usual.failed;
    buffer_free(&usual);
}

static bool collect_game(const struct job_result *result, void *arg)
{
    struct replay_run *r = arg;
    enum format format = r->run.options.format;

    if (result->note.len == 0)
        return false;
    r->games++;
    r->found += result->note.data[0] == NOTE_FOUND;
    if (format == FORMAT_SVG && result->output.len)
        collect_figure(r, result->output);
    if (format == FORMAT_HTML) {
        if (r->games == 1)
            begin_page(r, slice_drop(result->note, 1));
        buffer_add(&r->out, result->output);
        run_flush(&r->run, &r->out);
    }
    return format != FORMAT_SVG && format != FORMAT_HTML;
}

static void summarize(const struct filter_summary *summary, void *arg)
{
    replay_summarize(summary, ((const struct replay_run *)arg)->games);
}

static void finish_output(struct replay_run *r)
{
    enum format format = r->run.options.format;

    if (r->own.number && r->games == 0) {
        run_usage_error(&r->run, MSG_REPLAY_NO_SUCH_GAME, r->own.number);
    } else if (r->found == 0 &&
               (format == FORMAT_SVG || (r->games && r->own.choice.kind != CHOICE_ALL))) {
        sink_report(&r->run.sink, format == FORMAT_SVG ? SEVERITY_FATAL : SEVERITY_ERROR,
                    FINDING_NO_SUCH_MOVE, (struct place){0}, MSG_REPLAY_NOTHING_TO_SHOW);
    } else if (format == FORMAT_SVG) {
        svg_sheet_write(&r->sheet, &r->out);
    }
    if (format == FORMAT_HTML && r->games == 0)
        begin_page(r, (struct slice){0});
    if (format == FORMAT_HTML)
        viewer_end(&r->out);
    if (!run_failed(&r->run))
        run_flush(&r->run, &r->out);
}

static void replay_records(struct replay_run *r)
{
    const struct options *options = &r->run.options;
    bool shows_boards = options->format == FORMAT_TEXT && !options->fields;
    const struct filter filter = {
        .arg = r,
        .each = replay_game,
        .state_size = sizeof(struct timing),
        .state_free = free_state,
        .table = shows_boards ? NULL : &replay_table,
        .writes_nothing = options->format == FORMAT_SVG || options->format == FORMAT_HTML,
        .collect = collect_game,
        .summary = summarize,
    };

    if (filter_run(&r->run, &filter))
        finish_output(r);
    buffer_free(&r->sheet.body);
    buffer_free(&r->out);
}

static int replay_main(int argc, char **argv)
{
    struct replay_run r = {.own.perft_depth = -1};

    if (run_start(&r.run, &replay_tool, argc, argv, &r.own) &&
        replay_options_check(&r.own, &r.run)) {
        r.own.view.catalogue = r.run.catalogue;
        if (r.own.fen || r.own.perft_depth >= 0)
            replay_position(&r.run, &r.own);
        else
            replay_records(&r);
    }
    return (int)run_finish(&r.run);
}

MESSAGE(MSG_HELP_REPLAY, "show positions: boards, FENs, diagrams, a viewer");

const struct tool replay_tool = {
    .name = "replay",
    .summary = MSG_HELP_REPLAY,
    .operands = "[FILE...]",
    .examples = "  arbiter replay game.pgn --move 23b\n"
                "  arbiter replay games.pdn --number 4 --fields ply,move,fen\n"
                "  arbiter replay game.pgn --ply last -o final.svg\n"
                "  arbiter replay round1.pgn -o round1.html\n"
                "  arbiter replay --game russian --perft 9\n",
    .options = replay_option_table,
    .shared = SHARED_ALL,
    .formats = TABLE_FORMATS | FORMAT_BIT(FORMAT_SVG) | FORMAT_BIT(FORMAT_HTML),
    .piped_format = FORMAT_TEXT,
    .run = replay_main,
};
