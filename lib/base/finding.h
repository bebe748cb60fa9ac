/* Something wrong with the input, as a value. The library hands it to a sink; cmd prints it. */
#ifndef LIB_BASE_FINDING_H
#define LIB_BASE_FINDING_H

#include <stdarg.h>

#include "lib/base/compiler.h"
#include "lib/base/slice.h"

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
    const char *at; /* a byte of the record being read */
    size_t ply;     /* a half-move of that record's main line, from 1 */
    size_t line;    /* of the file, from 1 */
    size_t column;  /* in characters, from 1 */
};

enum {
    FINDING_MESSAGE_SIZE = 480
};

struct finding {
    enum finding_code code;
    enum severity severity;
    struct place place;
    char message[FINDING_MESSAGE_SIZE]; /* lower case, no full stop; a long one is cut short */
};

struct sink {
    void (*take)(void *context, const struct finding *finding);
    void *context;
};

/* "ambiguous-move", as diagnostics and the Unsound tag spell it. */
const char *finding_code_name(enum finding_code code);
bool finding_code_parse(struct slice name, enum finding_code *out);

/* Makes *why, unless NULL, an error with no place. Returns false, for `return finding_set(…)`. */
bool finding_set(struct finding *why, enum finding_code code, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Continues the message. NULL is allowed. */
void finding_append(struct finding *why, const char *format, ...) PRINTF_LIKE(2, 3);

/* Both do nothing when `sink` is NULL. */
void sink_take(const struct sink *sink, const struct finding *finding);
void sink_report(const struct sink *sink, enum severity severity, enum finding_code code,
                 struct place place, const char *format, ...) PRINTF_LIKE(5, 6);

/* finding_set() and a fatal sink_report() for lack of memory. Both return false. */
bool finding_out_of_memory(struct finding *why);
bool sink_out_of_memory(const struct sink *sink);

#endif
