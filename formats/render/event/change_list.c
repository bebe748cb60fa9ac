#include "formats/render/event/change_list.h"

#include <time.h>

#include "formats/render/event/whole_table.h"
#include "lib/base/array.h"

MESSAGE(MSG_CHANGES_TITLE, "Log");
MESSAGE(MSG_CHANGES_TIME, "Time");
MESSAGE(MSG_CHANGES_USER, "Who");
MESSAGE(MSG_CHANGES_SECTION, "Section");
MESSAGE(MSG_CHANGES_TEXT, "Change");
MESSAGE(MSG_CHANGES_UNDO, "undo: {change}");

enum change_list_column {
    TIME,
    USER,
    SECTION,
    TEXT,
};

static const struct column columns[] = {
    [TIME] = {"time", .heading = MSG_CHANGES_TIME},
    [USER] = {"user", .heading = MSG_CHANGES_USER},
    [SECTION] = {"section", .heading = MSG_CHANGES_SECTION},
    [TEXT] = {"change", .heading = MSG_CHANGES_TEXT},
};

static void fill_row(struct row *row, size_t index, const void *context)
{
    const struct listed_change *change = (const struct listed_change *)context + index;
    time_t seconds = (time_t)(change->time_ms / 1000);
    struct tm parts;
    char text[40];

    if (seconds && localtime_r(&seconds, &parts) && strftime(text, sizeof(text), "%F %T", &parts))
        row_string(row, TIME, text);
    row_text(row, USER, slice_of(change->user));
    row_text(row, SECTION, slice_of(change->section));
    row_message(row, TEXT, change->is_undo ? MSG_CHANGES_UNDO : MSG_VERBATIM, change->text);
}

bool change_list_write(struct document *document, const struct listed_change *changes, size_t count,
                       const char *fields, struct finding *why)
{
    const struct whole_table table = {columns, ARRAY_LEN(columns), fields,
                                      count,   fill_row,           changes};

    document_begin(document);
    document_start_sheet(document, MSG_CHANGES_TITLE);

    bool ok = whole_table_write(document, &table, why);
    return document_end(document, ok ? why : NULL) && ok;
}
