/* Writes a ruling back into its record. */
#include "cmd/service/adjudicate/adjudication.h"

static bool text_gives_result(const struct reading *reading, struct slice text, enum result result)
{
    struct outcome outcome;

    return text.len && reading_parse_result(reading, text, &outcome) && outcome.result == result;
}

/* A result that is right keeps its spelling, and one that comes back gets its own again. */
static void write_results(const struct adjudication *adjudication, const struct reading *reading,
                          struct edits *edits)
{
    const struct record *record = reading->record;
    enum result result = adjudication->ruling.result,
                recorded = adjudication->timing.recorded.result;
    struct slice tagged = record_tag(record, "Result");
    const struct tag *kept = record_find_tag(record, SLICE("RecordedResult"));
    struct slice spelling = slice_of(reading_spell_result(reading, result));
    struct outcome outcome;
    /* A Result that we cannot read may mean something to people. */
    bool is_unreadable = result == recorded && !reading_parse_result(reading, tagged, &outcome);

    if (kept && !reading_parse_result(reading, kept->value, &outcome))
        kept = NULL;
    if (result == recorded && kept)
        edits_remove_tag(edits, "RecordedResult");
    if (result != recorded && !kept)
        edits_set_tag(edits, "RecordedResult",
                      text_gives_result(reading, tagged, recorded)
                          ? tagged
                          : slice_of(reading_spell_result(reading, recorded)));
    if (!text_gives_result(reading, tagged, result) && !is_unreadable)
        edits_set_tag(edits, "Result",
                      kept && text_gives_result(reading, kept->value, result) ? kept->value
                                                                              : spelling);
    if (!text_gives_result(reading, record->closing_result, result))
        edits_set_closing_result(edits, spelling);
}

void adjudication_write_tags(const struct adjudication *adjudication, const struct reading *reading,
                             struct edits *edits)
{
    const struct timing *timing = &adjudication->timing;
    enum reason reason = adjudication->ruling.reason;

    if (timing->has_stale_flag ||
        (adjudication_is_timeout(reason) && timing->flag_source == FLAG_FROM_TIMES))
        timing_write_tags(timing, edits);
    /* A record that we cannot judge passes as it came, unless we had changed its result. */
    if (reason != REASON_UNSOUND || adjudication->ruling.result != reading->recorded.result)
        write_results(adjudication, reading, edits);
    if (adjudication->claim.len)
        edits_set_tag(edits, "Claim", buffer_slice(&adjudication->claim));
    edits_set_tag(edits, "Adjudication", slice_of(reason_name(reason)));
}
