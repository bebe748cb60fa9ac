#include "cmd/validate/columns.h"

#include <math.h>

#include "cmd/filter/game_columns.h"
#include "lib/base/array.h"
#include "lib/repair/describe.h"

MESSAGE(MSG_VALIDATE_SOUND, "sound");
MESSAGE(MSG_VALIDATE_SOUND_WITH_WARNING, "sound, with a warning");
MESSAGE(MSG_VALIDATE_SOUND_BUT, "sound; {error}");
MESSAGE(MSG_VALIDATE_ERROR_AT, "{code} at {move}");
MESSAGE(MSG_VALIDATE_SOME_UNSOUND, ": {sound:,} sound, {unsound:,} unsound");
MESSAGE(MSG_VALIDATE_ONE_SOUND, ", sound");
MESSAGE(MSG_VALIDATE_ALL_SOUND, ", all sound");
PLURAL_MESSAGE(MSG_VALIDATE_REPAIRED, "; {count} was mended", "; {count:,} were mended");
PLURAL_MESSAGE(MSG_VALIDATE_LISTED, "; {count} has suggestions", "; {count:,} have suggestions");
PLURAL_MESSAGE(MSG_VALIDATE_WARNED, "; {count} has a warning", "; {count:,} have warnings");
PLURAL_MESSAGE(MSG_VALIDATE_FAILS_STRICT, "; {count} sound one fails --strict",
               "; {count:,} sound ones fail --strict");
MESSAGE(MSG_VALIDATE_RULES, " (rules: {rules})");

enum validate_column {
    COLUMN_VALID = GAME_COLUMN_COUNT,
    COLUMN_CODE,
    COLUMN_MESSAGE,
    COLUMN_FINAL_FEN,
    COLUMN_VERDICT,
};

static const struct column columns[] = {
    GAME_COLUMNS,
    [COLUMN_VALID] = {"valid", COLUMN_NUMBER},
    [COLUMN_CODE] = {"code"},
    [COLUMN_MESSAGE] = {"message"},
    [COLUMN_FINAL_FEN] = {"final_fen"},
    [COLUMN_VERDICT] = {"verdict", .optional = true},
};

const struct tool_table validate_table = {
    .columns = columns,
    .column_count = ARRAY_LEN(columns),
    .text_fields = "game,round,white,black,result,plies,verdict",
    .is_per_game = true,
};

static void put_verdict(const struct job *job, const struct finding *error)
{
    struct buffer move = {0};
    struct message text;

    if (!error) {
        row_message(job->row, COLUMN_VERDICT,
                    job->warnings ? MSG_VALIDATE_SOUND_WITH_WARNING : MSG_VALIDATE_SOUND);
        return;
    }
    message_set(&text, MSG_VERBATIM, finding_code_name(error->code));
    if (error->place.ply) {
        reading_write_label(job->reading, error->place.ply, &move);
        message_set(&text, MSG_VALIDATE_ERROR_AT, finding_code_name(error->code), &move);
    }
    row_message(job->row, COLUMN_VERDICT,
                job->reading->sound ? MSG_VALIDATE_SOUND_BUT : MSG_VERBATIM, &text);
    job->out->failed |= move.failed;
    buffer_free(&move);
}

void validate_add_row(struct job *job)
{
    const struct reading *reading = job->reading;
    const struct finding *error = reading->sound ? job->first_error : &reading->fault;
    struct row *row = job->row;

    row_int(row, COLUMN_VALID, reading->sound);
    if (error)
        row_string(row, COLUMN_CODE, finding_code_name(error->code));
    if (error && row_wants(row, COLUMN_MESSAGE))
        row_string(row, COLUMN_MESSAGE, finding_text(error, job->catalogue).text);
    if (reading->has_line && row_wants(row, COLUMN_FINAL_FEN))
        reading->game->ops->write_fen(&reading->line.end, row_cell(row, COLUMN_FINAL_FEN));
    if (row_wants(row, COLUMN_VERDICT))
        put_verdict(job, error);
    row_style(row, error ? TEXT_ERROR : job->warnings ? TEXT_WARNING : TEXT_PLAIN);
    job_end_row(job);
}

