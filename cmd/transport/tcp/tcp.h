/* TCP sockets, by [HOST:]PORT. With no host it is this machine, on loopback. */
#ifndef CMD_TRANSPORT_TCP_TCP_H
#define CMD_TRANSPORT_TCP_TCP_H

#include "cmd/transport/protocol/line_reader.h"
#include "lib/base/finding.h"

/* Each gives a socket that never blocks, or -1. A failure with a `why` is fatal. */
int tcp_listen(const char *address, struct finding *why);
int tcp_connect(const char *address, struct finding *why);
int tcp_accept(int listener);

/* Adds where a socket listens, as HOST:PORT. Returns whether that is on loopback. */
bool tcp_write_address(int listener, struct buffer *out);

/* One end of a connection. */
struct tcp_connection {
    int fd; /* -1 once closed */
    struct line_reader in;
    struct buffer out; /* what the other end has not taken yet */
};

struct tcp_connection tcp_connection_open(int fd, size_t line_limit);

/* Sends what it can of `out`, without waiting. False if the connection is lost. */
bool tcp_connection_flush(struct tcp_connection *connection);

void tcp_connection_close(struct tcp_connection *connection);

#endif
