#include "lib/repair/repair.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/repair/weigh.h"

static const double clear_chance = 0.97;

static const struct {
    struct search_limits search;
    size_t positions;
} budgets[] = {
    [REPAIR_QUICK] = {{.nodes = 20000, .slips = 1, .margin = 4}, 160},
    [REPAIR_THOROUGH] = {{.nodes = 600000, .slips = MAX_SLIPS, .margin = 12}, 3000},
};

struct repairer {
    struct page page;
    struct search search;
    struct scales scales;
    struct suggestions suggestions;
    struct move moves[MAX_SUGGESTIONS][MAX_PLIES];
};

struct repairer *repairer_new(void)
{
    return calloc(1, sizeof(struct repairer));
}

void repairer_free(struct repairer *repairer)
{
    if (repairer)
        buffer_free(&repairer->page.spelling);
    free(repairer);
}

static void add_suggestion(struct repairer *r, const struct contender *contender)
{
    struct move *moves = r->moves[r->suggestions.count];
    struct suggestion *suggestion = &r->suggestions.items[r->suggestions.count++];

    *suggestion = (struct suggestion){
        .slip_count = contender->version->edit_count,
        .moves = moves,
        .move_count = page_trace(&r->page, contender->version),
        .chance = contender->chance,
    };
    for (size_t i = 0; i < suggestion->slip_count; i++)
        suggestion->slips[i] = contender->version->edits[i].slip;
    for (size_t i = 0; i < suggestion->move_count; i++)
        moves[i] = r->page.steps[i].move;
}

/* A move that was really played against the rules can often be explained away by a guess. */
static bool is_clear(const struct contender *best)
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
    if (sheet->start.game->irregular_turns || sheet->count > MAX_SHEET_ENTRIES)
        return out;

    struct version written = page_open(&repairer->page, sheet);
    if (written.reach == sheet->count)
        return out;
    search_run(&repairer->search, &repairer->page, &written, budgets[effort].search);
    scales_weigh(&repairer->scales, &repairer->search, budgets[effort].positions);
    for (size_t i = 0; i < MIN(repairer->scales.count, (size_t)MAX_SUGGESTIONS); i++)
        add_suggestion(repairer, &repairer->scales.contenders[i]);
    out->clear =
        effort == REPAIR_THOROUGH && out->count && is_clear(&repairer->scales.contenders[0]);
    return out;
}
