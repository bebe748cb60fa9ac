#include "formats/render/standings/page_style.h"

#include "lib/base/array.h"
#include "lib/base/text.h"

/* In characters of the printed type. */
enum {
    UPRIGHT_WIDTH = 96,
    LANDSCAPE_WIDTH = 126,
    COLUMN_GAP = 2,
    UNBROKEN_NAME = 22, /* a longer one takes two lines */
};

static const char css[] = {
#include "formats/render/standings/standings.css.inc"
};

/* A phone leaves out the details that nobody asked for by name. */
const char *page_style_class(const struct standings_report *report,
                             const struct standings_column *column)
{
    enum standings_item item = column->item;
    bool is_detail =
        item == ITEM_NUMBER || (item >= ITEM_TITLE && item <= ITEM_BYES) || item == ITEM_MATCHES;

    if (item == ITEM_NAME)
        return "name";
    if (item >= ITEM_ROUND)
        return "game";
    if (item == ITEM_POINTS || item == ITEM_MATCH_POINTS || item == ITEM_GAME_POINTS)
        return "points";
    if (is_detail && !report->fields)
        return "detail";
    return column->type == COLUMN_NUMBER ? NULL : "word";
}

static size_t printed_width(const struct standings_columns *columns, struct buffer *heading)
{
    size_t width = 0;

    for (size_t i = 0; i < columns->count; i++) {
        const struct standings_column *column = &columns->items[i];
        struct column described = columns_describe(column);
        size_t cells =
            column->item >= ITEM_ROUND ? column->width : MIN(column->width, (size_t)UNBROKEN_NAME);

        buffer_clear(heading);
        column_write_heading(&described, columns->report->catalogue, heading);

        size_t heading_width = text_width(buffer_slice(heading));
        width += MAX(cells, heading_width) + COLUMN_GAP;
    }
    return width;
}

void page_style_write(const struct standings_report *report, struct buffer *out)
{
    struct buffer heading = {0};
    size_t widest = 0;

    for (size_t i = 0; i < report->standings->count; i++) {
        struct standings_columns columns;

        out->failed |= !columns_init(&columns, report, &report->standings->tables[i], NULL);

        size_t width = printed_width(&columns, &heading);
        widest = MAX(widest, width);
        columns_free(&columns);
    }
    buffer_add_string(out, css);
    if (widest > UPRIGHT_WIDTH)
        buffer_add_string(out, "@page { size: landscape; }\n");
    if (widest > LANDSCAPE_WIDTH)
        buffer_printf(out, "@media print { table { zoom: %zu%%; } }\n",
                      100 * (size_t)LANDSCAPE_WIDTH / widest);
    out->failed |= heading.failed;
    buffer_free(&heading);
}
