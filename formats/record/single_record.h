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
    struct token *tokens; /* the record's, once single_record_append() has added one */
    size_t token_capacity;
};

/* Reads the first game. `options` may be NULL. False if there is none, or no memory. */
bool single_record_read(struct single_record *single, const struct reading_options *options);

/* The same for the text that `edits` make of their record, which is not this one. */
bool single_record_read_edited(struct single_record *single, struct edits *edits,
                               const struct reading_options *options);

/*
 * Puts `entry` before the closing result, in a time that does not depend on the game's length. It
 * holds one token, `token`, and a space after it: a legal move, or a comment with a legal command.
 * The record is sound, has moves, and leaves no comment or variation open.
 *
 * False, with nothing changed, if the record has to be edited and read anew instead: for one, when
 * `text` has no room left, since the record points into it.
 */
bool single_record_append(struct single_record *single, struct slice entry, struct slice token);

void single_record_free(struct single_record *single);

#endif
