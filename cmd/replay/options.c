#include "cmd/replay/options.h"

#include "cmd/cli/notation_options.h"
#include "lib/game/perft.h"

static bool set_pick(struct pick *pick, enum pick_kind kind, const char *text, struct finding *why)
{
    if (pick->kind != PICK_ALL && (pick->kind == PICK_MOVE) != (kind == PICK_MOVE))
        return legacy_finding_set(why, FINDING_USAGE, "give either --ply or --move");
    pick->kind = kind;
    pick->text = text;
    return true;
}

static bool take_ply(void *target, const char *value, struct finding *why)
{
    struct pick *pick = target;

    if (strcmp(value, "last") == 0)
        return set_pick(pick, PICK_LAST, value, why);
    if (!slice_to_int(slice_of(value), 0, INT32_MAX, &pick->ply))
        return legacy_finding_set(why, FINDING_USAGE,
                                  "expected a number of half-moves from 0, or last");
    return set_pick(pick, PICK_PLY, value, why);
}

static bool take_move(void *target, const char *value, struct finding *why)
{
    struct pick *pick = target;

    if (!move_label_parse(slice_of(value), &pick->moment))
        return legacy_finding_set(why, FINDING_USAGE, "expected a move such as 23w or 23b");
    return set_pick(pick, PICK_MOVE, value, why);
}

static bool take_number(void *target, const char *value, struct finding *why)
{
    return slice_to_int(slice_of(value), 1, INT64_MAX, target) ||
           legacy_finding_set(why, FINDING_USAGE, "expected a number from 1");
}

static bool take_depth(void *target, const char *value, struct finding *why)
{
    return slice_to_int(slice_of(value), 0, MAX_PERFT_DEPTH, target) ||
           legacy_finding_set(why, FINDING_USAGE, "expected a depth from 0 to %d", MAX_PERFT_DEPTH);
}

#define AT(member) offsetof(struct replay_request, member)

const struct cli_option replay_options[] = {
    {"ply", "N", "only the position after N half-moves, or after the last", take_ply, AT(pick)},
    {"move", "MOVE", "only the position after that move: 23w, 23b", take_move, AT(pick)},
    {"number", "N", "only game N of each file", take_number, AT(number), 'n'},
    {"flip", NULL, "show the board from Black's side", cli_flag, AT(view.flipped)},
    NOTATION_OPTIONS(AT(view.notation)),
    {"fen", "FEN", "this position, in place of any records", cli_string, AT(fen)},
    {"perft", "N", "count the paths of N half-moves, from --fen or --game's start", take_depth,
     AT(perft_depth)},
    {"divide", NULL, "with --perft: a count for each first move", cli_flag, AT(divides)},
    {0},
};

bool replay_request_check(const struct replay_request *request, struct run *run)
{
    bool counts = request->perft_depth >= 0;
    enum format format = run->options.format;

    if (request->divides && request->perft_depth < 1)
        return legacy_run_usage_error(run, "--divide needs --perft with a depth of 1 or more");
    if ((counts || request->fen) && run->options.files.count)
        return legacy_run_usage_error(run, "%s reads no files", counts ? "--perft" : "--fen");
    if ((counts || request->fen) && (request->pick.kind == PICK_MOVE || request->pick.ply))
        return legacy_run_usage_error(run, "--ply and --move pick a position from a record");
    if (counts && (format == FORMAT_SVG || format == FORMAT_HTML))
        return legacy_run_usage_error(run, "--perft prints a count, not a picture");
    if (run->options.fields && (format == FORMAT_SVG || format == FORMAT_HTML))
        return legacy_run_usage_error(run,
                                      "--fields picks the columns of a table, not of a picture");
    if (request->fen && slice_trim(slice_of(request->fen)).len == 0)
        return legacy_run_usage_error(run, "the FEN is empty");
    return true;
}

bool pick_find(const struct pick *pick, const struct line *line, size_t *ply)
{
    if (pick->kind == PICK_MOVE) {
        *ply = move_label_find(pick->moment, line);
        return *ply > 0;
    }
    *ply = pick->kind == PICK_PLY ? (size_t)pick->ply : line->count;
    return *ply <= line->count;
}
