#include "formats/sheet/page_table.h"

#include <limits.h>

#include "lib/base/array.h"
#include "lib/base/text.h"

enum {
    MAX_TEXT_BYTES = SHEET_MAX_ROW_BYTES / SHEET_MAX_COLUMNS,
    MAX_TEXT_NODES = 512,
};

bool html_is(const xmlNode *node, const char *name)
{
    return node->type == XML_ELEMENT_NODE && strcmp((const char *)node->name, name) == 0;
}

static bool is_cell(const xmlNode *node)
{
    return html_is(node, "td") || html_is(node, "th");
}

const xmlNode *html_next(const xmlNode *node, const xmlNode *root, bool enters)
{
    if (enters && node->children && (node == root || node->type == XML_ELEMENT_NODE))
        return node->children;
    while (node != root && !node->next)
        node = node->parent;
    return node == root ? NULL : node->next;
}

static void add_space(struct buffer *out, size_t start)
{
    if (out->len > start && out->data[out->len - 1] != ' ')
        buffer_add_char(out, ' ');
}

static bool is_part_of_word(char c)
{
    return ascii_is_letter(c) || (unsigned char)c >= 0x80;
}

/* A raised number after a word. `before` is the text so far. */
static bool is_footnote_number(const xmlNode *node, struct slice before)
{
    const xmlNode *child = node->children;

    return html_is(node, "sup") && child && child->type == XML_TEXT_NODE && child->content &&
           ascii_is_digit((char)child->content[0]) && before.len >= 2 &&
           is_part_of_word(before.data[before.len - 1]) &&
           is_part_of_word(before.data[before.len - 2]);
}

void html_add_text(struct buffer *out, const xmlNode *element)
{
    const xmlNode *node = element;
    size_t start = out->len;

    for (int nodes = 0; node && nodes < MAX_TEXT_NODES; nodes++) {
        struct slice text = slice_of(node->type == XML_TEXT_NODE ? (char *)node->content : NULL);

        if (html_is(node, "br") || html_is(node, "p") || html_is(node, "div") || is_cell(node))
            add_space(out, start);
        while (text.len && out->len - start < MAX_TEXT_BYTES) {
            uint32_t character = text_next(&text);

            if (text_is_space(character))
                add_space(out, start);
            else
                text_add_character(out, character);
        }

        bool is_footnote =
            is_footnote_number(node, slice_trim(slice_drop(buffer_slice(out), start)));
        if (is_footnote)
            buffer_add_string(out, " *)");
        node = html_next(node, element, !is_footnote);
    }
}

/* The value of colspan or rowspan. */
static size_t span_of(const xmlNode *cell, const char *name, int64_t most)
{
    for (const xmlAttr *attribute = cell->properties; attribute; attribute = attribute->next) {
        int64_t span;

        if (strcmp((const char *)attribute->name, name) == 0 && attribute->children &&
            slice_to_int(slice_trim(slice_of((char *)attribute->children->content)), 1, INT32_MAX,
                         &span))
            return (size_t)MIN(span, most);
    }
    return 1;
}

void page_table_start(struct page_table *table, const xmlNode *element)
{
    table->element = table->row_element = element;
    table->rows = 0;
    merged_cells_clear(&table->merged);
}

void page_table_free(struct page_table *table)
{
    merged_cells_free(&table->merged);
    buffer_free(&table->row.text);
}

static void read_cells(struct page_table *table)
{
    const xmlNode *root = table->row_element;
    struct sheet_row *row = &table->row;
    size_t column = 0;

    for (const xmlNode *node = root; node;
         node = html_next(node, root, node == root || !(is_cell(node) || html_is(node, "tr")))) {
        if (!is_cell(node))
            continue;
        while (merged_cells_cover(&table->merged, column, table->rows))
            column++;

        size_t start = row->text.len, width = span_of(node, "colspan", SHEET_MAX_COLUMNS);
        size_t height = span_of(node, "rowspan", INT32_MAX);
        html_add_text(&row->text, node);
        sheet_row_set(row, column, start, false);
        for (size_t i = 1; i < width; i++)
            sheet_row_set(row, column + i, row->text.len, false);
        for (size_t i = 0; i < width && height > 1; i++)
            merged_cells_add(&table->merged, row, column + i, table->rows + height - 1);
        column += width;
    }
}

const struct sheet_row *page_table_next(struct page_table *table)
{
    const xmlNode *node = table->row_element;

    do
        node = html_next(node, table->element,
                         node == table->element || !(html_is(node, "table") || is_cell(node)));
    while (node && !html_is(node, "tr"));
    if (!node)
        return NULL;
    table->row_element = node;
    table->rows++;
    sheet_row_clear(&table->row, node->line < USHRT_MAX ? node->line : 0);
    read_cells(table);
    merged_cells_fill(&table->merged, &table->row, table->rows);
    return &table->row;
}
