#include "formats/record/review.h"

#include "lib/base/array.h"
#include "lib/base/date.h"
#include "lib/base/text.h"

#define QUOTED(text) SLICE_ARG(text_clip(text, 40))

bool reading_review(const struct reading *reading, bool minds_spelling, const struct sink *sink)
{
    review_tags(reading, minds_spelling, sink);
    return review_movetext(reading, minds_spelling, sink);
}

static struct place at_tag(const struct record *record, const char *name)
{
    const struct tag *tag = record_find_tag(record, slice_of(name));

    return (struct place){tag ? tag->whole.data : NULL};
}

static void review_date(const struct record *record, const struct sink *sink)
{
    struct slice date = record_tag(record, "Date");
    enum date_form form = date.data ? date_form_of(date) : DATE_FORM_STANDARD;

    if (form == DATE_FORM_STANDARD)
        return;
    if (form == DATE_FORM_RESPELLED)
        legacy_sink_report(sink, SEVERITY_SPELLING, FINDING_BAD_DATE, at_tag(record, "Date"),
                           "the date \"%.*s\" is not written as YYYY.MM.DD", QUOTED(date));
    else
        legacy_sink_report(sink, SEVERITY_WARNING, FINDING_BAD_DATE, at_tag(record, "Date"),
                           "\"%.*s\" is no date of the form YYYY.MM.DD", QUOTED(date));
}

static void review_repeats(const struct record *record, const struct sink *sink)
{
    for (size_t i = 0; i < record->tag_count; i++) {
        const struct tag *tag = &record->tags[i];
        const struct tag *last = record_find_tag(record, tag->name);

        if (last == tag)
            continue;
        if (slice_equal(tag->value, last->value))
            legacy_sink_report(sink, SEVERITY_SPELLING, FINDING_DUPLICATE_TAG,
                               (struct place){last->whole.data}, "the tag %.*s stands twice",
                               QUOTED(tag->name));
        else
            legacy_sink_report(sink, SEVERITY_WARNING, FINDING_DUPLICATE_TAG,
                               (struct place){last->whole.data},
                               "the tag %.*s is both \"%.*s\" and \"%.*s\"; the last is taken",
                               QUOTED(tag->name), QUOTED(tag->value), QUOTED(last->value));
    }
}

static void review_roster(const struct reading *r, const struct sink *sink)
{
    static const char *const roster[] = {"Event", "Site",  "Date",  "Round",
                                         "White", "Black", "Result"};
    struct finding missing;

    legacy_finding_set(&missing, FINDING_MISSING_TAG, "missing tags:");
    missing.severity = SEVERITY_SPELLING;

    size_t count = 0;
    for (size_t i = 0; i < ARRAY_LEN(roster); i++)
        if (!record_find_tag(r->record, slice_of(roster[i])))
            legacy_finding_append(&missing, "%s %s", count++ ? "," : "", roster[i]);
    if (count)
        sink_take(sink, &missing);
}

/* In "1. e4 e5; 2. Nf3 Nc6; 1-0" a semicolon has made a comment of the rest of the game. */
static const char *comment_over_result(const struct record *record)
{
    size_t last = record->token_count - 1;
    struct slice word = {0};
    struct outcome outcome;

    if (!record->token_count || record->tokens[last].type != TOKEN_COMMENT)
        return NULL;

    struct slice comment = record_token(record, last);
    for (struct slice rest = slice_drop(comment, 1), next; slice_word(&rest, &next);)
        word = next;
    bool is_result = result_parse(word, &outcome) && outcome.result != RESULT_NONE;
    return is_result && comment.data[0] != '{' ? comment.data : NULL;
}

