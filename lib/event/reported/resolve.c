/* Once all reported games are read: identifies the players, and merges the reports of one game. */
#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/event/reported/merge_reports.h"
#include "lib/event/reported/reported_matches.h"
#include "lib/event/reported/result_order.h"

enum {
    MAX_COMPARED =
        32 /* how many similar items an item is compared with; this keeps the time linear */
};

static int compare(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

/* A game that names no event may belong to any. The same name in another year is another event. */
static bool events_agree(const struct reported_game *a, const struct reported_game *b)
{
    return (a->event == b->event || !*a->event || !*b->event) &&
           (a->year == b->year || !a->year || !b->year);
}

/* One side of a game. */
struct appearance {
    const struct reported_game *game;
    int spelling, family, opponents_family;
};

static int by_family_and_round(const void *left, const void *right)
{
    const struct appearance *a = left, *b = right;
    int order = compare(a->family, b->family);

    order = order ? order : compare(a->game->round, b->game->round);
    order = order ? order : strcmp(a->game->event, b->game->event);
    return order ? order : compare(a->game - b->game, 0);
}

/* Those of spellings that have relatives. `out` may be NULL, to count them. */
static size_t list_appearances(const struct reported_games *reported, const bool *has_relatives,
                               struct appearance *out)
{
    const struct spelling *spellings = reported->roster.spellings;
    size_t count = 0;

    for (size_t i = 0; i < reported->game_count; i++) {
        const struct reported_game *game = &reported->games[i];

        for (enum colour colour = WHITE; colour <= BLACK && game->round; colour++) {
            int own = game->result.players[colour],
                other = game->result.players[colour_other(colour)];

            if (own == NOBODY || !has_relatives[spellings[own].group])
                continue;
            if (out)
                out[count] = (struct appearance){game, own, spellings[own].group,
                                                 other == NOBODY ? NOBODY : spellings[other].group};
            count++;
        }
    }
    return count;
}

static void separate_simultaneous_players(struct roster *roster, struct appearance *all,
                                          size_t count)
{
    qsort(all, count, sizeof(*all), by_family_and_round);
    for (size_t i = 1; i < count; i++) {
        const struct appearance *a = &all[i];

        for (size_t back = 1; back <= MIN(i, (size_t)MAX_COMPARED); back++) {
            const struct appearance *b = a - back;

            if (a->family != b->family || a->game->round != b->game->round)
                break;
            if (a->spelling != b->spelling && a->opponents_family != b->opponents_family &&
                events_agree(a->game, b->game) && a->game->section == b->game->section)
                roster_keep_apart(roster, a->spelling, b->spelling);
        }
    }
}

/* Nobody has two opponents in one round. */
static bool find_distinct_players(struct reported_games *reported)
{
    bool *has_relatives = calloc(reported->roster.count + 1, sizeof(*has_relatives));

    if (!has_relatives)
        return false;
    for (int i = 0; i < (int)reported->roster.count; i++)
        has_relatives[reported->roster.spellings[i].group] |=
            reported->roster.spellings[i].group != i;

    size_t count = list_appearances(reported, has_relatives, NULL);
    struct appearance *all = calloc(count + 1, sizeof(*all));
    bool found = all != NULL;
    if (all)
        separate_simultaneous_players(&reported->roster, all,
                                      list_appearances(reported, has_relatives, all));
    free(all);
    free(has_relatives);
    return found;
}

static void drop_stage_games(struct reported_games *reported)
{
    for (size_t i = 0; i < reported->game_count; i++)
        if (reported->games[i].stage)
            reported_games_drop(reported, &reported->games[i], DROPPED_STAGE);
}

bool reported_games_resolve(struct reported_games *reported, const struct scoring *given,
                            const struct sink *sink)
{
    result_order_settle(reported, given);
    drop_stage_games(reported);
    reported_matches_settle_rows(reported);
    if (!reported_matches_share_rounds(reported))
        return false;
    roster_name_numbers(&reported->roster, sink);
    roster_group_similar(&reported->roster);
    if (reported->roster.failed || !find_distinct_players(reported))
        return false;
    roster_identify(&reported->roster, sink);
    if (reported->roster.failed || !merge_reports(reported, sink) ||
        !reported_matches_merge_scores(reported, sink))
        return false;
    scorings_complete(reported->scorings, reported->scoring_count);
    for (size_t i = 0; i < reported->game_count; i++) {
        if (!reported->games[i].dropped && !reported_games_count(reported, &reported->games[i]))
            return false;
    }
    return true;
}
