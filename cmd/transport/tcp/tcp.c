#include "cmd/transport/tcp/tcp.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

MESSAGE(MSG_TCP_BAD_ADDRESS, "an address is PORT or HOST:PORT, with a port up to {port}");
MESSAGE(MSG_TCP_UNKNOWN_HOST, "cannot find {host}: {reason}");
MESSAGE(MSG_TCP_CANNOT_LISTEN, "cannot listen on {address}: {reason}");
MESSAGE(MSG_TCP_CANNOT_CONNECT, "cannot reach a room at {address}: {reason}");

enum {
    MAX_PORT = 65535,
    CONNECT_SECONDS = 20,
};

static struct addrinfo *resolve(const char *address, struct finding *why)
{
    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    const char *colon = strrchr(address, ':'), *port = colon ? colon + 1 : address;
    struct slice name = slice_between(address, colon ? colon : address);
    struct addrinfo *found = NULL;
    char host[NI_MAXHOST];
    int64_t number;

    if (slice_ends(name, "]") && slice_skip(&name, "["))
        name.len--;
    if (!ascii_is_digit(port[0]) || !slice_to_int(slice_of(port), 0, MAX_PORT, &number)) {
        finding_set(why, FINDING_USAGE, MSG_TCP_BAD_ADDRESS, MAX_PORT);
        return NULL;
    }
    snprintf(host, sizeof host, "%.*s", SLICE_ARG(name.len ? name : SLICE("127.0.0.1")));

    int status = getaddrinfo(host, port, &hints, &found);

    if (status != 0)
        finding_set(why, FINDING_CONNECTION, MSG_TCP_UNKNOWN_HOST, host, gai_strerror(status));
    return status == 0 ? found : NULL;
}

static bool turn_on(int fd, int level, int option)
{
    const int on = 1;

    return setsockopt(fd, level, option, &on, sizeof on) == 0;
}

static bool set_socket_options(int fd)
{
    return turn_on(fd, IPPROTO_TCP, TCP_NODELAY) && turn_on(fd, SOL_SOCKET, SO_KEEPALIVE) &&
           fcntl(fd, F_SETFL, O_NONBLOCK) == 0;
}

static bool start_listening(int fd, const struct addrinfo *at)
{
    return turn_on(fd, SOL_SOCKET, SO_REUSEADDR) && bind(fd, at->ai_addr, at->ai_addrlen) == 0 &&
           listen(fd, SOMAXCONN) == 0;
}

static bool start_connecting(int fd, const struct addrinfo *at)
{
    const struct timeval timeout = {.tv_sec = CONNECT_SECONDS};

    if (setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout) == 0 &&
        connect(fd, at->ai_addr, at->ai_addrlen) == 0)
        return true;
    if (errno == EINPROGRESS)
        errno = ETIMEDOUT;
    return false;
}

static int open_socket(const char *address, bool (*start)(int, const struct addrinfo *),
                       const struct message_code *failure, struct finding *why)
{
    struct addrinfo *found = resolve(address, why);
    int fd = -1;

    for (const struct addrinfo *at = found; at && fd < 0; at = at->ai_next) {
        fd = socket(at->ai_family, at->ai_socktype | SOCK_CLOEXEC, at->ai_protocol);
        if (fd >= 0 && start(fd, at) && set_socket_options(fd))
            break;
        finding_set(why, FINDING_CONNECTION, failure, address, strerror(errno));
        if (fd >= 0)
            close(fd);
        fd = -1;
    }
    if (found)
        freeaddrinfo(found);
    why->severity = SEVERITY_FATAL;
    return fd;
}

int tcp_listen(const char *address, struct finding *why)
{
    return open_socket(address, start_listening, MSG_TCP_CANNOT_LISTEN, why);
}

int tcp_connect(const char *address, struct finding *why)
{
    return open_socket(address, start_connecting, MSG_TCP_CANNOT_CONNECT, why);
}

int tcp_accept(int listener)
{
    int fd = accept4(listener, NULL, NULL, SOCK_CLOEXEC);

    if (fd < 0 || set_socket_options(fd))
        return fd;
    close(fd);
    return -1;
}

bool tcp_write_address(int listener, struct buffer *out)
{
    struct sockaddr_storage address = {0};
    socklen_t size = sizeof address;
    char host[NI_MAXHOST] = "?", port[NI_MAXSERV] = "?";

    if (getsockname(listener, (struct sockaddr *)&address, &size) == 0)
        getnameinfo((struct sockaddr *)&address, size, host, sizeof host, port, sizeof port,
                    NI_NUMERICHOST | NI_NUMERICSERV);
    buffer_printf(out, strchr(host, ':') ? "[%s]:%s" : "%s:%s", host, port);
    return slice_starts(slice_of(host), "127.") || strcmp(host, "::1") == 0;
}

struct tcp_connection tcp_connection_open(int fd, size_t line_limit)
{
    return (struct tcp_connection){.fd = fd, .in = {.limit = line_limit}};
}

bool tcp_connection_flush(struct tcp_connection *connection)
{
    if (connection->out.failed || !connection->out.len)
        return !connection->out.failed;

    ssize_t sent = send(connection->fd, connection->out.data, connection->out.len, MSG_NOSIGNAL);

    if (sent < 0)
        return errno == EAGAIN || errno == EINTR;
    connection->out.len -= (size_t)sent;
    memmove(connection->out.data, connection->out.data + sent, connection->out.len);
    return true;
}

void tcp_connection_close(struct tcp_connection *connection)
{
    if (connection->fd >= 0)
        close(connection->fd);
    connection->fd = -1;
    line_reader_free(&connection->in);
    buffer_free(&connection->out);
}
