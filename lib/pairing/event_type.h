/*
 * Which system an event has, by its coded type (INFO_TYPE_CODE), else by the words of its type
 * (INFO_TYPE), else by its rounds. Only whole words count.
 */
#ifndef LIB_PAIRING_EVENT_TYPE_H
#define LIB_PAIRING_EVENT_TYPE_H

#include "lib/pairing/system.h"

/* NULL unless every word of the code is known, and they name a system. */
const struct pairing_system *event_type_system_of_code(const char *code);

/* Sets the event's `system`, `baku` and `individual` from the words. */
void event_type_infer(struct event *event);

/* Sets only `individual`. */
void event_type_infer_individual(struct event *event);

/*
 * Lets the rounds decide where the words do not: an event that has begun by the schedule which its
 * type hints at goes on by it. It follows event_type_infer(). False when out of memory.
 */
bool event_type_settle(struct event *event);

/* Whether the type names two systems, and nothing has decided between them. */
bool event_type_is_undecided(const struct event *event);

/* Warns if the event's system is not what its type plainly says. */
void event_type_warn(const struct event *event, const struct sink *sink);

#endif
