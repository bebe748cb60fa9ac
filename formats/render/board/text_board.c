#include "formats/render/board/text_board.h"

#include "lib/base/text.h"

/* Entries of the 256-colour palette. */
enum palette_colour {
    PALETTE_BLACK_PIECE = 16,
    PALETTE_WHITE_PIECE = 231,
    PALETTE_SQUARE_NUMBER = 223,
    PALETTE_LIGHT = 180,
    PALETTE_DARK = 137,
    PALETTE_LIGHT_MOVED = 143,
    PALETTE_DARK_MOVED = 100,
    PALETTE_TAKEN = 131,
    PALETTE_ICE = 74,
};

char text_board_letter(const struct cell *cell)
{
    static const char letters[COLOUR_COUNT][NO_PIECE + 1] = {"PNBRQKwW", "pnbrqkbB"};

    if (cell->piece != NO_PIECE)
        return letters[cell->colour][cell->piece];
    return cell->dark ? '.' : ' ';
}

static void add_plain_cell(const struct cell *cell, struct buffer *out)
{
    const char *marks = "  ";

    if (cell->frozen)
        marks = "**";
    else if (cell->moved)
        marks = "[]";
    buffer_add_char(out, marks[0]);
    if (cell->taken && cell->piece == NO_PIECE)
        buffer_add_char(out, 'x');
    else
        buffer_add_char(out, text_board_letter(cell));
    buffer_add_char(out, marks[1]);
}

static enum palette_colour square_colour(const struct cell *cell)
{
    if (cell->frozen)
        return PALETTE_ICE;
    if (cell->moved)
        return cell->dark ? PALETTE_DARK_MOVED : PALETTE_LIGHT_MOVED;
    if (cell->taken)
        return PALETTE_TAKEN;
    return cell->dark ? PALETTE_DARK : PALETTE_LIGHT;
}

static void add_coloured_cell(const struct cell *cell, struct buffer *out)
{
    /* Solid shapes for both sides. The selector keeps the pawn from turning into an emoji. */
    static const char *const shapes[NO_PIECE] = {"♟\uFE0E", "♞", "♝", "♜", "♛", "♚", "●", "♛"};
    enum palette_colour foreground = PALETTE_SQUARE_NUMBER;

    if (cell->piece != NO_PIECE)
        foreground = cell->colour == WHITE ? PALETTE_WHITE_PIECE : PALETTE_BLACK_PIECE;
    buffer_printf(out, "\033[48;5;%d;38;5;%dm", (int)square_colour(cell), (int)foreground);
    if (cell->piece != NO_PIECE)
        buffer_printf(out, " %s ", shapes[cell->piece]);
    else if (cell->number)
        buffer_printf(out, "%2d ", cell->number);
    else
        buffer_add_string(out, "   ");
}

/* Of two neighbours in a row, just one has a number. */
static int edge_number(const struct diagram *diagram, enum colour bottom, int row, int column)
{
    return diagram_cell_seen(diagram, bottom, row, column)->number +
           diagram_cell_seen(diagram, bottom, row, column + 1)->number;
}

/* A numbered row has its first and last number at its ends, any other its rank at the left. */
static void add_row(const struct diagram *diagram, enum colour bottom, int row, bool colour,
                    struct buffer *out)
{
    int rank = bottom == WHITE ? diagram->size - row : row + 1;
    bool numbered = diagram_is_numbered(diagram);

    buffer_printf(out, "%2d %s", numbered ? edge_number(diagram, bottom, row, 0) : rank,
                  colour ? "" : "|");
    for (int column = 0; column < diagram->size; column++) {
        if (colour)
            add_coloured_cell(diagram_cell_seen(diagram, bottom, row, column), out);
        else
            add_plain_cell(diagram_cell_seen(diagram, bottom, row, column), out);
    }
    buffer_add_string(out, colour ? "\033[0m" : "|");
    if (numbered)
        buffer_printf(out, " %d", edge_number(diagram, bottom, row, diagram->size - 2));
    buffer_add_char(out, '\n');
}

static void add_border(const struct diagram *diagram, struct buffer *out)
{
    buffer_add_string(out, "   +");
    buffer_add_repeated(out, '-', 3 * (size_t)diagram->size);
    buffer_add_string(out, "+\n");
}

static void add_files(const struct diagram *diagram, enum colour bottom, bool colour,
                      struct buffer *out)
{
    buffer_add_string(out, colour ? "  " : "   ");
    for (int column = 0; column < diagram->size; column++)
        buffer_printf(out, "  %c", 'a' + (bottom == WHITE ? column : diagram->size - 1 - column));
    buffer_add_char(out, '\n');
}

static void add_notes(const struct diagram *diagram, const struct catalogue *catalogue,
                      struct buffer *out)
{
    struct buffer notes = {0};

    message_write(&notes, catalogue, &diagram->notes);
    buffer_add_string(out, "   ");
    text_add_printable(out, buffer_slice(&notes));
    buffer_add_char(out, '\n');
    out->failed |= notes.failed;
    buffer_free(&notes);
}

void text_board_write(const struct diagram *diagram, enum colour bottom, bool colour,
                      const struct catalogue *catalogue, struct buffer *out)
{
    if (!colour)
        add_border(diagram, out);
    for (int row = 0; row < diagram->size; row++)
        add_row(diagram, bottom, row, colour, out);
    if (!colour)
        add_border(diagram, out);
    if (!diagram_is_numbered(diagram))
        add_files(diagram, bottom, colour, out);
    if (!message_is_empty(&diagram->notes))
        add_notes(diagram, catalogue, out);
}
