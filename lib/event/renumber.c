#include "lib/event/renumber.h"

#include <stdlib.h>

#include "lib/event/round_index.h"

void renumbering_apply(const struct renumbering *renumbering, int *number)
{
    if (*number)
        *number = renumbering->new_number(*number, renumbering->context);
}

static void renumber_list(const struct renumbering *renumbering, struct number_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        renumbering_apply(renumbering, &list->numbers[i]);
}

static int by_number(const void *left, const void *right)
{
    return ((const struct player *)left)->number - ((const struct player *)right)->number;
}

static int by_player(const void *left, const void *right)
{
    return ((const struct paired_score *)left)->player -
           ((const struct paired_score *)right)->player;
}

static void sort_players(struct event *event)
{
    for (size_t i = 1; i < event->player_count; i++) {
        if (event->players[i - 1].number <= event->players[i].number)
            continue;
        qsort(event->players, event->player_count, sizeof(*event->players), by_number);
        return;
    }
}

static void renumber_round(const struct renumbering *renumbering, struct event_round *round)
{
    struct round_pairings *pairings = &round->of[renumbering->type];
    bool of_players = renumbering->type == COMPETITOR_PLAYER;

    for (enum colour side = WHITE; side <= BLACK; side++) {
        for (size_t i = 0; i < pairings->match_count; i++)
            renumbering_apply(renumbering, &pairings->matches[i].competitors[side]);
        for (size_t i = 0; of_players && i < round->game_count; i++)
            renumbering_apply(renumbering, &round->games[i].players[side]);
    }
    for (size_t i = 0; i < pairings->bye_count; i++)
        renumbering_apply(renumbering, &pairings->byes[i].competitor);
    for (size_t i = 0; of_players && i < round->paired_score_count; i++)
        renumbering_apply(renumbering, &round->paired_scores[i].player);
    if (round->paired_score_count)
        qsort(round->paired_scores, round->paired_score_count, sizeof(*round->paired_scores),
              by_player);
    for (size_t i = 0; i < round->lineup_count; i++) {
        if (of_players)
            renumber_list(renumbering, &round->lineups[i].players);
        else
            renumbering_apply(renumbering, &round->lineups[i].team);
    }
}

static void renumber_play_off(const struct renumbering *renumbering, struct play_off *play_off)
{
    for (int i = 0; i < play_off->player_count; i++)
        renumbering_apply(renumbering, &play_off->players[i]);
    for (size_t i = 0; i < play_off->game_count; i++)
        for (enum colour side = WHITE; side <= BLACK; side++)
            renumbering_apply(renumbering, &play_off->games[i].game.players[side]);
}

/* Virtual points, forbidden pairs and adjustments. In a team event they name teams. */
static void renumber_rules(const struct renumbering *renumbering, struct event *event)
{
    for (size_t i = 0; i < event->acceleration_count; i++) {
        struct acceleration *a = &event->accelerations[i];
        int before_first = a->first_player - 1;

        renumbering_apply(renumbering, &before_first);
        a->first_player = before_first + 1;
        renumbering_apply(renumbering, &a->last_player);
    }
    for (size_t i = 0; i < event->forbidden_count; i++)
        renumber_list(renumbering, &event->forbidden[i].players);
    for (size_t i = 0; i < event->adjustment_count; i++)
        renumber_list(renumbering, &event->adjustments[i].who);
}

bool event_renumber(struct event *event, const struct renumbering *renumbering)
{
    bool of_players = renumbering->type == COMPETITOR_PLAYER;

    for (size_t i = 0; of_players && i < event->player_count; i++)
        renumbering_apply(renumbering, &event->players[i].number);
    sort_players(event);
    for (size_t i = 0; i < event->team_count; i++) {
        if (of_players)
            renumber_list(renumbering, &event->teams[i].players);
        else
            renumbering_apply(renumbering, &event->teams[i].number);
    }
    for (size_t i = 0; i < event->round_count; i++)
        renumber_round(renumbering, &event->rounds[i]);
    for (size_t i = 0; of_players && i < event->play_off_count; i++)
        renumber_play_off(renumbering, &event->play_offs[i]);
    if (of_players != event_is_for_teams(event))
        renumber_rules(renumbering, event);
    if (event->source)
        event->source->ops->renumber(event->source, renumbering);
    return round_index_rebuild(event) || event_out_of_memory(event);
}
