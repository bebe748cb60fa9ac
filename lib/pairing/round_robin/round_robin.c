/* The single and the double round robin, as rows of the table of pairing systems. */
#include "lib/pairing/check.h"
#include "lib/pairing/explain.h"
#include "lib/pairing/round_robin/berger.h"

MESSAGE(MSG_BERGER_FAULT, "is not in the Berger table");
MESSAGE(MSG_BERGER_EXPLANATION, "The Berger table gives opponent and colour by starting number.");

static int count_rounds(const struct event *event)
{
    return berger_cycle_length(event) * event->system->cycles;
}

static bool pair(struct round_pairing *pairing)
{
    pairing->count = berger_boards(pairing->event, pairing->round, pairing->boards);
    return true;
}

static bool check(const struct event *event, int round, struct round_check *out)
{
    static const struct board_comparison comparison = {.rule = {"table", MSG_BERGER_FAULT}};

    out->missing_count = berger_boards(event, round, out->missing);
    return check_compare_boards(event, round, &comparison, out);
}

static bool explain(const struct explanation *explanation)
{
    explain_say(explanation, EXPLAIN_SENTENCE, MSG_BERGER_EXPLANATION);
    return true;
}

const struct pairing_system round_robin_system = {
    .trf_codes = {"BERGER_ROUNDROBIN", "FIDE_ROUNDROBIN", "CUSTOM_ROUNDROBIN"},
    .trf_team_code = "BERGER_TEAM_ROUNDROBIN",
    .allows_rematch = true,
    .cycles = 1,
    .count_rounds = count_rounds,
    .pair = pair,
    .check = check,
    .explain = explain,
};

const struct pairing_system double_round_robin_system = {
    .trf_codes = {"BERGER_DOUBLEROUNDROBIN", "FIDE_DOUBLEROUNDROBIN"},
    .trf_team_code = "BERGER_TEAM_DOUBLEROUNDROBIN",
    .allows_rematch = true,
    .cycles = 2,
    .count_rounds = count_rounds,
    .pair = pair,
    .check = check,
    .explain = explain,
};
