/* The warnings about a record's moves, move numbers, variations and comments; see review.h. */
#include "formats/record/review.h"

#include "formats/record/walk.h"
#include "lib/base/text.h"

MESSAGE(MSG_IN_A_VARIATION, "in a variation, {number}{move}: {fault}");
MESSAGE(MSG_BRACKET_CLOSES_NOTHING, "this {bracket} closes nothing");
MESSAGE(MSG_STRAY_WORDS, "\"{words}\" is neither a move nor in a comment, and is passed over");
MESSAGE(MSG_VARIATION_NEVER_CLOSED,
        "this variation is never closed, so the main line ends before it");
MESSAGE(MSG_COMMENT_NEVER_CLOSED, "this comment is never closed, so the game ends in it");
MESSAGE(MSG_MOVE_MISNUMBERED, "this move is numbered {number}");
MESSAGE(MSG_STANDARD_SPELLING, "the standard spelling is {move}");
MESSAGE(MSG_MOVES_MAY_BE_MISSING, "this move is numbered {number}, and the numbers go on from "
                                  "there: moves before it may be missing, or inside a comment");
MESSAGE(MSG_MOVES_MAY_BE_DOUBLED, "this move is numbered {number}, and the numbers go on from "
                                  "there: moves before it may be written twice");

/* One game's further findings of a kind would tell nothing new. */
enum {
    MAX_FINDINGS_OF_KIND = 10
};

struct movetext_review {
    const struct reading *reading;
    const struct sink *sink;
    bool checks_spelling;
    uint8_t counts[FINDING_CODE_COUNT];
    size_t ply;
    struct buffer scratch;
};

static bool may_report(struct movetext_review *v, enum finding_code code)
{
    return v->counts[code] < MAX_FINDINGS_OF_KIND && ++v->counts[code];
}

/* A move of the main line is named by its place; one in a variation, in the message. */
static void report_move(struct movetext_review *v, const struct walk_step *step,
                        struct message_view message, enum severity severity, enum finding_code code)
{
    const struct record *record = v->reading->record;
    struct slice text = record_token(record, step->token);
    struct buffer number = {0};

    if (!may_report(v, code))
        return;
    if (step->depth == 0) {
        sink_report(v->sink, severity, code, ((struct place){text.data, v->ply}), message);
        return;
    }
    position_write_number(step->before, &number);
    sink_report(v->sink, severity, code, (struct place){text.data}, MSG_IN_A_VARIATION, &number,
                review_quote(text), message);
    buffer_free(&number);
}

/* PDN's readers take a whole path, and either capture sign, as standard. */
static bool is_same_spelling(struct slice written, struct slice standard)
{
    for (size_t i = 0; i < written.len && i < standard.len; i++)
        if (written.data[i] != standard.data[i] &&
            !(written.data[i] == 'x' && standard.data[i] == ':'))
            return false;
    return written.len == standard.len;
}

static struct slice spell(struct movetext_review *v, const struct walk_step *step,
                          enum move_style style)
{
    buffer_clear(&v->scratch);
    v->reading->game->ops->write_move(step->before, *step->move, (struct notation){style},
                                      &v->scratch);
    return buffer_slice(&v->scratch);
}

static void review_spelling(struct movetext_review *v, const struct walk_step *step)
{
    const struct reading *r = v->reading;
    struct slice written = record_token(r->record, step->token);
    uint32_t number = record_number_before(r->record, step->token);
    uint32_t due = position_turn(step->before).number;

    /* A draughts FEN has no move number to count from. */
    bool is_counted = !r->game->irregular_turns &&
                      (r->game->family == FAMILY_CHESS || !record_fen(r->record).len);
    if (number && number != due && is_counted && !v->counts[FINDING_MOVE_NUMBER]) {
        report_move(v, step, MESSAGE_OF(MSG_MOVE_MISNUMBERED, number), SEVERITY_SPELLING,
                    FINDING_MOVE_NUMBER);
    }
    if (r->game->family == FAMILY_DRAUGHTS && is_same_spelling(written, spell(v, step, STYLE_LONG)))
        return;
    if (is_same_spelling(written, spell(v, step, STYLE_STANDARD)))
        return;
    report_move(v, step, MESSAGE_OF(MSG_STANDARD_SPELLING, &v->scratch), SEVERITY_SPELLING,
                FINDING_MOVE_SPELLING);
}

