#include "lib/judge/judge.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/judge/agreement.h"
#include "lib/judge/claim.h"
#include "lib/judge/counts.h"
#include "lib/judge/dead.h"
#include "lib/judge/loss.h"

MESSAGE(MSG_TABLES_LACK_CASTLING, "the tables do not settle the last position, which has {men} "
                                  "men; no table has positions with a right to castle");
MESSAGE(MSG_TABLES_LACK_FILE, "the tables do not settle the last position, which has {men} men; "
                              "its .rtbw or its .rtbz file is missing");
MESSAGE(MSG_TERMINATION_NOT_UNDERSTOOD,
        "the Termination tag is not understood, so the result stands and its reason, {reason}, is "
        "only presumed; write the tag like \"time forfeit\", \"abandoned\" or \"normal\"");
MESSAGE(MSG_MATE_NOT_SHOWN, "the Termination tag names a mate that the moves do not show, so the "
                            "result stands and its reason, {reason}, is only presumed");
MESSAGE(MSG_EARLY_DRAW_STANDS, "{rule}; the recorded draw stands");

struct judge *judge_new(const struct judge_options *options)
{
    struct judge *judge = calloc(1, sizeof(*judge));

    if (!judge)
        return NULL;
    if (options)
        judge->options = *options;
    if (!judge->options.budget_nodes)
        judge->options.budget_nodes = WIN_DEFAULT_NODES;
    return judge;
}

static void free_searcher(struct judge *judge)
{
    if (judge->searcher_ops)
        judge->searcher_ops->searcher_free(judge->searcher);
}

void judge_free(struct judge *judge)
{
    if (!judge)
        return;
    free_searcher(judge);
    repetition_table_free(&judge->repetitions);
    free(judge);
}

void *judge_searcher(struct judge *judge, const struct winning_ops *ops)
{
    if (judge->searcher_ops != ops) {
        free_searcher(judge);
        judge->searcher = ops->searcher_new();
        judge->searcher_ops = judge->searcher ? ops : NULL;
        judge->lacks_searcher |= !judge->searcher;
    }
    return judge->searcher;
}

struct win_verdict judge_can_win(struct judge *judge, const struct position *pos,
                                 enum colour winner)
{
    const struct winning_ops *ops = pos->game->ops->winning;
    void *searcher = ops ? judge_searcher(judge, ops) : NULL;

    if (!searcher)
        return (struct win_verdict){WIN_UNDECIDED};
    return ops->decide(searcher, pos, winner, judge->options.budget_nodes);
}

static bool is_decisive(enum result result)
{
    return result == RESULT_WHITE_WINS || result == RESULT_BLACK_WINS;
}

static struct ruling as_recorded(const struct judge_context *context, enum ground ground)
{
    enum result result = context->evidence->recorded.result;
    struct ruling ruling = ruling_of(ground, result, context->line->count);

    ruling.player = result == RESULT_WHITE_WINS ? BLACK : WHITE;
    return ruling;
}

/* Of a game that both have lost: a bare 0-0 with no move at all is read so too. */
static bool is_no_show(const struct evidence *evidence)
{
    bool says_forfeit = evidence->recorded.forfeit ||
                        evidence->termination == TERMINATION_FORFEIT ||
                        evidence->termination == TERMINATION_ABANDONED;

    if (says_forfeit)
        return evidence->line->count < 2;
    return evidence->line->count == 0 && !evidence->unsound &&
           evidence->termination != TERMINATION_INFRACTION;
}

/* The results that people gave without regard to the board, and those that we cannot judge. */
static enum ground standing_ground(const struct evidence *evidence)
{
    enum result result = evidence->recorded.result;

    if (result != RESULT_NONE && evidence->has_ruling)
        return GROUND_RULING;
    if (result == RESULT_BOTH_LOSE)
        return is_no_show(evidence) ? GROUND_DOUBLE_NO_SHOW : GROUND_DOUBLE_FORFEIT;
    if (result == RESULT_HALF_ZERO || result == RESULT_ZERO_HALF)
        return GROUND_RULING;
    if (is_decisive(result)) {
        if (evidence->recorded.forfeit || evidence->termination == TERMINATION_FORFEIT)
            return evidence->line->count < 2 ? GROUND_FORFEIT : GROUND_FORFEIT_IN_PLAY;
        if (evidence->termination == TERMINATION_INFRACTION)
            return GROUND_INFRACTION;
    }
    return evidence->unsound ? GROUND_UNSOUND : GROUND_UNFINISHED;
}

static bool has_no_pieces(const struct position *pos, enum colour colour)
{
    return square_set_is_empty(pos->game->ops->pieces(pos, colour, ANY_PIECE));
}

/*
 * Only a set-up leaves the side that is not to move without pieces, and the game has then ended as
 * if it were to move. Collections use an empty board as a heading, and nobody loses that.
 */
static struct board_result final_result(const struct position *end)
{
    enum colour mover = position_turn(end).colour;

    if (!has_no_pieces(end, colour_other(mover)))
        return position_result(end);
    if (has_no_pieces(end, mover))
        return (struct board_result){0};

