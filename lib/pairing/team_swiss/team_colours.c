#include "lib/pairing/team_swiss/team_colours.h"

MESSAGE(MSG_TEAM_COLOURS_INITIAL,
        "Neither team has played, so the higher one has the initial colour if its number is odd.");
MESSAGE(MSG_TEAM_COLOURS_GRANTED, "Each team that wants a colour gets it.");
MESSAGE(MSG_TEAM_COLOURS_STRONG, "Both want the same colour, and the strong wish is granted.");
MESSAGE(MSG_TEAM_COLOURS_DIFFERENCE, "White goes to the team with the lower colour difference.");
MESSAGE(MSG_TEAM_COLOURS_HISTORY, "The teams exchange the colours that they last had differently.");
MESSAGE(MSG_TEAM_COLOURS_HIGHER, "Both want the same colour, and the higher team gets it.");
MESSAGE(MSG_TEAM_COLOURS_ALTERNATE, "The higher team that has played changes its colour.");

static bool is_higher(const struct team_field *field, const struct swiss_team *a,
                      const struct swiss_team *b)
{
    if (a->points != b->points)
        return a->points > b->points;
    if (field->code.uses_secondary && a->secondary != b->secondary)
        return a->secondary > b->secondary;
    return a->number < b->number;
}

static enum seat seat_by_history(const struct team_field *field, int first, int second)
{
    for (int back = 0;; back++) {
        enum seat own = team_field_past_seat(field, first, back);
        enum seat other = team_field_past_seat(field, second, back);

        if (!own || !other)
            return SEAT_NONE;
        if (own != other)
            return other;
    }
}

/* The colour of the higher team, with the rule that decides. */
struct colour_ruling {
    enum seat seat;
    const struct message_code *reason;
};

static struct colour_ruling rule(const struct team_field *field, const struct swiss_team *first,
                                 const struct swiss_team *second)
{
    enum seat own_last = team_field_past_seat(field, first->number, 0);
    enum seat other_last = team_field_past_seat(field, second->number, 0);
    enum seat by_history = seat_by_history(field, first->number, second->number);

    if (!own_last && !other_last)
        return (struct colour_ruling){first->number % 2 ? field->initial_seat
                                                        : seat_other(field->initial_seat),
                                      MSG_TEAM_COLOURS_INITIAL};
    if (first->wants != second->wants)
        return (struct colour_ruling){first->wants ? first->wants : seat_other(second->wants),
                                      MSG_TEAM_COLOURS_GRANTED};
    if (first->wants_strongly != second->wants_strongly)
        return (struct colour_ruling){first->wants_strongly ? first->wants
                                                            : seat_other(second->wants),
                                      MSG_TEAM_COLOURS_STRONG};
    if (first->colour_difference != second->colour_difference)
        return (struct colour_ruling){
            first->colour_difference < second->colour_difference ? SEAT_WHITE : SEAT_BLACK,
            MSG_TEAM_COLOURS_DIFFERENCE};
    if (by_history)
        return (struct colour_ruling){by_history, MSG_TEAM_COLOURS_HISTORY};
    if (first->wants)
        return (struct colour_ruling){first->wants, MSG_TEAM_COLOURS_HIGHER};
    return (struct colour_ruling){own_last ? seat_other(own_last) : other_last,
                                  MSG_TEAM_COLOURS_ALTERNATE};
}

struct team_colours team_colours_allot(const struct team_field *field, const struct swiss_team *one,
                                       const struct swiss_team *other)
{
    const struct swiss_team *first = is_higher(field, one, other) ? one : other;
    const struct swiss_team *second = first == one ? other : one;
    struct colour_ruling ruling = rule(field, first, second);

    if (ruling.seat == SEAT_WHITE)
        return (struct team_colours){{first->number, second->number}, ruling.reason};
    return (struct team_colours){{second->number, first->number}, ruling.reason};
}
