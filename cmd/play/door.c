#include "cmd/play/door.h"

static bool is_queued(const struct stranger *stranger)
{
    return !stranger->is_refused && lines_ready(&stranger->link.in);
}

static bool is_silent(const struct stranger *stranger)
{
    return !stranger->is_refused && !lines_ready(&stranger->link.in);
}

/* The place that a newcomer would get; MAX_STRANGERS if it must wait outside. */
static size_t place_to_give(const struct door *door, int64_t now_ms)
{
    if (door->count < MAX_STRANGERS)
        return door->count;
    for (size_t i = 0; i < door->count; i++)
        if (is_silent(&door->strangers[i]) && now_ms - door->strangers[i].since_ms >= CROWDED_MS)
            return i;
    return MAX_STRANGERS;
}

static struct link take_out(struct door *door, size_t index)
{
    struct link link = door->strangers[index].link;

    door->count--;
    memmove(&door->strangers[index], &door->strangers[index + 1],
            (door->count - index) * sizeof door->strangers[0]);
    return link;
}

static void send_away(struct door *door, size_t index)
{
    struct link link = take_out(door, index);

    link_close(&link);
}

int64_t door_prepare(const struct door *door, struct pollfd *fds, int64_t now_ms)
{
    int64_t wait_ms = INT64_MAX;

    for (size_t i = 0; i < MAX_STRANGERS; i++) {
        const struct stranger *stranger = &door->strangers[i];

        fds[i] = (struct pollfd){-1, POLLIN};
        if (i < door->count && is_silent(stranger))
            fds[i].fd = stranger->link.fd;
        else if (i < door->count && is_queued(stranger))
            wait_ms = door->paused_until_ms - now_ms;
    }
    fds[MAX_STRANGERS] =
        (struct pollfd){place_to_give(door, now_ms) < MAX_STRANGERS ? door->listener : -1, POLLIN};
    return wait_ms;
}

static bool must_leave(const struct stranger *stranger, int64_t now_ms)
{
    if (stranger->is_refused)
        return now_ms - stranger->since_ms >= REBUFF_MS;
    return is_silent(stranger) &&
           (stranger->link.in.has_ended || now_ms - stranger->since_ms >= SILENCE_MS);
}

static void let_one_come(struct door *door, int64_t now_ms)
{
    size_t place = place_to_give(door, now_ms);
    int fd = place < MAX_STRANGERS ? net_accept(door->listener) : -1;

    if (fd < 0)
        return;
    if (place < door->count)
        send_away(door, place);
    door->strangers[door->count++] = (struct stranger){link_open(fd, MAX_REQUEST_BYTES), now_ms};
}

void door_serve(struct door *door, const struct pollfd *fds, int64_t now_ms)
{
    for (size_t i = door->count; i-- > 0;) {
        struct stranger *stranger = &door->strangers[i];

        if (fds[i].revents)
            lines_read(&stranger->link.in, stranger->link.fd);
        if (must_leave(stranger, now_ms))
            send_away(door, i);
    }
    if (fds[MAX_STRANGERS].revents)
        let_one_come(door, now_ms);
}

/* The pause holds for all, so that guessing gains nothing from many connections at once. */
bool door_admit(struct door *door, int64_t now_ms, struct link *link, enum colour *player)
{
    for (size_t i = 0; i < door->count && now_ms >= door->paused_until_ms; i++) {
        struct stranger *stranger = &door->strangers[i];
        struct slice line;

        if (stranger->is_refused || !lines_next(&stranger->link.in, &line))
            continue;
        if (seats_admit(door->seats, line, player)) {
            *link = take_out(door, i);
            return true;
        }
        stranger->is_refused = true;
        stranger->since_ms = now_ms;
        door->paused_until_ms = now_ms + PAUSE_MS;
    }
    return false;
}

void door_close(struct door *door)
{
    while (door->count)
        send_away(door, door->count - 1);
}
