#include "lib/standings/team_players.h"

#include <stdlib.h>

MESSAGE(MSG_PLAYED_FOR_TWO_TEAMS,
        "{name} has played for {team} in round {round}, and for {other} in round {other_round}");

static int by_player_and_team(const void *left, const void *right)
{
    const struct team_board *a = left, *b = right;

    if (a->player != b->player)
        return a->player < b->player ? -1 : 1;
    return a->team != b->team ? a->team - b->team : a->result.round - b->result.round;
}

/* Board numbers may run on through the hall: then only their order counts. */
struct team_board *team_players_games(const struct team_boards *list, size_t *count)
{
    struct team_board *played = calloc(list->board_count + 1, sizeof(*played));

    *count = 0;
    if (!played)
        return NULL;
    for (size_t at = 0, length; at < list->board_count; at += length) {
        const struct team_board *match = &list->boards[at];

        length = team_boards_match_length(list, at, match);

        bool is_numbered = match->board && (match->board < 2 || (size_t)match->board <= length ||
                                            match[length - 1].is_remainder);
        for (size_t i = 0; i < length; i++) {
            if (!match[i].player || !round_result_is_played(&match[i].result))
                continue;
            played[*count] = match[i];
            played[(*count)++].board = is_numbered ? match[i].board : (int)i + 1;
        }
    }
    qsort(played, *count, sizeof(*played), by_player_and_team);
    return played;
}

void team_players_warn_of_two_teams(const struct team_boards *list, const struct sink *sink)
{
    size_t count;
    struct team_board *played = team_players_games(list, &count);

    if (!played)
        sink_out_of_memory(sink);
    for (size_t i = 1; played && i < count; i++) {
        const struct team_board *a = &played[i - 1], *b = &played[i];

        if (a->player == b->player && a->team != b->team)
            sink_report(sink, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, (struct place){0},
                        MSG_PLAYED_FOR_TWO_TEAMS, a->player->name, list->teams[a->team].name,
                        a->result.round, list->teams[b->team].name, b->result.round);
    }
    free(played);
}
