/* The table of pairing systems (systems.def): finding a row, and giving an event its system. */
#ifndef LIB_PAIRING_SYSTEMS_H
#define LIB_PAIRING_SYSTEMS_H

#include "lib/pairing/system.h"

/* NULL when no system has that name. */
const struct pairing_system *pairing_system_named(const char *name);
const char *pairing_system_name(const struct pairing_system *system);

/* The system that has exactly this code in its row; or NULL. */
const struct pairing_system *pairing_system_with_code(const char *code);

/* The system of an event that names none. */
const struct pairing_system *pairing_system_default(void);

/* The event's system, or else the default, which for teams is their Swiss. */
const struct pairing_system *pairing_system_of(const struct event *event);

/* The first system with these `cycles`, from 0 to 2: all that games alone tell of their event. */
const struct pairing_system *pairing_system_with_cycles(int cycles);

/* The values of --system, as "a|b|c". Both are constant expressions. */
#define PAIRING_SYSTEMS_TO_PAIR (&pairing_names_to_pair[1])
#define PAIRING_SYSTEMS_TO_RANK (&pairing_names_to_rank[1])
extern const char pairing_names_to_pair[], pairing_names_to_rank[];

/* Whether the rounds that the event has can be the start of an event under `system`. */
bool pairing_system_can_take_over(const struct event *event, const struct pairing_system *system);

/* Sets the event's `system`, and INFO_TYPE_CODE if it names another one. */
void pairing_system_set(struct event *event, const struct pairing_system *system);

#endif
