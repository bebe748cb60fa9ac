/* arbiter adjudicate: decides each game's result under the rules in force, and says why. */
#include <inttypes.h>
#include <stdlib.h>

#include "cmd/adjudicate/positions.h"
#include "cmd/cli/now_option.h"
#include "cmd/filter/filter.h"
#include "cmd/service/adjudicate/adjudication.h"
#include "formats/syzygy/syzygy.h"
#include "lib/base/array.h"

extern const struct tool adjudicate_tool;

struct adjudicate_options {
    bool check;
    int64_t claimed_game; /* in its file; 0 for every game */
    bool met_claimed_game;
    const char *syzygy;
    struct position_sources positions;
    struct judge_options judge;
    struct adjudication_options adjudication;
};

enum ruling_column {
    COLUMN_RECORDED = GAME_COLUMN_COUNT,
    COLUMN_REASON,
    COLUMN_END_PLY,
    COLUMN_ARTICLE,
    COLUMN_WHITE_POINTS,
    COLUMN_BLACK_POINTS,
    COLUMN_OVERRULED,
    COLUMN_END_MOVE,
    COLUMN_GROUNDS,
    COLUMN_PROOF,
};

#define OWN(column) [(column)-GAME_COLUMN_COUNT]

static const struct column columns[] = {
    OWN(COLUMN_RECORDED) = {"recorded"},
    OWN(COLUMN_REASON) = {"reason"},
    OWN(COLUMN_END_PLY) = {"end_ply", COLUMN_NUMBER},
    OWN(COLUMN_ARTICLE) = {"article"},
    OWN(COLUMN_WHITE_POINTS) = {"white_points", COLUMN_NUMBER},
    OWN(COLUMN_BLACK_POINTS) = {"black_points", COLUMN_NUMBER},
    OWN(COLUMN_OVERRULED) = {"overruled", .optional = true, .title = "was"},
    OWN(COLUMN_END_MOVE) = {"end_move", .optional = true, .title = "after"},
    OWN(COLUMN_GROUNDS) = {"grounds", .optional = true},
    OWN(COLUMN_PROOF) = {"proof", .optional = true},
};

enum adjudicate_count {
    COUNT_OVERRULED,
    COUNT_SETTLED,
    COUNT_UNFINISHED,
    COUNT_UNSOUND,
};

struct adjudicate_state {
    struct judge *judge;
    struct adjudication adjudication;
};

static void *worker_new(const void *arg)
{
    const struct adjudicate_options *own = arg;
    struct adjudicate_state *worker = calloc(1, sizeof(*worker));

    if (worker && (worker->judge = judge_new(&own->judge)))
        return worker;
    free(worker);
    return NULL;
}

static void worker_free(void *state)
{
    struct adjudicate_state *worker = state;

    judge_free(worker->judge);
    adjudication_free(&worker->adjudication);
    free(worker);
}

static bool is_settled(const struct adjudication *adjudication)
{
    return adjudication->timing.recorded.result == RESULT_NONE &&
           adjudication->ruling.result != RESULT_NONE;
}

/* Whether the result and the reason say all that the grounds would. */
static bool speaks_for_itself(enum ground ground)
{
    return ground == GROUND_RESIGNATION || ground == GROUND_AGREEMENT ||
           ground == GROUND_CHECKMATE || ground == GROUND_UNFINISHED;
}

static void fill_grounds(const struct job *job, const struct adjudication *adjudication)
{
    const struct ruling *ruling = &adjudication->ruling;
    const struct reading *reading = job->reading;
    struct row *row = job->row;
    bool is_report = job->options->format == FORMAT_TEXT && !job->options->fields;

    if (adjudication->overruled || (is_report && is_settled(adjudication)))
        row_string(row, COLUMN_OVERRULED, result_name(adjudication->timing.recorded.result));
    if (row_wants(row, COLUMN_END_MOVE) && ruling->end_ply && ruling->reason != REASON_UNSOUND)
        reading_write_label(reading, ruling->end_ply, row_cell(row, COLUMN_END_MOVE));
    if (row_wants(row, COLUMN_GROUNDS) && !(is_report && speaks_for_itself(ruling->ground)))
        ruling_write_grounds(ruling, row_cell(row, COLUMN_GROUNDS));
    if (row_wants(row, COLUMN_PROOF) && ruling->proof_plies) {
        struct line_cursor cursor;

        line_seek(&cursor, &reading->line, ruling->end_ply);
        proof_write(cursor.position, ruling->proof, ruling->proof_plies,
                    row_cell(row, COLUMN_PROOF));
    }
}

