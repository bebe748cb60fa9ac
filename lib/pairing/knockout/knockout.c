#include "lib/pairing/knockout/knockout.h"

#include "lib/base/array.h"
#include "lib/pairing/lots.h"

int knockout_rounds(const struct event *event)
{
    int rounds = 0;

    while (((size_t)1 << rounds) < event->player_count)
        rounds++;
    return rounds;
}

int knockout_places(const struct event *event, int round)
{
    return (1 << knockout_rounds(event)) >> (round - 1);
}

/* Counted from 0. Doubling a bracket puts beside each seed the one that adds up with it. */
static int seed_at(int places, int place)
{
    if (places == 1)
        return 0;

    int upper = seed_at(places / 2, place / 2);
    return place % 2 == 0 ? upper : places - 1 - upper;
}

static bool advances_by(struct event_entry entry)
{
    return entry.advances || entry.kind == ENTRY_WIN || entry.kind == ENTRY_FORFEIT_WIN ||
           entry.kind == ENTRY_PAIRING_BYE;
}

bool knockout_is_tied(const struct event *event, int round, int number)
{
    struct event_entry own = event_entry(event_player(event, number), round);

    if (!own.opponent)
        return false;

    struct event_entry other = event_entry(event_player(event, own.opponent), round);
    return (own.kind == ENTRY_DRAW || other.kind == ENTRY_DRAW) && !advances_by(own) &&
           !advances_by(other);
}

int knockout_occupant(const struct event *event, int round, int place)
{
    if (round == 1) {
        size_t seed = (size_t)seed_at(knockout_places(event, 1), place);

        return seed < event->player_count ? event->players[seed].number : KNOCKOUT_NOBODY;
    }

    int occupant = KNOCKOUT_NOBODY;
    for (int side = 0; side < 2; side++) {
        int number = knockout_occupant(event, round - 1, 2 * place + side);
        const struct player *player = event_player(event, number);
        struct event_entry entry =
            player ? event_entry(player, round - 1) : (struct event_entry){0};

        if (advances_by(entry))
            return number;
        if (number == KNOCKOUT_UNDECIDED || entry.kind == ENTRY_PENDING ||
            (player && entry.kind == ENTRY_BLANK && event_expects(player, round - 1)) ||
            (player && knockout_is_tied(event, round - 1, number)))
            occupant = KNOCKOUT_UNDECIDED;
    }
    return occupant;
}

/* The more, the more the player is due Black: Whites less Blacks, and then the last colour. */
static int colour_balance(const struct player *player, int before_round)
{
    int difference = 0, last = 0;

    for (int round = 1; round < before_round; round++) {
        struct event_entry entry = event_entry(player, round);

        if (entry_is_played(entry)) {
            last = entry.seat == SEAT_WHITE ? 1 : -1;
            difference += last;
        }
    }
    return 4 * difference + last;
}

static struct board seat_players(const struct event *event, int round, int match, int a, int b)
{
    int higher = MIN(a, b), lower = MAX(a, b);
    int excess = colour_balance(event_player(event, higher), round) -
                 colour_balance(event_player(event, lower), round);
    enum seat initial = event->initial_seat ? event->initial_seat : SEAT_WHITE;
    enum seat seat = (match + round) % 2 == 1 ? initial : seat_other(initial);

    if (event->sides_by_lot)
        seat = lots_seat(event, round, higher);
    else if (excess != 0)
        seat = excess > 0 ? SEAT_BLACK : SEAT_WHITE;
    return seat == SEAT_WHITE ? (struct board){higher, lower} : (struct board){lower, higher};
}

static int present_at(const struct event *event, int round, int place)
{
    const struct player *player = event_player(event, knockout_occupant(event, round, place));

    if (player && (event_expects(player, round) || entry_was_paired(event_entry(player, round))))
        return player->number;
    return KNOCKOUT_NOBODY;
}

size_t knockout_boards(const struct event *event, int round, struct board *boards)
{
    int matches = knockout_places(event, round) / 2;
    size_t count = 0;

    for (int byes = 0; byes < 2; byes++) {
        for (int match = 0; match < matches; match++) {
            int a = present_at(event, round, 2 * match),
                b = present_at(event, round, 2 * match + 1);

            if (a && b && !byes)
                boards[count++] = seat_players(event, round, match, a, b);
            else if (!a != !b && byes)
                boards[count++] = (struct board){a + b, 0};
        }
    }
    return count;
}
