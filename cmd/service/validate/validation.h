/* Validates one record: reports all that is wrong with it, and marks it if it is unsound. */
#ifndef CMD_SERVICE_VALIDATE_VALIDATION_H
#define CMD_SERVICE_VALIDATE_VALIDATION_H

#include "cmd/service/repair/record_repair.h"

/* All zeros is ready. For one thread, which may use it for game after game. */
struct validation {
    bool was_repaired;
    size_t suggestion_count; /* for a game that stays unsound; see record_repair_describe() */
    struct record_repair repair;
};

/*
 * Sets or removes the Unsound tag in `edits`. If the game is repaired, *reading changes as in
 * record_repair_run(). False when out of memory.
 */
bool validation_run(struct validation *validation, const struct reading **reading,
                    const struct repair_options *options, struct edits *edits,
                    const struct sink *sink);

void validation_free(struct validation *validation);

#endif
