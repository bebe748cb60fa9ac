#include "formats/report/text_board.h"

#include "formats/report/style.h"

/* Entries of the 256-colour palette. */
enum shade {
    SHADE_BLACK_PIECE = 16,
    SHADE_WHITE_PIECE = 231,
    SHADE_SQUARE_NUMBER = 223,
    SHADE_LIGHT = 180,
    SHADE_DARK = 137,
    SHADE_LIGHT_MOVED = 143,
    SHADE_DARK_MOVED = 100,
    SHADE_TAKEN = 131,
    SHADE_ICE = 74,
};

static bool is_numbered(const struct diagram *diagram)
{
    return diagram->cells[0][0].number || diagram->cells[0][1].number;
}

/* Rows and columns count from the onlooker's far left corner. */
static const struct cell *cell_seen(const struct diagram *diagram, enum colour bottom, int row,
                                    int column)
{
    int last = diagram->size - 1;

    return bottom == WHITE ? &diagram->cells[last - row][column]
                           : &diagram->cells[row][last - column];
}

static char plain_symbol(const struct cell *cell)
{
    static const char letters[COLOUR_COUNT][NO_PIECE + 1] = {"PNBRQKwW", "pnbrqkbB"};

    if (cell->piece != NO_PIECE)
        return letters[cell->colour][cell->piece];
    if (cell->taken)
        return 'x';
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
    buffer_add_char(out, plain_symbol(cell));
    buffer_add_char(out, marks[1]);
}

static enum shade square_shade(const struct cell *cell)
{
    if (cell->frozen)
        return SHADE_ICE;
    if (cell->moved)
        return cell->dark ? SHADE_DARK_MOVED : SHADE_LIGHT_MOVED;
    if (cell->taken)
        return SHADE_TAKEN;
    return cell->dark ? SHADE_DARK : SHADE_LIGHT;
}

static void add_coloured_cell(const struct cell *cell, struct buffer *out)
{
    /* Solid shapes for both sides. The selector keeps the pawn from turning into an emoji. */
    static const char *const shapes[NO_PIECE] = {"♟\uFE0E", "♞", "♝", "♜", "♛", "♚", "●", "♛"};
    enum shade ink = SHADE_SQUARE_NUMBER;

    if (cell->piece != NO_PIECE)
        ink = cell->colour == WHITE ? SHADE_WHITE_PIECE : SHADE_BLACK_PIECE;
    buffer_printf(out, "\033[48;5;%d;38;5;%dm", (int)square_shade(cell), (int)ink);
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
    return cell_seen(diagram, bottom, row, column)->number +
           cell_seen(diagram, bottom, row, column + 1)->number;
}

/* A numbered row has its first and last number at its ends, any other its rank at the left. */
static void add_row(const struct diagram *diagram, enum colour bottom, int row, bool colour,
                    struct buffer *out)
{
    int rank = bottom == WHITE ? diagram->size - row : row + 1;
    bool numbered = is_numbered(diagram);

    buffer_printf(out, "%2d %s", numbered ? edge_number(diagram, bottom, row, 0) : rank,
                  colour ? "" : "|");
    for (int column = 0; column < diagram->size; column++) {
        if (colour)
            add_coloured_cell(cell_seen(diagram, bottom, row, column), out);
        else
            add_plain_cell(cell_seen(diagram, bottom, row, column), out);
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

void text_board_write(const struct diagram *diagram, enum colour bottom, bool colour,
                      struct buffer *out)
{
    if (!colour)
        add_border(diagram, out);
    for (int row = 0; row < diagram->size; row++)
        add_row(diagram, bottom, row, colour, out);
    if (!colour)
        add_border(diagram, out);
    if (!is_numbered(diagram))
        add_files(diagram, bottom, colour, out);
    if (diagram->caption[0]) {
        buffer_add_string(out, "   ");
        style_add(out, colour, TINT_PLAIN, slice_of(diagram->caption));
        buffer_add_char(out, '\n');
    }
}
