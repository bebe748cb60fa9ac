/* The headings of lists that people put together freely. Private to this folder. */
#ifndef FORMATS_SHEET_LIST_HEADINGS_H
#define FORMATS_SHEET_LIST_HEADINGS_H

#include "formats/sheet/header.h"

/*
 * The kind of rating that a heading such as "Rating (FIDE)", "Elo Okt" or "DEC26" speaks of.
 * ROLE_NONE if it has a word that might make it something else, as "Rating change" has.
 */
enum column_role heading_rating_role(struct slice heading);

/* Whether a heading has a word for a rating, whatever else it has. */
bool heading_mentions_rating(struct slice heading);
bool heading_mentions_fide(struct slice heading);
bool heading_mentions_national(struct slice heading);

/* Such as "OCT26". */
bool heading_is_month(struct slice heading);

/*
 * A heading without the words that only make a question of it: "first name" for "Player's first
 * name". It is written to `room`, which is as long as the heading. Empty if there are no such
 * words.
 */
struct slice heading_subject(struct slice heading, char *room);

/* Whether a heading, or its remark, speaks of a parent, a coach or the like. */
bool heading_is_of_another_person(struct slice heading);

/* Empty, or what R, pandas or a spreadsheet puts in place of an empty one: "X", "Unnamed: 2". */
bool heading_is_placeholder(struct slice heading);

#endif
