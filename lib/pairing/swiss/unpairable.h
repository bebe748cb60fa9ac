/* Finds and reports the players because of whom a Swiss round has no legal pairing. */
#ifndef LIB_PAIRING_SWISS_UNPAIRABLE_H
#define LIB_PAIRING_SWISS_UNPAIRABLE_H

#include "lib/base/finding.h"
#include "lib/pairing/swiss/swiss_field.h"

/* For a field without a legal pairing: an error that names the players, and a note on each. */
void unpairable_report(const struct swiss_field *field, const struct sink *sink);

#endif
