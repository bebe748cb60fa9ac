/* The warnings about a record's tags and its result; see review.h. */
#include "formats/record/review.h"

#include "lib/base/array.h"
#include "lib/base/date.h"
#include "lib/base/text.h"

MESSAGE(MSG_DATE_RESPELLED, "the date \"{date}\" is not written as YYYY.MM.DD");
MESSAGE(MSG_NO_DATE, "\"{text}\" is no date of the form YYYY.MM.DD");
MESSAGE(MSG_TAG_TWICE, "the tag {tag} stands twice");
MESSAGE(MSG_TAG_TWO_VALUES, "the tag {tag} is both \"{first}\" and \"{last}\"; the last is taken");
MESSAGE(MSG_RESULT_IN_COMMENT,
        "this {sign} makes a comment of the rest of its line, and so of the result");
MESSAGE(MSG_UNKNOWN_RESULT_TAG, "\"{text}\" is no result that we know");
MESSAGE(MSG_MATCH_SCORE, "\"{text}\" is the score of a match, and no result of one game");
MESSAGE(MSG_RESULT_TAG_DIFFERS, "the Result tag says {tagged}, but the moves close with {closing}");
MESSAGE(MSG_TAG_SYNTAX, "a tag is written [Name \"value\"], with \\\" for a quote in the value");
MESSAGE(MSG_USUAL_START_TAKEN,
        "no FEN tag gives the start of this {game} game; the usual one is taken");
MESSAGE(MSG_MISSING_TAGS, "missing tags: {tags}");
MESSAGE(MSG_NO_CLOSING_RESULT, "no result closes the game");
MESSAGE(MSG_NO_RESULT_MAYBE_CUT, "no result closes the game; the record may have been cut short");
MESSAGE(MSG_RESULT_DESPITE_MATE, "{player} is checkmated, but the result is given as {result}");
MESSAGE(MSG_RESULT_DESPITE_STALEMATE,
        "{player} is stalemated, but the result is given as {result}");
MESSAGE(MSG_RESULT_DESPITE_NO_PIECES,
        "{player} has no pieces left, but the result is given as {result}");
MESSAGE(MSG_RESULT_DESPITE_NO_MOVES, "{player} has no move, but the result is given as {result}");

bool reading_review(const struct reading *reading, bool checks_spelling, const struct sink *sink)
{
    review_tags(reading, checks_spelling, sink);
    return review_movetext(reading, checks_spelling, sink);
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
        sink_report(sink, SEVERITY_SPELLING, FINDING_BAD_DATE, at_tag(record, "Date"),
                    MSG_DATE_RESPELLED, review_quote(date));
    else
        sink_report(sink, SEVERITY_WARNING, FINDING_BAD_DATE, at_tag(record, "Date"), MSG_NO_DATE,
                    review_quote(date));
}

static void review_repeats(const struct record *record, const struct sink *sink)
{
    for (size_t i = 0; i < record->tag_count; i++) {
        const struct tag *tag = &record->tags[i];
        const struct tag *last = record_find_tag(record, tag->name);

        if (last == tag)
            continue;
        if (slice_equal(tag->value, last->value))
            sink_report(sink, SEVERITY_SPELLING, FINDING_DUPLICATE_TAG,
                        (struct place){last->whole.data}, MSG_TAG_TWICE, review_quote(tag->name));
        else
            sink_report(sink, SEVERITY_WARNING, FINDING_DUPLICATE_TAG,
                        (struct place){last->whole.data}, MSG_TAG_TWO_VALUES,
                        review_quote(tag->name), review_quote(tag->value),
                        review_quote(last->value));
    }
}

