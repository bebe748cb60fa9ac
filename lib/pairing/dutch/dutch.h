/*
 * The FIDE Dutch system, as in force from 1 February 2026 (Handbook C.04.3). dutch_system.c makes
 * it a row of the table of pairing systems.
 */
#ifndef LIB_PAIRING_DUTCH_DUTCH_H
#define LIB_PAIRING_DUTCH_DUTCH_H

#include "lib/pairing/matching/blossom.h"
#include "lib/pairing/swiss/swiss_field.h"

/* swiss_field_init(), with the topscorers of the last round marked. */
bool dutch_field_init(struct swiss_field *field, const struct event *event, int round);

/* Gives each player of the field the index of its opponent, or NO_VERTEX for the bye. */
enum matching_status dutch_match(const struct swiss_field *field, int *opponents);

#endif
