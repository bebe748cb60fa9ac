/*
 * What an event's file held that is no part of the model, such as lines that nobody here
 * understands. A format puts this struct at the start of its own, hangs it on the event when it
 * reads, and finds it there again when it writes.
 */
#ifndef LIB_EVENT_SOURCE_H
#define LIB_EVENT_SOURCE_H

struct event_source;
struct renumbering;

struct event_source_ops {
    void (*renumber)(struct event_source *source, const struct renumbering *renumbering);
    void (*forget_player)(struct event_source *source, int number); /* drops the lines about them */
    void (*free)(struct event_source *source);
};

struct event_source {
    const struct event_source_ops *ops; /* also tells a format whether the source is its own */
};

#endif
