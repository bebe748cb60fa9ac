/*
 * A document is tables with captions around them: a report in a terminal, a page or a workbook.
 * The same calls write any of them. Formats for scripts keep the tables and drop the rest.
 */
#ifndef FORMATS_RENDER_TABLE_DOCUMENT_H
#define FORMATS_RENDER_TABLE_DOCUMENT_H

#include "formats/render/table/table.h"

enum caption_kind {
    CAPTION_TITLE,
    CAPTION_SUBTITLE,
    CAPTION_LEGEND,  /* what the columns mean */
    CAPTION_HEADING, /* of the items that follow */
    CAPTION_ITEM,
    CAPTION_SUMMARY,
};

struct xlsx_writer;

/* Set the first group, and call document_begin(). All of it is borrowed. */
struct document {
    enum format format; /* as in a table's layout */
    const struct catalogue *catalogue;
    bool colour;
    struct buffer *out;
    struct slice title; /* in the head of a page */
    const char *css;    /* of a page, after what all pages share; may be NULL */

    struct buffer caption; /* the caption in the making */
    enum caption_kind last_caption;
    bool has_captions;
    struct xlsx_writer *workbook;
};

void document_begin(struct document *document);

/*
 * document_start_sheet(document, CODE, arguments…) starts a worksheet of that name, if the document
 * is a workbook.
 */
#define document_start_sheet(document, ...) \
    document_start_sheet_view(document, MESSAGE_OF(__VA_ARGS__))

void document_start_sheet_view(struct document *document, struct message_view name);

/* A layout for a table of this document, which is fed into the document's `out`. */
struct table_layout document_table_layout(struct document *document, const struct column *columns,
                                          size_t column_count);

/*
 * A caption is one line. document_append(document, CODE, arguments…) adds a clause to it, and
 * document_end_caption() writes it, unless it is empty. document_add_caption(document, kind, CODE,
 * arguments…) does both. document_append_item() puts a comma before any clause but the first.
 */
#define document_append(document, ...) \
    message_write(&(document)->caption, (document)->catalogue, __VA_ARGS__)
#define document_append_item(document, ...) \
    document_append_item_view(document, MESSAGE_OF(__VA_ARGS__))
#define document_add_caption(document, kind, ...) \
    document_add_caption_view(document, kind, MESSAGE_OF(__VA_ARGS__))

void document_append_item_view(struct document *document, struct message_view clause);
void document_end_caption(struct document *document, enum caption_kind kind);
void document_add_caption_view(struct document *document, enum caption_kind kind,
                               struct message_view message);

/*
 * Completes `out`, and frees what the document holds. False if a workbook cannot be made;
 * out->failed tells of a lack of memory. `why` may be NULL.
 */
bool document_end(struct document *document, struct finding *why);

#endif
