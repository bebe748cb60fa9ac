#include "lib/pairing/dutch/colours.h"

#include <stdlib.h>

#include "lib/pairing/lots.h"

/* The colour of the player's last game before *round, which becomes that game's. */
static enum seat previous_colour(const struct swiss_field *field, const struct swiss_player *c,
                                 int *round)
{
    while (--*round >= 1) {
        struct event_entry entry = swiss_field_entry(field->event, c->player, *round);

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

const char *colour_rule_text(enum colour_rule rule)
{
    static const char *const texts[] = {
        [COLOUR_BOTH_GRANTED] = "the preferences do not clash, so each is granted",
        [COLOUR_STRONGER] = "the stronger preference is granted",
        [COLOUR_ALTERNATED] = "the colours alternate from the last time that the two differed",
        [COLOUR_HIGHER_PLAYER] = "the higher player's preference is granted",
        [COLOUR_INITIAL] =
            "the higher player has the initial colour if odd-numbered, else the other",
        [COLOUR_BY_LOT] = "neither has played, so the sides are drawn by lot",
    };

    return texts[rule];
}

static const struct player *first_with_colour(const struct event *event, int round)
{
    const struct player *first = NULL;

    for (size_t i = 0; i < event->player_count; i++) {
        const struct player *player = &event->players[i];

        if (event_entry(player, round).seat &&
            (!first || event_order(event, player) < event_order(event, first)))
            first = player;
    }
    return first;
}

enum seat colours_initial(const struct event *event)
{
    int rounds = event->initial_seat ? 0 : event_paired_rounds(event);

    for (int round = 1; round <= rounds; round++) {
        const struct player *first = first_with_colour(event, round);
        int ahead = 0;

        if (!first)
            continue;
        for (size_t i = 0; i < event->player_count; i++)
            ahead += event_order(event, &event->players[i]) < event_order(event, first) &&
                     swiss_field_has_taken_part(&event->players[i], round);

        enum seat seat = event_entry(first, round).seat;
        return ahead % 2 == 0 ? seat : seat_other(seat);
    }
    return event->initial_seat;
}
