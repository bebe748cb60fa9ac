#include "lib/repair/weigh.h"

#include <math.h>
#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/base/bits.h"

/* A piece that hangs for ten moves is one oddity, not ten: the moves' costs count only in part. */
static const double weight_of_play = 0.5;

/* What an explanation costs on paper that the search cannot find. */
static const cost_t unknown_slips = 21.0;

static const cost_t wrong_winner = 6.0;
static const cost_t winner_behind = 0.25; /* for each pawn or man */

static cost_t result_cost(const struct position *end, enum result result)
{
    static const int values[NO_PIECE] = {1, 3, 3, 5, 9, 0, 1, 2};
    enum ending ending = end->game->ops->ending(end);
    enum colour mover = position_turn(end).colour;
    enum result due =
        ending == ENDING_STALEMATE ? RESULT_DRAW : result_win_for(colour_other(mover));
    int lead = 0;

    if (result == RESULT_NONE)
        return 0;
    if (ending != ENDING_NONE)
        return result == due ? -2 : wrong_winner;
    for (enum piece piece = PAWN; piece < NO_PIECE; piece++)
        lead += values[piece] * (bits_count(end->game->ops->pieces(end, WHITE, piece)) -
                                 bits_count(end->game->ops->pieces(end, BLACK, piece)));

    int against = result == RESULT_WHITE_WINS   ? -lead
                  : result == RESULT_BLACK_WINS ? lead
                                                : abs(lead);
    return winner_behind * clamp(against - 2, 0, 8);
}

/* How much more the move costs than a usual one. */
static cost_t oddity(struct scales *scales, const struct page *page, size_t ply)
{
    const struct step *step = &page->steps[ply];
    struct move unknown = {.piece = NO_PIECE};
    struct scene scene = {&step->before, ply > 0 ? step[-1].move : unknown,
                          ply > 1 ? step[-2].move : unknown};

    return sense_cost(&scales->sense, &scene, step->move) - page->family->usual_move;
}

static size_t first_edited_ply(const struct contender *contender)
{
    return contender->version->edits[0].slip.ply;
}

static bool is_in_a_slip(const struct version *version, size_t ply)
{
    for (size_t i = 0; i < version->edit_count; i++)
        if (ply - version->edits[i].slip.ply < version->edits[i].slip.played)
            return true;
    return false;
}

static void weigh_at_sight(struct scales *scales, struct page *page, struct contender *c,
                           size_t from)
{
    size_t plies = page_trace(page, c->version);
    cost_t play = 0;

    c->game_key = 0;
    c->on_paper = c->version->cost + result_cost(&page->steps[plies].before, page->sheet->result);
    for (size_t ply = from; ply < plies; ply++) {
        const struct step *step = &page->steps[ply];

        c->game_key = random_mix(c->game_key + step->move.taken) + step->move.from +
                      (uint64_t)(step->move.to << 8 | step->move.becomes << 16);
        c->on_paper += page_spelling_cost(page, step);
        if (step->edited)
            play += oddity(scales, page, ply);
    }
    c->at_sight = c->on_paper + play;
}

/* False if it has given up, and `in_full` is a guess from the leader's play. */
static bool weigh_in_full(struct scales *scales, struct page *page, struct contender *c,
                          size_t from, const struct contender *leader)
{
    size_t plies = page_trace(page, c->version);
    cost_t play = 0;

    for (size_t ply = from; ply < plies; ply++) {
        play += oddity(scales, page, ply) * (is_in_a_slip(c->version, ply) ? 0.8 : weight_of_play);
        scales->trail[ply] = play;
        if (!leader)
            continue;

        cost_t behind = play - scales->leader[ply] + c->on_paper - leader->on_paper;
        if (behind > scales->margin) {
            c->in_full = leader->in_full + behind;
            return false;
        }
    }
    for (size_t ply = plies; ply < page->sheet->count + 2 * MAX_SLIPS; ply++)
        scales->trail[ply] = play;
    c->in_full = c->on_paper + play;
    return true;
}

