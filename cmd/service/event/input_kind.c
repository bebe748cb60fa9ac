#include "cmd/service/event/input_kind.h"

#include "formats/sheet/html.h"
#include "formats/sheet/sheet.h"
#include "formats/trf/trf.h"
#include "lib/base/array.h"

static bool is_named_as(const struct source *source, const char *extension)
{
    struct slice name = slice_of(source_name(source));

    return source_was_named(source) &&
           slice_is_caseless(slice_drop(name, name.len - MIN(name.len, strlen(extension))),
                             extension);
}

/*
 * In a folder, one familiar word does not make a stray file a table. Nor is a page there read: it
 * is likely to show the games of the files beside it.
 */
static bool is_sheet(struct source *source, const struct encoding *encoding)
{
    if (source_is_workbook(source) || (source_was_named(source) && html_source_is_page(source)))
        return true;

    struct slice head = source_peek(source);
    if (head.len && (is_named_as(source, ".csv") || is_named_as(source, ".tsv")))
        return true;
    return sheet_sniff(head, encoding) > (source_was_named(source) ? 0 : 1);
}

bool input_kind_is_report_file(struct source *source)
{
    if (source_is_workbook(source))
        return false;

    /* Only its name can tell a report that is empty, or starts with very many blank lines. */
    struct slice head = source_peek(source);
    return trf_sniff(head) || (slice_trim(head).len == 0 && is_named_as(source, ".trf"));
}

enum input_kind input_kind_of(struct source *source, const struct encoding *encoding)
{
    if (input_kind_is_report_file(source))
        return INPUT_REPORT_FILE;
    /* Some programs call a workbook or a text .xls, so the content is looked at first. */
    if (is_sheet(source, encoding))
        return INPUT_SHEET;
    if (is_named_as(source, ".xls") || is_named_as(source, ".ods"))
        return INPUT_UNKNOWN_SPREADSHEET;
    return INPUT_OTHER;
}
