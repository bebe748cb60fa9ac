#include "lib/judge/dead.h"

#include "lib/base/array.h"

enum {
    COMPOSED_PLIES = 20
};

enum proof_effort dead_usual_effort(const struct line *line)
{
    const struct winning_ops *ops = line->start.game->ops->winning;

    return ops && line->count <= COMPOSED_PLIES && ops->looks_composed(&line->start)
               ? EFFORT_THOROUGH
               : EFFORT_ROUTINE;
}

bool dead_cannot_win(struct judge *judge, const struct position *pos, enum colour winner,
                     enum proof_effort effort)
{
    const struct winning_ops *ops = pos->game->ops->winning;

    if (effort == EFFORT_THOROUGH || (effort == EFFORT_ROUTINE && ops->is_doubtful(pos)))
        return judge_can_win(judge, pos, winner).answer == WIN_IMPOSSIBLE;

    void *searcher = judge_searcher(judge, ops);
    return searcher && ops->rule_out(searcher, pos, winner);
}

static bool lacks_material(const struct position *pos)
{
    const struct winning_ops *ops = pos->game->ops->winning;

    return ops->lacks_material(pos, WHITE) && ops->lacks_material(pos, BLACK);
}

static bool is_dead(const struct judge_context *context, const struct position *pos,
                    enum proof_effort effort)
{
    switch (context->rules->dead_position) {
    case DEAD_NO_MATE: {
        /* The side with more men is the likelier to settle the question at once. */
        enum colour first = position_count_pieces(pos, BLACK, ANY_PIECE) >
                                    position_count_pieces(pos, WHITE, ANY_PIECE)
                                ? BLACK
                                : WHITE;

        return dead_cannot_win(context->judge, pos, first, effort) &&
               dead_cannot_win(context->judge, pos, colour_other(first), effort);
    }
    case DEAD_NO_MATERIAL:
        return lacks_material(pos);
    case DEAD_MINOR_PIECES:
        return pos->game->ops->winning->has_only_minor_pieces(pos);
    default:
        return false;
    }
}

static bool is_dead_at(const struct judge_context *context, size_t ply, enum proof_effort effort)
{
    struct line_cursor cursor;

    if (ply == context->line->count)
        return is_dead(context, &context->line->end, effort);
    line_seek(&cursor, context->line, ply);
    return is_dead(context, &cursor.position, effort);
}

/* What is dead stays dead. Most games stop soon after, so the steps back start short. */
static size_t first_dead(const struct judge_context *context, size_t dead, enum proof_effort effort)
{
    size_t low = 0; /* all before it are alive */

    for (size_t step = 1; low < dead; step = MIN(2 * step, dead)) {
        size_t ply = dead - MIN(step, (dead - low + 1) / 2);

        if (is_dead_at(context, ply, effort))
            dead = ply;
        else
            low = ply + 1;
    }
    return dead;
}

struct ruling dead_find(const struct judge_context *context, size_t plies, enum proof_effort effort)
{
    struct line_cursor cursor;

    if (!context->line->start.game->ops->winning || !is_dead_at(context, plies, effort))
        return (struct ruling){0};
    plies = first_dead(context, first_dead(context, plies, EFFORT_QUICK), EFFORT_THOROUGH);
    line_seek(&cursor, context->line, plies);

    bool by_material =
        context->rules->dead_position != DEAD_NO_MATE || lacks_material(&cursor.position);
    return ruling_of(by_material ? GROUND_DEAD_MATERIAL : GROUND_DEAD_ANALYSIS, RESULT_DRAW, plies);
}
