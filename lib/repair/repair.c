#include "lib/repair/repair.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/repair/candidates.h"

static const double clear_chance = 0.97;

static const struct {
    struct search_limits search;
    size_t positions;
} budgets[] = {
    [REPAIR_QUICK] = {{.nodes = 20000, .slips = 1, .margin = 4}, 160},
    [REPAIR_THOROUGH] = {{.nodes = 600000, .slips = MAX_SLIPS, .margin = 12}, 3000},
};

struct repairer {
    struct parsed_scoresheet parsed;
    struct repair_search search;
    struct candidate_list list;
    struct suggestions suggestions;
    struct move moves[MAX_SUGGESTIONS][MAX_PLIES];
};

bool repair_is_supported(const struct game *game)
{
    return repair_model_of(game) != NULL;
}

struct repairer *repairer_new(void)
{
    return calloc(1, sizeof(struct repairer));
}

void repairer_free(struct repairer *repairer)
{
    if (repairer)
        buffer_free(&repairer->parsed.spelling);
    free(repairer);
}

static void add_suggestion(struct repairer *r, const struct repair_candidate *candidate)
{
    struct move *moves = r->moves[r->suggestions.count];
    struct suggestion *suggestion = &r->suggestions.items[r->suggestions.count++];

    *suggestion = (struct suggestion){
        .slip_count = candidate->version->edit_count,
        .moves = moves,
        .move_count = scoresheet_trace(&r->parsed, candidate->version),
        .chance = candidate->chance,
        .misfit = candidate->written_cost,
    };
    for (size_t i = 0; i < suggestion->slip_count; i++)
        suggestion->slips[i] = candidate->version->edits[i].slip;
    for (size_t i = 0; i < suggestion->move_count; i++)
        moves[i] = r->parsed.steps[i].move;
}

/* A move that was really played against the rules can often be explained away by a guess. */
static bool is_clear(const struct repair_candidate *best)
{
    for (size_t i = 0; i < best->version->edit_count; i++)
        if (best->version->edits[i].is_guess)
            return false;
    return best->chance >= clear_chance;
}

const struct suggestions *repair_suggest(struct repairer *repairer, const struct scoresheet *sheet,
                                         enum repair_effort effort)
{
    struct suggestions *out = &repairer->suggestions;

    out->count = 0;
    out->clear = false;
    if (!repair_is_supported(sheet->start.game) || sheet->count > MAX_SHEET_ENTRIES)
        return out;

    struct sheet_version written = scoresheet_open(&repairer->parsed, sheet);
    if (written.reach == sheet->count)
        return out;
    search_run(&repairer->search, &repairer->parsed, &written, budgets[effort].search);
    candidates_rank(&repairer->list, &repairer->search, budgets[effort].positions);
    for (size_t i = 0; i < MIN(repairer->list.count, (size_t)MAX_SUGGESTIONS); i++)
        add_suggestion(repairer, &repairer->list.candidates[i]);
    out->clear = effort == REPAIR_THOROUGH && out->count && is_clear(&repairer->list.candidates[0]);
    return out;
}
