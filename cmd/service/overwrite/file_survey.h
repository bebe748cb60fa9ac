/* What kind of content a file on disk has, from the first bytes of it or of each of its members. */
#ifndef CMD_SERVICE_OVERWRITE_FILE_SURVEY_H
#define CMD_SERVICE_OVERWRITE_FILE_SURVEY_H

#include "formats/io/encoding.h"
#include "lib/base/intern.h"

enum content_kind {
    CONTENT_EMPTY,
    CONTENT_RECORDS,
    CONTENT_EVENT,
    CONTENT_TABLE, /* in text, a workbook or a page */
    CONTENT_OTHER,
    CONTENT_UNREADABLE,
};

#define CONTENT_BIT(kind) (1U << (kind))

/* Starts as all zeros. `kind`, `heading` and `is_random` are of the first member with contents. */
struct file_survey {
    enum content_kind kind;
    unsigned kinds;   /* the CONTENT_BITs of all members */
    uint64_t heading; /* of a table: a hash of what stays the same when its rows change */
    bool has_games;   /* records, an event, or a table with the result of a game */
    bool is_random;   /* an event with the title that a generator gives */
    bool is_archive;
    bool has_skipped_work; /* see input_has_skipped_work() */
    struct intern members; /* their names */
};

/* False when out of memory. The survey is to be freed in either case. */
bool file_survey_take(const char *path, const struct encoding *encoding, struct file_survey *out);
void file_survey_free(struct file_survey *survey);

#endif
