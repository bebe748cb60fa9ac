#include "formats/record/export/export.h"

#include "formats/record/export/line_wrap.h"
#include "formats/record/export/tags.h"
#include "lib/base/text.h"

/* Past this many bytes, words are no longer kept together for the sake of looks. */
enum {
    LONG_WORD = 32
};

struct record_writer {
    struct line_wrap wrap;
    struct buffer *out;
    bool needs_number; /* even before the second half of a move */
    bool opening;      /* the word so far is a parenthesis */
};

static void start_word(struct record_writer *w)
{
    if (!w->opening)
        line_wrap_word(&w->wrap);
    w->opening = false;
}

static void write_move(struct record_writer *w, const struct movetext_item *item)
{
    if (!item->turn.second || w->needs_number) {
        start_word(w);
        buffer_add_int(w->out, item->turn.number);
        buffer_add_string(w->out, item->turn.second ? "..." : ".");
    }
    start_word(w);
    buffer_add(w->out, item->text);
    w->needs_number = false;
}

/* A brace would end the comment. A command that is only quoted loses its `%`. */
static void add_harmless(struct buffer *out, struct slice word, bool is_quoted)
{
    for (size_t i = 0; i < word.len; i++) {
        char c = word.data[i];

        if (c == '{' || c == '}')
            c = c == '{' ? '(' : ')';
        if (c != '%' || !is_quoted || !slice_ends(buffer_slice(out), "["))
            buffer_add_char(out, c);
    }
}

/*
 * Readers skip a line that starts with `%`, and many take one that starts with `[` for a tag, or
 * miss a command that is broken over two lines.
 */
static bool stays_on_line(const struct record_writer *w, struct slice word, bool in_command)
{
    return word.data[0] == '%' ||
           ((word.data[0] == '[' || in_command) && line_wrap_word_len(&w->wrap) < LONG_WORD);
}

static void write_comment(struct record_writer *w, struct slice text, bool is_quoted)
{
    struct slice word;
    bool first = true, in_command = false;

    start_word(w);
    buffer_add_char(w->out, '{');
    for (; slice_word(&text, &word); first = false) {
        if (!first && stays_on_line(w, word, in_command))
            buffer_add_char(w->out, ' ');
        else if (!first)
            start_word(w);
        add_harmless(w->out, word, is_quoted);
        in_command =
            !is_quoted && (in_command || slice_starts(word, "[%")) && !slice_ends(word, "]");
    }
    buffer_add_char(w->out, '}');
    w->needs_number = true;
}

static void write_item(void *context, const struct movetext_item *item)
{
    struct record_writer *w = context;

    switch (item->type) {
    case ITEM_MOVE:
    case ITEM_NULL_MOVE:
    case ITEM_FILLER:
        write_move(w, item);
        break;
    case ITEM_GLYPH:
        start_word(w);
        buffer_printf(w->out, "$%d", item->glyph);
        break;
    case ITEM_COMMENT:
    case ITEM_UNPLAYED:
        if (item->text.len)
            write_comment(w, item->text, item->is_quoted);
        break;
    case ITEM_OPEN:
        start_word(w);
        buffer_add_char(w->out, '(');
        w->opening = w->needs_number = true;
        break;
    case ITEM_CLOSE:
        buffer_add_char(w->out, ')');
        w->needs_number = true;
        break;
    case ITEM_SETUP:
        start_word(w);
        buffer_printf(w->out, "/FEN \"%.*s\"/", SLICE_ARG(item->text));
        w->needs_number = true;
        break;
    }
}

/* PGN knows three results. One that the tag cannot tell stays as it was written. */
static struct slice pgn_closing_token(const struct reading *reading)
{
    enum result result = reading->recorded.result;
    bool is_standard =
        result == RESULT_WHITE_WINS || result == RESULT_BLACK_WINS || result == RESULT_DRAW;
    struct outcome tagged;

    if (result != RESULT_NONE && !result_parse(record_tag(reading->record, "Result"), &tagged))
        return reading->record->closing_result;
    return slice_of(is_standard ? result_name(result) : "*");
}