/* Ties go to the version that was found first, so that the order is the same everywhere. */
static int compare(cost_t a, cost_t b, const struct contender *x, const struct contender *y)
{
    if (a != b)
        return a < b ? -1 : 1;
    return (x->version > y->version) - (x->version < y->version);
}

static int by_search(const void *a, const void *b)
{
    const struct contender *x = a;
    const struct contender *y = b;

    return compare(x->version->cost, y->version->cost, x, y);
}

static int by_sight(const void *a, const void *b)
{
    const struct contender *x = a;
    const struct contender *y = b;

    return compare(x->at_sight, y->at_sight, x, y);
}

static int by_chance(const void *a, const void *b)
{
    const struct contender *x = a;
    const struct contender *y = b;

    return compare(-x->chance, -y->chance, x, y);
}

/* Returns the first ply at which they may differ. */
static size_t line_up(struct scales *scales, const struct search *search, size_t most)
{
    size_t from = SIZE_MAX;

    scales->count = 0;
    for (size_t i = 0; i < search->found_count; i++)
        if (search->found[i].cost <= search->bound)
            scales->contenders[scales->count++] = (struct contender){&search->found[i]};
    qsort(scales->contenders, scales->count, sizeof(struct contender), by_search);
    scales->count = MIN(scales->count, most);
    for (size_t i = 0; i < scales->count; i++)
        from = MIN(from, first_edited_ply(&scales->contenders[i]));
    return from;
}

/* Whether no second contender is near enough to the first to be worth weighing. */
static bool is_alone(const struct scales *scales)
{
    return scales->count == 1 ||
           scales->contenders[1].at_sight > scales->contenders[0].at_sight + scales->margin;
}

static const struct contender *weigh_play(struct scales *scales, struct page *page, size_t from,
                                          size_t positions)
{
    const struct contender *leader = NULL;

    for (struct contender *c = scales->contenders; c < scales->contenders + scales->count; c++) {
        if (!leader && is_alone(scales)) {
            c->in_full = c->at_sight;
            leader = c;
        } else if (leader && (scales->sense.surveyed >= positions ||
                              c->at_sight > leader->at_sight + scales->margin)) {
            c->in_full = leader->in_full + fmax(c->at_sight - leader->at_sight, 0) + 2;
        } else if (weigh_in_full(scales, page, c, from, leader) &&
                   (!leader || c->in_full < leader->in_full)) {
            leader = c;
            memcpy(scales->leader, scales->trail,
                   (page->sheet->count + 2 * MAX_SLIPS) * sizeof(cost_t));
        }
    }
    return leader;
}

/* Versions with the same moves are one game, told in the way that is likeliest at sight. */
static void share_chances(struct scales *scales, const struct contender *leader)
{
    cost_t least = leader->in_full;
    double total = exp(leader->on_paper - unknown_slips);
    size_t kept = 0;

    for (size_t i = 0; i < scales->count; i++) {
        struct contender c = scales->contenders[i];
        double weight = exp(least - c.in_full);
        size_t twin = 0;

        while (twin < kept && scales->contenders[twin].game_key != c.game_key)
            twin++;
        if (twin == kept)
            scales->contenders[kept++] = c;
        scales->contenders[twin].chance += weight;
        total += weight;
    }
    scales->count = kept;
    for (size_t i = 0; i < kept; i++)
        scales->contenders[i].chance /= total;
    qsort(scales->contenders, kept, sizeof(struct contender), by_chance);
}

void scales_weigh(struct scales *scales, const struct search *search, size_t positions)
{
    size_t from = line_up(scales, search, positions / 4);

    if (scales->count == 0)
        return;
    scales->margin = search->limits.margin;
    sense_reset(&scales->sense);
    for (size_t i = 0; i < scales->count; i++)
        weigh_at_sight(scales, search->page, &scales->contenders[i], from);
    qsort(scales->contenders, scales->count, sizeof(struct contender), by_sight);
    share_chances(scales, weigh_play(scales, search->page, from, positions));
}