    struct position passed = *end;
    passed.game->ops->pass(&passed);
    return position_result(&passed);
}

/* The ending, if any, that the game itself finds in its last position. */
static struct ruling last_position(const struct line *line)
{
    static const enum ground grounds[] = {
        [ENDING_CHECKMATE] = GROUND_CHECKMATE,
        [ENDING_STALEMATE] = GROUND_STALEMATE,
        [ENDING_NO_PIECES] = GROUND_NO_PIECES,
        [ENDING_NO_MOVES] = GROUND_NO_MOVES,
    };
    struct board_result end = final_result(&line->end);

    if (end.ending == ENDING_NONE)
        return (struct ruling){0};

    struct ruling ruling = ruling_of(grounds[end.ending], end.result, line->count);
    ruling.player = end.player;
    return ruling;
}

/* The first ending that needs no claim, within `plies` half-moves. */
static struct ruling board_ending(const struct judge_context *context, size_t plies)
{
    struct ruling last =
        plies == context->line->count ? last_position(context->line) : (struct ruling){0};
    struct ruling counted = counts_automatic(context, plies);
    struct ruling dead = {0};

    /* A win shows that no position before it was dead, unless the rules go by material. */
    if (!is_decisive(last.result) || context->rules->dead_position != DEAD_NO_MATE)
        dead = dead_find(context, plies, dead_usual_effort(context->line));
    return earlier_ending(earlier_ending(last, dead), counted);
}

/* Two flags end the game in the last period only. Not knowing the periods, we overrule nothing. */
static bool two_flags_draw(const struct judge_context *context, size_t ply)
{
    const struct control *control = context->evidence->control;
    struct line_cursor cursor;
    bool opens;

    if (!control || !control_runs(control))
        return !is_decisive(context->evidence->recorded.result);
    line_seek(&cursor, context->line, ply);
    return control->kind != CONTROL_PERIODS ||
           control_period(control, position_turn(&cursor.position).number, &opens)->moves == 0;
}

/* How many half-moves were played before a flag ended the game, or NO_PLY. */
static size_t flag_ply(const struct judge_context *context)
{
    struct flag_fall flag = context->evidence->flag;

    if (flag.ply == 0)
        return NO_PLY;

    size_t ply = MIN(flag.ply - 1, context->line->count);
    return !flag.both || two_flags_draw(context, ply) ? ply : NO_PLY;
}

static struct ruling stated_claim(const struct judge_context *context)
{
    const struct claim *claim = &context->evidence->claim;
    struct finding why;

    if (claim->kind == CLAIM_NONE)
        return (struct ruling){0};

    struct ruling ruling = claim_test(context->line, context->rules, claim, &why);
    if (!is_ending(ruling))
        sink_take(context->sink, &why);
    return ruling;
}

/* A referee records the draw itself. The player who resigned is the one who cannot be mated. */
static struct ruling resigned_draw(const struct judge_context *context)
{
    for (enum colour player = WHITE; player <= BLACK; player++) {
        struct ruling ruling = loss_by_resignation(context, player);

        if (ruling.result == RESULT_DRAW)
            return ruling;
    }
    return as_recorded(context, GROUND_AGREEMENT);
}

/* A draw is an agreement, unless the record names a claim that the last position bears out. */
static struct ruling recorded_draw(const struct judge_context *context)
{
    enum termination termination = context->evidence->termination;
    struct claim claim = {termination == TERMINATION_REPETITION ? CLAIM_THREEFOLD
                                                                : CLAIM_FIFTY_MOVES,
                          context->line->count};

    if (context->evidence->earlier_reason == REASON_RESIGNATION_UNWINNABLE)
        return resigned_draw(context);
    if (termination != TERMINATION_REPETITION && termination != TERMINATION_FIFTY_MOVES)
        return as_recorded(context, GROUND_AGREEMENT);
    if (!claim_find_move(context->line, context->rules, &claim))
        return as_recorded(context, GROUND_AGREEMENT);
    return claim_test(context->line, context->rules, &claim, NULL);
}

static struct ruling by_best_play(const struct judge_context *context, enum tablebase_value value)
{
    enum colour mover = position_turn(&context->line->end).player;
    enum colour loser = value > TABLEBASE_DRAW ? colour_other(mover) : mover;
    struct ruling ruling = loss_of(GROUND_TABLEBASE_WIN, loser, context->line->count);

    if (value == TABLEBASE_DRAW)
        return ruling_of(GROUND_TABLEBASE_DRAW, RESULT_DRAW, ruling.end_ply);
    if ((value == TABLEBASE_SLOW_WIN || value == TABLEBASE_SLOW_LOSS) &&
        context->rules->move_claim_plies) {
        ruling.ground = GROUND_TABLEBASE_SLOW;
        ruling.result = RESULT_DRAW;
    }
    return ruling;
}

static struct ruling by_tablebase(const struct judge_context *context)
{
    const struct tablebase *tables = &context->judge->options.tablebase;
    const struct evidence *evidence = context->evidence;
    const struct position *end = &context->line->end;
    struct tablebase_query query;
    size_t plies = context->line->count;

