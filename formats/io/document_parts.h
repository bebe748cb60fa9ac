/* Tells by the names of its members whether a zip is one document, such as an XLSX workbook. */
#ifndef FORMATS_IO_DOCUMENT_PARTS_H
#define FORMATS_IO_DOCUMENT_PARTS_H

#include "lib/base/slice.h"

/* All zeros has seen no name. */
struct document_parts {
    bool has_types;     /* the list of types that every office document has */
    bool has_workbook;  /* a workbook.xml, in any folder */
    bool has_xl_folder; /* a workbook or a worksheet, where Excel puts them */
};

void document_parts_note(struct document_parts *parts, struct slice path);

#endif