static void add_row(struct job *job, const struct adjudication *adjudication)
{
    const struct ruling *ruling = &adjudication->ruling;
    struct row *row = job->row;

    row_string(row, COLUMN_RECORDED, result_name(adjudication->timing.recorded.result));
    row_string(row, COLUMN_REASON, reason_name(ruling->reason));
    row_int(row, COLUMN_END_PLY, (int64_t)ruling->end_ply);
    row_string(row, COLUMN_ARTICLE, ruling->article);
    for (enum colour player = WHITE; player <= BLACK && ruling->result != RESULT_NONE; player++)
        row_decimal(row, player == WHITE ? COLUMN_WHITE_POINTS : COLUMN_BLACK_POINTS,
                    ruleset_points_for(job->reading->rules, ruling->result, player),
                    RULESET_POINT_DECIMALS);
    fill_grounds(job, adjudication);
    if (adjudication->overruled)
        row_style(row, TEXT_WARNING);
    else if (ruling->reason == REASON_UNSOUND)
        row_style(row, TEXT_ERROR);
    else if (ruling->reason == REASON_UNFINISHED)
        row_style(row, TEXT_FAINT);
    job_end_row(job);
}

static void report_overruling(struct job *job, const struct adjudication *adjudication,
                              bool is_error)
{
    const struct ruling *ruling = &adjudication->ruling;
    struct buffer grounds = {0};

    ruling_write_grounds(ruling, &grounds);
    legacy_sink_report(&job->sink, is_error ? SEVERITY_ERROR : SEVERITY_WARNING, FINDING_OVERRULED,
                       (struct place){.ply = ruling->end_ply},
                       "recorded as %s, ruled %s: %s (article %s)",
                       result_name(adjudication->timing.recorded.result),
                       result_name(ruling->result), buffer_string(&grounds), ruling->article);
    buffer_free(&grounds);
}

static void adjudicate_game(struct job *job, const void *arg)
{
    const struct adjudicate_options *own = arg;
    struct adjudicate_state *worker = job->state;
    struct adjudication *adjudication = &worker->adjudication;
    struct adjudication_options options = own->adjudication;

    if (own->claimed_game && (size_t)own->claimed_game != job->number)
        options.claim.kind = CLAIM_NONE;
    if (!adjudication_run(adjudication, worker->judge, job->reading, &options, &job->sink)) {
        job->failed = true;
        return;
    }
    job->outcome = adjudication->outcome;
    job->counts[COUNT_OVERRULED] += adjudication->overruled;
    job->counts[COUNT_SETTLED] += is_settled(adjudication);
    job->counts[COUNT_UNFINISHED] += adjudication->ruling.reason == REASON_UNFINISHED;
    job->counts[COUNT_UNSOUND] += adjudication->ruling.reason == REASON_UNSOUND;
    /* The report shows it already. */
    if (adjudication->overruled && (own->check || job->options->format != FORMAT_TEXT))
        report_overruling(job, adjudication, own->check);
    if (job->row)
        add_row(job, adjudication);
    else
        adjudication_write_tags(adjudication, job->reading, job->edits);
}

static bool look_for_claimed_game(const struct job_result *result, void *arg)
{
    struct adjudicate_options *own = arg;

    own->met_claimed_game |= result->number == (size_t)own->claimed_game;
    return true;
}

static void summarize(const struct filter_totals *totals, struct buffer *out, void *arg)
{
    static const char *const words[] = {
        [COUNT_OVERRULED] = "overruled",
        [COUNT_SETTLED] = "given a result",
        [COUNT_UNFINISHED] = "unfinished",
        [COUNT_UNSOUND] = "unsound",
    };

    (void)arg;
    style_add_count(out, totals->games, "game", "games");
    if (totals->rules.len)
        buffer_printf(out, " under %.*s", SLICE_ARG(buffer_slice(&totals->rules)));
    buffer_add_string(out, totals->counts[COUNT_OVERRULED] ? "" : ": none overruled");
    for (size_t i = 0; i < ARRAY_LEN(words); i++) {
        if (totals->counts[i]) {
            buffer_add_string(out, i == COUNT_OVERRULED ? ": " : ", ");
            style_add_count(out, totals->counts[i], words[i], words[i]);
        }
    }
}

static void judge_records(struct run *run, struct adjudicate_options *own)
{
    const struct filter filter = {
        .arg = own,
        .each = adjudicate_game,
        .state_new = worker_new,
        .state_free = worker_free,
        .columns = columns,
        .column_count = ARRAY_LEN(columns),
        /* The tags at the end let `standings` tell events and players apart, as in the records. */
        .fields = "file,game,line,kind,round,white,black,result,played,plies,recorded,reason,"
                  "end_ply,article,white_points,black_points,Event,Date,WhiteFideId,BlackFideId,"
                  "WhiteElo,BlackElo,WhiteTeam,BlackTeam,WhiteFmjdId,BlackFmjdId",
        .text_fields = "game,white,black,result,overruled,reason,end_move,article,grounds",
        .collect = own->claimed_game ? look_for_claimed_game : NULL,
        .summary = summarize,
    };

    own->adjudication.timing.control = run->options.control;
    if (filter_run(run, &filter) && own->claimed_game && !own->met_claimed_game)
        legacy_run_say(run, SEVERITY_ERROR, FINDING_BAD_CLAIM, NULL,
                       "the claim is for game %" PRId64 ", and no file has so many",
                       own->claimed_game);
}

