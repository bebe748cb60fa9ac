/*
 * The deck and the hands, as far as a record shows them. The order of the deck is never kept:
 * drawing at random from the unseen cards is the same as shuffling, and leaves no secret to leak.
 */
#ifndef LIB_GAME_CARDCHESS_DECK_H
#define LIB_GAME_CARDCHESS_DECK_H

#include "lib/game/cards.h"

enum {

    DECK_SIZE = 28,
    HAND_SIZE = 4,
};

/* Whether the refusal of a card may say what the hand holds. */
enum hand_visibility {
    KEEP_HAND_SECRET,
    DISCLOSE_HAND,
};

/* "swap"; "?" for CARD_UNKNOWN. */
const char *card_name(enum card card);
bool card_parse(struct slice name, enum card *out, struct finding *why);

/* Starts from the values of the hand tags. An empty one is an unknown hand. */
bool deck_start(struct deck *deck, const struct slice hands[COLOUR_COUNT], struct finding *why);

/* Each leaves the deck as it was if it fails. A draw of CARD_UNKNOWN never does. */
bool deck_play(struct deck *deck, enum colour player, enum card card,
               enum hand_visibility visibility, struct finding *why);
bool deck_draw(struct deck *deck, enum colour player, enum card card, struct finding *why);

/* `counts` has the number of each kind in the whole deck. */
bool deck_read_counts(struct slice text, int counts[MAX_CARD_KINDS], struct message *expected);
void deck_write_counts(const int *counts, struct buffer *out);
void deck_deal(const int *counts, struct random *chance, struct buffer hands[COLOUR_COUNT]);
enum card deck_pick(const struct deck *deck, const int *counts, struct random *chance);

/* Empty if the deal is not known. */
struct hand deck_hand(const struct deck *deck, enum colour player);

#endif
