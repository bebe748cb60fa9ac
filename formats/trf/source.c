#include "formats/trf/source.h"

#include <stdlib.h>

#include "formats/trf/layout.h"
#include "formats/trf/trf.h"
#include "lib/base/array.h"
#include "lib/event/renumber.h"

static void renumber_source(struct event_source *base, const struct renumbering *renumbering)
{
    struct trf_source *source = (struct trf_source *)base;

    for (size_t i = 0; i < source->kept_count && renumbering->type == COMPETITOR_PLAYER; i++)
        renumbering_apply(renumbering, &source->kept[i].player);
}

static void forget_player(struct event_source *base, int number)
{
    struct trf_source *source = (struct trf_source *)base;
    size_t count = 0;

    for (size_t i = 0; i < source->kept_count; i++)
        if (source->kept[i].player != number)
            source->kept[count++] = source->kept[i];
    source->kept_count = count;
}

static void free_source(struct event_source *base)
{
    struct trf_source *source = (struct trf_source *)base;

    free(source->kept);
    free(source);
}

static const struct event_source_ops source_ops = {renumber_source, forget_player, free_source};

static bool has_source(const struct event *event)
{
    return event->source && event->source->ops == &source_ops;
}

const struct trf_source *trf_source_of(const struct event *event)
{
    static const struct trf_source empty = {0};

    return has_source(event) ? (const struct trf_source *)event->source : &empty;
}

struct trf_source *trf_source_attach(struct event *event)
{
    if (has_source(event))
        return (struct trf_source *)event->source;

    struct trf_source *source = calloc(1, sizeof(*source));
    if (!source) {
        event_out_of_memory(event);
        return NULL;
    }
    source->base.ops = &source_ops;
    event_set_source(event, &source->base);
    return source;
}

bool trf_source_keep(struct trf_source *source, struct trf_kept_line line)
{
    if (!ARRAY_RESERVE(source->kept, source->kept_capacity, source->kept_count + 1))
        return false;
    source->kept[source->kept_count++] = line;
    return true;
}

void trf_use_javafo_records(struct event *event)
{
    struct trf_source *source = trf_source_attach(event);

    if (source)
        source->javafo_records = true;
}

bool trf_next_log_line(const struct event *event, size_t *index, struct slice *out)
{
    const struct trf_source *source = trf_source_of(event);

    while (*index < source->kept_count) {
        *out = slice_of(source->kept[(*index)++].text);
        if (slice_skip(out, TRF_OWN_PREFIX "log "))
            return true;
    }
    return false;
}
