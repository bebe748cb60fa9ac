/* What a report file held besides the event, such as unknown lines, kept to be written back. */
#ifndef FORMATS_TRF_SOURCE_H
#define FORMATS_TRF_SOURCE_H

#include "lib/event/event.h"

/* A line that means nothing here, and is written back as it came. */
struct trf_kept_line {
    const char *text; /* belongs to the event */
    int player;       /* the starting number in columns 5-8, which follows a renumbering; or 0 */
    bool before_players;
    bool gives_national; /* that player's national rating and id were read from it */
};

struct trf_source {
    struct event_source base;
    int64_t format;      /* see trf_format(); 0 when there was no file */
    bool javafo_records; /* the file has XXR or XXC, and should go on using JaVaFo's records */
    struct trf_kept_line *kept;
    size_t kept_count, kept_capacity;
};

/* The event's source. It is empty when the event does not come from a report. */
const struct trf_source *trf_source_of(const struct event *event);

/* The same to be changed, made if need be. The event owns it. NULL when out of memory. */
struct trf_source *trf_source_attach(struct event *event);

/* False when out of memory. */
bool trf_source_keep(struct trf_source *source, struct trf_kept_line line);

#endif
