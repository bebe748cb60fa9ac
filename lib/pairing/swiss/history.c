#include "lib/pairing/swiss/history.h"

const char *history_seat_name(enum seat seat)
{
    static const char *const names[] = {[SEAT_NONE] = "", "White", "Black"};

    return names[seat];
}

const char *history_preference_name(enum colour_preference preference)
{
    static const char *const names[] = {[PREFERENCE_NONE] = "", "mild", "strong", "absolute"};

    return names[preference];
}

const char *history_float_name(enum float_direction direction)
{
    static const char *const names[] = {[FLOAT_NONE] = "", "down", "up"};

    return names[direction];
}

void history_add_colours(const struct swiss_field *field, const struct swiss_player *c,
                         struct buffer *out)
{
    for (int round = 1; round < field->round; round++) {
        struct event_entry entry = swiss_field_entry(field->event, c->player, round);

        buffer_add_char(out, "-WB"[entry_is_game(entry) ? entry.seat : SEAT_NONE]);
    }
}

void history_add_opponents(const struct swiss_field *field, const struct swiss_player *c,
                           struct buffer *out)
{
    for (int round = 1; round < field->round; round++) {
        struct event_entry entry = swiss_field_entry(field->event, c->player, round);

        if (round > 1)
            buffer_add_char(out, ' ');
        if (entry_is_game(entry))
            buffer_add_int(out, entry.opponent);
        else
            buffer_add_char(out, '-');
    }
}
