#include "lib/repair/candidates.h"

#include <math.h>
#include <stdlib.h>

#include "lib/base/array.h"

/* A piece that hangs for ten moves is one mistake, not ten: the moves' costs count only in part. */
static const double weight_of_play = 0.5;

/* The written cost of an explanation that the search cannot find. */
static const cost_t unknown_slips = 21.0;

static const cost_t wrong_winner = 6.0;
static const cost_t winner_behind = 0.25; /* for each pawn or man */

static cost_t result_cost(const struct position *end, enum result result)
{
    static const int values[NO_PIECE] = {1, 3, 3, 5, 9, 0, 1, 2};
    struct board_result due = position_result(end);
    int lead = 0;

    if (result == RESULT_NONE)
        return 0;
    if (due.ending != ENDING_NONE)
        return result == due.result ? -2 : wrong_winner;
    for (enum piece piece = end->game->first_piece; piece <= end->game->last_piece; piece++)
        lead += values[piece] * (position_count_pieces(end, WHITE, piece) -
                                 position_count_pieces(end, BLACK, piece));

    int against = result == RESULT_WHITE_WINS   ? -lead
                  : result == RESULT_BLACK_WINS ? lead
                                                : abs(lead);
    return winner_behind * clamp(against - 2, 0, 8);
}

/* How much more the move costs than a usual one. */
static cost_t excess_cost(struct candidate_list *list, const struct parsed_scoresheet *parsed,
                          size_t ply)
{
    const struct traced_move *step = &parsed->steps[ply];
    struct move unknown = {.piece = NO_PIECE};
    struct move_context context = {&step->before, ply > 0 ? step[-1].move : unknown,
                                   ply > 1 ? step[-2].move : unknown};

    return move_prior_cost(&list->prior, &context, step->move) - parsed->model->usual_move;
}

static size_t first_edited_ply(const struct repair_candidate *candidate)
{
    return candidate->version->edits[0].slip.ply;
}

static bool is_in_a_slip(const struct sheet_version *version, size_t ply)
{
    for (size_t i = 0; i < version->edit_count; i++)
        if (ply - version->edits[i].slip.ply < version->edits[i].slip.played)
            return true;
    return false;
}

static void estimate_quickly(struct candidate_list *list, struct parsed_scoresheet *parsed,
                             struct repair_candidate *c, size_t from)
{
    size_t plies = scoresheet_trace(parsed, c->version);
    cost_t play = 0;

    c->game_key = 0;
    c->written_cost =
        c->version->cost + result_cost(&parsed->steps[plies].before, parsed->sheet->result);
    for (size_t ply = from; ply < plies; ply++) {
        const struct traced_move *step = &parsed->steps[ply];

        c->game_key = random_mix(c->game_key) + move_hash(step->move);
        c->written_cost += scoresheet_spelling_cost(parsed, step);
        if (step->edited)
            play += excess_cost(list, parsed, ply);
    }
    c->quick_cost = c->written_cost + play;
}

/* False if it has given up, and `full_cost` is a guess from the leader's play. */
static bool estimate_fully(struct candidate_list *list, struct parsed_scoresheet *parsed,
                           struct repair_candidate *c, size_t from,
                           const struct repair_candidate *leader)
{
    size_t plies = scoresheet_trace(parsed, c->version);
    cost_t play = 0;

    for (size_t ply = from; ply < plies; ply++) {
        play +=
            excess_cost(list, parsed, ply) * (is_in_a_slip(c->version, ply) ? 0.8 : weight_of_play);
        list->play_costs[ply] = play;
        if (!leader)
            continue;

        cost_t behind = play - list->leader[ply] + c->written_cost - leader->written_cost;
        if (behind > list->margin) {
            c->full_cost = leader->full_cost + behind;
            return false;
        }
    }
    for (size_t ply = plies; ply < parsed->sheet->count + 2 * MAX_SLIPS; ply++)
        list->play_costs[ply] = play;
    c->full_cost = c->written_cost + play;
    return true;
}

