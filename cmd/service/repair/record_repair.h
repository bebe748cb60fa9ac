/* What validate does about an unsound game besides marking it: a hint, suggestions, a repair. */
#ifndef CMD_SERVICE_REPAIR_RECORD_REPAIR_H
#define CMD_SERVICE_REPAIR_RECORD_REPAIR_H

#include "cmd/filter/filter.h"

enum repair_mode {
    MODE_HINT,
    MODE_SUGGEST,
    MODE_REPAIR,
};

/* The columns of --suggest, from GAME_COLUMN_COUNT. */
enum {
    SUGGESTION_COLUMN_COUNT = 4
};

extern const struct column suggestion_columns[SUGGESTION_COLUMN_COUNT];

/* A thread's state, for struct filter. */
void *repairs_new(const void *arg);
void repairs_free(void *state);

enum repair_outcome {
    REPAIRS_REPORTED, /* the fault, with what might mend it */
    REPAIRS_LISTED,   /* likewise, and there are rows of suggestions */
    REPAIRS_MENDED,   /* job->reading is now the mended game, which has been reviewed */
};

/* Takes up an unsound game. */
enum repair_outcome repairs_try(struct job *job, enum repair_mode mode, bool strict);

#endif
