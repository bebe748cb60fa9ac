#include "cmd/transport/tcp/admission.h"

#include "lib/base/array.h"

static bool is_queued(const struct pending_connection *pending)
{
    return !pending->is_refused && line_reader_ready(&pending->connection.in);
}

static bool is_silent(const struct pending_connection *pending)
{
    return !pending->is_refused && !line_reader_ready(&pending->connection.in);
}

/* The place that a newcomer would get; MAX_PENDING if it cannot be accepted yet. */
static size_t slot_for_new(const struct admission *admission, int64_t now_ms)
{
    if (admission->count < MAX_PENDING)
        return admission->count;
    for (size_t i = 0; i < admission->count; i++)
        if (admission->pending[i].is_refused)
            return i;
    for (size_t i = 0; i < admission->count; i++)
        if (is_silent(&admission->pending[i]) &&
            now_ms - admission->pending[i].since_ms >= CROWDED_CODE_TIMEOUT_MS)
            return i;
    return MAX_PENDING;
}

static struct tcp_connection remove_pending(struct admission *admission, size_t index)
{
    struct tcp_connection connection = admission->pending[index].connection;

    admission->count--;
    memmove(&admission->pending[index], &admission->pending[index + 1],
            (admission->count - index) * sizeof admission->pending[0]);
    return connection;
}

static void close_pending(struct admission *admission, size_t index)
{
    struct tcp_connection connection = remove_pending(admission, index);

    tcp_connection_close(&connection);
}

int64_t admission_prepare(const struct admission *admission, struct pollfd *fds, int64_t now_ms)
{
    int64_t wait_ms = INT64_MAX;

    for (size_t i = 0; i < MAX_PENDING; i++) {
        const struct pending_connection *pending = &admission->pending[i];

        fds[i] = (struct pollfd){-1, POLLIN};
        if (i < admission->count && is_silent(pending))
            fds[i].fd = pending->connection.fd;
        else if (i < admission->count && is_queued(pending))
            wait_ms = 0;
    }

    bool has_room = slot_for_new(admission, now_ms) < MAX_PENDING;

    fds[MAX_PENDING] = (struct pollfd){has_room ? admission->listener : -1, POLLIN};
    return has_room ? wait_ms : MIN(wait_ms, CROWDED_CODE_TIMEOUT_MS / 5);
}

static bool must_close(const struct pending_connection *pending, int64_t now_ms)
{
    if (pending->is_refused)
        return now_ms - pending->since_ms >= WRONG_CODE_CLOSE_MS;
    return is_silent(pending) &&
           (pending->connection.in.has_ended || now_ms - pending->since_ms >= CODE_TIMEOUT_MS);
}

static void accept_one(struct admission *admission, int64_t now_ms)
{
    size_t place = slot_for_new(admission, now_ms);
    int fd = place < MAX_PENDING ? tcp_accept(admission->listener) : -1;

    if (fd < 0)
        return;
    if (place < admission->count)
        close_pending(admission, place);
    admission->pending[admission->count++] =
        (struct pending_connection){tcp_connection_open(fd, MAX_COMMAND_BYTES), now_ms};
}

void admission_serve(struct admission *admission, const struct pollfd *fds, int64_t now_ms)
{
    for (size_t i = admission->count; i-- > 0;) {
        struct pending_connection *pending = &admission->pending[i];

        if (fds[i].revents)
            line_reader_read(&pending->connection.in, pending->connection.fd);
        if (must_close(pending, now_ms))
            close_pending(admission, i);
    }
    if (fds[MAX_PENDING].revents)
        accept_one(admission, now_ms);
}

bool admission_read_code(const struct seats *seats, struct slice line, enum colour *player)
{
    struct slice word;

    return slice_word(&line, &word) && slice_is_caseless(word, "seat") &&
           seats_find(seats, slice_trim(line), player);
}

bool admission_admit(struct admission *admission, int64_t now_ms, struct tcp_connection *connection,
                     enum colour *player)
{
    for (size_t i = 0; i < admission->count; i++) {
        struct pending_connection *pending = &admission->pending[i];
        struct slice line;

        if (pending->is_refused || !line_reader_next(&pending->connection.in, &line))
            continue;
        if (admission_read_code(admission->seats, line, player)) {
            *connection = remove_pending(admission, i);
            return true;
        }
        pending->is_refused = true;
        pending->since_ms = now_ms;
    }
    return false;
}

void admission_close(struct admission *admission)
{
    while (admission->count)
        close_pending(admission, admission->count - 1);
}
