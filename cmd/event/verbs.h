/* A verb of `event` reads its operands, and makes one call of the service. */
#ifndef CMD_EVENT_VERBS_H
#define CMD_EVENT_VERBS_H

#include "cmd/event/options.h"
#include "cmd/service/event/event_files.h"

enum verb_use {
    VERB_READS,   /* it fills the client's output */
    VERB_CHANGES, /* its changes are committed, and then told */
    VERB_OPENS,   /* it opens and commits the event itself; what it has told is shown */
};

struct verb_call {
    struct run *run;
    struct event_client *client;
    const struct verb_options *own;
    struct event_files *files; /* open, unless the verb opens it */
    const char *const *words;  /* after the verb */
    size_t count;
};

/* Says which operands the verb takes. Always false. */
bool verb_refuse_words(const struct verb_call *call);

/* Each is false after a fatal finding, and nothing is then committed. */
#define VERB(name, operands, fewest, most, use, help, options) \
    bool verb_##name(const struct verb_call *call);
#include "cmd/event/verbs.def"
#undef VERB

#endif
