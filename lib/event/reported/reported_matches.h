/* Which reported games are one match of two players. */
#ifndef LIB_EVENT_REPORTED_REPORTED_MATCHES_H
#define LIB_EVENT_REPORTED_REPORTED_MATCHES_H

#include "lib/event/reported/reported_games.h"

/* A game, with what tells its meeting from any other. */
struct meeting_game {
    int people[2];  /* of the roster, the lower first */
    uint64_t match; /* of a game without a round: its key's; else 0 */
    const struct reported_game *report;
};

/*
 * Once the players are identified: the games, with those of each meeting together and in the order
 * of the input. The caller frees the array; NULL when out of memory.
 */
struct meeting_game *reported_matches_sort(const struct reported_games *reported,
                                           const struct reported_game *const *reports,
                                           size_t count);

/* How many of `count` sorted games, from the first, are of one meeting. */
size_t reported_matches_length(const struct meeting_game *meeting, size_t count);

/* Gives the games that name one match the first round of any of them. False without memory. */
bool reported_matches_share_rounds(struct reported_games *reported);

/* In a sheet that has a row for each match, a forfeit or a bye is that of the whole match. */
void reported_matches_settle_rows(struct reported_games *reported);

/*
 * Where a match has both a score and games, keeps of the score only what the games leave open. A
 * score that they cannot give is an error, and is dropped. False when out of memory.
 */
bool reported_matches_merge_scores(struct reported_games *reported, const struct sink *sink);

#endif
