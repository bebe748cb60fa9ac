#include "cmd/adjudicate/options.h"

#include "cmd/cli/now_option.h"
#include "cmd/service/adjudicate/bare_position.h"
#include "formats/syzygy/syzygy.h"

MESSAGE(MSG_ADJUDICATE_EXPECTED_CLAIM, "expected a kind of claim");
MESSAGE(MSG_ADJUDICATE_EXPECTED_MOVE, "expected a move such as Ng8");
MESSAGE(MSG_ADJUDICATE_EXPECTED_BUDGET, "expected a number from 1 to {limit}");
MESSAGE(MSG_ADJUDICATE_NEEDS_CLAIM, "--move, --announce and --number belong to a --claim");
MESSAGE(MSG_ADJUDICATE_FEN_WITH_RECORDS,
        "--fen and --fens judge bare positions, and take no records");
MESSAGE(MSG_ADJUDICATE_FEN_WITH_CLAIM,
        "--fen and --fens judge bare positions, and take no --claim");
MESSAGE(MSG_ADJUDICATE_FEN_OF_OTHER_GAME,
        "--fen and --fens are for chess and Chess960, not for {game}");
MESSAGE(MSG_ADJUDICATE_FEN_IS_TABLE, "positions give a table, not records");

static bool take_claim(void *target, const char *value, struct finding *why)
{
    return claim_kind_parse(slice_of(value), target) ||
           finding_set(why, FINDING_USAGE, MSG_ADJUDICATE_EXPECTED_CLAIM);
}

static bool take_move(void *target, const char *value, struct finding *why)
{
    return move_label_parse(slice_of(value), target) ||
           finding_set(why, FINDING_USAGE, MSG_CLI_EXPECTED_MOVE_NUMBER);
}

static bool take_announced(void *target, const char *value, struct finding *why)
{
    struct slice *move = target;

    *move = slice_trim(slice_of(value));
    return move->len || finding_set(why, FINDING_USAGE, MSG_ADJUDICATE_EXPECTED_MOVE);
}

static bool take_budget(void *target, const char *value, struct finding *why)
{
    int64_t nodes;

    if (!slice_to_int(slice_of(value), 1, MAX_BUDGET_NODES, &nodes))
        return finding_set(why, FINDING_USAGE, MSG_ADJUDICATE_EXPECTED_BUDGET, MAX_BUDGET_NODES);
    *(uint64_t *)target = (uint64_t)nodes;
    return true;
}

#define AT(member) offsetof(struct adjudicate_options, member)

MESSAGE(MSG_HELP_ADJUDICATE_CHECK, "exit with 1 if a recorded result is overruled");
MESSAGE(MSG_HELP_ADJUDICATE_CLAIM, "rule on a claim of a draw");
MESSAGE(MSG_HELP_ADJUDICATE_MOVE,
        "the claimant's move, such as 23b (default: the one due at the end)");
MESSAGE(MSG_HELP_ADJUDICATE_ANNOUNCE,
        "what the claimant wrote down, such as Ng8 (default: the recorded move)");
MESSAGE(MSG_HELP_ADJUDICATE_NUMBER, "the claim is in game N of the file (default: in every game)");
MESSAGE(MSG_HELP_ADJUDICATE_SYZYGY, "settle unfinished games from the tablebases in DIR");
MESSAGE(MSG_HELP_ADJUDICATE_FEN, "say who can still mate in this position; may be repeated");
MESSAGE(MSG_HELP_ADJUDICATE_FENS, "the same for a file with one FEN a line");
MESSAGE(MSG_HELP_ADJUDICATE_BUDGET,
        "positions to try in each search for a mate (default: 1000000)");

const struct cli_option adjudicate_option_table[] = {
    {"check", NULL, MSG_HELP_ADJUDICATE_CHECK, cli_flag, AT(check)},
    {"claim", "threefold|fifty-moves|endgame-limit|any", MSG_HELP_ADJUDICATE_CLAIM, take_claim,
     AT(adjudication.claim.kind)},
    {"move", "MOVE", MSG_HELP_ADJUDICATE_MOVE, take_move, AT(adjudication.claim.move)},
    {"announce", "MOVE", MSG_HELP_ADJUDICATE_ANNOUNCE, take_announced,
     AT(adjudication.claim.announced)},
    {"number", "N", MSG_HELP_ADJUDICATE_NUMBER, cli_number, AT(claimed_game), 'n'},
    {"now", "TIME", MSG_HELP_NOW, cli_now, AT(adjudication.timing)},
    {"syzygy", "DIR", MSG_HELP_ADJUDICATE_SYZYGY, cli_string, AT(syzygy)},
    {"fen", "FEN", MSG_HELP_ADJUDICATE_FEN, cli_append, AT(fens)},
    {"fens", "FILE", MSG_HELP_ADJUDICATE_FENS, cli_append, AT(fen_files)},
    {"budget", "NODES", MSG_HELP_ADJUDICATE_BUDGET, take_budget, AT(judge.budget_nodes)},
    {0},
};

bool adjudicate_options_have_positions(const struct adjudicate_options *own)
{
    return own->fens.count || own->fen_files.count;
}

static bool check_positions(struct run *run)
{
    const struct game *game = run->options.game;

    if (game && !bare_position_supports(game))
        return run_usage_error(run, MSG_ADJUDICATE_FEN_OF_OTHER_GAME, game->title);
    if (run->options.format != FORMAT_RECORDS)
        return true;
    run->options.format = FORMAT_TEXT;
    return !run->options.to || run_usage_error(run, MSG_ADJUDICATE_FEN_IS_TABLE);
}

bool adjudicate_options_check(struct adjudicate_options *own, struct run *run)
{
    const struct claim_request *claim = &own->adjudication.claim;
    bool has_positions = adjudicate_options_have_positions(own);
    struct finding why;

    own->adjudication.timing.control = run->options.control;
    if (claim->kind == CLAIM_NONE &&
        (claim->move.number || claim->announced.len || own->claimed_game))
        return run_usage_error(run, MSG_ADJUDICATE_NEEDS_CLAIM);
    if (has_positions && run->options.files.count)
        return run_usage_error(run, MSG_ADJUDICATE_FEN_WITH_RECORDS);
    if (has_positions && claim->kind != CLAIM_NONE)
        return run_usage_error(run, MSG_ADJUDICATE_FEN_WITH_CLAIM);
    if (own->syzygy && !syzygy_open(own->syzygy, &own->judge.tablebase, &why)) {
        sink_take(&run->sink, &why);
        return false;
    }
    return !has_positions || check_positions(run);
}

void adjudicate_options_free(struct adjudicate_options *own)
{
    cli_list_free(&own->fens);
    cli_list_free(&own->fen_files);
}
