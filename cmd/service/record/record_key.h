/* Makes the key of a record's game: see lib/event/reported/game_key.h. */
#ifndef CMD_SERVICE_RECORD_RECORD_KEY_H
#define CMD_SERVICE_RECORD_RECORD_KEY_H

#include "formats/record/reading.h"
#include "lib/event/reported/game_key.h"

enum kind_evidence record_kind_evidence(const struct reading *reading);

/* Whether the record has a fault, or `validate` has marked it so. */
bool record_is_unsound(const struct reading *reading);

/*
 * A hash of the start and the main line, with its cards and what is written after a fault, whatever
 * the notation. `scratch` is left as it was.
 */
void record_hash_moves(const struct reading *reading, struct buffer *scratch, uint64_t hash[2]);

void record_key_write(const struct reading *reading, struct buffer *out);

#endif
