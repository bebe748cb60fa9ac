/* The rows of a league's sheet: matches of teams, and boards of such matches. */
#ifndef LIB_EVENT_REPORTED_MATCH_REPORT_H
#define LIB_EVENT_REPORTED_MATCH_REPORT_H

#include "lib/base/intern.h"
#include "lib/event/points.h"
#include "lib/players/reported_player.h"

enum match_outcome_kind {
    MATCH_UNPLAYED,
    MATCH_SCORED,
    MATCH_FORFEITED, /* the winner, if any, has a score above 0 */
};

struct match_outcome {
    enum match_outcome_kind kind;
    event_points score[COLOUR_COUNT]; /* the first-named team's comes first */
};

/* Reads "2½-1½", "3:1", a forfeit as "+/-" or "4-0 ff", and "*" or nothing for no result. */
bool match_outcome_parse(struct slice text, struct match_outcome *out);

struct match_outcome_text {
    char text[2 * sizeof(struct points_text)];
};

/* "2.5-1.5" or "+/-"; empty for no result. */
struct match_outcome_text match_outcome_text(struct match_outcome outcome);

/* Both sides go by the order of the row, in which the home team is first. Slices may be empty. */
struct match_report {
    struct slice teams[COLOUR_COUNT];
    struct slice date, venue;
    int round; /* 0 when not known */
    bool names_home_team;

    struct match_outcome outcome; /* of a row that is no board */

    bool is_board;
    struct slice players[COLOUR_COUNT]; /* one is empty for an empty board */
    int ratings[COLOUR_COUNT];
    int board; /* 0 when not known */
    struct outcome game;

    struct origin origin;
};

/* All zeros is empty. It owns the reports' texts. */
struct match_reports {
    struct match_report *items;
    size_t count, capacity;
    struct intern texts;
};

/* False when out of memory. */
bool match_reports_add(struct match_reports *reports, const struct match_report *report);
void match_reports_free(struct match_reports *reports);

#endif