static void review_step(void *context, const struct walk_step *step)
{
    struct movetext_review *v = context;

    v->ply += step->move && step->depth == 0;
    if (step->fault && step->depth)
        report_move(v, step, MESSAGE_OF(&step->fault->message), SEVERITY_WARNING,
                    FINDING_BAD_VARIATION);
    if (step->move && v->checks_spelling)
        review_spelling(v, step);
}

/* Reports the run of stray words that starts at `first`, and returns its last. */
static size_t review_strays(struct movetext_review *v, size_t first)
{
    const struct record *record = v->reading->record;
    struct slice text = record_token(record, first);
    struct place place = {text.data};
    size_t last = first;

    if (slice_is(text, ")") || slice_is(text, "}")) {
        if (may_report(v, FINDING_UNBALANCED))
            sink_report(v->sink, SEVERITY_WARNING, FINDING_UNBALANCED, place,
                        MSG_BRACKET_CLOSES_NOTHING, text.data[0]);
        return first;
    }
    while (last + 1 < record->token_count && record->tokens[last + 1].type == TOKEN_STRAY)
        last++;
    text = slice_between(text.data, slice_end(record_token(record, last)));
    if (may_report(v, FINDING_STRAY_TEXT))
        sink_report(v->sink, SEVERITY_WARNING, FINDING_STRAY_TEXT, place, MSG_STRAY_WORDS,
                    review_quote(text));
    return last;
}

/* Returns whether there are variations. */
static bool review_tokens(struct movetext_review *v)
{
    const struct record *record = v->reading->record;
    const char *outermost = NULL;
    size_t depth = 0;

    for (size_t i = 0; i < record->token_count; i++) {
        enum token_type type = record->tokens[i].type;

        if (type == TOKEN_STRAY)
            i = review_strays(v, i);
        if (type == TOKEN_OPEN && depth++ == 0)
            outermost = record_token(record, i).data;
        if (type == TOKEN_CLOSE && --depth == 0 && record->tokens[i].len == 0)
            sink_report(v->sink, SEVERITY_WARNING, FINDING_UNBALANCED, (struct place){outermost},
                        MSG_VARIATION_NEVER_CLOSED);
    }
    return outermost;
}

static void review_open_comment(const struct record *record, const struct sink *sink)
{
    size_t last = record->token_count - 1;

    while (last && record->tokens[last].type != TOKEN_COMMENT)
        last--;
    sink_report(sink, SEVERITY_WARNING, FINDING_UNBALANCED,
                (struct place){record_token(record, last).data}, MSG_COMMENT_NEVER_CLOSED);
}

/* By how much the number before a move of the main line is too high; 0 if it has none. */
static int64_t numbering_shift(const struct reading *r, size_t ply)
{
    uint32_t number = record_number_before(r->record, r->move_tokens[ply - 1]);

    return number ? (int64_t)number - (int64_t)((ply + 1) / 2) : 0;
}

/* One wrong number is a slip of the pen. Numbers that stay wrong tell of moves lost or added. */
static void review_numbering(const struct reading *r, const struct sink *sink)
{
    size_t last = r->line.count - 1 + r->line.count % 2; /* the first player's */
    int64_t shift = r->line.count > 2 ? numbering_shift(r, last) : 0;
    size_t ply = last;

    if (!shift || r->game->irregular_turns || r->line.change_count || record_fen(r->record).len ||
        r->record->tokens[0].type == TOKEN_SETUP)
        return;
    while (ply > 1 && numbering_shift(r, ply - 2) == shift)
        ply -= 2;
    if (ply < last)
        sink_report(sink, SEVERITY_WARNING, FINDING_MOVE_NUMBER,
                    ((struct place){record_token(r->record, r->move_tokens[ply - 1]).data, ply}),
                    shift > 0 ? MSG_MOVES_MAY_BE_MISSING : MSG_MOVES_MAY_BE_DOUBLED,
                    record_number_before(r->record, r->move_tokens[ply - 1]));
}

bool review_movetext(const struct reading *reading, bool checks_spelling, const struct sink *sink)
{
    if (reading->record->has_open_comment)
        review_open_comment(reading->record, sink);
    if (!checks_spelling)
        review_numbering(reading, sink);
    if (reading->record->is_plain && !checks_spelling)
        return true;

    struct movetext_review v = {
        .reading = reading, .sink = sink, .checks_spelling = checks_spelling};
    bool has_variations = review_tokens(&v);
    bool has_memory =
        !(has_variations || checks_spelling) || reading_walk(reading, review_step, &v);

    has_memory &= !v.scratch.failed;
    buffer_free(&v.scratch);
    return has_memory;
}
