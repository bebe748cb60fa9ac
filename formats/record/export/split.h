/* Sorts games into parts by round, event or any tag, without keeping them in memory. */
#ifndef FORMATS_RECORD_EXPORT_SPLIT_H
#define FORMATS_RECORD_EXPORT_SPLIT_H

#include "formats/record/reading.h"

/* Checks a list such as "event,round". A word with a capital is a tag. */
bool split_keys_check(struct slice keys, struct finding *why);

/*
 * Adds the name of the game's part, which is safe as a file's: "Spring-Open_round-3.pgn". With a
 * NULL `extension` it is that of the game's own format.
 */
void split_name(const struct reading *reading, struct slice keys, const char *extension,
                struct buffer *out);

/* Names that differ only in ASCII case are one part, as they are one file on many systems. */
struct split_parts;

/* Keeps the games in a temporary file. NULL on failure, which is fatal like those below. */
struct split_parts *split_parts_new(struct finding *why);
void split_parts_free(struct split_parts *parts);

bool split_parts_add(struct split_parts *parts, struct slice name, struct slice game,
                     struct finding *why);

/* Parts are numbered from 0 as they first come. */
size_t split_parts_count(const struct split_parts *parts);
const char *split_parts_name(const struct split_parts *parts, size_t part);

/* Hands the part's games to `take` in their order, in pieces. False also if `take` is. */
bool split_parts_read(struct split_parts *parts, size_t part,
                      bool (*take)(void *context, struct slice bytes, struct finding *why),
                      void *context, struct finding *why);

#endif
