/* Enters the rows of a league's sheets in a team event. */
#ifndef LIB_EVENT_EDIT_MATCH_IMPORT_H
#define LIB_EVENT_EDIT_MATCH_IMPORT_H

#include "lib/event_edit/team_amend.h"

/* How many reports from `first` on are of one match: the same teams, round and date. */
size_t match_import_run_length(const struct match_reports *reports, size_t first);

/*
 * Gives the event's matches the dates, venues, line-ups and results that they lack. A result that
 * differs from the event's gets a warning, and the event's stands. False after an error.
 */
bool match_import(struct event *event, const struct match_reports *reports, bool takes_guests,
                  const struct sink *sink);

/* `wanted`, if that is not 0 and both teams are free in it; else the first round in which they are.
 */
int match_import_free_round(const struct event *event, const int teams[COLOUR_COUNT], int wanted);

/* The reports of one match. Their first-named team has `side` in it. */
struct match_rows {
    struct match_place place;
    enum colour side;
    const struct match_report *reports;
    size_t count;
};

/* All but the line-ups. `boards` has the board of each report that is one, in their order. */
bool match_import_results(struct event *event, const struct match_rows *rows, const int *boards,
                          const struct sink *sink);

#endif