static void review_roster(const struct reading *r, const struct sink *sink)
{
    static const char *const roster[] = {"Event", "Site",  "Date",  "Round",
                                         "White", "Black", "Result"};
    struct buffer missing = {0};

    for (size_t i = 0; i < ARRAY_LEN(roster); i++)
        if (!record_find_tag(r->record, slice_of(roster[i])))
            buffer_printf(&missing, "%s%s", missing.len ? ", " : "", roster[i]);
    if (missing.len)
        sink_report(sink, SEVERITY_SPELLING, FINDING_MISSING_TAG, (struct place){0},
                    MSG_MISSING_TAGS, &missing);
    buffer_free(&missing);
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

static void review_missing_closing_result(const struct record *record, const struct sink *sink)
{
    const char *comment = comment_over_result(record);
    bool is_cut = !ascii_is_line_end(record->text.data[record->text.len - 1]) &&
                  record->tag_count && record->closing_result.data == slice_end(record->text);

    if (comment)
        sink_report(sink, SEVERITY_WARNING, FINDING_MISSING_RESULT, (struct place){comment},
                    MSG_RESULT_IN_COMMENT, *comment);
    else
        sink_report(sink, is_cut ? SEVERITY_WARNING : SEVERITY_SPELLING, FINDING_MISSING_RESULT,
                    (struct place){record->closing_result.data},
                    is_cut ? MSG_NO_RESULT_MAYBE_CUT : MSG_NO_CLOSING_RESULT);
}

static void warn_of_result(struct slice text, struct place place, const struct sink *sink)
{
    sink_report(sink, SEVERITY_WARNING, FINDING_BAD_RESULT, place,
                result_is_match_score(text) ? MSG_MATCH_SCORE : MSG_UNKNOWN_RESULT_TAG,
                review_quote(text));
}

void review_unread_result(const struct reading *r, const struct sink *sink)
{
    if (r->recorded.result != RESULT_NONE)
        return;

    struct slice tag = record_tag(r->record, "Result"), closing = r->record->closing_result;
    struct outcome outcome;

    if (!reading_parse_result(r, tag, &outcome))
        warn_of_result(tag, at_tag(r->record, "Result"), sink);
    else if (result_is_match_score(closing))
        warn_of_result(closing, (struct place){closing.data}, sink);
}

static void review_closing_result(const struct reading *r, const struct sink *sink)
{
    const struct record *record = r->record;
    struct slice tag = record_tag(record, "Result");
    struct place place = {record->closing_result.data};
    struct outcome tagged, closing;

    if (!reading_parse_result(r, tag, &tagged))
        warn_of_result(tag, at_tag(record, "Result"), sink);
    if (slice_equal(tag, record->closing_result) && tag.len)
        return;
    if (record->closing_result.len == 0) {
        review_missing_closing_result(record, sink);
        return;
    }

    if (!reading_parse_result(r, record->closing_result, &closing) &&
        result_is_match_score(record->closing_result)) {
        warn_of_result(record->closing_result, place, sink);
        return;
    }

    /* PDN closes every game with a star, and PGN has nothing else for 0-0 or 1/2-0. */
    bool takes_star =
        (r->game && r->game->family == FAMILY_DRAUGHTS) || tagged.result > RESULT_DRAW;
    bool is_untagged = tagged.result == RESULT_NONE && !slice_is(tag, "*");
    if (closing.result == tagged.result || is_untagged ||
        (takes_star && closing.result == RESULT_NONE))
        return;
    sink_report(sink, SEVERITY_WARNING, FINDING_RESULT_MISMATCH, place, MSG_RESULT_TAG_DIFFERS,
                review_quote(tag), review_quote(record->closing_result));
}

static void review_ending(const struct reading *r, const struct sink *sink)
{
    static const struct message_code *const mismatches[] = {
        [ENDING_CHECKMATE] = MSG_RESULT_DESPITE_MATE,
        [ENDING_STALEMATE] = MSG_RESULT_DESPITE_STALEMATE,
        [ENDING_NO_PIECES] = MSG_RESULT_DESPITE_NO_PIECES,
        [ENDING_NO_MOVES] = MSG_RESULT_DESPITE_NO_MOVES,
    };

    if (!r->sound || r->recorded.result == RESULT_NONE || r->recorded.forfeit)
        return;

    struct board_result due = position_result(&r->line.end);
    if (due.ending == ENDING_NONE)
        return;

    /* An earlier ending, or an arbiter, has been found to count for more. */
    bool is_ruled =
        record_tag(r->record, "Adjudication").len || record_tag(r->record, "Ruling").len;
    if (due.result != r->recorded.result && !is_ruled)
        sink_report(sink, SEVERITY_WARNING, FINDING_RESULT_MISMATCH,
                    (struct place){.ply = r->line.count}, mismatches[due.ending],
                    colour_word(due.player), reading_spell_result(r, r->recorded.result));
}

void review_tags(const struct reading *r, bool checks_spelling, const struct sink *sink)
{
    const struct record *record = r->record;

    if (record->bad_tag)
        sink_report(sink, SEVERITY_SPELLING, FINDING_BAD_TAG, (struct place){record->bad_tag},
                    MSG_TAG_SYNTAX);
    if (record->may_repeat_tag)
        review_repeats(record, sink);
    if (checks_spelling)
        review_roster(r, sink);
    review_date(record, sink);
    if (r->sound && r->game->draw_start && !record_fen(record).len)
        sink_report(sink, SEVERITY_WARNING, FINDING_DOUBTFUL_SETUP, at_tag(record, "Variant"),
                    MSG_USUAL_START_TAKEN, r->game->title);
    review_closing_result(r, sink);
    review_ending(r, sink);
}
