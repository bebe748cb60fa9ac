#include "lib/event/round_index.h"

#include <stdlib.h>

#include "lib/event/append.h"

bool round_index_reserve(struct event *event, int round, int number)
{
    while (!event->index || event->index_count <= (size_t)number)
        if (!APPEND(event->index, event->index_count))
            return false;

    struct round_index *index = &event->index[number];
    if (round <= index->count)
        return true;

    struct round_position *grown = realloc(index->positions, (size_t)round * sizeof(*grown));
    if (!grown)
        return false;
    index->positions = grown;
    while (index->count < round)
        grown[index->count++] = (struct round_position){POSITION_NONE};
    return true;
}

void round_index_note_match(struct event *event, int round, size_t index)
{
    const struct event_round *r = &event->rounds[round - 1];
    const struct match *match = &r->of[COMPETITOR_PLAYER].matches[index];
    const struct event_game *game = &r->games[match->first_game];

    for (enum colour side = WHITE; side <= BLACK; side++)
        event->index[match->competitors[side]].positions[round - 1] = (struct round_position){
            .type = side == WHITE ? POSITION_WHITE : POSITION_BLACK,
            .several_games = match->game_count > 1,
            .kind = game->kinds[side] & 15U,
            .seat = event_game_seat(game, side) & 3U,
            .index = index & ROUND_INDEX_MAX,
        };
}

void round_index_note_bye(struct event *event, int round, size_t index)
{
    const struct bye *bye = &event->rounds[round - 1].of[COMPETITOR_PLAYER].byes[index];

    event->index[bye->competitor].positions[round - 1] = (struct round_position){
        .type = POSITION_BYE, .kind = bye->kind & 15U, .index = index & ROUND_INDEX_MAX};
}

void round_index_clear(struct event *event, int round, int number)
{
    event->index[number].positions[round - 1] = (struct round_position){POSITION_NONE};
}

bool round_index_rebuild(struct event *event)
{
    round_index_free(event);
    /* From the last round, so that each player's positions are allocated once. */
    for (int round = (int)event->round_count; round >= 1; round--) {
        const struct round_pairings *players = &event->rounds[round - 1].of[COMPETITOR_PLAYER];

        for (size_t i = 0; i < players->match_count; i++) {
            if (!round_index_reserve(event, round, players->matches[i].competitors[WHITE]) ||
                !round_index_reserve(event, round, players->matches[i].competitors[BLACK]))
                return false;
            round_index_note_match(event, round, i);
        }
        for (size_t i = 0; i < players->bye_count; i++) {
            if (!round_index_reserve(event, round, players->byes[i].competitor))
                return false;
            round_index_note_bye(event, round, i);
        }
    }
    return true;
}

void round_index_free(struct event *event)
{
    for (size_t i = 0; i < event->index_count; i++)
        free(event->index[i].positions);
    free(event->index);
    event->index = NULL;
    event->index_count = 0;
}
