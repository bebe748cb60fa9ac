/* Makes a crosstable of the teams or the clubs of a section. It borrows the section's names. */
#ifndef LIB_STANDINGS_TEAMS_H
#define LIB_STANDINGS_TEAMS_H

#include "lib/standings/section.h"

struct team_options {
    enum score_kind primary; /* SCORE_PRIMARY for the event's own, or else match points */
    bool sets_match_points;  /* in place of the event's, or of 2, 1, 0 */
    event_points win, draw, loss;
    bool sets_bye; /* the worth of the pairing bye, recorded or not */
    event_points bye_match, bye_game;
    const struct pairing_system *system;
};

/*
 * Teams that met in matches. NULL, with the cause in *why, if the section has none. `sink` is told
 * of rounds that give a team nothing because it has no match.
 */
struct crosstable *crosstable_of_matches(const struct section *section,
                                         const struct team_options *options,
                                         const struct sink *sink, struct finding *why);

/* Each club scores the points of its `best` players, who are its boards. NULL as above. */
struct crosstable *crosstable_of_clubs(const struct section *section, int best,
                                       struct finding *why);

#endif
