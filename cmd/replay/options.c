#include "cmd/replay/options.h"

#include "cmd/cli/notation_options.h"
#include "lib/game/perft.h"

MESSAGE(MSG_REPLAY_PLY_OR_MOVE, "give either --ply or --move");
MESSAGE(MSG_REPLAY_EXPECTED_PLY, "expected a number of half-moves from 0, or last");
MESSAGE(MSG_REPLAY_EXPECTED_NUMBER, "expected a number from 1");
MESSAGE(MSG_REPLAY_EXPECTED_DEPTH, "expected a depth from 0 to {limit}");
MESSAGE(MSG_REPLAY_DIVIDE_NEEDS_PERFT, "--divide needs --perft with a depth of 1 or more");
MESSAGE(MSG_REPLAY_READS_NO_FILES, "{option} reads no files");
MESSAGE(MSG_REPLAY_CHOICE_NEEDS_RECORD, "--ply and --move pick a position from a record");
MESSAGE(MSG_REPLAY_PERFT_IS_NO_PICTURE, "--perft prints a count, not a picture");
MESSAGE(MSG_REPLAY_FIELDS_OF_PICTURE, "--fields picks the columns of a table, not of a picture");
MESSAGE(MSG_REPLAY_FEN_EMPTY, "the FEN is empty");

static bool set_choice(struct position_choice *choice, enum position_choice_kind kind,
                       const char *text, struct finding *why)
{
    if (choice->kind != CHOICE_ALL && (choice->kind == CHOICE_MOVE) != (kind == CHOICE_MOVE))
        return finding_set(why, FINDING_USAGE, MSG_REPLAY_PLY_OR_MOVE);
    choice->kind = kind;
    choice->text = text;
    return true;
}

static bool take_ply(void *target, const char *value, struct finding *why)
{
    struct position_choice *choice = target;

    if (strcmp(value, "last") == 0)
        return set_choice(choice, CHOICE_LAST, value, why);
    if (!slice_to_int(slice_of(value), 0, INT32_MAX, &choice->ply))
        return finding_set(why, FINDING_USAGE, MSG_REPLAY_EXPECTED_PLY);
    return set_choice(choice, CHOICE_PLY, value, why);
}

static bool take_move(void *target, const char *value, struct finding *why)
{
    struct position_choice *choice = target;

    if (!move_label_parse(slice_of(value), &choice->move))
        return finding_set(why, FINDING_USAGE, MSG_CLI_EXPECTED_MOVE_NUMBER);
    return set_choice(choice, CHOICE_MOVE, value, why);
}

static bool take_number(void *target, const char *value, struct finding *why)
{
    return slice_to_int(slice_of(value), 1, INT64_MAX, target) ||
           finding_set(why, FINDING_USAGE, MSG_REPLAY_EXPECTED_NUMBER);
}

static bool take_depth(void *target, const char *value, struct finding *why)
{
    return slice_to_int(slice_of(value), 0, MAX_PERFT_DEPTH, target) ||
           finding_set(why, FINDING_USAGE, MSG_REPLAY_EXPECTED_DEPTH, MAX_PERFT_DEPTH);
}

#define AT(member) offsetof(struct replay_options, member)

MESSAGE(MSG_HELP_REPLAY_PLY, "only the position after N half-moves, or after the last");
MESSAGE(MSG_HELP_REPLAY_MOVE, "only the position after that move: 23w, 23b");
MESSAGE(MSG_HELP_REPLAY_NUMBER, "only game N of each file");
MESSAGE(MSG_HELP_REPLAY_FLIP, "show the board from Black's side");
MESSAGE(MSG_HELP_REPLAY_FEN, "this position, in place of any records");
MESSAGE(MSG_HELP_REPLAY_PERFT, "count the paths of N half-moves, from --fen or --game's start");
MESSAGE(MSG_HELP_REPLAY_DIVIDE, "with --perft: a count for each first move");

const struct cli_option replay_option_table[] = {
    {"ply", "N", MSG_HELP_REPLAY_PLY, take_ply, AT(choice)},
    {"move", "MOVE", MSG_HELP_REPLAY_MOVE, take_move, AT(choice)},
    {"number", "N", MSG_HELP_REPLAY_NUMBER, take_number, AT(number), 'n'},
    {"flip", NULL, MSG_HELP_REPLAY_FLIP, cli_flag, AT(view.flipped)},
    NOTATION_OPTIONS(AT(view.notation)),
    {"fen", "FEN", MSG_HELP_REPLAY_FEN, cli_string, AT(fen)},
    {"perft", "N", MSG_HELP_REPLAY_PERFT, take_depth, AT(perft_depth)},
    {"divide", NULL, MSG_HELP_REPLAY_DIVIDE, cli_flag, AT(divides)},
    {0},
};

bool replay_options_check(const struct replay_options *own, struct run *run)
{
    bool counts = own->perft_depth >= 0;
    bool is_picture = run->options.format == FORMAT_SVG || run->options.format == FORMAT_HTML;

    if (own->divides && own->perft_depth < 1)
        return run_usage_error(run, MSG_REPLAY_DIVIDE_NEEDS_PERFT);
    if ((counts || own->fen) && run->options.files.count)
        return run_usage_error(run, MSG_REPLAY_READS_NO_FILES, counts ? "--perft" : "--fen");
    if ((counts || own->fen) && (own->choice.kind == CHOICE_MOVE || own->choice.ply))
        return run_usage_error(run, MSG_REPLAY_CHOICE_NEEDS_RECORD);
    if (counts && is_picture)
        return run_usage_error(run, MSG_REPLAY_PERFT_IS_NO_PICTURE);
    if (run->options.fields && is_picture)
        return run_usage_error(run, MSG_REPLAY_FIELDS_OF_PICTURE);
    if (own->fen && slice_trim(slice_of(own->fen)).len == 0)
        return run_usage_error(run, MSG_REPLAY_FEN_EMPTY);
    return true;
}