/* We do not decide between two results, so the one that is replaced is kept in a comment. */
static void note_other_result(struct record_writer *w, const struct reading *reading, bool is_pdn3)
{
    struct slice tag = record_tag(reading->record, "Result");
    struct buffer note = {0};
    struct outcome other;

    if (is_pdn3 && reading->recorded.result != RESULT_NONE && !result_parse(tag, &other)) {
        buffer_add_string(&note, "the Result tag said ");
        text_add_printable(&note, tag);
    } else if (reading_parse_result(reading, reading->record->closing_result, &other) &&
               other.result != RESULT_NONE && other.result != reading->recorded.result) {
        buffer_printf(&note, "the moves ended with %s", export_spell_result(reading, other.result));
    }
    if (note.len)
        write_comment(w, buffer_slice(&note), true);
    w->out->failed |= note.failed;
    buffer_free(&note);
}

/* PDN 3.0 leaves the result to the tag. */
static void write_ending(struct record_writer *w, const struct reading *reading,
                         const struct export_style *style)
{
    if (!(style->strip & STRIP_PROSE))
        note_other_result(w, reading, style->is_pdn3);
    start_word(w);
    buffer_add(w->out, style->is_pdn3 ? SLICE("*") : pgn_closing_token(reading));
    line_wrap_finish(&w->wrap);
}

static void write_moves(const struct reading *reading, const struct export_style *rendering,
                        size_t width, struct buffer *out)
{
    struct record_writer w = {line_wrap_start(out, width), out, .needs_number = true};

    if (!movetext_walk(reading, rendering, write_item, &w))
        out->failed = true;
    write_ending(&w, reading, rendering);
}

static void end_copied_moves(const struct reading *reading, const struct export_style *style,
                             struct buffer *copy)
{
    struct slice closing = reading->record->closing_result;
    struct record_writer w = {.out = copy};

    if (!closing.len) {
        buffer_add_string(copy, "\n*");
    } else if (!style->is_pdn3) {
        buffer_add(copy, closing);
    } else {
        if (copy->len && !ascii_is_space(copy->data[copy->len - 1]))
            buffer_add_char(copy, ' ');
        w.wrap = line_wrap_start(copy, 0);
        write_ending(&w, reading, style);
    }
}

/* Only the line ends change, and what is left open is closed so that the next game is safe. */
static void copy_moves(const struct reading *reading, const struct export_style *style,
                       struct buffer *out)
{
    const struct record *record = reading->record;
    struct buffer copy = {0};
    struct slice text;

    strip_verbatim(reading, movetext_range(record), style->strip, &copy);
    if (record->has_open_comment && !(style->strip & STRIP_PROSE))
        buffer_add_char(&copy, '}');
    end_copied_moves(reading, style, &copy);
    text = slice_trim(buffer_slice(&copy));
    for (size_t i = 0; i < text.len; i++) {
        if (text.data[i] != '\r')
            buffer_add_char(out, text.data[i]);
        else if (text.data[i + 1] != '\n')
            buffer_add_char(out, '\n');
    }
    buffer_add_char(out, '\n');
    out->failed |= copy.failed;
    buffer_free(&copy);
}

static void write_tag(void *context, struct slice name, struct slice value)
{
    tag_write_line(name, value, context);
}

/* A game that we do not know may be draughts too. */
static bool is_draughts(const struct reading *reading)
{
    if (reading->game)
        return reading->game->family == FAMILY_DRAUGHTS;
    return record_tag(reading->record, "GameType").len > 0;
}

void export_record(const struct reading *reading, const struct export_style *rendering,
                   size_t width, const struct sink *sink, struct buffer *out)
{
    struct export_style style = *rendering;

    style.is_pdn3 = is_draughts(reading);
    if (!export_tags(reading, &style, sink, write_tag, out))
        out->failed = true;
    buffer_add_char(out, '\n');
    if (reading->sound)
        write_moves(reading, &style, width, out);
    else
        copy_moves(reading, &style, out);
    buffer_add_char(out, '\n');
}
