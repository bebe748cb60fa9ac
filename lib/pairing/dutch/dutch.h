/* The FIDE Dutch system, as in force from 1 February 2026 (Handbook C.04.3). */
#ifndef LIB_PAIRING_DUTCH_DUTCH_H
#define LIB_PAIRING_DUTCH_DUTCH_H

#include "lib/event/boards.h"
#include "lib/pairing/matching/blossom.h"
#include "lib/pairing/swiss/swiss_field.h"

/* Gives each contender the index of its opponent, or NO_VERTEX for the bye. */
enum matching_status dutch_match(const struct swiss_field *field, int *opponents);

/*
 * The boards of the field's round with their colours, in order. `boards` has room for
 * (field->count + 1) / 2, which is how many there are. The event must have an initial colour; see
 * colours_initial().
 */
enum matching_status dutch_pair(const struct swiss_field *field, struct board *boards);

/* The board of two contenders, with the colours that the rules give them. */
struct board dutch_board(const struct swiss_field *field, int a, int b, enum seat initial);

#endif
