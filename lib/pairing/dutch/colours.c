#include "lib/pairing/dutch/colours.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/pairing/lots.h"
#include "lib/pairing/past_rounds.h"

MESSAGE(MSG_COLOUR_RULE_BOTH_GRANTED, "the preferences do not clash, so each is granted");
MESSAGE(MSG_COLOUR_RULE_STRONGER, "the stronger preference is granted");
MESSAGE(MSG_COLOUR_RULE_ALTERNATED,
        "the colours alternate from the last time that the two differed");
MESSAGE(MSG_COLOUR_RULE_HIGHER_PLAYER, "the higher player's preference is granted");
MESSAGE(MSG_COLOUR_RULE_INITIAL,
        "the higher player has the initial colour if odd-numbered, else the other");
MESSAGE(MSG_COLOUR_RULE_BY_LOT, "neither has played, so the sides are drawn by lot");

/* The colour of the player's last game before *round, which becomes that game's. */
static enum seat previous_colour(const struct swiss_field *field, const struct swiss_player *c,
                                 int *round)
{
    while (--*round >= 1) {
        struct event_entry entry = past_rounds_entry(field->event, c->player, *round);

        if (entry_is_game(entry))
            return entry.seat;
    }
    return SEAT_NONE;
}

/* What `b` had the last time that their colours differed, counting games and not rounds. */
static enum seat alternation(const struct swiss_field *field, const struct swiss_player *a,
                             const struct swiss_player *b)
{
    int round_a = field->round, round_b = field->round;

    for (;;) {
        enum seat had_a = previous_colour(field, a, &round_a);
        enum seat had_b = previous_colour(field, b, &round_b);

        if (!had_a || !had_b)
            return SEAT_NONE;
        if (had_a != had_b)
            return had_b;
    }
}

static int strength(const struct swiss_player *c)
{
    int extra = c->preference == PREFERENCE_ABSOLUTE ? abs(c->colour_difference) : 0;

    return (int)c->preference + extra;
}

struct colour_decision colours_decide(const struct swiss_field *field, int higher, int lower,
                                      enum seat initial)
{
    const struct swiss_player *a = &field->players[higher], *b = &field->players[lower];

    if (a->wants != b->wants)
        return (struct colour_decision){a->wants ? a->wants : seat_other(b->wants),
                                        COLOUR_BOTH_GRANTED};
    if (!a->wants && field->event->sides_by_lot)
        return (struct colour_decision){lots_seat(field->event, field->round, a->player->number),
                                        COLOUR_BY_LOT};
    if (!a->wants)
        return (struct colour_decision){a->odd_number ? initial : seat_other(initial),
                                        COLOUR_INITIAL};
    if (strength(a) != strength(b))
        return (struct colour_decision){strength(a) > strength(b) ? a->wants : seat_other(a->wants),
                                        COLOUR_STRONGER};

    enum seat alternated = alternation(field, a, b);
    if (alternated)
        return (struct colour_decision){alternated, COLOUR_ALTERNATED};
    return (struct colour_decision){a->wants, COLOUR_HIGHER_PLAYER};
}

struct board colours_board(const struct swiss_field *field, int a, int b, enum seat initial)
{
    int higher = field->players[MIN(a, b)].player->number;
    int lower = field->players[MAX(a, b)].player->number;

    if (colours_decide(field, MIN(a, b), MAX(a, b), initial).higher == SEAT_BLACK)
        return (struct board){lower, higher};
    return (struct board){higher, lower};
}

const struct message_code *colours_rule_text(enum colour_rule rule)
{
    static const struct message_code *const texts[] = {
        [COLOUR_BOTH_GRANTED] = MSG_COLOUR_RULE_BOTH_GRANTED,
        [COLOUR_STRONGER] = MSG_COLOUR_RULE_STRONGER,
        [COLOUR_ALTERNATED] = MSG_COLOUR_RULE_ALTERNATED,
        [COLOUR_HIGHER_PLAYER] = MSG_COLOUR_RULE_HIGHER_PLAYER,
        [COLOUR_INITIAL] = MSG_COLOUR_RULE_INITIAL,
        [COLOUR_BY_LOT] = MSG_COLOUR_RULE_BY_LOT,
    };

    return texts[rule];
}
