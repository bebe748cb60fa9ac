/* The work of a pairing engine, as tournament managers ask JaVaFo and bbpPairings for it. */
#ifndef CMD_SERVICE_EVENT_ENGINE_JOB_H
#define CMD_SERVICE_EVENT_ENGINE_JOB_H

#include "lib/pairing/system.h"

enum engine_task {
    ENGINE_TASK_NONE,
    ENGINE_TASK_PAIR,     /* the next round */
    ENGINE_TASK_CHECK,    /* past rounds */
    ENGINE_TASK_GENERATE, /* a random event */
};

/* The paths are NULL when not given. No file is changed. */
struct engine_request {
    enum engine_task task;
    const struct pairing_system *system; /* whatever the event's file calls its own */
    const char *event_path;              /* for the generator, its model */
    const char *settings_path;           /* the generator's */
    bool strict;                         /* refuse what bbpPairings refuses, and we only warn of */
    bool baku;
    bool wants_checklist;
    int round; /* the only one to check; 0 for all */
    bool has_seed;
    uint64_t seed; /* the generator's */
};

/* In the engines' own formats. The caller frees the buffers, whose `failed` tells of no memory. */
struct engine_answer {
    struct buffer output;
    struct buffer checklist; /* of the rounds that were paired, checked or generated */
};

/* False when findings say why there is no answer. */
bool engine_job_run(const struct engine_request *request, const struct sink *sink,
                    struct engine_answer *answer);

#endif
