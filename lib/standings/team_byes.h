/* The rounds in which a team has no match and no recorded bye. Private to this folder. */
#ifndef LIB_STANDINGS_TEAM_BYES_H
#define LIB_STANDINGS_TEAM_BYES_H

#include "lib/standings/teams.h"

/*
 * Such a round is an ENTRY_BLANK result in both finished crosstables. It becomes the pairing bye
 * if the options give the bye's worth and no other team could have had it; otherwise the sink is
 * told that it gives nothing. False when out of memory.
 */
bool team_byes_settle(struct crosstable *by_matches, struct crosstable *by_games,
                      const struct team_options *options, const struct sink *sink);

#endif
