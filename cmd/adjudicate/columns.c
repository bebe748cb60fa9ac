#include "cmd/adjudicate/columns.h"

#include "cmd/filter/game_columns.h"
#include "cmd/service/record/overrides.h"
#include "cmd/service/record/record_key.h"
#include "lib/base/array.h"
#include "lib/base/points.h"

MESSAGE(MSG_ADJUDICATE_HEADING_WAS, "was");
MESSAGE(MSG_ADJUDICATE_HEADING_AFTER, "after");
MESSAGE(MSG_ADJUDICATE_NONE_OVERRULED, ": none overruled");
PLURAL_MESSAGE(MSG_ADJUDICATE_OVERRULED, ": {count} overruled", ": {count:,} overruled");
PLURAL_MESSAGE(MSG_ADJUDICATE_SETTLED, ", {count} given a result", ", {count:,} given a result");
PLURAL_MESSAGE(MSG_ADJUDICATE_UNFINISHED, ", {count} unfinished", ", {count:,} unfinished");
PLURAL_MESSAGE(MSG_ADJUDICATE_UNSOUND, ", {count} unsound", ", {count:,} unsound");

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
    COLUMN_RULES,
    COLUMN_GAME_KEY,
};

static const struct column columns[] = {
    GAME_COLUMNS,
    [COLUMN_RECORDED] = {"recorded"},
    [COLUMN_REASON] = {"reason"},
    [COLUMN_END_PLY] = {"end_ply", COLUMN_NUMBER},
    [COLUMN_ARTICLE] = {"article"},
    [COLUMN_WHITE_POINTS] = {"white_points", COLUMN_NUMBER},
    [COLUMN_BLACK_POINTS] = {"black_points", COLUMN_NUMBER},
    [COLUMN_OVERRULED] = {"overruled", .optional = true, .heading = MSG_ADJUDICATE_HEADING_WAS},
    [COLUMN_END_MOVE] = {"end_move", .optional = true, .heading = MSG_ADJUDICATE_HEADING_AFTER},
    [COLUMN_GROUNDS] = {"grounds", .optional = true},
    [COLUMN_PROOF] = {"proof", .optional = true},
    [COLUMN_RULES] = {"rules"},
    [COLUMN_GAME_KEY] = {"game_key"},
};

const struct tool_table adjudicate_table = {
    .columns = columns,
    .column_count = ARRAY_LEN(columns),
    /* From `Event` on, they give `standings` all that it would take from the records. */
    .fields = "file,game,line,kind,round,white,black,result,played,plies,recorded,reason,"
              "end_ply,article,white_points,black_points,Event,Date,WhiteFideId,BlackFideId,"
              "WhiteElo,BlackElo,WhiteTeam,BlackTeam,WhiteFmjdId,BlackFmjdId,WhiteTitle,"
              "BlackTitle,WhiteFed,BlackFed,WhiteCountry,BlackCountry,WhiteRating,BlackRating,"
              "EventDate,Site,Section,Board,rules,game_key",
    .text_fields = "game,white,black,result,overruled,reason,end_move,article,grounds",
    .is_per_game = true,
};

/* Whether the result and the reason say all that the grounds would. */
static bool needs_no_grounds(enum ground ground)
{
    return ground == GROUND_RESIGNATION || ground == GROUND_AGREEMENT ||
           ground == GROUND_CHECKMATE || ground == GROUND_UNFINISHED;
}

static void put_grounds(const struct job *job, const struct adjudication *adjudication)
{
    const struct ruling *ruling = &adjudication->ruling;
    struct row *row = job->row;
    bool is_report = job->options->format == FORMAT_TEXT && !job->options->fields;
    struct message grounds;

    if (adjudication->overruled || (is_report && adjudication->settled))
        row_string(row, COLUMN_OVERRULED, result_name(adjudication->timing.recorded.result));
    if (row_wants(row, COLUMN_END_MOVE) && ruling->end_ply && ruling->reason != REASON_UNSOUND)
        reading_write_label(job->reading, ruling->end_ply, row_cell(row, COLUMN_END_MOVE));
    if (row_wants(row, COLUMN_GROUNDS) && !(is_report && needs_no_grounds(ruling->ground))) {
        ruling_grounds(ruling, &grounds);
        row_message(row, COLUMN_GROUNDS, &grounds);
    }
    if (row_wants(row, COLUMN_PROOF))
        adjudication_write_proof(adjudication, job->reading, row_cell(row, COLUMN_PROOF));
}

void adjudicate_add_row(struct job *job, const struct adjudication *adjudication)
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
                    POINTS_DECIMALS);
    put_grounds(job, adjudication);
    row_text(row, COLUMN_RULES,
             overrides_rules_tag(job->reading, job->options->settings.count > 0));
    if (row_wants(row, COLUMN_GAME_KEY))
        record_key_write(job->reading, row_cell(row, COLUMN_GAME_KEY));
    if (adjudication->overruled)
        row_style(row, TEXT_WARNING);
    else if (ruling->reason == REASON_UNSOUND)
        row_style(row, TEXT_ERROR);
    else if (ruling->reason == REASON_UNFINISHED)
        row_style(row, TEXT_FAINT);
    job_end_row(job);
}

enum adjudicate_count {
    COUNT_OVERRULED,
    COUNT_SETTLED,
    COUNT_UNFINISHED,
    COUNT_UNSOUND,
};

void adjudicate_count(struct job *job, const struct adjudication *adjudication)
{
    job->counts[COUNT_OVERRULED] += adjudication->overruled;
    job->counts[COUNT_SETTLED] += adjudication->settled;
    job->counts[COUNT_UNFINISHED] += adjudication->ruling.reason == REASON_UNFINISHED;
    job->counts[COUNT_UNSOUND] += adjudication->ruling.reason == REASON_UNSOUND;
}

void adjudicate_summarize(const struct filter_summary *summary, void *arg)
{
    static const struct message_code *const clauses[] = {
        [COUNT_OVERRULED] = MSG_ADJUDICATE_OVERRULED,
        [COUNT_SETTLED] = MSG_ADJUDICATE_SETTLED,
        [COUNT_UNFINISHED] = MSG_ADJUDICATE_UNFINISHED,
        [COUNT_UNSOUND] = MSG_ADJUDICATE_UNSOUND,
    };

    (void)arg;
    if (summary->rules.len)
        summary_add(summary, MSG_SUMMARY_GAMES_UNDER_RULES, summary->games, &summary->rules);
    else
        summary_add(summary, MSG_SUMMARY_GAMES, summary->games);
    if (summary->counts[COUNT_OVERRULED] == 0)
        summary_add(summary, MSG_ADJUDICATE_NONE_OVERRULED);
    for (size_t i = 0; i < ARRAY_LEN(clauses); i++)
        if (summary->counts[i])
            summary_add(summary, clauses[i], summary->counts[i]);
}
