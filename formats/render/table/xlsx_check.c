#include "formats/render/table/xlsx_check.h"

#include <expat.h>

#include "formats/io/loader/libarchive.h"

enum {
    BLOCK_BYTES = 64 * 1024
};

static bool is_well_formed(struct archive *zip)
{
    XML_Parser parser = XML_ParserCreate(NULL);
    char block[BLOCK_BYTES];
    bool ok = parser != NULL;

    for (la_ssize_t got = 1; ok && got > 0;) {
        got = libarchive.read_data(zip, block, sizeof(block));
        ok = got >= 0 && XML_Parse(parser, block, (int)got, got == 0) == XML_STATUS_OK;
    }
    XML_ParserFree(parser);
    return ok;
}

bool xlsx_is_whole(struct slice workbook)
{
    struct archive *zip = libarchive.read_new();
    struct archive_entry *entry;
    int status = ARCHIVE_FATAL;

    if (zip && libarchive.read_support_format_zip_seekable(zip) == ARCHIVE_OK &&
        libarchive.read_open_memory(zip, workbook.data, workbook.len) == ARCHIVE_OK) {
        while ((status = libarchive.read_next_header(zip, &entry)) == ARCHIVE_OK &&
               is_well_formed(zip))
            continue;
    }
    libarchive.read_free(zip);
    return status == ARCHIVE_EOF;
}
