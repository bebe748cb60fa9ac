/*
 * The options of `pairing`, as they were written. `event` shares those that set an event up.
 * request.h turns them into a request.
 */
#ifndef CMD_FILTER_EVENT_REQUEST_OPTIONS_H
#define CMD_FILTER_EVENT_REQUEST_OPTIONS_H

#include "cmd/filter/event_client.h"
#include "lib/pairing/systems.h"

enum {
    NUMBER_NOT_GIVEN = -1
};

/* A string that is not given is NULL. */
struct pairing_options {
    const char *system, *points, *tiebreaks, *numbers, *initial_colour;
    int64_t rounds, seed; /* or NUMBER_NOT_GIVEN */
    bool baku;
    struct cli_list info, accelerations, forbidden, apart;

    int64_t games; /* or NUMBER_NOT_GIVEN */
    const char *stages;
    struct cli_list play_offs;

    int64_t boards; /* or NUMBER_NOT_GIVEN */
    const char *colours, *primary, *match_points, *team_bye;
    struct cli_list lineups, scores;
    bool teams;

    struct cli_list additions, withdrawals, returns, byes;
    struct cli_list results, adjournments, advances, pairs;
    bool unpair, no_pair, save;

    int round; /* as a request's `shown_round` */
    const char *explain, *order;
    const char *paper;
    const char *section;
    bool check;

    struct event_options event;
};

#define PAIRING_OPTIONS_NOT_GIVEN                                                        \
    {                                                                                    \
        .rounds = NUMBER_NOT_GIVEN, .seed = NUMBER_NOT_GIVEN, .games = NUMBER_NOT_GIVEN, \
        .boards = NUMBER_NOT_GIVEN                                                       \
    }

MESSAGE(MSG_HELP_PAIRING_SYSTEM, "how the event is paired");
MESSAGE(MSG_HELP_PAIRING_ROUNDS, "how many rounds it has");
MESSAGE(MSG_HELP_PAIRING_INFO, "its header: name, city, start, end, arbiter...");
MESSAGE(MSG_HELP_PAIRING_POINTS, "its points; a fourth value is the bye's");
MESSAGE(MSG_HELP_PAIRING_TIEBREAKS, "its tie-breaks, such as BH/C1,BH,SB");
MESSAGE(MSG_HELP_PAIRING_SEED, "draw its lots from N");
MESSAGE(MSG_HELP_PAIRING_NUMBERS, "how a list's players get their numbers");
MESSAGE(MSG_HELP_PAIRING_INITIAL_COLOUR, "the first player's colour in round 1");
MESSAGE(MSG_HELP_PAIRING_BAKU, "accelerate by the Baku method");
MESSAGE(MSG_HELP_PAIRING_ACCELERATE, "give virtual points, as in 1-40:1-2=1");
MESSAGE(MSG_HELP_PAIRING_FORBID, "never pair these players");
MESSAGE(MSG_HELP_PAIRING_APART, "do not pair two of one club, or of any column");
MESSAGE(MSG_HELP_PAIRING_KEEP_APART, "the same as --apart");
MESSAGE(MSG_HELP_PAIRING_GAMES, "pair matches of N games");
MESSAGE(MSG_HELP_PAIRING_STAGES, "what decides a tie: rapid:2,blitz:2,armageddon");
MESSAGE(MSG_HELP_PAIRING_BOARDS, "pair the list's teams, on N boards");
MESSAGE(MSG_HELP_PAIRING_COLOURS, "the first team's colours, such as BWWB");
MESSAGE(MSG_HELP_PAIRING_PRIMARY, "the points that pair and rank teams");
MESSAGE(MSG_HELP_PAIRING_MATCH_POINTS, "score a match as a whole (teams: 2,1,0)");
MESSAGE(MSG_HELP_PAIRING_TEAM_BYE, "what a team's bye gives (default: a draw)");

/* Rows for the table of a tool whose own options begin with a `struct pairing_options`. */
#define SETUP_AT(member) offsetof(struct pairing_options, member)
/* clang-format off */
#define SETUP_OPTIONS \
    {"system", PAIRING_SYSTEMS_TO_PAIR, MSG_HELP_PAIRING_SYSTEM, cli_string, SETUP_AT(system)}, \
    {"rounds", "N", MSG_HELP_PAIRING_ROUNDS, cli_number, SETUP_AT(rounds)}, \
    {"info", "KEY=VALUE", MSG_HELP_PAIRING_INFO, cli_append, SETUP_AT(info)}, \
    {"points", "WIN,DRAW,LOSS", MSG_HELP_PAIRING_POINTS, cli_string, SETUP_AT(points)}, \
    {"tiebreaks", "LIST", MSG_HELP_PAIRING_TIEBREAKS, cli_string, SETUP_AT(tiebreaks)}, \
    {"seed", "N", MSG_HELP_PAIRING_SEED, cli_number, SETUP_AT(seed)}, \
    {"numbers", "rating|lot|list", MSG_HELP_PAIRING_NUMBERS, cli_string, SETUP_AT(numbers)}, \
    {"initial-colour", "white|black", MSG_HELP_PAIRING_INITIAL_COLOUR, \
     cli_string, SETUP_AT(initial_colour)}, \
    {"baku", NULL, MSG_HELP_PAIRING_BAKU, cli_flag, SETUP_AT(baku)}, \
    {"accelerate", "PLAYERS:ROUNDS=POINTS", MSG_HELP_PAIRING_ACCELERATE, \
     cli_append, SETUP_AT(accelerations)}, \
    {"forbid", "A:B", MSG_HELP_PAIRING_FORBID, cli_append, SETUP_AT(forbidden)}, \
    {"apart", "COLUMN[:LAST_ROUND]", MSG_HELP_PAIRING_APART, cli_append, SETUP_AT(apart)}, \
    {"keep-apart", "COLUMN[:LAST_ROUND]", MSG_HELP_PAIRING_KEEP_APART, \
     cli_append, SETUP_AT(apart)}, \
    {"games", "N", MSG_HELP_PAIRING_GAMES, cli_number, SETUP_AT(games)}, \
    {"stages", "LIST", MSG_HELP_PAIRING_STAGES, cli_string, SETUP_AT(stages)}, \
    {"boards", "N", MSG_HELP_PAIRING_BOARDS, cli_number, SETUP_AT(boards)}, \
    {"colours", "PATTERN", MSG_HELP_PAIRING_COLOURS, cli_string, SETUP_AT(colours)}, \
    {"primary", "match|game", MSG_HELP_PAIRING_PRIMARY, cli_string, SETUP_AT(primary)}, \
    {"match-points", "WIN,DRAW,LOSS", MSG_HELP_PAIRING_MATCH_POINTS, \
     cli_string, SETUP_AT(match_points)}, \
    {"team-bye", "MATCH,GAME", MSG_HELP_PAIRING_TEAM_BYE, cli_string, SETUP_AT(team_bye)}
/* clang-format on */

#endif
