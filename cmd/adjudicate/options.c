#include "cmd/adjudicate/options.h"

#include <unistd.h>

#include "cmd/cli/now_option.h"
#include "cmd/service/adjudicate/bare_position.h"
#include "formats/syzygy/syzygy.h"

MESSAGE(MSG_ADJUDICATE_EXPECTED_CLAIM, "expected a kind of claim");
MESSAGE(MSG_ADJUDICATE_EXPECTED_MOVE, "expected a move such as Ng8");
MESSAGE(MSG_ADJUDICATE_EXPECTED_BUDGET, "expected a number from 1 to {limit}");
MESSAGE(MSG_ADJUDICATE_NEEDS_CLAIM, "--move and --announce belong to a --claim");
MESSAGE(MSG_ADJUDICATE_CLAIM_BY_NUMBER,
        "a claim is for every game, or for one that --number names");
MESSAGE(MSG_ADJUDICATE_NUMBER_ALONE,
        "--number belongs to a --claim, a --ruling or a change of tags");
MESSAGE(MSG_ADJUDICATE_CORRECTION_ALONE, "--ruling and changes of tags are for records, and go "
                                         "with no --claim, --check, --flag or --fen");
MESSAGE(MSG_ADJUDICATE_FLAG_NEEDS_POSITION,
        "--flag needs the position, as in --pieces 'Kg1 Nf3 / Ke8 h7' or --fen FEN");
MESSAGE(MSG_ADJUDICATE_FLAG_WITH_FILE,
        "--flag takes a position, and {file} is a file: give a file of positions to --fens, and "
        "enter a flag fall in a record with --set-tag FlagFall={side}");
MESSAGE(MSG_ADJUDICATE_EXPECTED_SIDE, "expected white or black");
MESSAGE(MSG_ADJUDICATE_FEN_WITH_RECORDS,
        "--fen and --fens judge bare positions, and take no records");
MESSAGE(MSG_ADJUDICATE_FEN_WITH_CLAIM,
        "--fen and --fens judge bare positions, and take no --claim");
MESSAGE(MSG_ADJUDICATE_FEN_OF_OTHER_GAME,
        "without --flag, --fen and --fens are for chess and Chess960, not for {game}");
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

