/* One round as the team Swiss pairs it. Private to this folder. */
#ifndef LIB_PAIRING_TEAM_SWISS_TEAM_ROUND_H
#define LIB_PAIRING_TEAM_SWISS_TEAM_ROUND_H

#include "lib/pairing/team_swiss/team_brackets.h"

struct swiss_team_round {
    struct team_field field;
    struct team_placement *placements;
};

/* As team_field_init() takes them. The round is to be freed in any case. */
enum matching_status swiss_team_round_pair(struct swiss_team_round *out, const struct event *event,
                                           int round, const struct board *fixed,
                                           size_t fixed_count);
void swiss_team_round_free(struct swiss_team_round *round);

/* Why two teams of the field, by their places, do not meet. False when out of memory. */
bool swiss_team_round_why_not(const struct swiss_team_round *round, int one, int other,
                              struct pairing_rule *out);

bool team_swiss_explain(const struct explanation *explanation);

#endif
