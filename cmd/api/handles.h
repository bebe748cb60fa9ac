/* What the parts of libarbiter share, and its users never see. */
#ifndef CMD_API_HANDLES_H
#define CMD_API_HANDLES_H

#include "cmd/api/arbiter.h"
#include "cmd/service/event/event_job.h"
#include "cmd/service/record/game_record.h"
#include "lib/event/boards.h"

struct arbiter_game {
    struct game_record record;
    struct buffer answer;
    struct line_cursor cursor; /* where the last question left it; `line` is NULL after a change */
};

struct arbiter_event {
    struct event *event;
    struct buffer text;
    int listed_round; /* whose boards these are; 0 for none */
    struct board *boards;
    size_t board_count;
};

/* Each returns false. */
#define api_fail(error, code, ...) api_fail_view(error, code, MESSAGE_OF(__VA_ARGS__))
bool api_fail_view(struct arbiter_error *error, enum finding_code code,
                   struct message_view message);
bool api_refuse(struct arbiter_error *error, const struct finding *why);
bool api_out_of_memory(struct arbiter_error *error);

/* A sink that keeps the first of the gravest errors in *worst, which starts as "out of memory". */
struct sink api_sink(struct finding *worst);

/* One call of the event service. If it fails, `worst` is the finding to tell. */
struct api_event_call {
    struct event_job job;
    struct sink sink;
    struct finding worst;
};

/* Starts the call, and returns its job. */
struct event_job *api_event_job(struct api_event_call *call);

/* Both are NULL after a failure. The first takes over `record` in either case. */
struct arbiter_game *api_game_new(struct game_record *record, struct arbiter_error *error);
const struct game *api_game_named(const char *kind, struct arbiter_error *error);

#endif
