/* The one reader of the words for a bye: in place of an opponent's name, and for its kind. */
#ifndef LIB_BASE_BYE_H
#define LIB_BASE_BYE_H

#include "lib/base/slice.h"

enum bye_word {
    BYE_WORD_NONE,
    BYE_WORD_STAND_IN, /* "bye" or "spielfrei", which programs also enter as a player */
    BYE_WORD_OTHER,    /* "exempt", "libre" and the like; on a list it may be somebody's name */
    BYE_WORD_ABSENCE,  /* "not paired" and the like: the player was left out of the round */
};

/* What a name, without white space at its ends, says about a bye. */
enum bye_word bye_word_of(struct slice name);

/* Whether it is empty or only dashes, which in a typed sheet is no opponent. */
bool bye_is_dashes(struct slice text);

/* What a requested bye gives, as a share of a win. */
enum bye_share {
    BYE_SHARE_ZERO,
    BYE_SHARE_HALF,
    BYE_SHARE_FULL,
};

/* Reads "zero", "half" and "full". */
bool bye_share_parse(struct slice word, enum bye_share *out);

/* Reads "half-point bye", "zero point bye", "Bye (½)" and the like. */
bool bye_phrase_parse(struct slice text, enum bye_share *out);

#endif
