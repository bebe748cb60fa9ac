/* Guesses the language of a record's piece letters, without playing a move. */
#ifndef FORMATS_RECORD_LANGUAGE_H
#define FORMATS_RECORD_LANGUAGE_H

#include "formats/record/record.h"

/* Whether two moves have a piece letter that English lacks, or the only one with a letter has. */
bool language_looks_foreign(const struct record *record);

bool language_has_cyrillic_piece(const struct record *record);

/* P is a pawn to some and the knight to the Dutch, who then have no use for N or S. */
bool language_looks_dutch(const struct record *record);

/* In a French or Spanish pawn ending the only letter is R, the king. */
bool language_has_only_romance_kings(const struct record *record);

#endif
