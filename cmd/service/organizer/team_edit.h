/* Corrects the name of a team. */
#ifndef CMD_SERVICE_ORGANIZER_TEAM_EDIT_H
#define CMD_SERVICE_ORGANIZER_TEAM_EDIT_H

#include "cmd/service/organizer/player_edit.h"

/* `team` has the team's number. False after a fatal finding. */
bool team_edit_change(struct event_files *files, struct found_player team,
                      struct player_settings settings);

#endif
