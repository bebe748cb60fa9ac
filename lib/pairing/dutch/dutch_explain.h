/* The reasons of the Dutch system (reasons.h), put into words. */
#ifndef LIB_PAIRING_DUTCH_DUTCH_EXPLAIN_H
#define LIB_PAIRING_DUTCH_DUTCH_EXPLAIN_H

#include "lib/pairing/explain.h"

/* False when out of memory. */
bool dutch_explain(const struct explanation *explanation);

#endif
