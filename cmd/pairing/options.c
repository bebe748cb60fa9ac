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

MESSAGE(MSG_HELP_PAIRING_PLAY_OFF, "let these players play for their places");
MESSAGE(MSG_HELP_PAIRING_LINEUP, "who plays, by board; or a sheet of line-ups");
MESSAGE(MSG_HELP_PAIRING_SCORE, "enter a match by its score, or as +/-");
MESSAGE(MSG_HELP_PAIRING_TEAMS, "list the matches, not their boards");
MESSAGE(MSG_HELP_PAIRING_ADD, "enter the players of this list late");
MESSAGE(MSG_HELP_PAIRING_WITHDRAW, "pair this player no more");
MESSAGE(MSG_HELP_PAIRING_REJOIN, "take back a withdrawal, and byes to come");
MESSAGE(MSG_HELP_PAIRING_BYE, "book a half (the default), zero or full bye");
MESSAGE(MSG_HELP_PAIRING_RESULT, "enter or correct a result");
MESSAGE(MSG_HELP_PAIRING_ADJOURNED, "count this game as a draw, for pairing only");
MESSAGE(MSG_HELP_PAIRING_ADVANCE, "send this player on from a drawn knockout game");
MESSAGE(MSG_HELP_PAIRING_PAIR, "set a board: A has White, and B may be 'bye'");
MESSAGE(MSG_HELP_PAIRING_UNPAIR, "take back the last round");
MESSAGE(MSG_HELP_PAIRING_NO_PAIR, "only update the event");
MESSAGE(MSG_HELP_PAIRING_SAVE, "keep the changes in EVENT: short for -o EVENT");
MESSAGE(MSG_HELP_PAIRING_SECTION, "work on this section of a folder alone");
MESSAGE(MSG_HELP_PAIRING_ROUND, "show that round, and pair nothing");
MESSAGE(MSG_HELP_PAIRING_BY, "the order of the wall list");
MESSAGE(MSG_HELP_PAIRING_PAPER, "result slips or place cards to print; pairs nothing");
MESSAGE(MSG_HELP_PAIRING_EXPLAIN, "say why the player has that opponent and colour");
MESSAGE(MSG_HELP_PAIRING_CHECK, "pair the rounds of each event anew, and compare");

const struct cli_option pairing_option_table[] = {
    SETUP_OPTIONS,
    {"add", "FILE", MSG_HELP_PAIRING_ADD, cli_append, AT(additions)},
    {"withdraw", "PLAYER", MSG_HELP_PAIRING_WITHDRAW, cli_append, AT(withdrawals)},
    {"rejoin", "PLAYER", MSG_HELP_PAIRING_REJOIN, cli_append, AT(returns)},
    {"bye", "PLAYER[:ROUND[:KIND]]", MSG_HELP_PAIRING_BYE, cli_append, AT(byes)},
    {"lineup", "TEAM[:ROUND]=A:B:C", MSG_HELP_PAIRING_LINEUP, cli_append, AT(lineups)},
    {"result", "ROUND.BOARD=RESULT", MSG_HELP_PAIRING_RESULT, cli_append, AT(results)},
    {"score", "ROUND.MATCH=SCORE", MSG_HELP_PAIRING_SCORE, cli_append, AT(scores)},
    {"adjourned", "BOARD", MSG_HELP_PAIRING_ADJOURNED, cli_append, AT(adjournments)},
    {"advance", "PLAYER", MSG_HELP_PAIRING_ADVANCE, cli_append, AT(advances)},
    {"play-off", "A:B", MSG_HELP_PAIRING_PLAY_OFF, cli_append, AT(play_offs)},
    {"pair", "A:B", MSG_HELP_PAIRING_PAIR, cli_append, AT(pairs)},
    {"unpair", NULL, MSG_HELP_PAIRING_UNPAIR, cli_flag, AT(unpair)},
    {"no-pair", NULL, MSG_HELP_PAIRING_NO_PAIR, cli_flag, AT(no_pair)},
    {"save", NULL, MSG_HELP_PAIRING_SAVE, cli_flag, AT(save)},
    {"section", "NAME", MSG_HELP_PAIRING_SECTION, cli_string, AT(section)},
    {"round", "N|all", MSG_HELP_PAIRING_ROUND, take_round, AT(round)},
    {"by", "board|name", MSG_HELP_PAIRING_BY, cli_string, AT(order)},
    {"teams", NULL, MSG_HELP_PAIRING_TEAMS, cli_flag, AT(teams)},
    {"paper", "slips|cards", MSG_HELP_PAIRING_PAPER, cli_string, AT(paper)},
    {"explain", "PLAYER", MSG_HELP_PAIRING_EXPLAIN, cli_string, AT(explain)},
    {"check", NULL, MSG_HELP_PAIRING_CHECK, cli_flag, AT(check)},
    ALIAS_OPTIONS(AT(event)),
    {0},
};
