/* Enters a player as a rating list has them. */
#ifndef CMD_SERVICE_ORGANIZER_LISTED_ENTRY_H
#define CMD_SERVICE_ORGANIZER_LISTED_ENTRY_H

#include "cmd/service/organizer/player_edit.h"
#include "cmd/service/organizer/rating_lists.h"

/*
 * `who` is a name or an id. The settings narrow a name down, and go over what the list says. It
 * opens `files` once the lists have been read, and leaves the commit to the caller. False after a
 * fatal finding, which a doubt is too.
 */
bool listed_entry_add(struct event_files *files, const struct list_request *request,
                      const char *who, struct player_settings settings);

#endif
