/* Reads back a workbook that has just been made. */
#ifndef FORMATS_RENDER_TABLE_XLSX_CHECK_H
#define FORMATS_RENDER_TABLE_XLSX_CHECK_H

#include "lib/base/slice.h"

/* Whether it is a whole zip, and each member well-formed XML. Needs libarchive_load(). */
bool xlsx_is_whole(struct slice workbook);

#endif
