/* Enters players in an event that has been made. Nobody is entered twice, in whichever section. */
#ifndef CMD_SERVICE_ORGANIZER_PLAYER_ENTRY_H
#define CMD_SERVICE_ORGANIZER_PLAYER_ENTRY_H

#include "cmd/service/organizer/player_edit.h"

/*
 * One player at the desk: a copy of `base`, which has at least a name, with the settings over it.
 * Those may name the section, and byes. False after a fatal finding.
 */
bool player_entry_add(struct event_files *files, const struct player *base,
                      struct player_settings settings);

/* The players of a sheet who are not entered yet, with the byes that they ask for. */
bool player_entry_add_sheet(struct event_files *files, const char *path);

/* Enters a copy, whoever else is there, and returns its number. 0 after a fatal finding. */
int player_entry_copy(struct event_files *files, struct event_section *section,
                      const struct player *player);

#endif
