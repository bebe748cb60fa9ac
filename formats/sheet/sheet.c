/* Chooses the reader for a source: that of workbooks, of pages or of text. */
#include "formats/sheet/sheet.h"

#include "formats/sheet/html.h"
#include "formats/sheet/text.h"

struct sheet_contents sheet_read(struct source *source, const struct encoding *encoding,
                                 const struct sheet_target *target)
{
    bool is_workbook = source_is_workbook(source);
    struct sheet_contents contents = {0};
    struct buffer bytes = {0};

    if (!is_workbook && !html_source_is_page(source))
        return sheet_read_stream(source, encoding, target);
    if (!source_read_all(source, is_workbook ? SHEET_MAX_WORKBOOK_BYTES : SHEET_MAX_PAGE_BYTES,
                         &bytes))
        sink_take(target->sink, source_failure(source));
    else if (is_workbook)
        contents = sheet_read_workbook(buffer_slice(&bytes), target);
    else
        contents = html_read(buffer_slice(&bytes), encoding, target);
    buffer_free(&bytes);
    return contents;
}