/* Ties go to the version that was found first, so that the order is the same everywhere. */
static int compare(cost_t a, cost_t b, const struct repair_candidate *x,
                   const struct repair_candidate *y)
{
    if (a != b)
        return a < b ? -1 : 1;
    return (x->version > y->version) - (x->version < y->version);
}

static int by_search(const void *a, const void *b)
{
    const struct repair_candidate *x = a;
    const struct repair_candidate *y = b;

    return compare(x->version->cost, y->version->cost, x, y);
}

static int by_quick_cost(const void *a, const void *b)
{
    const struct repair_candidate *x = a;
    const struct repair_candidate *y = b;

    return compare(x->quick_cost, y->quick_cost, x, y);
}

static int by_chance(const void *a, const void *b)
{
    const struct repair_candidate *x = a;
    const struct repair_candidate *y = b;

    return compare(-x->chance, -y->chance, x, y);
}

/* Returns the first ply at which they may differ. */
static size_t collect_candidates(struct candidate_list *list, const struct repair_search *search,
                                 size_t most)
{
    size_t from = SIZE_MAX;

    list->count = 0;
    for (size_t i = 0; i < search->found_count; i++)
        if (search->found[i].cost <= search->bound)
            list->candidates[list->count++] = (struct repair_candidate){&search->found[i]};
    qsort(list->candidates, list->count, sizeof(struct repair_candidate), by_search);
    list->count = MIN(list->count, most);
    for (size_t i = 0; i < list->count; i++)
        from = MIN(from, first_edited_ply(&list->candidates[i]));
    return from;
}

/* Whether no second candidate is near enough to the first to be worth weighing. */
static bool is_alone(const struct candidate_list *list)
{
    return list->count == 1 ||
           list->candidates[1].quick_cost > list->candidates[0].quick_cost + list->margin;
}

static const struct repair_candidate *estimate_all(struct candidate_list *list,
                                                   struct parsed_scoresheet *parsed, size_t from,
                                                   size_t positions)
{
    const struct repair_candidate *leader = NULL;

    for (struct repair_candidate *c = list->candidates; c < list->candidates + list->count; c++) {
        if (!leader && is_alone(list)) {
            c->full_cost = c->quick_cost;
            leader = c;
        } else if (leader && (list->prior.evaluated >= positions ||
                              c->quick_cost > leader->quick_cost + list->margin)) {
            c->full_cost = leader->full_cost + fmax(c->quick_cost - leader->quick_cost, 0) + 2;
        } else if (estimate_fully(list, parsed, c, from, leader) &&
                   (!leader || c->full_cost < leader->full_cost)) {
            leader = c;
            memcpy(list->leader, list->play_costs,
                   (parsed->sheet->count + 2 * MAX_SLIPS) * sizeof(cost_t));
        }
    }
    return leader;
}

/* Versions with the same moves are one game, described by the one with the least quick cost. */
static void share_chances(struct candidate_list *list, const struct repair_candidate *leader)
{
    cost_t least = leader->full_cost;
    double total = exp(leader->written_cost - unknown_slips);
    size_t kept = 0;

    for (size_t i = 0; i < list->count; i++) {
        struct repair_candidate c = list->candidates[i];
        double weight = exp(least - c.full_cost);
        size_t twin = 0;

        while (twin < kept && list->candidates[twin].game_key != c.game_key)
            twin++;
        if (twin == kept)
            list->candidates[kept++] = c;
        list->candidates[twin].chance += weight;
        total += weight;
    }
    list->count = kept;
    for (size_t i = 0; i < kept; i++)
        list->candidates[i].chance /= total;
    qsort(list->candidates, kept, sizeof(struct repair_candidate), by_chance);
}

void candidates_rank(struct candidate_list *list, const struct repair_search *search,
                     size_t positions)
{
    size_t from = collect_candidates(list, search, positions / 4);

    if (list->count == 0)
        return;
    list->margin = search->limits.margin;
    move_prior_reset(&list->prior);
    for (size_t i = 0; i < list->count; i++)
        estimate_quickly(list, search->parsed, &list->candidates[i], from);
    qsort(list->candidates, list->count, sizeof(struct repair_candidate), by_quick_cost);
    share_chances(list, estimate_all(list, search->parsed, from, positions));
}
