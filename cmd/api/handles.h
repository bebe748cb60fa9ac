/* What the parts of libarbiter share, and its users never see. */
#ifndef CMD_API_HANDLES_H
#define CMD_API_HANDLES_H

#include "cmd/api/arbiter.h"
#include "cmd/service/record/game_record.h"
#include "lib/event/boards.h"

struct arbiter_game {
    struct game_record record;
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
#define api_fail(error, code, ...) api_fail_view(error, code, MESSAGE_OF(__VA_ARGS__))
bool api_fail_view(struct arbiter_error *error, enum finding_code code,
                   struct message_view message);
bool api_refuse(struct arbiter_error *error, const struct finding *why);
bool api_out_of_memory(struct arbiter_error *error);

/* A sink that keeps the first of the gravest errors in *worst, which starts as "out of memory". */
struct sink api_sink(struct finding *worst);

/* Both are NULL after a failure. The first takes over `record` in either case. */
struct arbiter_game *api_game_new(struct game_record *record, struct arbiter_error *error);
const struct game *api_game_named(const char *kind, struct arbiter_error *error);

#endif
