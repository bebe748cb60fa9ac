/* Puts a suggested correction of a scoresheet into words. */
#ifndef LIB_REPAIR_DESCRIBE_H
#define LIB_REPAIR_DESCRIBE_H

#include "lib/repair/repair.h"

enum certainty {
    CERTAINTY_PERHAPS,
    CERTAINTY_PROBABLY,
    CERTAINTY_SURE,
};

/* Sets *out to "18...Nd7 was probably Nbd7"; several slips have "; " between them. */
void describe_suggestion(const struct scoresheet *sheet, const struct suggestion *suggestion,
                         enum certainty certainty, struct message *out);

/* The way in which the sheet writes its moves, as far as we write them too. */
struct notation scoresheet_notation(const struct scoresheet *sheet);

/* Adds the whole mended game in the standard notation, with spaces between the moves. */
void suggestion_write_moves(const struct scoresheet *sheet, const struct suggestion *suggestion,
                            struct buffer *out);

#endif
