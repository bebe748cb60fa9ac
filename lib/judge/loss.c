#include "lib/judge/loss.h"

#include <inttypes.h>

#include "lib/game/chess/mate/forced.h"
#include "lib/judge/dead.h"

/* A loss that is still to be tested. */
struct loss_case {
    const struct judge_context *context;
    const struct chess *board;
    enum colour winner;
    size_t ply;
};

static uint64_t men_of(const struct chess *b, enum colour colour)
{
    return b->by_colour[colour] & ~b->by_piece[KING];
}

static bool has_one_minor(const struct chess *b, enum colour colour)
{
    uint64_t men = men_of(b, colour);

    return !bits_several(men) && men & (b->by_piece[KNIGHT] | b->by_piece[BISHOP]);
}

static bool has_two_knights_against_no_pawn(const struct chess *b, enum colour colour)
{
    uint64_t men = men_of(b, colour);

    return bits_count(men) == 2 && !(men & ~b->by_piece[KNIGHT]) && !b->by_piece[PAWN];
}

/* The winner has to show a forced win, so one that we cannot find does not count; but we say so. */
static bool can_force_mate(const struct loss_case *loss)
{
    struct judge *judge = loss->context->judge;
    const struct tablebase *tables = &judge->options.tablebase;
    enum tablebase_value value =
        tables->probe ? tables->probe(tables->context, loss->board) : TABLEBASE_UNKNOWN;
    int searched_moves;

    if (value != TABLEBASE_UNKNOWN)
        return value == (loss->board->turn == loss->winner ? TABLEBASE_WIN : TABLEBASE_LOSS);
    if (cannot_mate(judge, loss->board, loss->winner, EFFORT_QUICK))
        return false;
    if (mate_is_forced(loss->board, loss->winner, judge->options.budget_nodes, &searched_moves))
        return true;
    legacy_sink_report(
        loss->context->sink, SEVERITY_WARNING, FINDING_UNDECIDED, (struct place){.ply = loss->ply},
        "%s has no forced mate within %d moves; a longer one is unproven, so the game is "
        "drawn",
        colour_title(loss->winner), searched_moves);
    return false;
}

/* The ground on which a flag fall is lost or drawn, under the rules that go by material. */
static enum ground by_material(const struct loss_case *loss, enum loss_rule rule)
{
    const struct chess *b = loss->board;
    bool one_minor = has_one_minor(b, loss->winner);

    if (!men_of(b, loss->winner))
        return GROUND_FLAG_BARE_KING;
    if (rule == LOSS_UNLESS_NO_MATERIAL)
        return mate_lacks_material(b, loss->winner) ? GROUND_FLAG_NO_MATE : GROUND_FLAG;
    if (rule == LOSS_UNLESS_LONE_MINOR)
        return one_minor ? GROUND_FLAG_ONE_MINOR : GROUND_FLAG;
    if (!one_minor && !has_two_knights_against_no_pawn(b, loss->winner))
        return GROUND_FLAG;
    if (can_force_mate(loss))
        return GROUND_FLAG_FORCED_MATE;
    return one_minor ? GROUND_FLAG_ONE_MINOR : GROUND_FLAG_TWO_KNIGHTS;
}

static bool is_lost(enum ground ground)
{
    return ground == GROUND_FLAG || ground == GROUND_FLAG_FORCED_MATE;
}

static struct ruling flag_ruling(const struct loss_case *loss, enum ground ground)
{
    struct ruling ruling = loss_of(ground, colour_other(loss->winner), loss->ply);

    if (!is_lost(ground))
        ruling.result = RESULT_DRAW;
    return ruling;
}

/* What is undecided overrules nothing. */
static struct ruling undecided_flag(const struct loss_case *loss)
{
    const struct judge_context *context = loss->context;
    const struct evidence *evidence = context->evidence;
    enum result recorded = evidence->recorded.result;

    if (evidence->earlier_reason == REASON_TIMEOUT && evidence->earlier_result != recorded)
        return flag_ruling(loss, GROUND_FLAG);
    if (evidence->earlier_reason == REASON_TIMEOUT_UNWINNABLE)
        return flag_ruling(loss, GROUND_FLAG_NO_MATE);
    legacy_sink_report(
        context->sink, SEVERITY_WARNING, FINDING_UNDECIDED, (struct place){.ply = loss->ply},
        "%s ran out of time, but %" PRIu64 " positions did not show whether %s can still "
        "mate, so the result stays as recorded; try a larger --budget",
        colour_title(colour_other(loss->winner)), context->judge->options.budget_nodes,
        colour_title(loss->winner));
    if (recorded == RESULT_NONE)
        return ruling_of(GROUND_UNFINISHED, RESULT_NONE, context->line->count);

    struct ruling ruling = flag_ruling(loss, GROUND_FLAG);
    ruling.result = recorded;
    return ruling;
}

static struct ruling by_analysis(const struct loss_case *loss)
{
    struct mate_verdict verdict = judge_can_mate(loss->context->judge, loss->board, loss->winner);
    struct ruling ruling = flag_ruling(loss, GROUND_FLAG);

    if (verdict.answer == MATE_UNDECIDED)
        return undecided_flag(loss);
    if (verdict.answer == MATE_POSSIBLE) {
        ruling.proof = verdict.line;
        ruling.proof_plies = verdict.plies;
        return ruling;
    }
    /* If the other side cannot mate either, the game was over before the flag fell. */
    return earlier_ending(dead_find(loss->context, loss->ply, EFFORT_THOROUGH),
                          flag_ruling(loss, men_of(loss->board, loss->winner)
                                                ? GROUND_FLAG_NO_MATE
                                                : GROUND_FLAG_BARE_KING));
}

struct ruling loss_on_time(const struct judge_context *context, enum colour player, size_t ply)
{
    enum loss_rule rule = context->rules->flag_fall;
    struct line_cursor cursor;

    line_seek(&cursor, context->line, ply);

    struct loss_case loss = {context, position_chess(&cursor.position), colour_other(player), ply};
    if (rule == LOSS_ALWAYS || !loss.board)
        return flag_ruling(&loss, GROUND_FLAG);
    return rule == LOSS_UNLESS_NO_MATE ? by_analysis(&loss)
                                       : flag_ruling(&loss, by_material(&loss, rule));
}

static struct ruling given_up(const struct judge_context *context, enum colour player,
                              enum ground lost, enum ground drawn)
{
    enum loss_rule rule = context->rules->resignation;
    struct loss_case loss = {context, position_chess(&context->line->end), colour_other(player),
                             context->line->count};
    struct ruling ruling = loss_of(lost, player, loss.ply);
    enum proof_effort effort = context->evidence->earlier_reason == REASON_RESIGNATION_UNWINNABLE
                                   ? EFFORT_THOROUGH
                                   : usual_effort(context->line);

    if (rule == LOSS_ALWAYS || !loss.board)
        return ruling;
    if (rule == LOSS_UNLESS_NO_MATE ? cannot_mate(context->judge, loss.board, loss.winner, effort)
                                    : !is_lost(by_material(&loss, rule))) {
        ruling.ground = drawn;
        ruling.result = RESULT_DRAW;
    }
    return ruling;
}

struct ruling loss_by_resignation(const struct judge_context *context, enum colour player)
{
    return given_up(context, player, GROUND_RESIGNATION, GROUND_RESIGNATION_NO_MATE);
}

struct ruling loss_by_illegal_move(const struct judge_context *context, enum colour player)
{
    return given_up(context, player, GROUND_ILLEGAL_MOVE, GROUND_ILLEGAL_MOVE_NO_MATE);
}
