/* The teams of an event: who is in which squad, their numbers, and which rounds they play. */
#ifndef LIB_EVENT_EDIT_SQUADS_H
#define LIB_EVENT_EDIT_SQUADS_H

#include "lib/base/finding.h"
#include "lib/event/event.h"

/*
 * Makes a team of each club in a list whose players have their numbers. A squad goes by its
 * players' boards, and then by the list. In a list without clubs, each row is a team with no squad.
 * False after a fatal finding.
 */
bool squads_from_list(struct event *event, const struct sink *sink);

/* These number the teams of an event that has no round yet. Until then they are as listed. */
void squads_number_by_strength(struct event *event);
void squads_number_by_lot(struct event *event);

/* The team that has this name, in whatever case, accents and spacing; or NULL. */
struct event_team *squads_team_named(const struct event *event, struct slice name);

/* The team whom `text` means: a number, a name or a part of one. 0, with the cause in *why. */
int squads_find_team(const struct event *event, struct slice text, struct finding *why);

/* The same for a player, who is first sought in the squad of `team`. */
int squads_find_player(const struct event *event, int team, struct slice text, struct finding *why);

/*
 * Puts a late player into the squad of `team_name`: at `board`, or last if that is 0. An unknown
 * team enters under the next number, if the system allows that.
 */
bool squads_add_player(struct event *event, int player, const char *team_name, int board,
                       struct finding *why);

/* As the functions of entrants.h do for a player. */
void squads_fix_baku_group(struct event *event);
void squads_withdraw(struct event *event, int team);
void squads_rejoin(struct event *event, int team);
bool squads_book_bye(struct event *event, int team, int round, enum entry_kind kind,
                     struct finding *why);

#endif
