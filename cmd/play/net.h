/* TCP sockets, by [HOST:]PORT. With no host it is this machine, on loopback. */
#ifndef CMD_PLAY_NET_H
#define CMD_PLAY_NET_H

#include "cmd/play/lines.h"
#include "lib/base/finding.h"

/* Each gives a socket that never blocks, or -1. A failure with a `why` is fatal. */
int net_listen(const char *address, struct finding *why);
int net_connect(const char *address, struct finding *why);
int net_accept(int listener);

/* Adds where a socket listens, as HOST:PORT. Returns whether that is on loopback. */
bool net_write_address(int listener, struct buffer *out);

/* One end of a connection. */
struct link {
    int fd; /* -1 once closed */
    struct lines in;
    struct buffer out; /* what the other end has not taken yet */
};

struct link link_open(int fd, size_t line_limit);

/* Sends what it can of `out`, without waiting. False if the connection is lost. */
bool link_flush(struct link *link);

void link_close(struct link *link);

#endif
