#include "formats/render/board/position_view.h"

#include "formats/record/export/line_wrap.h"
#include "formats/record/export/strip.h"
#include "formats/render/board/svg_board.h"
#include "formats/render/board/text_board.h"
#include "formats/render/style.h"
#include "lib/base/text.h"
#include "lib/players/name.h"

MESSAGE(MSG_POSITION_TO_MOVE, "{side} to move");
MESSAGE(MSG_POSITION_CHECKMATE, "{side} is checkmated");
MESSAGE(MSG_POSITION_STALEMATE, "{side} is stalemated");
MESSAGE(MSG_POSITION_NO_PIECES, "{side} has no pieces");
MESSAGE(MSG_POSITION_NO_MOVES, "{side} has no move");

enum {
    COMMENT_WIDTH = 76,
    MAX_NAME_BYTES = 120,
};

#define INDENT "   "

void position_view_seek(struct position_view *shown, const struct reading *reading, size_t ply)
{
    shown->reading = reading;
    line_seek(&shown->cursor, &reading->line, ply ? ply - 1 : 0);
    if (ply)
        position_view_step(shown);
}

bool position_view_step(struct position_view *shown)
{
    if (shown->cursor.ply == shown->cursor.line->count)
        return false;
    shown->before = shown->cursor.position;
    return line_step(&shown->cursor);
}

static const struct move *last_move(const struct position_view *shown)
{
    return shown->cursor.ply ? &shown->cursor.line->moves[shown->cursor.ply - 1] : NULL;
}

void position_view_write_move(const struct position_view *shown, struct notation notation,
                              struct buffer *out)
{
    if (shown->cursor.ply)
        shown->before.game->ops->write_move(&shown->before, *last_move(shown), notation, out);
}

void position_view_write_players(const struct record *record, struct buffer *out)
{
    struct slice white = text_clip(record_tag(record, "White"), MAX_NAME_BYTES);
    struct slice black = text_clip(record_tag(record, "Black"), MAX_NAME_BYTES);

    if (name_is_unknown(white) && name_is_unknown(black))
        return;
    text_add_printable(out, white.len ? white : SLICE("?"));
    buffer_add_string(out, " – ");
    text_add_printable(out, black.len ? black : SLICE("?"));
}

void position_view_write_fault(const struct reading *reading, const struct catalogue *catalogue,
                               struct buffer *out)
{
    const struct record *record = reading->record;

    if (reading->has_line && reading->fault_token < record->token_count &&
        record->tokens[reading->fault_token].type != TOKEN_COMMENT) {
        position_write_number(&reading->line.end, out);
        buffer_add_char(out, ' ');
        text_add_printable(out,
                           text_clip(record_token(record, reading->fault_token), MAX_NAME_BYTES));
        buffer_add_string(out, ": ");
    }
    buffer_add_string(out, finding_text(&reading->fault, catalogue).text);
}

/* "23... Nd7, White to move". */
static void add_move_and_turn(const struct position_view *shown, const struct view_options *view,
                              struct buffer *out)
{
    static const struct message_code *const endings[] = {
        [ENDING_NONE] = MSG_POSITION_TO_MOVE,        [ENDING_CHECKMATE] = MSG_POSITION_CHECKMATE,
        [ENDING_STALEMATE] = MSG_POSITION_STALEMATE, [ENDING_NO_PIECES] = MSG_POSITION_NO_PIECES,
        [ENDING_NO_MOVES] = MSG_POSITION_NO_MOVES,
    };
    const struct position *pos = &shown->cursor.position;

    if (shown->cursor.ply) {
        position_write_number(&shown->before, out);
        buffer_add_char(out, ' ');
        position_view_write_move(shown, view->notation, out);
        buffer_add_string(out, ", ");
    }
    message_write(out, view->catalogue, endings[position_result(pos).ending],
                  colour_word(position_turn(pos).colour));
}

static void add_comments(const struct position_view *shown, bool colour, struct buffer *out)
{
    struct comment_cursor cursor = reading_comments(shown->reading, shown->cursor.ply);
    struct buffer prose = {0}, lines = {0};
    struct line_wrap wrap = line_wrap_start(&lines, COMMENT_WIDTH);
    struct slice rest, part;

    while (comment_cursor_next(&cursor, &part)) {
        strip_comment(shown->reading, part, STRIP_CLOCKS | STRIP_COMMANDS | STRIP_GAME, &prose);
        buffer_add_char(&prose, ' ');
    }
    for (rest = buffer_slice(&prose); slice_word(&rest, &part);) {
        line_wrap_word(&wrap);
        buffer_add(&lines, part);
    }
    line_wrap_finish(&wrap);
    for (rest = buffer_slice(&lines); slice_split(&rest, '\n', &part) && part.len;) {
        buffer_add_string(out, INDENT);
        style_add(out, colour, TEXT_PLAIN, part);
        buffer_add_char(out, '\n');
    }
    out->failed |= prose.failed || lines.failed;
    buffer_free(&prose);
    buffer_free(&lines);
}

void position_view_write_text(const struct position_view *shown, const struct view_options *view,
                              bool colour, struct buffer *out)
{
    const struct position *pos = &shown->cursor.position;
    struct diagram diagram;

    diagram_make(&diagram, pos, last_move(shown));
    buffer_add_string(out, INDENT);
    add_move_and_turn(shown, view, out);
    buffer_add_char(out, '\n');
    text_board_write(&diagram, view->flipped ? BLACK : WHITE, colour, view->catalogue, out);
    buffer_add_string(out, INDENT);
    pos->game->ops->write_fen(pos, out);
    buffer_add_char(out, '\n');
    add_comments(shown, colour, out);
    buffer_add_char(out, '\n');
}

void position_view_write_figure(const struct position_view *shown, const struct view_options *view,
                                struct buffer *out)
{
    const struct reading *reading = shown->reading;
    struct buffer lines = {0};
    struct diagram diagram;

    diagram_make(&diagram, &shown->cursor.position, last_move(shown));
    position_view_write_players(reading->record, &lines);
    buffer_add_string(&lines, lines.len ? "\n" : "");
    add_move_and_turn(shown, view, &lines);
    if (!message_is_empty(&diagram.notes)) {
        buffer_add_char(&lines, '\n');
        message_write(&lines, view->catalogue, &diagram.notes);
    }
    if (!reading->sound && shown->cursor.ply == reading->line.count) {
        buffer_add_string(&lines, "\n✗ ");
        position_view_write_fault(reading, view->catalogue, &lines);
    }
    svg_figure_write(&diagram, view->flipped ? BLACK : WHITE, buffer_slice(&lines), out);
    out->failed |= lines.failed;
    buffer_free(&lines);
}
