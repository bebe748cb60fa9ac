#include "cmd/service/repair/record_repair.h"

#include <math.h>
#include <stdlib.h>

#include "cmd/service/repair/repair_edits.h"
#include "formats/record/review.h"
#include "formats/record/single_record.h"
#include "lib/base/array.h"
#include "lib/repair/describe.h"

enum {
    SHORT_LIST = 3,
    CHANCE_DECIMALS = 3,
};

static const double probable = 0.4;
static const double worth_naming = 0.01;

enum {
    COLUMN_RANK = GAME_COLUMN_COUNT,
    COLUMN_EDIT,
    COLUMN_MOVES,
    COLUMN_CHANCE,
};

const struct column suggestion_columns[SUGGESTION_COLUMN_COUNT] = {
    {"rank", COLUMN_NUMBER},
    {"edit"},
    {"moves"},
    {"chance", COLUMN_NUMBER},
};

struct repairs {
    struct repairer *repairer; /* made for the first unsound game */
    struct record_sheet record_sheet;
    struct edits edits;
    struct single_record mended;
    struct buffer words;
};

void *repairs_new(const void *arg)
{
    (void)arg;
    return calloc(1, sizeof(struct repairs));
}

void repairs_free(void *state)
{
    struct repairs *r = state;

    repairer_free(r->repairer);
    edits_free(&r->edits);
    single_record_free(&r->mended);
    buffer_free(&r->words);
    free(r);
}

/* NULL if the fault is not one that an edit of the moves could mend. */
static const struct suggestions *search(struct job *job, enum repair_mode mode)
{
    struct repairs *r = job->state;

    if (!record_sheet_read(&r->record_sheet, job->reading) || job->reading->game->irregular_turns)
        return NULL;
    if (!r->repairer)
        r->repairer = repairer_new();
    job->failed |= !r->repairer;
    if (!r->repairer)
        return NULL;
    return repair_suggest(r->repairer, &r->record_sheet.sheet,
                          mode == MODE_HINT ? REPAIR_QUICK : REPAIR_THOROUGH);
}

static void describe(const struct repairs *r, const struct suggestions *found, size_t index,
                     struct buffer *out)
{
    bool is_probable = index == 0 && found->items[0].chance >= probable;

    suggestion_describe(&r->record_sheet.sheet, &found->items[index],
                        is_probable ? ASSURANCE_PROBABLY : ASSURANCE_PERHAPS, out);
}

static void list_suggestions(struct job *job, const struct suggestions *found)
{
    const struct repairs *r = job->state;

    for (size_t i = 0; i < found->count; i++) {
        if (i >= SHORT_LIST && found->items[i].chance < worth_naming)
            break;
        row_int(job->row, COLUMN_RANK, (int64_t)i + 1);
        describe(r, found, i, row_cell(job->row, COLUMN_EDIT));
        if (row_wants(job->row, COLUMN_MOVES))
            suggestion_write_moves(&r->record_sheet.sheet, &found->items[i],
                                   row_cell(job->row, COLUMN_MOVES));
        row_decimal(job->row, COLUMN_CHANCE, (int64_t)floor(found->items[i].chance * 1000),
                    CHANCE_DECIMALS);
        row_style(job->row, i ? TEXT_FAINT : TEXT_PLAIN);
        job_end_row(job);
    }
}

/* Leaves the suggestions that a diagnostic has room for in `words`. */
static void name_candidates(struct repairs *r, const struct suggestions *found,
                            enum repair_mode mode)
{
    size_t count = MIN(found->count, mode == MODE_REPAIR ? (size_t)SHORT_LIST : 1);

    if (count && mode == MODE_HINT && found->items[0].chance < probable)
        return;
    for (size_t i = 0; i < count && (i == 0 || found->items[i].chance >= worth_naming); i++) {
        buffer_add_string(&r->words, i ? ", or " : "");
        describe(r, found, i, &r->words);
    }
}

