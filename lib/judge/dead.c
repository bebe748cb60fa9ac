#include "lib/judge/dead.h"

#include "lib/base/array.h"

#define OPENING_PAWNS UINT64_C(0x00ff00000000ff00)

enum {
    COMPOSED_PLIES = 20
};

enum proof_effort usual_effort(const struct line *line)
{
    const struct chess *start = line->count <= COMPOSED_PLIES ? position_chess(&line->start) : NULL;

    return start && start->by_piece[PAWN] != OPENING_PAWNS ? EFFORT_THOROUGH : EFFORT_ROUTINE;
}

bool cannot_mate(struct judge *judge, const struct chess *b, enum colour winner,
                 enum proof_effort effort)
{
    if (effort == EFFORT_QUICK || (effort == EFFORT_ROUTINE && !mate_is_doubtful(b)))
        return mate_rule_out(judge->searcher, b, winner) != MATE_PROOF_NONE;
    return judge_can_mate(judge, b, winner).answer == MATE_IMPOSSIBLE;
}

static bool lacks_material(const struct chess *b)
{
    return mate_lacks_material(b, WHITE) && mate_lacks_material(b, BLACK);
}

/* At most a minor piece each, or two knights against a bare king. */
static bool has_only_minor_pieces(const struct chess *b)
{
    uint64_t men = chess_occupied(b) & ~b->by_piece[KING];
    uint64_t white = men & b->by_colour[WHITE], black = men & b->by_colour[BLACK];

    if (men & ~(b->by_piece[KNIGHT] | b->by_piece[BISHOP]))
        return false;
    if (!bits_several(white) && !bits_several(black))
        return true;
    return !(white && black) && men == b->by_piece[KNIGHT] && bits_count(men) == 2;
}

static bool is_dead(const struct judge_context *context, const struct chess *b,
                    enum proof_effort effort)
{
    switch (context->rules->dead_position) {
    case DEAD_NO_MATE: {
        /* The side with more men is the likelier to settle the question at once. */
        enum colour first =
            bits_count(b->by_colour[BLACK]) > bits_count(b->by_colour[WHITE]) ? BLACK : WHITE;

        return cannot_mate(context->judge, b, first, effort) &&
               cannot_mate(context->judge, b, colour_other(first), effort);
    }
    case DEAD_NO_MATERIAL:
        return lacks_material(b);
    case DEAD_MINOR_PIECES:
        return has_only_minor_pieces(b);
    default:
        return false;
    }
}

static bool is_dead_at(const struct judge_context *context, size_t ply, enum proof_effort effort)
{
    struct line_cursor cursor;

    if (ply == context->line->count)
        return is_dead(context, position_chess(&context->line->end), effort);
    line_seek(&cursor, context->line, ply);
    return is_dead(context, position_chess(&cursor.position), effort);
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

    if (!position_chess(&context->line->start) || !is_dead_at(context, plies, effort))
        return (struct ruling){0};
    plies = first_dead(context, first_dead(context, plies, EFFORT_QUICK), EFFORT_THOROUGH);
    line_seek(&cursor, context->line, plies);

    bool by_material = context->rules->dead_position != DEAD_NO_MATE ||
                       lacks_material(position_chess(&cursor.position));
    return ruling_of(by_material ? GROUND_DEAD_MATERIAL : GROUND_DEAD_ANALYSIS, RESULT_DRAW, plies);
}
