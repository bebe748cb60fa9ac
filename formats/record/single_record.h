/* Scans and reads one record that is in memory, without a file or a filter. */
#ifndef FORMATS_RECORD_SINGLE_RECORD_H
#define FORMATS_RECORD_SINGLE_RECORD_H

#include "formats/record/edits.h"
#include "formats/record/reading.h"

/* All zeros is ready. Put a game into `text` and call single_record_read(), again and again. */
struct single_record {
    struct buffer text;
    struct record record;
    struct reading reading;
    struct scanner *scanner;
};

/* Reads the first game. `options` may be NULL. False if there is none, or no memory. */
bool single_record_read(struct single_record *single, const struct reading_options *options);

/* The same for the text that `edits` make of their record, which is not this one. */
bool single_record_read_edited(struct single_record *single, struct edits *edits,
                               const struct reading_options *options);

void single_record_free(struct single_record *single);

#endif
