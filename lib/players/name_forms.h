/*
 * Compares a name as somebody typed it with one in a rating list, which may have no accents, write
 * "ue" for "ü", or give more or fewer given names.
 */
#ifndef LIB_PLAYERS_NAME_FORMS_H
#define LIB_PLAYERS_NAME_FORMS_H

#include "lib/base/buffer.h"

enum {
    NAME_FORM_BYTES = 160, /* more of a name is not looked at */
    NAME_FORM_WORDS = 8,
    NAME_MAX_SEARCH_KEYS = 2 * (1 + 3 * NAME_FORM_WORDS * NAME_FORM_WORDS),
};

/* Folded words, as in name.h. */
struct name_form {
    char text[NAME_FORM_BYTES];
    struct {
        uint8_t start, len;
    } words[NAME_FORM_WORDS];
    size_t count;
};

enum name_script {
    SCRIPT_LATIN,
    SCRIPT_CYRILLIC,
    SCRIPT_OTHER,
};

struct name_forms {
    struct name_form plain;     /* "muller" for "Müller" */
    struct name_form respelled; /* "mueller"; and Latin letters for Cyrillic ones */
    bool is_respelled;          /* else `respelled` is not set */
    enum name_script script;
};

/* `scratch` is working room, and fails when memory runs out. */
void name_forms_of(struct slice name, struct buffer *scratch, struct name_forms *out);

enum name_likeness {
    NAMES_OTHER,
    NAMES_SHARE_A_WORD,
    NAMES_NOT_COMPARABLE, /* one is empty, or they are in different scripts */
    NAMES_SIMILAR,        /* each word of the shorter is like a word of the other, or begins it */
    NAMES_SAME,
};

enum name_likeness name_forms_compare(const struct name_forms *a, const struct name_forms *b);

struct search_keys {
    uint64_t of[NAME_MAX_SEARCH_KEYS];
    size_t count;
};

/*
 * A sought name and a listed one share a key if they are the same, and mostly if they are similar.
 * A listed name has few keys, for there are millions of those.
 */
void name_forms_sought_keys(const struct name_forms *name, struct search_keys *out);
void name_forms_listed_keys(const struct name_forms *name, struct search_keys *out);

#endif
