/*
 * Escapes users' text for HTML, XML, JSON and CSV, so that it is never taken for markup or a
 * formula. For terminals, see text_add_printable().
 */
#ifndef FORMATS_IO_ESCAPE_H
#define FORMATS_IO_ESCAPE_H

#include "lib/base/buffer.h"

/* For HTML, SVG and XML, as content or as a quoted attribute. */
void escape_markup(struct buffer *out, struct slice text);

/* For a cell of an XLSX workbook, whose library escapes only the markup. */
void escape_workbook(struct buffer *out, struct slice text);

/* A JSON string with its quotes. It is safe inside an HTML script element too. */
void escape_json(struct buffer *out, struct slice text);

/* Whether `text` is a decimal number that JSON and spreadsheets take as it stands: "-2.5". */
bool escape_is_number(struct slice text);

/* One CSV cell. What a spreadsheet would take for a formula gets an apostrophe in front. */
void escape_csv(struct buffer *out, struct slice text);

/* Takes that apostrophe off a cell that has been read back. */
struct slice unescape_csv_formula(struct slice cell);

/* One word of a command that is shown to be pasted into a shell. */
void escape_shell(struct buffer *out, struct slice word);

#endif
