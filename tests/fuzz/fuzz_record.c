/* Any bytes scan, read and review without a fault, and give the same games wherever they are cut.
 */
#include <stdlib.h>

#include "formats/record/edits.h"
#include "formats/record/review.h"
#include "lib/base/text.h"
#include "tests/formats/record/outline.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_finding(void *context, const struct finding *finding)
{
    const struct reading *reading = context;
    struct buffer label = {0};

    if (finding->place.ply)
        reading_write_label(reading, finding->place.ply, &label);
    buffer_free(&label);
}

static void read_games(struct slice bytes)
{
    struct scanner *scanner = scanner_new(NULL);
    struct buffer text = {0}, out = {0};
    struct reading reading = {0};
    struct edits edits = {0};
    struct sink sink = {check_finding, &reading};

    buffer_add(&text, bytes);
    buffer_pad(&text);

    struct slice rest = buffer_slice(&text);
    struct scan_result scan = scanner_all(scanner, &rest, EDGE_END);
    for (const struct scanned_record *piece = scan.pieces; piece < scan.pieces + scan.count;
         piece++) {
        if (!text_is_utf8(piece->record.text))
            abort();
        if (piece->status != SCAN_GAME)
            continue;
        reading_read(&reading, &piece->record, &(struct reading_options){0}, &sink);
        reading_review(&reading, true, &sink);
        edits_start(&edits, &piece->record);
        edits_set_tag(&edits, "Result", SLICE("1-0"));
        edits_remove_tag(&edits, "Event");
        edits_set_closing_result(&edits, SLICE("1-0"));
        edits_apply(&edits, &out);
    }
    edits_free(&edits);
    reading_free(&reading);
    buffer_free(&out);
    buffer_free(&text);
    scanner_free(scanner);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct slice bytes = {(const char *)data, size};
    struct buffer whole = {0}, parts = {0};
    const char *line_end = size ? memchr(bytes.data + size / 2, '\n', size - size / 2) : NULL;

    read_games(bytes);
    outline_text(bytes, 0, &whole);
    outline_text(bytes, line_end ? (size_t)(line_end + 1 - bytes.data) : size / 2, &parts);
    if (!slice_equal(buffer_slice(&whole), buffer_slice(&parts)))
        abort();
    buffer_free(&whole);
    buffer_free(&parts);
    return 0;
}
