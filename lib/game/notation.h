/* The ways to write a move. */
#ifndef LIB_GAME_NOTATION_H
#define LIB_GAME_NOTATION_H

#include "lib/base/message.h"
#include "lib/game/move.h"

enum move_style {
    STYLE_STANDARD, /* Nf3; c3:g7, with the path only where it is needed */
    STYLE_LONG,     /* Ng1-f3; c3:e5:g7 */
    STYLE_UCI,      /* g1f3; draughts as STYLE_LONG */
    STYLE_NUMERIC,  /* 22x8 for the draughts games that use letters; otherwise STYLE_STANDARD */
};

/* The language of chess's piece letters. Cyrillic letters and figurines are read under any. */
enum letters {
    LETTERS_ENGLISH,
    LETTERS_GERMAN,
    LETTERS_DUTCH,
    LETTERS_FRENCH,
    LETTERS_SPANISH,
    LETTERS_PORTUGUESE,
    LETTERS_POLISH,
    LETTERS_CZECH,
    LETTERS_HUNGARIAN,
    LETTERS_RUSSIAN,
    LETTERS_UKRAINIAN,
    LETTERS_FIGURINES,
    LETTERS_COUNT,
};

/* All zeros is the standard of PGN and PDN. */
struct notation {
    enum move_style style;
    enum letters letters;
};

/* "german". Parsing also takes "de", and the languages that share their letters. */
const char *letters_name(enum letters letters);
bool letters_parse(struct slice name, enum letters *out);

/* The letter of a chess piece; empty for a pawn. */
const char *letters_of(enum letters letters, enum piece piece);

/* Removes a piece letter from the front of *text. NO_PIECE if there is none. */
enum piece letters_read(enum letters letters, struct slice *text);

/* The ASCII that a character of a move stands for: x for any capture sign, 0 for nothing. */
char notation_plain_sign(uint32_t character);

/* "knight", "man": the name that scripts and drawings use, and the word for a message. */
const char *piece_name(enum piece piece);
const struct message_code *piece_word(enum piece piece);

#endif
