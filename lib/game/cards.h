/* What a referee needs of a game with cards, beyond what reading its record takes. */
#ifndef LIB_GAME_CARDS_H
#define LIB_GAME_CARDS_H

#include "lib/base/random.h"
#include "lib/game/game.h"

enum {
    MAX_CARD_KINDS = 7
};

/* What the player to move must do next. */
enum due_action {
    DUE_MOVE,
    DUE_CARD,
    DUE_DROP,
    DUE_FREEZE,
};

/* "move", "card", "drop" or "freeze", as the room protocol spells it. */
const char *due_action_name(enum due_action action);

/* `deck` is the rule set's: how many there are of each card, in the game's own order. */
struct card_ops {
    const char *hand_tags[COLOUR_COUNT];

    /* A rule set's `deck` as text. On failure *expected, unless NULL, says what a deck is like. */
    bool (*read_deck)(struct slice text, int deck[MAX_CARD_KINDS], struct message *expected);
    void (*write_deck)(const int *deck, struct buffer *out);

    /* Deals, and adds the value of each player's tag to `hands`. */
    void (*deal)(const int *deck, struct random *chance, struct buffer hands[COLOUR_COUNT]);
    /*
     * If a player whose hand is known is to draw, adds the command for it: "[%draw swap]". One
     * `seed` serves for all the draws of a game.
     */
    bool (*draw)(const struct position *pos, const int *deck, uint64_t seed, struct buffer *out);

    /* Adds the commands that the player to move may give, one a line: "card swap". */
    void (*list_choices)(const struct position *pos, struct buffer *out);
    enum due_action (*due_action)(const struct position *pos);
    /*
     * The game's `command`, given by a player at the table. Others may come to read a refusal, so
     * *why holds nothing of a hand.
     */
    enum command_status (*seat_command)(struct position *pos, struct slice name, struct slice value,
                                        struct finding *why);

    /* Whether the move just made has earned its player a look at the other hand. */
    bool (*reveals_hand)(const struct position *pos);
};

#endif
