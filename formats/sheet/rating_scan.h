/*
 * Reads a rating list of any length in bounded memory, and offers its entries to a search. The list
 * is one of FIDE's, in text or XML, or any sheet of players.
 */
#ifndef FORMATS_SHEET_RATING_SCAN_H
#define FORMATS_SHEET_RATING_SCAN_H

#include "formats/sheet/sheet.h"
#include "lib/players/list_search.h"

/* Everything is borrowed. */
struct rating_scan_request {
    struct list_search *search;
    const struct sink *sink;
    const char *input;     /* what findings call the list */
    const char *file_name; /* it may tell the speed; for a member of an archive, the member's */
    const char
        *outer_name; /* of that archive, which tells the speed if the member does not; or NULL */
    struct column_choices columns;
};

/* Describes the list in *out, to which its entries point. False if the source held no list. */
bool rating_scan_source(struct source *source, const struct encoding *encoding,
                        const struct rating_scan_request *request, struct rating_list *out);

/* The same for UTF-8 that is in memory. */
bool rating_scan_text(struct slice text, const struct rating_scan_request *request,
                      struct rating_list *out);

#endif
