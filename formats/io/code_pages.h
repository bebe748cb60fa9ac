/*
 * The tables of the code pages that we can guess. A byte that a page leaves undefined is a C1
 * control.
 */
#ifndef FORMATS_IO_CODE_PAGES_H
#define FORMATS_IO_CODE_PAGES_H

#include "formats/io/encoding.h"

extern const struct code_page code_page_1252;
extern const struct code_page code_page_1251;
extern const struct code_page code_page_866;
extern const struct code_page code_page_koi8; /* KOI8-R, with the Ukrainian letters of KOI8-U */
extern const struct code_page code_page_850;  /* only for the names of files */

/*
 * The dash, unbreakable space or "½" that a byte past ASCII is in any of these pages; otherwise
 * U+FFFD. For text that must be cut into words before its page is known.
 */
static inline uint32_t code_page_any_sign(char byte)
{
    switch ((unsigned char)byte) {
    case 0x96:
    case 0x97:
        return U'–';
    case 0x9a: /* KOI8 */
    case 0xa0:
    case 0xff: /* DOS */
        return U'\u00a0';
    case 0xbd:
        return U'½';
    default:
        return U'\ufffd';
    }
}

static inline uint32_t code_page_character(const struct code_page *page, char byte)
{
    unsigned char value = (unsigned char)byte;

    return value < 0x80 ? value : page->high[value - 0x80];
}

#endif
