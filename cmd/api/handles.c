#include "cmd/api/handles.h"

#include <stdio.h>

#include "lib/base/text.h"

const char *arbiter_version(void)
{
    return ARBITER_VERSION;
}

bool legacy_api_fail(struct arbiter_error *error, enum finding_code code, const char *format, ...)
{
    va_list args;

    if (!error)
        return false;
    snprintf(error->code, sizeof(error->code), "%s", finding_code_name(code));
    va_start(args, format);
    vsnprintf(error->message, sizeof(error->message), format, args);
    va_end(args);
    return false;
}

bool api_refuse(struct arbiter_error *error, const struct finding *why)
{
    if (why->place.line)
        return legacy_api_fail(error, why->code, "line %zu: %s", why->place.line, LEGACY_TEXT(why));
    return legacy_api_fail(error, why->code, "%s", LEGACY_TEXT(why));
}

bool api_out_of_memory(struct arbiter_error *error)
{
    return legacy_api_fail(error, FINDING_OUT_OF_MEMORY, "out of memory");
}

static void keep_worst(void *context, const struct finding *finding)
{
    struct finding *worst = context;

    if (finding->severity > worst->severity)
        *worst = *finding;
}

struct sink api_sink(struct finding *worst)
{
    finding_out_of_memory(worst);
    worst->severity = SEVERITY_WARNING;
    return (struct sink){keep_worst, worst};
}

const struct game *api_game_named(const char *kind, struct arbiter_error *error)
{
    struct slice name = slice_of(kind);
    const struct game *game = game_named(name);

    if (!game)
        legacy_api_fail(error, FINDING_UNSUPPORTED_GAME, "there is no game '%.*s'",
                        SLICE_ARG(text_clip(name, 80)));
    return game;
}
