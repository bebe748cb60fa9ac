/* The byes that players ask for on an entry sheet. */
#ifndef CMD_SERVICE_ORGANIZER_ENTRY_BYES_H
#define CMD_SERVICE_ORGANIZER_ENTRY_BYES_H

#include "cmd/service/event/event_files.h"

/*
 * Books the byes that the player's fields ask for, and takes those fields away. A request that
 * cannot be read or granted stays, with a warning about `path`. Returns how many were booked.
 */
size_t entry_byes_book(struct event_edit *edit, int number, const char *path);

#endif
