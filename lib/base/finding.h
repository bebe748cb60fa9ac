/*
 * A finding is something wrong with the input, or worth a note, as a value. Whoever finds it hands
 * it to a sink, or leaves it in the caller's `why`. Only a client turns it into text.
 */
#ifndef LIB_BASE_FINDING_H
#define LIB_BASE_FINDING_H

#include "lib/base/catalogue.h"

enum finding_code {
#define CODE(constant, name) FINDING_##constant,
#include "lib/base/finding_codes.def"
#undef CODE
    FINDING_CODE_COUNT
};

enum severity {
    SEVERITY_SPELLING, /* reported only under --strict */
    SEVERITY_NOTE,     /* worth knowing; nothing is wrong */
    SEVERITY_WARNING,
    SEVERITY_ERROR, /* the run goes on, and ends with status 1 */
    SEVERITY_FATAL, /* the work is not done: status 2 */
};

/* Where it is, in the terms that the finder has. Whatever is not known is zero. */
struct place {
    const char *at;   /* a byte of the record being read */
    size_t ply;       /* a half-move of that record's main line, from 1 */
    size_t line;      /* of the file, from 1 */
    size_t column;    /* in characters, from 1 */
    const char *file; /* borrowed: a sink that keeps the finding must copy it, or drop it */
};

struct finding {
    enum finding_code code;
    enum severity severity;
    struct place place;
    struct message message; /* its texts are in lower case, with no full stop */
};

struct sink {
    void (*take)(void *context, const struct finding *finding);
    void *context;
};

/* "ambiguous-move", as diagnostics and the Unsound tag spell it. */
const char *finding_code_name(enum finding_code code);
bool finding_code_parse(struct slice name, enum finding_code *out);

/*
 * finding_set(why, FINDING_CODE, MSG_CODE, arguments…) makes *why, unless NULL, an error with no
 * place. It returns false, for `return finding_set(…)`. finding_append(why, MSG_CODE, arguments…)
 * adds a clause. The message is given as to message_set().
 */
#define finding_set(why, code, ...) finding_set_view(why, code, MESSAGE_OF(__VA_ARGS__))
#define finding_append(why, ...) finding_append_view(why, MESSAGE_OF(__VA_ARGS__))

bool finding_set_view(struct finding *why, enum finding_code code, struct message_view message);
void finding_append_view(struct finding *why, struct message_view message);

enum {
    FINDING_TEXT_SIZE = 480
};

struct finding_text {
    char text[FINDING_TEXT_SIZE];
};

/* The message as a string. One that is too long for a diagnostic ends in an ellipsis. */
struct finding_text finding_text(const struct finding *finding, const struct catalogue *catalogue);

/*
 * Both do nothing when `sink` is NULL.
 * sink_report(sink, severity, FINDING_CODE, place, MSG_CODE, arguments…) makes the finding.
 */
#define sink_report(sink, severity, code, place, ...) \
    sink_report_view(sink, severity, code, place, MESSAGE_OF(__VA_ARGS__))

void sink_take(const struct sink *sink, const struct finding *finding);
void sink_report_view(const struct sink *sink, enum severity severity, enum finding_code code,
                      struct place place, struct message_view message);

/* Passes on the `why` of a call that failed, as fatal, in `file` if it names none. Returns false.
 */
bool sink_fail(const struct sink *sink, const char *file, const struct finding *why);

/* Passes findings on to `next`, and gives `file` to those that name none. */
struct file_sink {
    const struct sink *next;
    const char *file;
};

/* The result borrows `file_sink`. */
struct sink file_sink_open(struct file_sink *file_sink);

/*
 * The one way to say that memory ran out: a fatal finding, left in *why or given to a sink. Both
 * return false. A function that has neither returns false or NULL, and its caller says it.
 */
bool finding_out_of_memory(struct finding *why);
bool sink_out_of_memory(const struct sink *sink);

#endif
