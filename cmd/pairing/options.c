#include "cmd/pairing/options.h"

#include "cmd/service/event/event_pair.h"
#include "lib/pairing/systems.h"

MESSAGE(MSG_PAIRING_EXPECTED_ROUND, "a round from 1, or all");

static bool take_round(void *target, const char *value, struct finding *why)
{
    int64_t round = PAIR_SHOW_ALL_ROUNDS;

    if (strcmp(value, "all") != 0 && !slice_to_int(slice_of(value), 1, EVENT_MAX_ROUNDS, &round))
        return finding_set(why, FINDING_USAGE, MSG_PAIRING_EXPECTED_ROUND);
    *(int *)target = (int)round;
    return true;
}

#define AT(member) offsetof(struct pairing_options, member)

const struct cli_option pairing_option_table[] = {
    {"system", PAIRING_SYSTEMS_TO_PAIR, "how the event is paired", cli_string, AT(system)},
    {"rounds", "N", "how many rounds it has", cli_number, AT(rounds)},
    {"info", "KEY=VALUE", "its header: name, city, start, end, arbiter...", cli_append, AT(info)},
    {"points", "WIN,DRAW,LOSS", "its points; a fourth value is the bye's", cli_string, AT(points)},
    {"tiebreaks", "LIST", "its tie-breaks, such as BH/C1,BH,SB", cli_string, AT(tiebreaks)},
    {"seed", "N", "draw its lots from N", cli_number, AT(seed)},
    {"numbers", "rating|lot|list", "how a list's players get their numbers", cli_string,
     AT(numbers)},
    {"initial-colour", "white|black", "the first player's colour in round 1", cli_string,
     AT(initial_colour)},
    {"baku", NULL, "accelerate by the Baku method", cli_flag, AT(baku)},
    {"accelerate", "PLAYERS:ROUNDS=POINTS", "give virtual points, as in 1-40:1-2=1", cli_append,
     AT(accelerations)},
    {"forbid", "A:B", "never pair these players", cli_append, AT(forbidden)},
    {"add", "FILE", "enter the players of this list late", cli_append, AT(additions)},
    {"withdraw", "PLAYER", "pair this player no more", cli_append, AT(withdrawals)},
    {"rejoin", "PLAYER", "take back a withdrawal, and byes to come", cli_append, AT(returns)},
    {"bye", "PLAYER[:ROUND[:KIND]]", "book a half (the default), zero or full bye", cli_append,
     AT(byes)},
    {"result", "ROUND.BOARD=RESULT", "enter or correct a result", cli_append, AT(results)},
    {"adjourned", "BOARD", "count this game as a draw, for pairing only", cli_append,
     AT(adjournments)},
    {"advance", "PLAYER", "send this player on from a drawn knockout game", cli_append,
     AT(advances)},
    {"pair", "A:B", "set a board: A has White, and B may be 'bye'", cli_append, AT(pairs)},
    {"unpair", NULL, "take back the last round", cli_flag, AT(unpair)},
    {"no-pair", NULL, "only update the event", cli_flag, AT(no_pair)},
    {"force", NULL, "replace an event even if rounds or results are lost", cli_flag,
     AT(event.force)},
    {"round", "N|all", "show that round, and pair nothing", take_round, AT(round)},
    {"by", "board|name", "the order of the wall list", cli_string, AT(order)},
    {"explain", "PLAYER", "say why the player has that opponent and colour", cli_string,
     AT(explain)},
    {"check", NULL, "pair the rounds of each event anew, and compare", cli_flag, AT(check)},
    ALIAS_OPTIONS(AT(event)),
    {0},
};

void pairing_options_free(struct pairing_options *own)
{
    for (const struct cli_option *option = pairing_option_table; option->name; option++)
        if (option->take == cli_append)
            cli_list_free((struct cli_list *)(void *)((char *)own + option->offset));
}
