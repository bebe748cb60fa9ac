/* The note on the columns of a table that held values and were not read. */
#include "formats/sheet/table.h"

PLURAL_MESSAGE(MSG_SHEET_UNREAD_COLUMNS,
               "{count} column is not read: {columns}; --column HEADING=FIELD reads or ignores it",
               "{count} columns are not read: {columns}; --column HEADING=FIELD reads or ignores "
               "one");
MESSAGE(MSG_SHEET_HEADED_COLUMN, "'{heading}'");
MESSAGE(MSG_SHEET_REPEATED_COLUMN, "'{heading}' in column {number}");
MESSAGE(MSG_SHEET_UNHEADED_COLUMN, "column {number}");
MESSAGE(
    MSG_SHEET_PLAYERS_OF_SECTIONS_MIXED,
    "the column '{heading}' names several sections, and their players are mixed; give each "
    "section its own list, make them with 'event new --by', or say --column '{heading}=ignore'");
MESSAGE(MSG_SHEET_GAMES_OF_SECTIONS_MIXED,
        "the column '{heading}' names several sections, and their games are mixed; standings --by "
        "'{heading}' makes a table for each, and --column '{heading}=ignore' makes one of all");

enum {
    /* A longer list of columns goes on in another note, since a message would cut it. */
    MAX_LIST_BYTES = MESSAGE_CAPACITY - 300
};

/* Tables that follow one another in a file often have the same columns. */
static bool is_first_mention(struct sheet_table *t, size_t column)
{
    uint64_t key = slice_hash(header_heading(&t->header, column)) + column;
    size_t known = t->named_columns.count;

    intern_add(&t->named_columns, (struct slice){(const char *)&key, sizeof(key)});
    return t->named_columns.count > known;
}

static size_t count_headed(const struct sheet_header *h, struct slice heading)
{
    size_t count = 0;

    for (size_t column = 0; column < h->width; column++)
        count += slice_equal(header_heading(h, column), heading);
    return count;
}

static bool is_our_standings(const struct sheet_header *h)
{
    return count_headed(h, SLICE("rank")) && count_headed(h, SLICE("wins")) &&
           count_headed(h, SLICE("draws")) && count_headed(h, SLICE("losses"));
}

static void name_column(const struct sheet_header *h, size_t column, struct message *out)
{
    struct slice heading = header_heading(h, column);

    if (heading.len == 0)
        message_set(out, MSG_SHEET_UNHEADED_COLUMN, column + 1);
    else if (count_headed(h, heading) > 1)
        message_set(out, MSG_SHEET_REPEATED_COLUMN, heading, column + 1);
    else
        message_set(out, MSG_SHEET_HEADED_COLUMN, heading);
}

/* Names the unread columns from `column` on, as many as fit. Returns where to go on. */
static size_t report_from(struct sheet_table *t, size_t column)
{
    struct message columns = {0}, item;
    size_t count = 0;

    for (; column < SHEET_MAX_COLUMNS && columns.size < MAX_LIST_BYTES; column++) {
        if (!header_is_unread(&t->header, column) || !is_first_mention(t, column))
            continue;
        name_column(&t->header, column, &item);
        message_append_item(&columns, LIST_COMMAS, count, SHEET_MAX_COLUMNS, &item);
        count++;
    }
    if (count)
        sheet_table_report(t, SEVERITY_NOTE, FINDING_UNREAD_COLUMN, 0, MSG_SHEET_UNREAD_COLUMNS,
                           count, &columns);
    return column;
}

static void warn_of_mixed_sections(struct sheet_table *t)
{
    const struct sheet_header *h = &t->header;
    size_t column = h->columns[ROLE_SECTION_NAME];

    if (h->has_several_sections && header_is_unread(h, column) && is_first_mention(t, column))
        sheet_table_report(t, SEVERITY_WARNING, FINDING_UNREAD_COLUMN, 0,
                           h->kind == SHEET_GAMES ? MSG_SHEET_GAMES_OF_SECTIONS_MIXED
                                                  : MSG_SHEET_PLAYERS_OF_SECTIONS_MIXED,
                           header_heading(h, column));
}

/* A position past the last column, or a field of the other kind of table, matches nothing. */
static void mark_matched_choices(const struct sheet_header *h, struct column_choices choices)
{
    for (size_t column = 0; column < h->width; column++) {
        const struct header_column *own = &h->of[column];

        if (own->choice && (own->has_values || own->heading_len) &&
            role_is_for(header_meaning(h, column), h->kind))
            choices.items[own->choice - 1].is_matched = true;
    }
}

void unread_columns_report(struct sheet_table *t)
{
    mark_matched_choices(&t->header, t->target->columns);
    if (t->stopped || header_is_ours(&t->header) || is_our_standings(&t->header))
        return;
    warn_of_mixed_sections(t);
    for (size_t column = 0; column < SHEET_MAX_COLUMNS;)
        column = report_from(t, column);
}
