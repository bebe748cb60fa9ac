/* A workbook from the XML of its parts, for the tests and the fuzzer. */
#ifndef TESTS_FORMATS_SHEET_ZIP_H
#define TESTS_FORMATS_SHEET_ZIP_H

#include <archive.h>
#include <archive_entry.h>

#include "lib/base/slice.h"

enum {
    WORKBOOK_PARTS = 5
};

/* Writes into `room`. The parts are in the order of the names below. */
static inline struct slice zip_workbook(const struct slice parts[WORKBOOK_PARTS], char *room,
                                        size_t size)
{
    static const char *const names[WORKBOOK_PARTS] = {
        "xl/workbook.xml",      "xl/_rels/workbook.xml.rels", "xl/styles.xml",
        "xl/sharedStrings.xml", "xl/worksheets/s.xml",
    };
    struct archive *zip = archive_write_new();
    struct archive_entry *entry = archive_entry_new();
    size_t used = 0;

    archive_write_set_format_zip(zip);
    archive_write_zip_set_compression_store(zip);
    archive_write_set_bytes_in_last_block(zip, 1);
    archive_write_open_memory(zip, room, size, &used);
    for (size_t i = 0; i < WORKBOOK_PARTS; i++) {
        archive_entry_set_pathname(entry, names[i]);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, (la_int64_t)parts[i].len);
        archive_write_header(zip, entry);
        if (parts[i].len)
            archive_write_data(zip, parts[i].data, parts[i].len);
    }
    archive_entry_free(entry);
    archive_write_free(zip);
    return (struct slice){room, used};
}

#endif
