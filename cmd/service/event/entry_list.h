/* A list of players between its sheet and an event: who is on it, and under which numbers. */
#ifndef CMD_SERVICE_EVENT_ENTRY_LIST_H
#define CMD_SERVICE_EVENT_ENTRY_LIST_H

#include "cmd/service/event/event_job.h"
#include "lib/event/event.h"

/*
 * After the sheet `file` has added to `list`: takes out the entries that stand for a bye, and those
 * that repeat a player. Two people with one id are a fatal finding. Afterwards either all players
 * have `is_numbered` or none, and they are still in the order of their rows.
 */
void entry_list_check(struct event_job *job, const char *file, struct event *list);

/* Puts the players in the order of the list's own starting numbers. False if it has none. */
bool entry_list_keep_numbers(struct event *list);

/* For a list that becomes an event under its own numbers: says what is unusual about them. */
void entry_list_report_numbers(struct event_job *job, const char *file, const struct event *list);

/* Whether it is a ranking, which gives points without their games. */
bool entry_list_has_points(const struct event *list);

/* Makes it fit for a report file, which has its own form of dates and no place for bare points. */
void entry_list_make_event(struct event_job *job, const char *file, struct event *list);

#endif
