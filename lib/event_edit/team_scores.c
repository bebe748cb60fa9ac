#include "lib/event_edit/team_scores.h"

#include "lib/pairing/team_results.h"

static bool is_ahead(const struct event_team *a, const struct event_team *b, bool by_games)
{
    if (a->match_points != b->match_points && (!by_games || a->game_points == b->game_points))
        return a->match_points > b->match_points;
    return a->game_points > b->game_points;
}

/* A team that had no rank gets none. Teams that are level on both scores share a rank. */
static void rank_teams(struct event *event, bool by_games)
{
    for (struct event_team *team = event->teams; team < event->teams + event->team_count; team++) {
        int ahead = 0;

        for (size_t i = 0; team->rank && i < event->team_count; i++)
            ahead += is_ahead(&event->teams[i], team, by_games);
        team->rank = team->rank ? ahead + 1 : 0;
    }
}

void team_scores_update(struct event *event)
{
    struct team_results *results = team_results_new(event);
    int paired = event_paired_rounds(event);

    event->failed |= !results;
    for (size_t i = 0; results && i < event->team_count; i++) {
        struct event_team *team = &event->teams[i];
        struct team_totals totals = team_results_totals(results, team->number, paired);

        team->match_points = totals.match_points;
        team->game_points = totals.game_points;
    }
    if (results)
        rank_teams(event, results->ranks_by_games);
    team_results_free(results);
}
