#include "lib/game/chess/winning.h"

#include "lib/game/chess/fen.h"
#include "lib/game/chess/mate/forced.h"
#include "lib/game/chess/mate/mate.h"

static void *searcher_new(void)
{
    return mate_searcher_new();
}

static void searcher_free(void *searcher)
{
    mate_searcher_free(searcher);
}

static struct win_verdict decide(void *searcher, const struct position *pos, enum colour winner,
                                 uint64_t budget_nodes)
{
    static const enum win_answer answers[] = {[MATE_UNDECIDED] = WIN_UNDECIDED,
                                              [MATE_POSSIBLE] = WIN_POSSIBLE,
                                              [MATE_IMPOSSIBLE] = WIN_IMPOSSIBLE};
    struct mate_verdict verdict = mate_decide(searcher, &pos->chess, winner, budget_nodes);

    return (struct win_verdict){answers[verdict.answer], verdict.line, verdict.plies};
}

static bool rule_out(void *searcher, const struct position *pos, enum colour winner)
{
    return mate_rule_out(searcher, &pos->chess, winner) != MATE_PROOF_NONE;
}

static bool is_doubtful(const struct position *pos)
{
    return mate_is_doubtful(&pos->chess);
}

static bool looks_composed(const struct position *start)
{
    return start->chess.by_piece[PAWN] != chess_start.by_piece[PAWN];
}

static bool is_forced(const struct position *pos, enum colour winner, uint64_t budget_nodes,
                      int *searched_moves)
{
    return mate_is_forced(&pos->chess, winner, budget_nodes, searched_moves);
}

static bool lacks_material(const struct position *pos, enum colour winner)
{
    return mate_lacks_material(&pos->chess, winner);
}

static enum winning_material material(const struct position *pos, enum colour winner)
{
    const struct chess *b = &pos->chess;
    uint64_t men = b->by_colour[winner] & ~b->by_piece[KING];

    if (!men)
        return MATERIAL_BARE_KING;
    if (!bits_several(men) && men & (b->by_piece[KNIGHT] | b->by_piece[BISHOP]))
        return MATERIAL_ONE_MINOR;
    if (!(men & ~b->by_piece[KNIGHT]) && !b->by_piece[PAWN] && bits_count(men) == 2)
        return MATERIAL_TWO_KNIGHTS;
    return MATERIAL_MORE;
}

static bool has_only_minor_pieces(const struct position *pos)
{
    const struct chess *b = &pos->chess;
    uint64_t men = chess_occupied(b) & ~b->by_piece[KING];
    uint64_t white = men & b->by_colour[WHITE], black = men & b->by_colour[BLACK];

    if (men & ~(b->by_piece[KNIGHT] | b->by_piece[BISHOP]))
        return false;
    if (!bits_several(white) && !bits_several(black))
        return true;
    return !(white && black) && men == b->by_piece[KNIGHT] && bits_count(men) == 2;
}

const struct winning_ops chess_winning_ops = {
    .searcher_new = searcher_new,
    .searcher_free = searcher_free,
    .decide = decide,
    .rule_out = rule_out,
    .is_doubtful = is_doubtful,
    .looks_composed = looks_composed,
    .is_forced = is_forced,
    .lacks_material = lacks_material,
    .material = material,
    .has_only_minor_pieces = has_only_minor_pieces,
};