static void report_fault(struct job *job, const struct suggestions *found, enum repair_mode mode)
{
    struct repairs *r = job->state;
    struct finding fault = job->reading->fault;

    buffer_clear(&r->words);
    if (found)
        name_candidates(r, found, mode);
    if (r->words.len)
        legacy_finding_append(&fault, "; %s", buffer_string(&r->words));
    else if (found && mode != MODE_HINT)
        legacy_finding_append(&fault, "; no small edit was found that makes the game legal");
    sink_take(&job->sink, &fault);
    if (mode == MODE_REPAIR && r->words.len)
        edits_set_tag(job->edits, "Suggested", buffer_slice(&r->words));
    else if (mode == MODE_REPAIR)
        edits_remove_tag(job->edits, "Suggested");
}

/* Nothing is changed unless the mended text reads back as the very game that was suggested. */
static bool reads_back(struct job *job, const struct suggestion *best)
{
    struct repairs *r = job->state;
    const struct line *line = &r->mended.reading.line;

    edits_start(&r->edits, job->record);
    repair_edits_add(&r->record_sheet, best, &r->edits);
    buffer_clear(&r->mended.text);
    edits_apply(&r->edits, &r->mended.text);
    job->failed |= r->mended.text.failed;
    if (!single_record_read(&r->mended,
                            &(struct reading_options){job->options->game, job->options->rules}) ||
        !r->mended.reading.sound || r->mended.reading.game != job->reading->game ||
        line->count != best->move_count)
        return false;
    for (size_t i = 0; i < line->count; i++)
        if (!move_equal(line->moves[i], best->moves[i]))
            return false;
    return true;
}

/* Findings about the mended text, on their way to a sink that knows only the text as it came. */
struct relay {
    struct job *job;
    const char *mended_text;
    const char *first_slip;
};

static void relay_finding(void *context, const struct finding *finding)
{
    const struct relay *relay = context;
    const char *text = relay->job->record->text.data;
    struct finding moved = *finding;

    if (finding->place.at && finding->place.at - relay->mended_text < relay->first_slip - text)
        moved.place.at = text + (finding->place.at - relay->mended_text);
    else if (finding->place.at || finding->place.ply)
        moved.place.at = relay->first_slip;
    sink_take(&relay->job->sink, &moved);
}

static void apply(struct job *job, const struct suggestion *best, bool strict)
{
    struct repairs *r = job->state;
    struct slice earlier = record_tag(job->record, "Repaired");
    struct relay relay = {job, r->mended.record.text.data,
                          r->record_sheet.entries[best->slips[0].entry].text.data};

    buffer_clear(&r->words);
    buffer_add(&r->words, earlier);
    buffer_add_string(&r->words, earlier.len ? "; " : "");

    size_t start = r->words.len;
    suggestion_describe(&r->record_sheet.sheet, best, ASSURANCE_PLAIN, &r->words);
    legacy_sink_report(&job->sink, SEVERITY_NOTE, FINDING_REPAIRED,
                       (struct place){relay.first_slip}, "mended: %.*s",
                       SLICE_ARG(slice_drop(buffer_slice(&r->words), start)));
    edits_set_tag(job->edits, "Repaired", buffer_slice(&r->words));
    repair_edits_add(&r->record_sheet, best, job->edits);
    job->reading = &r->mended.reading;
    job->failed |= !reading_review(job->reading, strict, &(struct sink){relay_finding, &relay});
}

enum repair_outcome repairs_try(struct job *job, enum repair_mode mode, bool strict)
{
    struct repairs *r = job->state;
    const struct suggestions *found = search(job, mode);
    enum repair_outcome outcome = REPAIRS_REPORTED;

    if (mode == MODE_REPAIR && found && found->clear && reads_back(job, &found->items[0])) {
        apply(job, &found->items[0], strict);
        outcome = REPAIRS_MENDED;
    } else {
        report_fault(job, found, mode);
    }
    if (mode == MODE_SUGGEST && found && found->count) {
        list_suggestions(job, found);
        outcome = REPAIRS_LISTED;
    }
    job->failed |= r->words.failed;
    return outcome;
}
