/* The checklist on an event's settings: points, rounds, tie-breaks, lots and forbidden pairs. */
#ifndef LIB_CHECKLIST_SETTING_CHECKS_H
#define LIB_CHECKLIST_SETTING_CHECKS_H

#include "lib/checklist/fide_mode.h"

/* The settings before a change. It borrows from the event. */
struct earlier_settings {
    struct point_system points;
    const char *tiebreaks;
    const struct pairing_system *system;
    int planned_rounds;
    uint64_t seed;
};

struct earlier_settings checklist_settings_of(const struct event *event);

/* Looks only at what has changed since `before`. */
void checklist_review_settings(struct event *event, const struct earlier_settings *before,
                               const struct sink *sink);

/* Only whether the event has begun with other tie-breaks. `before` is "" for the usual ones. */
void checklist_review_tiebreak_change(struct event *event, const char *before,
                                      const struct sink *sink);

/* The event's last forbidden group has just been added. One that forbids nothing new is passed. */
void checklist_review_forbidden_group(struct event *event, const struct sink *sink);

/* A rule now keeps players apart up to `last_round`. It did up to `held_until`, or 0 if it is new.
 */
void checklist_review_apart_rule(struct event *event, int held_until, int last_round,
                                 const struct sink *sink);

/* The arbiter has given these virtual points, which follow no method of FIDE's. */
void checklist_review_acceleration(struct event *event, const struct acceleration *added,
                                   const struct sink *sink);

#endif
