#include "cmd/service/repair/repair_edits.h"

#include "lib/base/text.h"
#include "lib/repair/describe.h"

/* Goes through the entries of the sheet and the moves of the corrected game side by side. */
struct repair_writer {
    const struct record_sheet *record_sheet;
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

static size_t token_due(const struct repair_writer *writer)
{
    return writer->record_sheet->tokens[writer->entry];
}

static void splice(struct repair_writer *writer, const char *begin, const char *end)
{
    edits_replace(writer->edits, slice_between(begin, end), buffer_slice(&writer->text));
    buffer_clear(&writer->text);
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

static void add_number(struct repair_writer *writer, bool even_if_second)
{
    if (position_turn(&writer->position).second && !even_if_second)
        return;
    position_write_number(&writer->position, &writer->text);
    buffer_add_string(&writer->text, writer->after_number);
}

static void add_move(struct repair_writer *writer)
{
    writer->position.game->ops->write_move(&writer->position, *writer->move, writer->notation,
                                           &writer->text);
}

static void renumber(struct repair_writer *writer)
{
    size_t token = token_due(writer);
    struct slice number = record_sheet_number(writer->record, token);
    bool follows_move = token && writer->record->tokens[token - 1].type == TOKEN_MOVE;

    if (!writer->renumbers)
        return;
    if (!number.len && number.data > writer->record->text.data && !ascii_is_space(number.data[-1]))
        buffer_add_char(&writer->text, ' ');
    add_number(writer, number.len && !follows_move);
    splice(writer, number.data, slice_end(number));
}

static void keep_entry(struct repair_writer *writer)
{
    renumber(writer);
    position_play(&writer->position, *writer->move++);
    writer->entry++;
}

static void replace_entry(struct repair_writer *writer)
{
    struct slice written = record_token(writer->record, token_due(writer));
    const char *end = end_of_marks(writer->record, token_due(writer), false);

    renumber(writer);
    add_move(writer);
    buffer_add(&writer->text, slice_between(slice_end(written), end));
    buffer_add_string(&writer->text, " {written: ");
    add_quoted(&writer->text, written);
    buffer_add_char(&writer->text, '}');
    splice(writer, written.data, end);
    position_play(&writer->position, *writer->move++);
    writer->entry++;
}

static void insert_move(struct repair_writer *writer)
{
    const char *at = record_sheet_number(writer->record, token_due(writer)).data;

    add_number(writer, false);
    add_move(writer);
    buffer_add_string(&writer->text, " {not written} ");
    splice(writer, at, at);
    position_play(&writer->position, *writer->move++);
}

static void remove_entry(struct repair_writer *writer)
{
    size_t token = token_due(writer);
    const char *begin = record_sheet_number(writer->record, token).data;
    const char *end = end_of_marks(writer->record, token, true);

    buffer_add_string(&writer->text, "{also written: ");
    add_quoted(&writer->text, slice_between(begin, end));
    buffer_add_char(&writer->text, '}');
    splice(writer, begin, end);
    writer->entry++;
}

static void correct_slip(struct repair_writer *writer, const struct slip *slip)
{
    while (writer->entry < slip->entry)
        keep_entry(writer);
    writer->renumbers |= slip->written != slip->played;
    for (size_t i = 0; i < slip->written || i < slip->played; i++) {
        if (!slip->written)
            insert_move(writer);
        else if (!slip->played)
            remove_entry(writer);
        else
            replace_entry(writer);
    }
}

void repair_edits_add(const struct record_sheet *record_sheet, const struct suggestion *suggestion,
                      struct edits *edits)
{
    struct slice first_number = record_sheet_number(record_sheet->record, record_sheet->tokens[0]);
    struct repair_writer writer = {
        .record_sheet = record_sheet,
        .record = record_sheet->record,
        .move = suggestion->moves,
        .position = record_sheet->sheet.start,
        .notation = scoresheet_notation(&record_sheet->sheet),
        .after_number = slice_ends(first_number, ".") ? "" : " ",
        .edits = edits,
    };

    for (size_t i = 0; i < suggestion->slip_count; i++)
        correct_slip(&writer, &suggestion->slips[i]);
    while (writer.entry < record_sheet->sheet.count)
        keep_entry(&writer);
    if (record_tag(writer.record, "PlyCount").len && suggestion->move_count != writer.entry) {
        buffer_add_int(&writer.text, (int64_t)suggestion->move_count);
        edits_set_tag(edits, "PlyCount", buffer_slice(&writer.text));
    }
    edits->texts.failed |= writer.text.failed;
    buffer_free(&writer.text);
}
