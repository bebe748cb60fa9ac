/* Joins the reported games of a section into matches. Private to this folder. */
#ifndef LIB_STANDINGS_SECTION_MATCHES_H
#define LIB_STANDINGS_SECTION_MATCHES_H

#include "lib/standings/section.h"

/*
 * If the section is played in matches, as the options say or as most of its games show, sets its
 * `matches` and enters its reports in the crosstable as such. Otherwise it changes nothing. `rows`
 * has the row of each person of the roster. False when out of memory.
 */
bool section_matches_add(struct section *section, const struct section_options *options,
                         const int *rows);

#endif