    if (!end->game->ops->tablebase_query || !end->game->ops->tablebase_query(end, &query))
        return (struct ruling){0};

    enum tablebase_value value =
        tables->probe ? tables->probe(tables->context, &query) : TABLEBASE_UNKNOWN;
    if (value != TABLEBASE_UNKNOWN)
        return by_best_play(context, value);
    if (evidence->earlier_reason == REASON_TABLEBASE && is_decisive(evidence->earlier_result))
        return loss_of(GROUND_TABLEBASE_WIN,
                       evidence->earlier_result == RESULT_WHITE_WINS ? BLACK : WHITE, plies);
    if (evidence->earlier_reason == REASON_TABLEBASE && evidence->earlier_result == RESULT_DRAW)
        return ruling_of(GROUND_TABLEBASE_DRAW, RESULT_DRAW, plies);
    if (tables->probe)
        sink_report(context->sink, SEVERITY_NOTE, FINDING_TABLEBASE, (struct place){.ply = plies},
                    query.may_castle ? MSG_TABLES_LACK_CASTLING : MSG_TABLES_LACK_FILE,
                    query.piece_count);
    return (struct ruling){0};
}

/* A resignation or an agreement is what is left when nothing names another cause. */
static struct ruling weigh_presumption(const struct judge_context *context, struct ruling ruling)
{
    enum termination said = context->evidence->termination;
    struct place place = {.ply = context->line->count};
    bool is_draw = ruling.ground == GROUND_AGREEMENT;
    struct finding why;

    if (!is_draw && ruling.ground != GROUND_RESIGNATION)
        return ruling;
    if (said == TERMINATION_NOT_UNDERSTOOD || said == TERMINATION_MATE) {
        sink_report(context->sink, SEVERITY_WARNING, FINDING_UNDECIDED, place,
                    said == TERMINATION_MATE ? MSG_MATE_NOT_SHOWN : MSG_TERMINATION_NOT_UNDERSTOOD,
                    reason_name(is_draw ? REASON_AGREEMENT : REASON_RESIGNATION));
        ruling.ground = is_draw ? GROUND_PRESUMED_AGREEMENT : GROUND_PRESUMED_RESIGNATION;
    } else if (is_draw && place.ply && !agreement_is_allowed(context->line, context->rules, &why)) {
        sink_report(context->sink, SEVERITY_WARNING, FINDING_NOT_ALLOWED, place,
                    MSG_EARLY_DRAW_STANDS, &why.message);
    }
    return ruling;
}

/* Nothing on the board or the clock has ended the game. */
static struct ruling by_record(const struct judge_context *context)
{
    const struct evidence *evidence = context->evidence;
    struct ruling ruling = as_recorded(context, GROUND_UNFINISHED);

    if (ruling.result == RESULT_NONE && evidence->is_in_play)
        return ruling;
    if (ruling.result == RESULT_NONE) {
        struct ruling settled = counts_standing(context);

        if (!is_ending(settled))
            settled = by_tablebase(context);
        return is_ending(settled) ? settled : ruling;
    }
    if (evidence->termination == TERMINATION_INTERRUPTED)
        return as_recorded(context, GROUND_RULING);
    if (ruling.result == RESULT_DRAW)
        return weigh_presumption(context, recorded_draw(context));
    if (evidence->termination == TERMINATION_ABANDONED)
        return as_recorded(context, context->line->count < 2 ? GROUND_FORFEIT : GROUND_ABANDONED);
    if (evidence->termination == TERMINATION_ILLEGAL_MOVE)
        return loss_by_illegal_move(context, ruling.player);
    return weigh_presumption(context, loss_by_resignation(context, ruling.player));
}

static struct ruling decide(const struct judge_context *context)
{
    const struct evidence *evidence = context->evidence;
    enum ground standing = standing_ground(evidence);

    if (standing != GROUND_UNFINISHED)
        return as_recorded(context, standing);

    size_t flagged = flag_ply(context);
    struct ruling claimed = stated_claim(context);
    struct ruling first = board_ending(context, MIN(flagged, context->line->count));

    /* A claim stops the clock, so it comes before a flag that falls on the same move. */
    if (evidence->claim.ply <= flagged)
        first = earlier_ending(first, claimed);
    if (is_ending(first))
        return first;
    if (flagged == NO_PLY)
        return by_record(context);
    if (evidence->flag.both)
        return ruling_of(GROUND_BOTH_FLAGS, RESULT_DRAW, flagged);
    return loss_on_time(context, evidence->flag.player, flagged);
}

bool judge_game(struct judge *judge, const struct evidence *evidence, struct ruling *out,
                const struct sink *sink)
{
    struct judge_context context = {judge, evidence, evidence->line, evidence->rules, sink};

    judge->repetitions.failed = judge->lacks_searcher = false;
    *out = decide(&context);
    ruling_cite(out, evidence->rules, evidence->line->start.game);
    return !judge->repetitions.failed && !judge->lacks_searcher;
}
