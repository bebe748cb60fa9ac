#include "lib/judge/loss.h"

#include "lib/judge/dead.h"

MESSAGE(MSG_NO_FORCED_MATE_FOUND, "{side} has no forced mate within {moves} moves; a longer one is "
                                  "unproven, so the game is drawn");
MESSAGE(MSG_FLAG_UNDECIDED,
        "{player} ran out of time, but {positions} positions did not show whether {opponent} can "
        "still mate, so the result stays as recorded; try a larger --budget");

/* A loss that is still to be tested. */
struct loss_case {
    const struct judge_context *context;
    const struct position *position;
    const struct winning_ops *winning; /* of its game; NULL if that has none */
    enum colour winner;
    size_t ply;
};

static enum tablebase_value probe_tables(const struct loss_case *loss)
{
    const struct tablebase *tables = &loss->context->judge->options.tablebase;
    const struct game_ops *ops = loss->position->game->ops;
    struct tablebase_query query;

    if (!tables->probe || !ops->tablebase_query || !ops->tablebase_query(loss->position, &query))
        return TABLEBASE_UNKNOWN;
    return tables->probe(tables->context, &query);
}

/* The winner has to show a forced win, so one that we cannot find does not count; but we say so. */
static bool can_force_mate(const struct loss_case *loss)
{
    struct judge *judge = loss->context->judge;
    enum tablebase_value value = probe_tables(loss);
    bool winner_moves = position_turn(loss->position).colour == loss->winner;
    int searched_moves;

    if (value != TABLEBASE_UNKNOWN)
        return value == (winner_moves ? TABLEBASE_WIN : TABLEBASE_LOSS);
    if (dead_cannot_win(judge, loss->position, loss->winner, EFFORT_QUICK))
        return false;
    if (loss->winning->is_forced(loss->position, loss->winner, judge->options.budget_nodes,
                                 &searched_moves))
        return true;
    sink_report(loss->context->sink, SEVERITY_WARNING, FINDING_UNDECIDED,
                (struct place){.ply = loss->ply}, MSG_NO_FORCED_MATE_FOUND,
                colour_word(loss->winner), searched_moves);
    return false;
}

/* The ground on which a flag fall is lost or drawn, under the rules that go by material. */
static enum ground by_material(const struct loss_case *loss, enum loss_rule rule)
{
    enum winning_material material = loss->winning->material(loss->position, loss->winner);
    bool one_minor = material == MATERIAL_ONE_MINOR;

    if (material == MATERIAL_BARE_KING)
        return GROUND_FLAG_BARE_KING;
    if (rule == LOSS_UNLESS_NO_MATERIAL)
        return loss->winning->lacks_material(loss->position, loss->winner) ? GROUND_FLAG_NO_MATE
                                                                           : GROUND_FLAG;
    if (rule == LOSS_UNLESS_LONE_MINOR)
        return one_minor ? GROUND_FLAG_ONE_MINOR : GROUND_FLAG;
    if (material == MATERIAL_MORE)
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
    sink_report(context->sink, SEVERITY_WARNING, FINDING_UNDECIDED,
                (struct place){.ply = loss->ply}, MSG_FLAG_UNDECIDED,
                colour_word(colour_other(loss->winner)), context->judge->options.budget_nodes,
                colour_word(loss->winner));
    if (recorded == RESULT_NONE)
        return ruling_of(GROUND_UNFINISHED, RESULT_NONE, context->line->count);

    struct ruling ruling = flag_ruling(loss, GROUND_FLAG);
    ruling.result = recorded;
    return ruling;
}

static struct ruling by_analysis(const struct loss_case *loss)
{
    struct win_verdict verdict = judge_can_win(loss->context->judge, loss->position, loss->winner);
    struct ruling ruling = flag_ruling(loss, GROUND_FLAG);

    if (verdict.answer == WIN_UNDECIDED)
        return undecided_flag(loss);
    if (verdict.answer == WIN_POSSIBLE) {
        ruling.proof = verdict.line;
        ruling.proof_plies = verdict.plies;
        return ruling;
    }

    bool has_bare_king =
        loss->winning->material(loss->position, loss->winner) == MATERIAL_BARE_KING;
    /* If the other side cannot win either, the game was over before the flag fell. */
    return earlier_ending(
        dead_find(loss->context, loss->ply, EFFORT_THOROUGH),
        flag_ruling(loss, has_bare_king ? GROUND_FLAG_BARE_KING : GROUND_FLAG_NO_MATE));
}

struct ruling loss_on_time(const struct judge_context *context, enum colour player, size_t ply)
{
    enum loss_rule rule = context->rules->flag_fall;
    struct line_cursor cursor;

    line_seek(&cursor, context->line, ply);

    struct loss_case loss = {context, &cursor.position, cursor.position.game->ops->winning,
                             colour_other(player), ply};
    if (rule == LOSS_ALWAYS || !loss.winning)
        return flag_ruling(&loss, GROUND_FLAG);
    return rule == LOSS_UNLESS_NO_MATE ? by_analysis(&loss)
                                       : flag_ruling(&loss, by_material(&loss, rule));
}

static struct ruling given_up(const struct judge_context *context, enum colour player,
                              enum ground lost, enum ground drawn)
{
    enum loss_rule rule = context->rules->resignation;
    struct loss_case loss = {context, &context->line->end, context->line->end.game->ops->winning,
                             colour_other(player), context->line->count};
    struct ruling ruling = loss_of(lost, player, loss.ply);
    enum proof_effort effort = context->evidence->earlier_reason == REASON_RESIGNATION_UNWINNABLE
                                   ? EFFORT_THOROUGH
                                   : dead_usual_effort(context->line);

    if (rule == LOSS_ALWAYS || !loss.winning)
        return ruling;
    if (rule == LOSS_UNLESS_NO_MATE
            ? dead_cannot_win(context->judge, loss.position, loss.winner, effort)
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
