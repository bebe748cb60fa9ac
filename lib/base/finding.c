#include "lib/base/finding.h"

#include <stdio.h>

#include "lib/base/text.h"

MESSAGE(MSG_OUT_OF_MEMORY, "out of memory");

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

bool finding_set_view(struct finding *why, enum finding_code code, struct message_view message)
{
    if (!why)
        return false;
    why->code = code;
    why->severity = SEVERITY_ERROR;
    why->place = (struct place){0};
    message_set_view(&why->message, message);
    return false;
}

void finding_append_view(struct finding *why, struct message_view message)
{
    if (why)
        message_append_view(&why->message, message);
}

struct finding_text finding_text(const struct finding *finding, const struct catalogue *catalogue)
{
    struct finding_text out;
    struct buffer whole = {0};
    struct slice text, ending = {0};

    message_write(&whole, catalogue, &finding->message);
    text = whole.failed ? slice_of(MSG_OUT_OF_MEMORY->english) : buffer_slice(&whole);
    if (text.len >= sizeof(out.text)) {
        ending = SLICE("…");
        text = text_clip(text, sizeof(out.text) - 1 - ending.len);
    }
    snprintf(out.text, sizeof(out.text), "%.*s%.*s", SLICE_ARG(text), SLICE_ARG(ending));
    buffer_free(&whole);
    return out;
}

void sink_take(const struct sink *sink, const struct finding *finding)
{
    if (sink)
        sink->take(sink->context, finding);
}

void sink_report_view(const struct sink *sink, enum severity severity, enum finding_code code,
                      struct place place, struct message_view message)
{
    struct finding finding;

    if (!sink)
        return;
    finding_set_view(&finding, code, message);
    finding.severity = severity;
    finding.place = place;
    sink_take(sink, &finding);
}

bool sink_fail(const struct sink *sink, const char *file, const struct finding *why)
{
    struct place place = why->place;

    place.file = place.file ? place.file : file;
    sink_report(sink, SEVERITY_FATAL, why->code, place, &why->message);
    return false;
}

static void take_with_file(void *context, const struct finding *finding)
{
    const struct file_sink *file_sink = context;
    struct finding placed = *finding;

    if (!placed.place.file)
        placed.place.file = file_sink->file;
    sink_take(file_sink->next, &placed);
}

struct sink file_sink_open(struct file_sink *file_sink)
{
    return (struct sink){take_with_file, file_sink};
}

bool finding_out_of_memory(struct finding *why)
{
    finding_set(why, FINDING_OUT_OF_MEMORY, MSG_OUT_OF_MEMORY);
    if (why)
        why->severity = SEVERITY_FATAL;
    return false;
}

bool sink_out_of_memory(const struct sink *sink)
{
    struct finding finding;

    finding_out_of_memory(&finding);
    sink_take(sink, &finding);
    return false;
}
