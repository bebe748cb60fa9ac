/* Chooses the reader for a source: of workbooks, pages, rating lists, crosstables or other text. */
#include "formats/sheet/sheet.h"

#include "formats/sheet/crosstable_text.h"
#include "formats/sheet/html.h"
#include "formats/sheet/rating_list.h"
#include "formats/sheet/text.h"

struct sheet_contents sheet_read(struct source *source, const struct encoding *encoding,
                                 const struct sheet_target *target)
{
    if (!source_is_workbook(source) && rating_list_sniff(source_peek(source)))
        return rating_list_read(source, encoding, target);

    bool is_workbook = source_is_workbook(source), is_page = html_source_is_page(source);
    size_t limit = is_workbook ? SHEET_MAX_WORKBOOK_BYTES
                   : is_page   ? SHEET_MAX_PAGE_BYTES
                               : CROSSTABLE_MAX_TEXT_BYTES;
    struct sheet_contents contents = {0};
    struct buffer bytes = {0};

    if (!is_workbook && !is_page && !crosstable_text_sniff(source_peek(source), encoding, target))
        return sheet_read_stream(source, encoding, target);
    if (!source_read_all(source, limit, &bytes))
        sink_take(target->sink, source_failure(source));
    else if (is_workbook)
        contents = sheet_read_workbook(buffer_slice(&bytes), target);
    else if (is_page)
        contents = html_read(buffer_slice(&bytes), encoding, target);
    else
        contents = crosstable_text_read(buffer_slice(&bytes), encoding, target);
    buffer_free(&bytes);
    return contents;
}
