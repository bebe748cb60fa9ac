/* What one cell of a list of players says. Private to this folder. */
#ifndef FORMATS_SHEET_LIST_CELLS_H
#define FORMATS_SHEET_LIST_CELLS_H

#include "lib/base/slice.h"

/* Empty, a dash, or a word such as "none" or "unrated". */
bool cell_says_none(struct slice text);

/* What a spreadsheet shows for a formula that has failed, such as #N/A or #REF!. */
bool cell_is_formula_error(struct slice text);

/* Reads 1850, 1 850, 1850F, 1850-45 and 1850P12; and 0 for a cell that says none. */
bool cell_to_rating(struct slice text, int *out);

/* Reads a starting number or a rank, which may end in a dot. */
bool cell_to_ordinal(struct slice text, int *out);

/* Reads a score, such as 4, 4,5 or 4½, in hundredths. */
bool cell_to_points(struct slice text, int *out);

enum title_kind {
    TITLE_KIND_UNKNOWN,
    TITLE_KIND_CHESS,   /* of FIDE, its online arena, the FMJD or a national federation */
    TITLE_KIND_LETTER,  /* g, m, f or c: FIDE's older form, but m and f may be sexes */
    TITLE_KIND_ADDRESS, /* Mr, Mrs, Dr */
};

enum title_kind cell_title_kind(struct slice text);

/* What M and V mean for a sex depends on the language. */
enum sex_letters {
    SEX_LETTERS_USUAL,   /* M is a man */
    SEX_LETTERS_SPANISH, /* M is a woman, and V a man */
    SEX_LETTERS_DUTCH,   /* M is a man, and V a woman */
};

/* 'm', 'w', or 0 if the text is neither. */
char cell_to_sex(struct slice text, enum sex_letters letters);

#endif
