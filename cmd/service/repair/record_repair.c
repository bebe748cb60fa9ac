#include "cmd/service/repair/record_repair.h"

#include <math.h>

#include "cmd/service/repair/repair_edits.h"
#include "formats/record/review.h"
#include "lib/base/array.h"
#include "lib/repair/describe.h"

MESSAGE(MSG_REPAIR_FIRST_CANDIDATE, "; {edit}");
MESSAGE(MSG_REPAIR_NEXT_CANDIDATE, ", or {edit}");
MESSAGE(MSG_REPAIR_NONE_FOUND, "; no small edit was found that makes the game legal");
MESSAGE(MSG_REPAIR_UNDECIDED, "; nothing in the rest of the game decides which");
MESSAGE(MSG_REPAIR_APPLIED, "mended: {edit}");

enum {
    SHORT_LIST = 3
};

static const double worth_a_hint = 0.4;
static const double worth_naming = 0.01;
static const double probable_lead = 3;  /* times the chance of the next */
static const double equal_misfit = 1.0; /* less than any sign on the sheet is worth */

/* The move that the suggestion puts for the entry, if it takes that for miswritten; or NULL. */
static const struct move *move_for_entry(const struct suggestion *suggestion, size_t entry)
{
    for (size_t i = 0; i < suggestion->slip_count; i++)
        if (suggestion->slips[i].entry == entry && suggestion->slips[i].kind == SLIP_MISWRITTEN)
            return &suggestion->moves[suggestion->slips[i].ply];
    return NULL;
}

/* Which of two pieces would be the better one to move is no evidence of which was moved. */
static bool is_undecided(const struct suggestions *found, const struct reading *reading)
{
    const struct suggestion *best = &found->items[0];
    const struct move *move = found->count ? move_for_entry(best, reading->line.count) : NULL;

    if (!move || reading->fault.code != FINDING_AMBIGUOUS_MOVE)
        return false;
    for (const struct suggestion *rival = best + 1; rival < best + found->count; rival++) {
        const struct move *other = move_for_entry(rival, reading->line.count);

        if (other && !move_equal(*other, *move) &&
            fabs(rival->misfit - best->misfit) < equal_misfit)
            return true;
    }
    return false;
}

/* False when out of memory. */
static bool search(struct record_repair *r, const struct reading *reading, enum repair_mode mode)
{
    r->found = NULL;
    r->is_undecided = false;
    r->other_kind.fit = FITS_NOTHING;
    if (!record_sheet_read(&r->written, reading) || !repair_is_supported(reading->game))
        return true;
    if (!r->repairer && !(r->repairer = repairer_new()))
        return false;
    r->found = repair_suggest(r->repairer, &r->written.sheet,
                              mode == REPAIR_MODE_HINT ? REPAIR_QUICK : REPAIR_THOROUGH);
    r->is_undecided = is_undecided(r->found, reading);
    return other_kind_find(&r->other_kind, reading);
}

/* Whether the best suggestion, of which there is one, stands out and has no rival explanation. */
static bool has_probable(const struct record_repair *r)
{
    const struct suggestion *items = r->found->items;

    return !r->is_undecided && r->other_kind.fit == FITS_NOTHING &&
           items[0].chance >= worth_a_hint &&
           (r->found->count == 1 || items[0].chance >= probable_lead * items[1].chance);
}

size_t record_repair_count(const struct record_repair *r)
{
    size_t count = 0;

    while (r->found && count < r->found->count &&
           (count < SHORT_LIST || r->found->items[count].chance >= worth_naming))
        count++;
    return count;
}

void record_repair_describe(const struct record_repair *r, size_t index, struct message *out)
{
    bool is_probable = index == 0 && has_probable(r);

    describe_suggestion(&r->written.sheet, &r->found->items[index],
                        is_probable ? CERTAINTY_PROBABLY : CERTAINTY_PERHAPS, out);
}

/* How many suggestions a finding names. */
static size_t candidate_count(const struct record_repair *r, enum repair_mode mode)
{
    const struct suggestions *found = r->found;
    size_t count = 1;

    if (!found || !found->count ||
        (mode == REPAIR_MODE_HINT && found->items[0].chance < worth_a_hint))
        return 0;

    size_t most = mode == REPAIR_MODE_APPLY ? SHORT_LIST : has_probable(r) ? 1 : 2;

    while (count < MIN(found->count, most) && found->items[count].chance >= worth_naming)
        count++;
    return count;
}

static void report_fault(struct record_repair *r, const struct reading *reading,
                         enum repair_mode mode, struct edits *edits, const struct sink *sink)
{
    size_t count = candidate_count(r, mode);
    /* Many a plain breach of the rules fits some relative, so that is said only against a hint. */
    bool names_kind = r->other_kind.fit != FITS_NOTHING &&
                      (r->other_kind.fit != FITS_RELATIVE || count || mode != REPAIR_MODE_HINT);
    struct finding fault = reading->fault;
    struct message edit;