static bool has_positions(const struct adjudicate_options *own)
{
    return own->positions.fens.count || own->positions.files.count;
}

static bool options_agree(struct run *run, const struct adjudicate_options *own)
{
    const struct claim_request *claim = &own->adjudication.claim;

    if (claim->kind == CLAIM_NONE &&
        (claim->move.number || claim->announced.len || own->claimed_game))
        return legacy_run_usage_error(run, "--move, --announce and --number belong to a --claim");
    if (has_positions(own) && (run->options.files.count || claim->kind != CLAIM_NONE))
        return legacy_run_usage_error(run, "--fen and --fens judge bare positions, and take no %s",
                                      run->options.files.count ? "records" : "--claim");
    return true;
}

static bool open_tables(struct run *run, struct adjudicate_options *own)
{
    struct finding why;

    if (!own->syzygy || syzygy_open(own->syzygy, &own->judge.tablebase, &why))
        return true;
    run_report(run, NULL, &why);
    return false;
}

static int adjudicate_main(int argc, char **argv)
{
    struct adjudicate_options own = {0};
    struct run run;

    if (run_start(&run, &adjudicate_tool, argc, argv, &own) && options_agree(&run, &own) &&
        open_tables(&run, &own)) {
        if (has_positions(&own))
            positions_judge(&run, &own.positions, &own.judge);
        else
            judge_records(&run, &own);
    }
    free(own.positions.fens.items);
    free(own.positions.files.items);
    return (int)run_finish(&run);
}

static bool take_claim(void *target, const char *value, struct finding *why)
{
    return claim_kind_parse(slice_of(value), target) ||
           legacy_finding_set(why, FINDING_USAGE, "expected a kind of claim");
}

static bool take_move(void *target, const char *value, struct finding *why)
{
    return move_label_parse(slice_of(value), target) ||
           legacy_finding_set(why, FINDING_USAGE, "expected a move such as 23w or 23b");
}

static bool take_announced(void *target, const char *value, struct finding *why)
{
    struct slice *move = target;

    *move = slice_trim(slice_of(value));
    return move->len || legacy_finding_set(why, FINDING_USAGE, "expected a move such as Ng8");
}

static bool take_budget(void *target, const char *value, struct finding *why)
{
    int64_t nodes;

    if (!slice_to_int(slice_of(value), 1, MAX_BUDGET_NODES, &nodes))
        return legacy_finding_set(why, FINDING_USAGE, "expected a number from 1 to %d",
                                  MAX_BUDGET_NODES);
    *(uint64_t *)target = (uint64_t)nodes;
    return true;
}

#define AT(member) offsetof(struct adjudicate_options, member)

static const struct cli_option option_table[] = {
    {"check", NULL, "exit with 1 if a recorded result is overruled", cli_flag, AT(check)},
    {"claim", "threefold|fifty-moves|endgame-limit|any", "rule on a claim of a draw", take_claim,
     AT(adjudication.claim.kind)},
    {"move", "MOVE", "the claimant's move, such as 23b (default: the one due at the end)",
     take_move, AT(adjudication.claim.move)},
    {"announce", "MOVE", "what the claimant wrote down, such as Ng8 (default: the recorded move)",
     take_announced, AT(adjudication.claim.announced)},
    {"number", "N", "the claim is in game N of the file (default: in every game)", cli_number,
     AT(claimed_game), 'n'},
    {"now", "TIME", "judge the clocks of games in progress as of TIME", cli_now,
     AT(adjudication.timing)},
    {"syzygy", "DIR", "settle unfinished games from the tablebases in DIR", cli_string, AT(syzygy)},
    {"fen", "FEN", "say who can still mate in this position; may be repeated", cli_append,
     AT(positions.fens)},
    {"fens", "FILE", "the same for a file with one FEN a line", cli_append, AT(positions.files)},
    {"budget", "NODES", "positions to try in each search for a mate (default: 1000000)",
     take_budget, AT(judge.budget_nodes)},
    {0},
};

const struct tool adjudicate_tool = {
    .name = "adjudicate",
    .summary = "decide each game's result under the rules in force, and say why",
    .operands = "[FILE...]",
    .examples = "  arbiter adjudicate round3.pgn\n"
                "  arbiter validate rounds.zip | arbiter adjudicate | arbiter standings\n"
                "  arbiter adjudicate --claim threefold --move 23b --announce Ng8 board4.pgn\n"
                "  arbiter adjudicate --rules uscf --check -q games.pgn\n"
                "  arbiter adjudicate --fen '8/8/2k5/p7/B7/2K5/8/8 b - -'\n",
    .options = option_table,
    .shared = SHARED_ALL,
    .formats = TABLE_FORMATS | FORMAT_BIT(FORMAT_RECORDS),
    .piped_format = FORMAT_RECORDS,
    .run = adjudicate_main,
};
