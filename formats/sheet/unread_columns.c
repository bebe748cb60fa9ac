/* The note on the columns of a table that held values and were not read. */
#include "formats/sheet/table.h"

PLURAL_MESSAGE(MSG_SHEET_UNREAD_COLUMNS, "{count} column is not read: {columns}",
               "{count} columns are not read: {columns}");
MESSAGE(MSG_SHEET_HEADED_COLUMN, "'{heading}'");
MESSAGE(MSG_SHEET_UNHEADED_COLUMN, "column {number}");

static bool is_unread(const struct sheet_header *h, size_t column)
{
    if (!h->of[column].has_values || h->of[column].is_accounted)
        return false;
    for (enum column_role role = 0; role < ROLE_COUNT; role++) {
        if (h->columns[role] == column &&
            (role == ROLE_SECTION || (role < ROLE_FULL_NAME) == (h->kind == SHEET_GAMES)))
            return false;
    }
    return true;
}

/* Tables that follow one another in a file often have the same columns. */
static bool is_first_mention(struct sheet_table *t, size_t column)
{
    uint64_t key = slice_hash(header_heading(&t->header, column)) + column;
    size_t known = t->named_columns.count;

    intern_add(&t->named_columns, (struct slice){(const char *)&key, sizeof(key)});
    return t->named_columns.count > known;
}

void unread_columns_report(struct sheet_table *t)
{
    const struct sheet_header *h = &t->header;
    struct message columns = {0}, item;
    size_t count = 0;

    if (t->stopped || header_is_ours(h))
        return;
    for (size_t column = 0; column < SHEET_MAX_COLUMNS; column++) {
        if (!is_unread(h, column))
            continue;
        if (!is_first_mention(t, column))
            continue;
        if (header_heading(h, column).len)
            message_set(&item, MSG_SHEET_HEADED_COLUMN, header_heading(h, column));
        else
            message_set(&item, MSG_SHEET_UNHEADED_COLUMN, column + 1);
        message_append_item(&columns, LIST_COMMAS, count, SHEET_MAX_COLUMNS, &item);
        count++;
    }
    if (count)
        sheet_table_report(t, SEVERITY_NOTE, FINDING_UNREAD_COLUMN, 0, MSG_SHEET_UNREAD_COLUMNS,
                           count, &columns);
}
