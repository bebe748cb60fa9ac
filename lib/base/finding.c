#include "lib/base/finding.h"

#include <stdio.h>

#include "lib/base/text.h"

static const char *const code_names[] = {
#define CODE(constant, name) name,
#include "lib/base/finding_codes.def"
#undef CODE
};

const char *finding_code_name(enum finding_code code)
{
    return code_names[code];
}

bool finding_code_parse(struct slice name, enum finding_code *out)
{
    for (enum finding_code code = FINDING_NONE + 1; code < FINDING_CODE_COUNT; code++) {
        if (slice_is(name, code_names[code])) {
            *out = code;
            return true;
        }
    }
    return false;
}

PRINTF_LIKE(2, 0)
static void append(struct finding *finding, const char *format, va_list args)
{
    static const char ellipsis[] = "…";
    size_t used = strlen(finding->message);
    size_t room = sizeof(finding->message) - used;
    int len = vsnprintf(finding->message + used, room, format, args);

    if (len >= 0 && (size_t)len >= room) {
        struct slice kept =
            text_clip(slice_of(finding->message), sizeof(finding->message) - sizeof(ellipsis));

        memcpy(finding->message + kept.len, ellipsis, sizeof(ellipsis));
    }
}

bool finding_set(struct finding *why, enum finding_code code, const char *format, ...)
{
    va_list args;

    if (!why)
        return false;
    why->code = code;
    why->severity = SEVERITY_ERROR;
    why->place = (struct place){0};
    why->message[0] = '\0';
    va_start(args, format);
    append(why, format, args);
    va_end(args);
    return false;
}

void finding_append(struct finding *why, const char *format, ...)
{
    va_list args;

    if (!why)
        return;
    va_start(args, format);
    append(why, format, args);
    va_end(args);
}

void sink_take(const struct sink *sink, const struct finding *finding)
{
    if (sink)
        sink->take(sink->context, finding);
}

void sink_report(const struct sink *sink, enum severity severity, enum finding_code code,
                 struct place place, const char *format, ...)
{
    va_list args;

    if (!sink)
        return;

    struct finding finding = {.code = code, .severity = severity, .place = place};
    va_start(args, format);
    append(&finding, format, args);
    va_end(args);
    sink_take(sink, &finding);
}

bool finding_out_of_memory(struct finding *why)
{
    return finding_set(why, FINDING_OUT_OF_MEMORY, "out of memory");
}

bool sink_out_of_memory(const struct sink *sink)
{
    sink_report(sink, SEVERITY_FATAL, FINDING_OUT_OF_MEMORY, (struct place){0}, "out of memory");
    return false;
}