enum suggestion_column {
    COLUMN_RANK = GAME_COLUMN_COUNT,
    COLUMN_EDIT,
    COLUMN_MOVES,
    COLUMN_CHANCE,
};

static const struct column suggestion_columns[] = {
    GAME_COLUMNS,
    [COLUMN_RANK] = {"rank", COLUMN_NUMBER},
    [COLUMN_EDIT] = {"edit"},
    [COLUMN_MOVES] = {"moves"},
    [COLUMN_CHANCE] = {"chance", COLUMN_NUMBER},
};

const struct tool_table validate_suggestion_table = {
    .columns = suggestion_columns,
    .column_count = ARRAY_LEN(suggestion_columns),
    .text_fields = "game,round,white,black,rank,chance,edit",
    .is_per_game = true,
};

enum validate_count {
    COUNT_UNSOUND,
    COUNT_REPAIRED,
    COUNT_LISTED,
    COUNT_WARNED,
    COUNT_FAILS_STRICT,
};

enum {
    CHANCE_DECIMALS = 3
};

void validate_add_suggestion_rows(struct job *job, const struct validation *validation)
{
    const struct record_repair *repair = &validation->repair;

    job->counts[COUNT_LISTED] += validation->suggestion_count > 0;
    for (size_t i = 0; i < validation->suggestion_count; i++) {
        const struct suggestion *suggestion = &repair->found->items[i];
        struct message edit;

        record_repair_describe(repair, i, &edit);
        row_int(job->row, COLUMN_RANK, (int64_t)i + 1);
        row_message(job->row, COLUMN_EDIT, &edit);
        if (row_wants(job->row, COLUMN_MOVES))
            suggestion_write_moves(&repair->written.sheet, suggestion,
                                   row_cell(job->row, COLUMN_MOVES));
        row_decimal(job->row, COLUMN_CHANCE, (int64_t)floor(suggestion->chance * 1000),
                    CHANCE_DECIMALS);
        row_style(job->row, i ? TEXT_FAINT : TEXT_PLAIN);
        job_end_row(job);
    }
}

void validate_count(struct job *job, const struct validation *validation)
{
    bool is_sound = job->reading->sound;

    job->counts[COUNT_UNSOUND] += !is_sound;
    job->counts[COUNT_REPAIRED] += validation->was_repaired;
    job->counts[COUNT_WARNED] += is_sound && job->warnings;
    job->counts[COUNT_FAILS_STRICT] += is_sound && job->first_error;
}

void validate_summarize(const struct filter_summary *summary, void *arg)
{
    static const struct message_code *const clauses[] = {
        [COUNT_REPAIRED] = MSG_VALIDATE_REPAIRED,
        [COUNT_LISTED] = MSG_VALIDATE_LISTED,
        [COUNT_WARNED] = MSG_VALIDATE_WARNED,
        [COUNT_FAILS_STRICT] = MSG_VALIDATE_FAILS_STRICT,
    };
    size_t unsound = summary->counts[COUNT_UNSOUND];

    (void)arg;
    summary_add(summary, MSG_SUMMARY_GAMES, summary->games);
    if (unsound)
        summary_add(summary, MSG_VALIDATE_SOME_UNSOUND, summary->games - unsound, unsound);
    else if (summary->games)
        summary_add(summary, summary->games == 1 ? MSG_VALIDATE_ONE_SOUND : MSG_VALIDATE_ALL_SOUND);
    for (size_t i = COUNT_REPAIRED; i < ARRAY_LEN(clauses); i++)
        if (summary->counts[i])
            summary_add(summary, clauses[i], summary->counts[i]);
    if (summary->rules.len)
        summary_add(summary, MSG_VALIDATE_RULES, &summary->rules);
}
