/* What the parts of libarbiter share, and its users never see. */
#ifndef CMD_API_HANDLES_H
#define CMD_API_HANDLES_H

#include "cmd/api/arbiter.h"
#include "formats/record/single_record.h"
#include "lib/event/boards.h"

struct arbiter_game {
    struct single_record *single; /* a change makes a new one, so that a failure changes nothing */
    const struct game *fallback;  /* its kind, if it has no moves and no tag to tell */
    char *text;
    struct buffer answer;
};

struct arbiter_event {
    struct event *event;
    struct buffer text;
    int listed_round; /* whose boards these are; 0 for none */
    struct board *boards;
    size_t board_count;
};

/* Each returns false. */
bool legacy_api_fail(struct arbiter_error *error, enum finding_code code, const char *format, ...)
    PRINTF_LIKE(3, 4);
bool api_refuse(struct arbiter_error *error, const struct finding *why);
bool api_out_of_memory(struct arbiter_error *error);

/* A sink that keeps the first of the gravest errors in *worst, which starts as "out of memory". */
struct sink api_sink(struct finding *worst);

/* Both are NULL after a failure. */
struct arbiter_game *api_game_read(struct slice text, const struct game *fallback,
                                   struct arbiter_error *error);
const struct game *api_game_named(const char *kind, struct arbiter_error *error);

#endif
