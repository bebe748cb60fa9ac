#include "cmd/transport/protocol/protocol_board.h"

#include "cmd/transport/protocol/protocol.h"
#include "formats/render/board/text_board.h"
#include "lib/base/text.h"

enum {
    MAX_CAPTION_BYTES = 159 /* of one that is read */
};

static char piece_letter(const struct cell *cell)
{
    if (cell->piece == NO_PIECE)
        return '.';
    return text_board_letter(cell);
}

static char mark_letter(const struct cell *cell)
{
    if (cell->frozen)
        return '*';
    if (cell->moved)
        return '+';
    return cell->taken ? 'x' : '.';
}

static json_t *rows_of(const struct diagram *diagram, char (*letter)(const struct cell *))
{
    json_t *rows = json_array();

    for (int row = 0; row < diagram->size; row++) {
        char text[MAX_BOARD_SIZE + 1] = "";

        for (int column = 0; column < diagram->size; column++)
            text[column] = letter(diagram_cell_seen(diagram, WHITE, row, column));
        json_array_append_new(rows, json_string(text));
    }
    return rows;
}

void protocol_board_write(const struct diagram *diagram, const struct catalogue *catalogue,
                          json_t *object)
{
    json_object_set_new(object, "board", rows_of(diagram, piece_letter));
    json_object_set_new(object, "marks", rows_of(diagram, mark_letter));
    json_object_set_new(object, "caption", protocol_sentence(&diagram->notes, catalogue));
}

/* A letter means one piece within a game: `b` is a bishop, or a black man. */
static void read_piece(char letter, const struct game *game, struct cell *cell)
{

    for (cell->colour = WHITE; cell->colour <= BLACK; cell->colour++)
        for (cell->piece = game->first_piece; cell->piece <= game->last_piece; cell->piece++)
            if (piece_letter(cell) == letter)
                return;
    cell->colour = WHITE;
    cell->piece = NO_PIECE;
}

bool protocol_board_read(const json_t *object, struct diagram *out)
{
    const struct game *game = game_named(protocol_text(object, "kind"));
    struct slice caption = text_clip(protocol_text(object, "caption"), MAX_CAPTION_BYTES);
    struct position start;

    if (!game || !position_setup(&start, game, NULL, NULL))
        return false;
    diagram_make(out, &start, NULL);
    for (size_t size = (size_t)out->size, row = 0; row < size; row++) {
        struct slice pieces = protocol_item(json_object_get(object, "board"), row);
        struct slice marks = protocol_item(json_object_get(object, "marks"), row);

        if (pieces.len != size || marks.len != size)
            return false;
        for (size_t file = 0; file < size; file++) {
            struct cell *cell = &out->cells[size - 1 - row][file];

            read_piece(pieces.data[file], game, cell);
            cell->frozen = marks.data[file] == '*';
            cell->moved = marks.data[file] == '+';
            cell->taken = marks.data[file] == 'x';
        }
    }
    message_clear(&out->notes);
    if (caption.len)
        message_set(&out->notes, MSG_VERBATIM, caption);
    return true;
}
