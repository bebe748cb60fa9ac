/*
 * A seeded knockout of one game a match. The starting order is the seeding: the first two can meet
 * only in the final, the first four only in the semi-finals, and the byes go to the first.
 */
#include "lib/base/array.h"
#include "lib/pairing/check.h"
#include "lib/pairing/explain.h"
#include "lib/pairing/lots.h"
#include "lib/pairing/past_rounds.h"
#include "lib/pairing/team_view.h"

MESSAGE(MSG_KNOCKOUT_CAPTION, "knockout");
MESSAGE(MSG_KNOCKOUT_FAULT, "is not in the knockout's bracket");
MESSAGE(MSG_KNOCKOUT_EXPLANATION,
        "The bracket gives the opponent, by seeding and earlier results.");

static int count_rounds(const struct event *event)
{
    int rounds = 0;

    while (((size_t)1 << rounds) < event_competitor_count(event))
        rounds++;
    return rounds;
}

static int count_places(const struct event *event, int round)
{
    return (1 << count_rounds(event)) >> (round - 1);
}

/* Counted from 0. Doubling a bracket puts beside each seed the one that adds up with it. */
static int seed_at(int places, int place)
{
    if (places == 1)
        return 0;

    int upper = seed_at(places / 2, place / 2);
    return place % 2 == 0 ? upper : places - 1 - upper;
}

static int occupant_of(const struct event *event, int round, int place)
{
    if (round == 1) {
        size_t seed = (size_t)seed_at(count_places(event, 1), place);

        return seed < event->player_count ? event->players[seed].number : BRACKET_NOBODY;
    }

    int occupant = BRACKET_NOBODY;
    for (int side = 0; side < 2; side++) {
        int number = occupant_of(event, round - 1, 2 * place + side);
        const struct player *player = event_player(event, number);
        struct event_entry entry =
            player ? event_entry(event, player->number, round - 1) : (struct event_entry){0};

        if (past_rounds_advances(entry))
            return number;
        if (number == BRACKET_UNDECIDED || entry.kind == ENTRY_PENDING ||
            (player && entry.kind == ENTRY_BLANK && event_expects(event, player, round - 1)) ||
            (player && past_rounds_is_tied(event, round - 1, number)))
            occupant = BRACKET_UNDECIDED;
    }
    return occupant;
}

/* The more, the more the player is due Black: Whites less Blacks, and then the last colour. */
static int colour_balance(const struct event *event, const struct player *player, int before_round)
{
    int difference = 0, last = 0;

    for (int round = 1; round < before_round; round++) {
        struct event_entry entry = event_entry(event, player->number, round);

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
    int excess = colour_balance(event, event_player(event, higher), round) -
                 colour_balance(event, event_player(event, lower), round);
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
    const struct player *player = event_player(event, occupant_of(event, round, place));

    if (player && (event_expects(event, player, round) ||
                   entry_was_paired(event_entry(event, player->number, round))))
        return player->number;
    return BRACKET_NOBODY;
}

/* From the top of the bracket, and with the byes last. Returns how many. */
static size_t make_boards(const struct event *event, int round, struct board *boards)
{
    int matches = count_places(event, round) / 2;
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

static bool pair(struct round_pairing *pairing)
{
    pairing->count = make_boards(pairing->event, pairing->round, pairing->boards);
    return true;
}

static bool check(const struct event *event, int round, struct round_check *out)
{
    static const struct board_comparison comparison = {
        .rule = {"bracket", MSG_KNOCKOUT_FAULT},
        .ignores_colours = true,
    };

    out->missing_count = make_boards(event, round, out->missing);
    return check_compare_boards(event, round, &comparison, out);
}

static bool explain(const struct explanation *explanation)
{
    explain_say(explanation, EXPLAIN_SENTENCE, MSG_KNOCKOUT_EXPLANATION);
    return true;
}

const struct pairing_system knockout_system = {
    .trf_codes = {"CUSTOM_KNOCKOUT"},
    .trf_team_code = "CUSTOM_TEAM_KNOCKOUT",
    .needs_results = true,
    .eliminates = true,
    .tiebreaks = "KO,PTS",
    .caption = MSG_KNOCKOUT_CAPTION,
    .count_rounds = count_rounds,
    .pair = pair,
    .check = check,
    .explain = explain,
    .bracket_occupant = occupant_of,
};
