/*
 * FIDE mode: an event of FIDE chess is in it until the arbiter does what FIDE's checklist for
 * tournament managers rules out, and never returns to it. docs/fide-checklist.md has the points.
 *
 * The checks of this folder warn, and note in the event's log what they warned of. They say nothing
 * about an event under other rules.
 */
#ifndef LIB_CHECKLIST_FIDE_MODE_H
#define LIB_CHECKLIST_FIDE_MODE_H

#include "lib/base/finding.h"
#include "lib/event/reported/scoring.h"

enum fide_mode {
    FIDE_MODE_OTHER_RULES, /* the event is no FIDE chess */
    FIDE_MODE_ON,
    FIDE_MODE_LEFT,
};

/* For FIDE_MODE_LEFT, sets *why, unless NULL, to a clause that says since when and why. */
enum fide_mode fide_mode_of(const struct event *event, struct message *why);

/* Whether the rules are FIDE's, so that the checklist applies, in FIDE mode or out of it. */
bool checklist_applies(const struct event *event);
bool checklist_applies_to_scoring(const struct scoring *scoring);

enum fide_exit_cause {
    FIDE_EXIT_FORBIDDEN_PAIRS,
    FIDE_EXIT_OLD_RESULT,
};

/* Warns of `deed` and notes it. Ends FIDE mode; an event that has left it keeps its first cause. */
void fide_mode_leave(struct event *event, enum fide_exit_cause cause, struct message_view deed,
                     const struct sink *sink);

/* checklist_warn(event, sink, FINDING_CODE, MSG_CODE, arguments…) warns, and logs those words. */
#define checklist_warn(event, sink, code, ...) \
    checklist_warn_view(event, sink, code, MESSAGE_OF(__VA_ARGS__))

void checklist_warn_view(struct event *event, const struct sink *sink, enum finding_code code,
                         struct message_view message);

#endif
