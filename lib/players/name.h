/*
 * Compares names without regard to case, accents, spacing and the order of words. A name from
 * which those differences have been taken out is called folded.
 */
#ifndef LIB_PLAYERS_NAME_H
#define LIB_PLAYERS_NAME_H

#include "lib/base/buffer.h"

enum {
    NAME_MAX_FOLDED = 256 /* characters; longer names are alike only if they are the same */
};

enum name_key {
    NAME_WORDS,      /* the words, in any order */
    NAME_LETTERS,    /* the letters as they stand, however they are spaced */
    NAME_FIRST_LAST, /* the same with "Last, First" turned round */
    NAME_KEY_COUNT,
};

/* Hashes of a folded name. Two names are alike when they share one. */
struct name_keys {
    uint64_t of[NAME_KEY_COUNT];
};

struct name_keys name_keys(struct slice name);
bool names_alike(const struct name_keys *a, const struct name_keys *b);

/*
 * Whether `part` could stand for `whole`: "Carlsen" or "Carlsen, M." for "Carlsen, Magnus". Each
 * of its words begins a word of the other, and one of them is there in full.
 */
bool name_abbreviates(struct slice part, struct slice whole);

/* The beginning of a word of a folded name. */
struct word_prefix {
    uint64_t hash;
    bool is_word; /* it is all of it */
};

/* Word by word, from the shortest. */
struct name_prefixes {
    struct word_prefix of[NAME_MAX_FOLDED];
    size_t count;
};

void name_list_prefixes(struct slice name, struct name_prefixes *out);

/* Adds the name folded, as words with a space between them: an order for lists. */
void name_add_folded(struct buffer *out, struct slice name);

/* How many characters the folded name has, without its spaces. */
size_t name_letters(struct slice name);

/* Without white space of any kind at either end. */
struct slice name_trim(struct slice name);

/* "", "?" and the like. */
bool name_is_unknown(struct slice name);

/* False for a number, or for mere signs. */
bool name_has_letter(struct slice name);

/* A FIDE id without leading zeros; empty for a placeholder such as "0" or "-". */
struct slice id_trim(struct slice id);

#endif
