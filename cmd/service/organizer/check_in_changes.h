/* The check-in for the next round. Each is false after a fatal finding. */
#ifndef CMD_SERVICE_ORGANIZER_CHECK_IN_CHANGES_H
#define CMD_SERVICE_ORGANIZER_CHECK_IN_CHANGES_H

#include "cmd/service/event/event_files.h"

/* What becomes of those who have not checked in. */
enum absent_fate {
    ABSENT_REST, /* a zero-point bye in that round */
    ABSENT_DROP, /* removed before round 1, and later withdrawn */
};

/* Somebody who comes after the check-in has closed loses the zero-point bye that it gave them. */
bool check_in_mark(struct event_files *files, struct found_player who, bool is_present);

/* Everybody who is to be paired, in the sections that are meant. */
bool check_in_mark_all(struct event_files *files);

/* A section in which nobody has checked in is left alone. */
bool check_in_close(struct event_files *files, enum absent_fate fate);

/* Tells how many are there, and with `names_absent` who is not. */
void check_in_tell(struct event_files *files, bool names_absent);

#endif
