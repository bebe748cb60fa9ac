#include "formats/record/single_record.h"

#include "formats/record/scanner.h"

bool single_record_read(struct single_record *single, const struct reading_options *options)
{
    static const struct reading_options none = {0};
    enum scan_status status;
    struct slice rest;

    if (!single->scanner)
        single->scanner = scanner_new(NULL);
    if (!single->scanner || single->text.failed || !buffer_pad(&single->text))
        return false;
    rest = buffer_slice(&single->text);
    do
        status = scanner_next(single->scanner, &rest, EDGE_END, &single->record);
    while (status == SCAN_GAP);
    return status == SCAN_GAME &&
           reading_read(&single->reading, &single->record, options ? options : &none, NULL);
}

bool single_record_read_edited(struct single_record *single, struct edits *edits,
                               const struct reading_options *options)
{
    buffer_clear(&single->text);
    edits_apply(edits, &single->text);
    return single_record_read(single, options);
}

void single_record_free(struct single_record *single)
{
    reading_free(&single->reading);
    scanner_free(single->scanner);
    buffer_free(&single->text);
}