static void review_missing_closing(const struct record *record, const struct sink *sink)
{
    const char *comment = comment_over_result(record);
    bool is_cut = !ascii_is_line_end(record->text.data[record->text.len - 1]) &&
                  record->tag_count && record->closing.data == slice_end(record->text);

    if (comment)
        legacy_sink_report(sink, SEVERITY_WARNING, FINDING_MISSING_RESULT, (struct place){comment},
                           "this %c makes a comment of the rest of its line, and so of the result",
                           *comment);
    else
        legacy_sink_report(sink, is_cut ? SEVERITY_WARNING : SEVERITY_SPELLING,
                           FINDING_MISSING_RESULT, (struct place){record->closing.data},
                           "no result closes the game%s",
                           is_cut ? "; the record may have been cut short" : "");
}

static void review_closing(const struct reading *r, const struct sink *sink)
{
    const struct record *record = r->record;
    struct slice tag = record_tag(record, "Result");
    struct place place = {record->closing.data};
    struct outcome tagged, closing;

    if (!result_parse(tag, &tagged))
        legacy_sink_report(sink, SEVERITY_WARNING, FINDING_BAD_RESULT, at_tag(record, "Result"),
                           "\"%.*s\" is no result that we know", QUOTED(tag));
    if (slice_equal(tag, record->closing) && tag.len)
        return;
    if (record->closing.len == 0) {
        review_missing_closing(record, sink);
        return;
    }

    /* PDN closes every game with a star, and PGN has nothing else for 0-0 or 1/2-0. */
    result_parse(record->closing, &closing);
    bool takes_star =
        (r->game && r->game->family == FAMILY_DRAUGHTS) || tagged.result > RESULT_DRAW;
    bool is_untagged = tagged.result == RESULT_NONE && !slice_is(tag, "*");
    if (closing.result == tagged.result || is_untagged ||
        (takes_star && closing.result == RESULT_NONE))
        return;
    legacy_sink_report(sink, SEVERITY_WARNING, FINDING_RESULT_MISMATCH, place,
                       "the Result tag says %.*s, but the moves close with %.*s", QUOTED(tag),
                       QUOTED(record->closing));
}

static void review_ending(const struct reading *r, const struct sink *sink)
{
    static const char *const phrases[] = {
        [ENDING_CHECKMATE] = "is checkmated",
        [ENDING_STALEMATE] = "is stalemated",
        [ENDING_NO_PIECES] = "has no pieces left",
        [ENDING_NO_MOVES] = "has no move",
    };

    if (!r->sound || r->recorded.result == RESULT_NONE || r->recorded.forfeit)
        return;

    enum ending ending = r->game->ops->ending(&r->line.end);
    if (ending == ENDING_NONE)
        return;

    enum colour player = position_turn(&r->line.end).player;
    enum result due =
        ending == ENDING_STALEMATE ? RESULT_DRAW : result_win_for(colour_other(player));
    /* An earlier ending, or an arbiter, has been found to count for more. */
    bool is_ruled =
        record_tag(r->record, "Adjudication").len || record_tag(r->record, "Ruling").len;
    if (due != r->recorded.result && !is_ruled)
        legacy_sink_report(sink, SEVERITY_WARNING, FINDING_RESULT_MISMATCH,
                           (struct place){.ply = r->line.count},
                           "%s %s, but the result is given as %s", colour_title(player),
                           phrases[ending], reading_spell_result(r, r->recorded.result));
}

void review_tags(const struct reading *r, bool minds_spelling, const struct sink *sink)
{
    const struct record *record = r->record;

    if (record->bad_tag)
        legacy_sink_report(sink, SEVERITY_SPELLING, FINDING_BAD_TAG,
                           (struct place){record->bad_tag},
                           "a tag is written [Name \"value\"], with \\\" for a quote in the value");
    if (record->may_repeat_tag)
        review_repeats(record, sink);
    if (minds_spelling)
        review_roster(r, sink);
    review_date(record, sink);
    if (r->sound && r->game->draw_start && !record_fen(record).len)
        legacy_sink_report(
            sink, SEVERITY_WARNING, FINDING_DOUBTFUL_SETUP, at_tag(record, "Variant"),
            "no FEN tag gives the start of this %s game; the usual one is taken", r->game->title);
    review_closing(r, sink);
    review_ending(r, sink);
}
