#include "lib/judge/counts.h"

#include "lib/base/array.h"
#include "lib/judge/endgame.h"

MESSAGE(MSG_LIMIT_AWAITS_CAPTURE, "the endgame's moves have run out and a draw may be claimed, but "
                                  "a capture is due: an arbiter must say whether the win is plain");

enum {
    FIVEFOLD = 5,
    SEVENTY_FIVE_MOVES_PLIES = 150,
    PROGRESS = MOVE_CAPTURE | MOVE_ADVANCE,
};

/* The first ply, up to `plies`, that ends `length` in a row with none of the flags `breaks`. */
static size_t find_run(const struct line *line, size_t plies, unsigned breaks, size_t head_start,
                       size_t length)
{
    size_t start = 0, end = length - MIN(head_start, length);

    while (end <= plies) {
        size_t back = end;

        while (back > start && !(line->moves[back - 1].flags & breaks))
            back--;
        if (back == start)
            return end;
        start = end;
        end = back + length;
    }
    return NO_PLY;
}

static struct ruling repetition(const struct judge_context *context, size_t from, size_t to,
                                int times)
{
    size_t ply = repetition_find(&context->judge->repetitions, context->line, from, to, times);

    if (ply == NO_PLY)
        return (struct ruling){0};
    return counted_draw(times >= FIVEFOLD ? GROUND_FIVEFOLD : GROUND_THREEFOLD, ply, times);
}

static struct ruling move_count(const struct judge_context *context, size_t ply)
{
    int length = context->rules->move_draw_plies;

    if (ply == NO_PLY)
        return (struct ruling){0};
    return counted_draw(length >= SEVENTY_FIVE_MOVES_PLIES ? GROUND_SEVENTY_FIVE_MOVES
                                                           : GROUND_FIFTY_MOVES,
                        ply, length);
}

static bool has_move_count(const struct judge_context *context)
{
    return context->rules->move_draw_plies &&
           context->line->start.game->draw_counts & COUNT_REVERSIBLE_PLIES;
}

static bool counts_end_the_game(const struct judge_context *context)
{
    const struct control *control = context->evidence->control;

    if (context->rules->counted_draws == COUNTED_IF_LIVE)
        return !control || !control_is_correspondence(control);
    return context->rules->counted_draws == COUNTED_AUTOMATIC;
}

static struct ruling quiet_plies(const struct judge_context *context, size_t plies)
{
    int length = context->rules->quiet_plies;
    size_t ply =
        length ? find_run(context->line, plies, MOVE_CAPTURE | MOVE_PROMOTION, 0, (size_t)length)
               : NO_PLY;

    return ply == NO_PLY ? (struct ruling){0} : counted_draw(GROUND_QUIET_PLIES, ply, length);
}

struct ruling counts_automatic(const struct judge_context *context, size_t plies)
{
    const struct line *line = context->line;
    struct ruling first = quiet_plies(context, plies);

    if (!counts_end_the_game(context))
        return first;
    if (has_move_count(context)) {
        size_t ply = find_run(line, plies, PROGRESS, position_turn(&line->start).reversible_plies,
                              (size_t)context->rules->move_draw_plies);

        first = earlier_ending(move_count(context, ply), first);
    }
    return earlier_ending(repetition(context, 0, plies, context->rules->repetition_draw), first);
}

static size_t last_progress(const struct line *line)
{
    size_t ply = line->count;

    while (ply > 0 && !(line->moves[ply - 1].flags & PROGRESS))
        ply--;
    return ply;
}

static struct ruling declared(const struct judge_context *context)
{
    const struct line *line = context->line;
    size_t length = (size_t)context->rules->move_draw_plies;
    size_t counted = position_turn(&line->end).reversible_plies;
    struct ruling first =
        repetition(context, last_progress(line), line->count, context->rules->repetition_draw);

    if (!has_move_count(context) || counted < length)
        return first;
    return earlier_ending(first,
                          move_count(context, line->count - MIN(counted - length, line->count)));
}

struct ruling counts_standing(const struct judge_context *context)
{
    const struct line *line = context->line;
    struct ruling first = {0};

    if (context->rules->counted_draws == COUNTED_DECLARED)
        first = declared(context);
    if (!(line->start.game->draw_counts & COUNT_ENDGAME_LIMITS))
        return first;

    struct endgame_limit limit =
        endgame_limit(line, context->rules->draughts_draws, line->count, NULL);
    first = earlier_ending(first, repetition(context, last_progress(line), line->count,
                                             context->rules->repetition_claim));
    if (limit.state == LIMIT_RUN_OUT)
        return earlier_ending(first, counted_draw(limit.ground, limit.ply, limit.count));
    if (limit.state == LIMIT_CAPTURE_DUE && !is_ending(first))
        sink_report(context->sink, SEVERITY_NOTE, FINDING_UNDECIDED,
                    (struct place){.ply = limit.ply}, MSG_LIMIT_AWAITS_CAPTURE);
    return first;
}
