#include "formats/render/board/svg_board.h"

#include "formats/io/escape.h"
#include "lib/base/array.h"
#include "lib/base/text.h"

enum {
    SQUARE = 100,
    BOARD = 800, /* a larger board is scaled down to this */
    MARGIN = 44,
    FRAME = 4,
    LINE_HEIGHT = 38,
    FIGURE_WIDTH = BOARD + 2 * MARGIN,
    FIGURE_HEIGHT = FIGURE_WIDTH + MAX_CAPTION_LINES * LINE_HEIGHT,
    COLUMNS_PER_LINE = 52, /* a longer line is set in smaller type */
    FONT_SIZE = 27,
    FIGURES_PER_ROW = 3,
    UNITS_PER_PIXEL = 2,
};

static const char shapes[] = {
#include "formats/render/board/pieces.svg.inc"
};

void svg_add_shapes(struct buffer *out)
{
    buffer_printf(out, "<defs>\n%s</defs>\n", shapes);
}

static void add_shape(const char *name, int x, int y, const char *paint, struct buffer *out)
{
    buffer_printf(out, "<use xlink:href=\"#%s\" x=\"%d\" y=\"%d\"%s/>\n", name, x, y, paint);
}

static void add_square(int x, int y, const char *paint, struct buffer *out)
{
    buffer_printf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" %s/>\n", x, y, SQUARE,
                  SQUARE, paint);
}

static void add_cell(const struct cell *cell, int x, int y, struct buffer *out)
{
    static const char *const paints[COLOUR_COUNT] = {
        " fill=\"#fffdf7\" stroke=\"#26211b\" color=\"#26211b\"",
        " fill=\"#38332e\" stroke=\"#14110e\" color=\"#e6dfd2\"",
    };

    if (cell->dark)
        add_square(x, y, "fill=\"#b08862\"", out);
    if (cell->moved)
        add_square(x, y, "fill=\"#c9d44a\" opacity=\".55\"", out);
    if (cell->number)
        buffer_printf(out, "<text x=\"%d\" y=\"%d\" font-size=\"19\" fill=\"#fffdf7\">%d</text>\n",
                      x + 3, y + 18, cell->number);
    if (cell->frozen)
        add_shape("ice", x, y, "", out);
    if (cell->piece != NO_PIECE)
        add_shape(cell->piece == DRAUGHTS_KING ? "crowned" : piece_name(cell->piece), x, y,
                  paints[cell->colour], out);
    else if (cell->taken)
        add_shape("taken", x, y, "", out);
}

static void add_board(const struct diagram *diagram, enum colour bottom, struct buffer *out)
{
    buffer_printf(out,
                  "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#efdcb9\" "
                  "stroke=\"#4a3b2b\" stroke-width=\"%d\"/>\n",
                  MARGIN - FRAME / 2, (MARGIN - FRAME) / 2, BOARD + FRAME, BOARD + FRAME, FRAME);
    buffer_printf(out, "<g transform=\"translate(%d %d) scale(", MARGIN, MARGIN / 2);
    buffer_add_decimal(out, 1000 * BOARD / (SQUARE * diagram->size), 3);
    buffer_add_string(out, ")\">\n");
    for (int row = 0; row < diagram->size; row++)
        for (int column = 0; column < diagram->size; column++)
            add_cell(diagram_cell_seen(diagram, bottom, row, column), column * SQUARE, row * SQUARE,
                     out);
    buffer_add_string(out, "</g>\n");
}

static void add_coordinates(int size, enum colour bottom, struct buffer *out)
{
    buffer_add_string(out, "<g font-size=\"23\" fill=\"#6d665a\" text-anchor=\"middle\">\n");
    for (int i = 0; i < size; i++) {
        int middle = (2 * i + 1) * BOARD / (2 * size);

        buffer_printf(out, "<text x=\"%d\" y=\"%d\">%c</text><text x=\"%d\" y=\"%d\">%d</text>\n",
                      MARGIN + middle, BOARD + MARGIN + 8,
                      'a' + (bottom == WHITE ? i : size - 1 - i), MARGIN / 2,
                      MARGIN / 2 + middle + 8, bottom == WHITE ? size - i : i + 1);
    }
    buffer_add_string(out, "</g>\n");
}

static void add_caption(struct slice lines, struct buffer *out)
{
    struct slice line;

    for (int i = 0; i < MAX_CAPTION_LINES && slice_split(&lines, '\n', &line) && line.len; i++) {
        size_t columns = MAX(text_width(line), COLUMNS_PER_LINE);

        buffer_printf(out,
                      "<text x=\"%d\" y=\"%d\" font-size=\"%zu\" text-anchor=\"middle\" "
                      "fill=\"#24211c\"%s>",
                      FIGURE_WIDTH / 2, FIGURE_WIDTH + 12 + i * LINE_HEIGHT,
                      MAX(FONT_SIZE * COLUMNS_PER_LINE / columns, 1),
                      i ? "" : " font-weight=\"bold\"");
        escape_markup(out, line);
        buffer_add_string(out, "</text>\n");
    }
}

void svg_figure_write(const struct diagram *diagram, enum colour bottom, struct slice lines,
                      struct buffer *out)
{
    add_board(diagram, bottom, out);
    if (!diagram_is_numbered(diagram))
        add_coordinates(diagram->size, bottom, out);
    add_caption(lines, out);
}

void svg_sheet_add(struct svg_sheet *sheet, struct slice figure)
{
    buffer_printf(&sheet->body, "<g transform=\"translate(%zu %zu)\">\n",
                  sheet->count % FIGURES_PER_ROW * FIGURE_WIDTH,
                  sheet->count / FIGURES_PER_ROW * FIGURE_HEIGHT);
    buffer_add(&sheet->body, figure);
    buffer_add_string(&sheet->body, "</g>\n");
    sheet->count++;
}

void svg_sheet_write(const struct svg_sheet *sheet, struct buffer *out)
{
    size_t width = MIN(sheet->count, FIGURES_PER_ROW) * FIGURE_WIDTH;
    size_t height = (sheet->count + FIGURES_PER_ROW - 1) / FIGURES_PER_ROW * FIGURE_HEIGHT;

    buffer_printf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                  "xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"%zu\" height=\"%zu\" "
                  "viewBox=\"0 0 %zu %zu\" font-family=\"sans-serif\" stroke-width=\"3\" "
                  "stroke-linejoin=\"round\" stroke-linecap=\"round\">\n",
                  width / UNITS_PER_PIXEL, height / UNITS_PER_PIXEL, width, height);
    svg_add_shapes(out);
    buffer_add_string(out, "<rect width=\"100%\" height=\"100%\" fill=\"#ffffff\"/>\n");
    buffer_add(out, buffer_slice(&sheet->body));
    buffer_add_string(out, "</svg>\n");
    out->failed |= sheet->body.failed;
}
