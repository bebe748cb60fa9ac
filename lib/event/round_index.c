#include "lib/event/round_index.h"

#include <stdlib.h>

#include "lib/event/append.h"

bool round_index_reserve(struct event *event, int round, int number)
{
    while (event->index_count <= (size_t)number)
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

void round_index_set(struct event *event, int round, int number, enum position_type type,
                     size_t index)
{
    event->index[number].positions[round - 1] =
        (struct round_position){type & 3U, index & 0x3fffffffU};
}

static bool add(struct event *event, int round, int number, enum position_type type, size_t index)
{
    if (!round_index_reserve(event, round, number))
        return false;
    round_index_set(event, round, number, type, index);
    return true;
}

bool round_index_rebuild(struct event *event)
{
    bool ok = true;

    round_index_free(event);
    /* From the last round, so that each player's positions are allocated once. */
    for (int round = (int)event->round_count; round >= 1; round--) {
        const struct round_pairings *players = &event->rounds[round - 1].of[COMPETITOR_PLAYER];

        for (size_t i = 0; ok && i < players->match_count; i++)
            ok = add(event, round, players->matches[i].competitors[WHITE], POSITION_WHITE, i) &&
                 add(event, round, players->matches[i].competitors[BLACK], POSITION_BLACK, i);
        for (size_t i = 0; ok && i < players->bye_count; i++)
            ok = add(event, round, players->byes[i].competitor, POSITION_BYE, i);
    }
    return ok;
}

void round_index_free(struct event *event)
{
    for (size_t i = 0; i < event->index_count; i++)
        free(event->index[i].positions);
    free(event->index);
    event->index = NULL;
    event->index_count = 0;
}
