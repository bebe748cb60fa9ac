/*
 * Writes a workbook cell by cell, for the XLSX back end. It opens libxlsxwriter at its first use.
 * Text is always stored as text, so it is never a formula.
 */
#ifndef FORMATS_RENDER_TABLE_XLSX_WRITER_H
#define FORMATS_RENDER_TABLE_XLSX_WRITER_H

#include "lib/base/buffer.h"
#include "lib/base/finding.h"

enum xlsx_style {
    XLSX_PLAIN,
    XLSX_NOTE, /* runs on over the cells beside it, as a title does */
    XLSX_TITLE,
    XLSX_HEADING,
    XLSX_NUMBER_HEADING,
    XLSX_ENTRY, /* a box to type in, which keeps 1-0 from turning into a date */
    XLSX_STYLE_COUNT,
};

struct xlsx_writer;

/* NULL on failure. The calls that follow take NULL too, and xlsx_finish() reports any failure. */
struct xlsx_writer *xlsx_new(void);

/* Starts a worksheet. A name that a workbook cannot hold is replaced. */
void xlsx_sheet(struct xlsx_writer *writer, const char *name);

/* Each fills the next cell of the row. */
void xlsx_text(struct xlsx_writer *writer, struct slice text, enum xlsx_style style);
void xlsx_number(struct xlsx_writer *writer, double number);

void xlsx_end_row(struct xlsx_writer *writer);

/* The rows so far stay in sight, and the last of them heads every printed page. */
void xlsx_freeze(struct xlsx_writer *writer);

/* Adds the file to `out`, and frees the writer. */
bool xlsx_finish(struct xlsx_writer *writer, struct buffer *out, struct finding *why);

#endif