    buffer_clear(&r->tag);
    if (names_kind) {
        other_kind_explain(&r->other_kind, &fault);
        count = 0;
    } else if (r->is_undecided) {
        finding_append(&fault, MSG_REPAIR_UNDECIDED);
    } else if (!count && r->found && mode != REPAIR_MODE_HINT) {
        finding_append(&fault, MSG_REPAIR_NONE_FOUND);
    }
    for (size_t i = 0; i < count; i++) {
        record_repair_describe(r, i, &edit);
        if (!r->is_undecided)
            finding_append(&fault, i ? MSG_REPAIR_NEXT_CANDIDATE : MSG_REPAIR_FIRST_CANDIDATE,
                           &edit);
        if (mode == REPAIR_MODE_APPLY)
            message_write(&r->tag, &catalogue_english, i ? MSG_REPAIR_NEXT_CANDIDATE : MSG_VERBATIM,
                          &edit);
    }
    sink_take(sink, &fault);
    if (mode == REPAIR_MODE_APPLY && count)
        edits_set_tag(edits, "Suggested", buffer_slice(&r->tag));
    else if (mode == REPAIR_MODE_APPLY)
        edits_remove_tag(edits, "Suggested");
}

/* Nothing is changed unless the corrected text reads back as the very game that was suggested. */
static bool reads_back(struct record_repair *r, const struct reading *reading,
                       const struct reading_options *options)
{
    const struct suggestion *best = &r->found->items[0];
    const struct reading *repaired = &r->repaired.reading;

    edits_start(&r->trial_edits, reading->record);
    repair_edits_add(&r->written, best, &r->trial_edits);
    if (!single_record_read_edited(&r->repaired, &r->trial_edits, options) || !repaired->sound ||
        repaired->game != reading->game || repaired->line.count != best->move_count)
        return false;
    for (size_t i = 0; i < best->move_count; i++)
        if (!move_equal(repaired->line.moves[i], best->moves[i]))
            return false;
    return true;
}

static const char *first_slip(const struct record_repair *r)
{
    return r->written.entries[r->found->items[0].slips[0].entry].text.data;
}

static void apply(struct record_repair *r, struct edits *edits, const struct sink *sink)
{
    const struct suggestion *best = &r->found->items[0];
    struct slice earlier = record_tag(r->written.record, "Repaired");
    struct message edit;

    describe_suggestion(&r->written.sheet, best, CERTAINTY_SURE, &edit);
    sink_report(sink, SEVERITY_NOTE, FINDING_REPAIRED, (struct place){first_slip(r)},
                MSG_REPAIR_APPLIED, &edit);
    buffer_clear(&r->tag);
    buffer_add(&r->tag, earlier);
    buffer_add_string(&r->tag, earlier.len ? "; " : "");
    message_write(&r->tag, &catalogue_english, &edit);
    edits_set_tag(edits, "Repaired", buffer_slice(&r->tag));
    repair_edits_add(&r->written, best, edits);
}

/* Gives the findings about the repaired text their places in the text as it came. */
struct repaired_sink {
    const struct record_repair *repair;
    const struct sink *next;
};

static void move_to_original(void *context, const struct finding *finding)
{
    const struct repaired_sink *sink = context;
    const char *original = sink->repair->written.record->text.data;
    const char *repaired = sink->repair->repaired.record.text.data;
    const char *slip = first_slip(sink->repair);
    struct finding moved = *finding;

    if (finding->place.at && finding->place.at - repaired < slip - original)
        moved.place.at = original + (finding->place.at - repaired);
    else if (finding->place.at || finding->place.ply)
        moved.place.at = slip;
    sink_take(sink->next, &moved);
}

enum repair_status record_repair_run(struct record_repair *r, const struct reading **reading,
                                     const struct repair_options *options, struct edits *edits,
                                     const struct sink *sink)
{
    struct repaired_sink repaired_sink = {r, sink};

    if (!search(r, *reading, options->mode))
        return REPAIR_FAILED;
    if (options->mode != REPAIR_MODE_APPLY || !r->found || !r->found->clear || !has_probable(r) ||
        !reads_back(r, *reading, &options->reading)) {
        report_fault(r, *reading, options->mode, edits, sink);
        return r->tag.failed || r->repaired.text.failed ? REPAIR_FAILED : REPAIR_REPORTED;
    }
    apply(r, edits, sink);
    *reading = &r->repaired.reading;
    if (!reading_review(*reading, options->strict,
                        &(struct sink){move_to_original, &repaired_sink}))
        return REPAIR_FAILED;
    return r->tag.failed ? REPAIR_FAILED : REPAIR_APPLIED;
}

void record_repair_free(struct record_repair *r)
{
    repairer_free(r->repairer);
    other_kind_free(&r->other_kind);
    edits_free(&r->trial_edits);
    single_record_free(&r->repaired);
    buffer_free(&r->tag);
}
