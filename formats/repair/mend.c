#include "formats/repair/mend.h"

#include "lib/base/text.h"
#include "lib/repair/describe.h"

/* Goes through the entries of the sheet and the moves of the mended game side by side. */
struct pen {
    const struct transcript *transcript;
    const struct record *record;
    const struct move *move; /* the next */
    struct position position;
    struct notation notation;
    size_t entry;
    bool renumbers;
    const char *after_number; /* a space, if the record has one there */
    struct edits *edits;
    struct buffer text;
};

static size_t token_due(const struct pen *pen)
{
    return pen->transcript->tokens[pen->entry];
}

static void splice(struct pen *pen, const char *begin, const char *end)
{
    edits_replace(pen->edits, slice_between(begin, end), buffer_slice(&pen->text));
    buffer_clear(&pen->text);
}

/* So that it neither ends the comment nor gives a command, such as a clock reading, to our move. */
static void add_quoted(struct buffer *out, struct slice text)
{
    size_t start = out->len;

    text_add_printable(out, text);
    for (size_t i = start; i < out->len; i++) {
        const char *bracket = strchr("{[}]", out->data[i]);

        if (bracket)
            out->data[i] = *bracket == '{' || *bracket == '[' ? '(' : ')';
    }
}

/* The end of a token and of the glyphs, and perhaps the comments, that follow it. */
static const char *end_of_marks(const struct record *record, size_t token, bool with_comments)
{
    while (token + 1 < record->token_count &&
           (record->tokens[token + 1].type == TOKEN_GLYPH ||
            (with_comments && record->tokens[token + 1].type == TOKEN_COMMENT)))
        token++;
    return slice_end(record_token(record, token));
}

static void add_number(struct pen *pen, bool even_if_second)
{
    if (position_turn(&pen->position).second && !even_if_second)
        return;
    position_write_number(&pen->position, &pen->text);
    buffer_add_string(&pen->text, pen->after_number);
}

static void add_move(struct pen *pen)
{
    pen->position.game->ops->write_move(&pen->position, *pen->move, pen->notation, &pen->text);
}

static void renumber(struct pen *pen)
{
    size_t token = token_due(pen);
    struct slice number = transcript_number(pen->record, token);
    bool follows_move = token && pen->record->tokens[token - 1].type == TOKEN_MOVE;

    if (!pen->renumbers)
        return;
    if (!number.len && number.data > pen->record->text.data && !ascii_is_space(number.data[-1]))
        buffer_add_char(&pen->text, ' ');
    add_number(pen, number.len && !follows_move);
    splice(pen, number.data, slice_end(number));
}

static void keep_entry(struct pen *pen)
{
    renumber(pen);
    position_play(&pen->position, *pen->move++);
    pen->entry++;
}

static void replace_entry(struct pen *pen)
{
    struct slice written = record_token(pen->record, token_due(pen));
    const char *end = end_of_marks(pen->record, token_due(pen), false);

    renumber(pen);
    add_move(pen);
    buffer_add(&pen->text, slice_between(slice_end(written), end));
    buffer_add_string(&pen->text, " {written: ");
    add_quoted(&pen->text, written);
    buffer_add_char(&pen->text, '}');
    splice(pen, written.data, end);
    position_play(&pen->position, *pen->move++);
    pen->entry++;
}

static void insert_move(struct pen *pen)
{
    const char *at = transcript_number(pen->record, token_due(pen)).data;

    add_number(pen, false);
    add_move(pen);
    buffer_add_string(&pen->text, " {not written} ");
    splice(pen, at, at);
    position_play(&pen->position, *pen->move++);
}

static void remove_entry(struct pen *pen)
{
    size_t token = token_due(pen);
    const char *begin = transcript_number(pen->record, token).data;
    const char *end = end_of_marks(pen->record, token, true);

    buffer_add_string(&pen->text, "{also written: ");
    add_quoted(&pen->text, slice_between(begin, end));
    buffer_add_char(&pen->text, '}');
    splice(pen, begin, end);
    pen->entry++;
}

static void mend_slip(struct pen *pen, const struct slip *slip)
{
    while (pen->entry < slip->entry)
        keep_entry(pen);
    pen->renumbers |= slip->written != slip->played;
    for (size_t i = 0; i < slip->written || i < slip->played; i++) {
        if (!slip->written)
            insert_move(pen);
        else if (!slip->played)
            remove_entry(pen);
        else
            replace_entry(pen);
    }
}

void mend_record(const struct transcript *transcript, const struct suggestion *suggestion,
                 struct edits *edits)
{
    struct slice first_number = transcript_number(transcript->record, transcript->tokens[0]);
    struct pen pen = {
        .transcript = transcript,
        .record = transcript->record,
        .move = suggestion->moves,
        .position = transcript->sheet.start,
        .notation = scoresheet_notation(&transcript->sheet),
        .after_number = slice_ends(first_number, ".") ? "" : " ",
        .edits = edits,
    };

    for (size_t i = 0; i < suggestion->slip_count; i++)
        mend_slip(&pen, &suggestion->slips[i]);
    while (pen.entry < transcript->sheet.count)
        keep_entry(&pen);
    if (record_tag(pen.record, "PlyCount").len && suggestion->move_count != pen.entry) {
        buffer_add_int(&pen.text, (int64_t)suggestion->move_count);
        edits_set_tag(edits, "PlyCount", buffer_slice(&pen.text));
    }
    edits->texts.failed |= pen.text.failed;
    buffer_free(&pen.text);
}
