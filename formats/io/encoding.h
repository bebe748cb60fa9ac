/* Text in 8-bit code pages, recoded to UTF-8. source.h converts the wider encodings. */
#ifndef FORMATS_IO_ENCODING_H
#define FORMATS_IO_ENCODING_H

#include "lib/base/buffer.h"
#include "lib/base/finding.h"

/* The characters of the bytes from 0x80 up. */
struct code_page {
    uint16_t high[128];
};

enum encoding_kind {
    ENCODING_BY_CONTENT,
    ENCODING_CODE_PAGE, /* for the lines that are not UTF-8 */
    ENCODING_WIDE,      /* for the whole stream */
};

/* What --encoding says. All zeros is nothing. */
struct encoding {
    enum encoding_kind kind;
    const char *name;
    struct code_page page;
};

/* Takes any name that iconv knows, and borrows it. */
bool encoding_parse(const char *name, struct encoding *out, struct finding *why);

/* The code page that `encoding` (which may be NULL) names, or NULL. */
const struct code_page *encoding_page(const struct encoding *encoding);

/* The likeliest of 1251, 1252, 866 and KOI8-R for the lines of `bytes` that are not UTF-8. */
const struct code_page *encoding_guess(struct slice bytes);

/* Adds `bytes` as UTF-8. Lines that are UTF-8 already stay. A NULL `page` is guessed. */
void encoding_recode(struct slice bytes, const struct code_page *page, struct buffer *out);

/* The same for the name of a file, which may also be in the western code page of DOS. */
void encoding_recode_name(struct slice name, struct buffer *out);

#endif
