/*
 * A report has a column for each game, so a round of matches takes several. The standard records
 * count columns, as other programs expect. The event and our own records count rounds.
 */
#ifndef FORMATS_TRF_MATCH_COLUMNS_H
#define FORMATS_TRF_MATCH_COLUMNS_H

#include "lib/base/array.h"
#include "lib/event/event.h"

static inline int trf_first_column(const struct event *event, int round)
{
    return (round - 1) * event->matches.games + 1;
}

static inline int trf_last_column(const struct event *event, int round)
{
    return MIN(round * event->matches.games, (int)EVENT_MAX_ROUNDS);
}

static inline int trf_round_of(const struct event *event, int column)
{
    return (column + event->matches.games - 1) / event->matches.games;
}

/*
 * What a column says of a player. A game that was not needed is an absence there, and one that only
 * the match's score tells of has no result.
 */
struct event_entry trf_column_entry(const struct event *event, int number, int column);

/* Whether a report has a column for each game of the event's rounds. */
bool trf_columns_fit(const struct event *event, struct finding *why);

#endif
