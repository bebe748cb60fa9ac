/* The two forms of a rating list. Each hands its rows to a table. Private to this folder. */
#ifndef FORMATS_SHEET_RATING_LIST_FORMS_H
#define FORMATS_SHEET_RATING_LIST_FORMS_H

#include "formats/sheet/text_blocks.h"

/* A list that is in memory as UTF-8, or else one that is still to be read. */
struct rating_list_text {
    struct slice whole;
    struct source *source;
    const struct code_page *page;
};

static inline void rating_list_text_read(const struct rating_list_text *text,
                                         struct sheet_table *table, text_block_reader *read,
                                         void *context)
{
    struct slice rest = text->whole;

    if (text->source)
        text_blocks_read(text->source, text->page, table, read, context);
    else
        read(context, &rest, true);
}

bool rating_list_is_columns(struct slice head);
void rating_list_read_columns(struct sheet_table *table, const struct rating_list_text *text);

bool rating_list_is_xml(struct slice head);
void rating_list_read_xml(struct sheet_table *table, const struct rating_list_text *text);

#endif