static bool take_flag(void *target, const char *value, struct finding *why)
{
    for (enum colour colour = WHITE; colour <= BLACK; colour++)
        if (slice_is_caseless(slice_of(value), colour_name(colour)) ||
            (ascii_lower(value[0]) == colour_name(colour)[0] && !value[1]))
            return cli_string(target, colour_name(colour), why);
    return finding_set(why, FINDING_USAGE, MSG_ADJUDICATE_EXPECTED_SIDE);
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
MESSAGE(MSG_HELP_ADJUDICATE_SYZYGY, "settle unfinished games from the tablebases in DIR");
MESSAGE(MSG_HELP_ADJUDICATE_FEN, "say who can still mate in this position; may be repeated");
MESSAGE(MSG_HELP_ADJUDICATE_FENS, "the same for a file with one FEN a line");
MESSAGE(MSG_HELP_ADJUDICATE_PIECES, "the same for a list of pieces: 'Kg1 Nf3 a2 / Ke8 h7'");
MESSAGE(MSG_HELP_ADJUDICATE_FLAG, "rule on that position, in which white's or black's flag fell");
MESSAGE(MSG_HELP_ADJUDICATE_BUDGET,
        "positions to try in each search for a mate (default: 1000000)");

const struct cli_option adjudicate_option_table[] = {
    {"check", NULL, MSG_HELP_ADJUDICATE_CHECK, cli_flag, AT(check)},
    {"claim", "threefold|fifty-moves|endgame-limit|any", MSG_HELP_ADJUDICATE_CLAIM, take_claim,
     AT(adjudication.claim.kind)},
    {"move", "MOVE", MSG_HELP_ADJUDICATE_MOVE, take_move, AT(adjudication.claim.move)},
    {"announce", "MOVE", MSG_HELP_ADJUDICATE_ANNOUNCE, take_announced,
     AT(adjudication.claim.announced)},
    {"now", "TIME", MSG_HELP_NOW, cli_now, AT(adjudication.timing)},
    {"syzygy", "DIR", MSG_HELP_ADJUDICATE_SYZYGY, cli_string, AT(syzygy)},
    {"fen", "FEN", MSG_HELP_ADJUDICATE_FEN, cli_append, AT(fens)},
    {"fens", "FILE", MSG_HELP_ADJUDICATE_FENS, cli_append, AT(fen_files)},
    {"pieces", "LIST", MSG_HELP_ADJUDICATE_PIECES, cli_append, AT(fens)},
    {"flag", "SIDE", MSG_HELP_ADJUDICATE_FLAG, take_flag, AT(flag)},
    {"budget", "NODES", MSG_HELP_ADJUDICATE_BUDGET, take_budget, AT(judge.budget_nodes)},
    CORRECTION_OPTIONS(AT(correcting)),
    {0},
};

bool adjudicate_options_have_positions(const struct adjudicate_options *own)
{
    return own->flag || own->fens.count || own->fen_files.count;
}

/* The words of a position need no quotes and no option. */
static bool take_typed_position(struct adjudicate_options *own, struct run *run)
{
    const struct cli_list *words = &run->options.files;

    if (words->count == 0)
        return run_usage_error(run, MSG_ADJUDICATE_FLAG_NEEDS_POSITION);
    if (access(words->items[0], F_OK) == 0 || strcmp(words->items[0], "-") == 0)
        return run_usage_error(run, MSG_ADJUDICATE_FLAG_WITH_FILE, words->items[0], own->flag);
    for (size_t i = 0; i < words->count; i++)
        buffer_printf(&own->typed, "%s ", words->items[i]);
    return (cli_append(&own->fens, buffer_string(&own->typed), NULL) && !own->typed.failed) ||
           sink_out_of_memory(&run->sink);
}

static bool check_positions(struct adjudicate_options *own, struct run *run)
{
    const struct game *game = run->options.game;

    if (own->fens.count || own->fen_files.count) {
        if (run->options.files.count)
            return run_usage_error(run, MSG_ADJUDICATE_FEN_WITH_RECORDS);
    } else if (!take_typed_position(own, run)) {
        return false;
    }
    if (!own->flag && game && !bare_position_supports(game))
        return run_usage_error(run, MSG_ADJUDICATE_FEN_OF_OTHER_GAME, game->title);
    if (run->options.format != FORMAT_RECORDS)
        return true;
    run->options.format = FORMAT_TEXT;
    return !run->options.to || run_usage_error(run, MSG_ADJUDICATE_FEN_IS_TABLE);
}

/* --number chooses the game of a claim too. The last one that is given holds, and 0 is none. */
static bool check_choice(struct adjudicate_options *own, struct run *run)
{
    const struct correction *correction = &own->correcting.correction;
    const struct record_choice *choice = &correction->choice;
    bool has_claim = own->adjudication.claim.kind != CLAIM_NONE;
    struct number_range number = {0};

    if (correction_options_change(&own->correcting))
        return (!has_claim && !own->check && !adjudicate_options_have_positions(own)) ||
               run_usage_error(run, MSG_ADJUDICATE_CORRECTION_ALONE);
    if (choice->round || choice->board || choice->player_count || correction->allows_several)
        return run_usage_error(run, has_claim ? MSG_ADJUDICATE_CLAIM_BY_NUMBER
                                              : MSG_CHOICE_WITHOUT_CHANGE);
    if (choice->range_count)
        number = choice->numbers[choice->range_count - 1];
    own->claimed_game = number.last;
    if (!has_claim)
        return !number.last || run_usage_error(run, MSG_ADJUDICATE_NUMBER_ALONE);
    return (number.first == number.last && !choice->has_list) ||
           run_usage_error(run, MSG_ADJUDICATE_CLAIM_BY_NUMBER);
}

bool adjudicate_options_check(struct adjudicate_options *own, struct run *run)
{
    const struct claim_request *claim = &own->adjudication.claim;
    bool has_positions = adjudicate_options_have_positions(own);
    struct finding why;

    own->adjudication.timing.control = run->options.control;
    if (claim->kind == CLAIM_NONE && (claim->move.number || claim->announced.len))
        return run_usage_error(run, MSG_ADJUDICATE_NEEDS_CLAIM);
    if (!check_choice(own, run))
        return false;
    if (has_positions && claim->kind != CLAIM_NONE)
        return run_usage_error(run, MSG_ADJUDICATE_FEN_WITH_CLAIM);
    if (own->syzygy && !syzygy_open(own->syzygy, &own->judge.tablebase, &why)) {
        sink_take(&run->sink, &why);
        return false;
    }
    return !has_positions || check_positions(own, run);
}

void adjudicate_options_free(struct adjudicate_options *own)
{
    correction_free(&own->correcting.correction);
    buffer_free(&own->typed);
    cli_list_free(&own->fens);
    cli_list_free(&own->fen_files);
}
