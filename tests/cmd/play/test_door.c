/* The door's delays, on a clock that the test turns by hand. */
#include <sys/socket.h>
#include <unistd.h>

#include "cmd/play/door.h"
#include "tests/suites.h"

#define BLACK_CODE "tvwxyz0123456789abcdefghjk"

static const struct seats seats = {{"0123456789abcdefghjkmnpqrs", BLACK_CODE}};

/* Puts a stranger at the door at time 0, and returns the far end of the connection. */
static int come(struct door *door, const char *words)
{
    int ends[2];

    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends), 0);
    door->strangers[door->count] = (struct stranger){link_open(ends[0], MAX_REQUEST_BYTES)};
    lines_add(&door->strangers[door->count++].link.in, slice_of(words));
    return ends[1];
}

static bool admits(struct door *door, int64_t now_ms)
{
    struct pollfd fds[DOOR_FDS];
    enum colour player;
    struct link link;

    door_prepare(door, fds, now_ms);
    door_serve(door, fds, now_ms);
    if (!door_admit(door, now_ms, &link, &player))
        return false;
    ck_assert_int_eq(player, BLACK);
    link_close(&link);
    return true;
}

static bool is_cut_off(int fd)
{
    char byte;
    ssize_t count = read(fd, &byte, 1);

    ck_assert_int_le(count, 0);
    return count == 0;
}

START_TEST(each_wrong_code_holds_up_every_code_behind_it)
{
    struct door door = {-1, &seats};
    int first = come(&door, "seat 1\n");

    come(&door, "seat 2\n");
    come(&door, "seat " BLACK_CODE "\n");
    ck_assert(!admits(&door, 0));
    ck_assert(!admits(&door, PAUSE_MS));
    ck_assert(!admits(&door, 2 * PAUSE_MS - 1));
    ck_assert(admits(&door, 2 * PAUSE_MS));
    ck_assert(!admits(&door, REBUFF_MS - 1) && !is_cut_off(first));
    ck_assert(!admits(&door, REBUFF_MS) && is_cut_off(first));
    door_close(&door);
}
END_TEST

START_TEST(the_silent_hold_up_nobody_and_are_sent_away)
{
    struct door door = {-1, &seats};
    int silent = come(&door, "seat " BLACK_CODE);

    come(&door, "seat " BLACK_CODE "\r\n");
    ck_assert(admits(&door, 0));
    ck_assert(!admits(&door, SILENCE_MS - 1) && !is_cut_off(silent));
    ck_assert(!admits(&door, SILENCE_MS) && is_cut_off(silent));
}
END_TEST

START_TEST(a_full_door_listens_again_once_somebody_has_been_silent)
{
    struct door door = {STDIN_FILENO, &seats};
    struct pollfd fds[DOOR_FDS];

    while (door.count < MAX_STRANGERS)
        come(&door, "");
    door_prepare(&door, fds, CROWDED_MS - 1);
    ck_assert_int_eq(fds[MAX_STRANGERS].fd, -1);
    door_prepare(&door, fds, CROWDED_MS);
    ck_assert_int_eq(fds[MAX_STRANGERS].fd, STDIN_FILENO);
    door_close(&door);
}
END_TEST

void add_door_tests(TCase *tc)
{
    tcase_add_test(tc, each_wrong_code_holds_up_every_code_behind_it);
    tcase_add_test(tc, the_silent_hold_up_nobody_and_are_sent_away);
    tcase_add_test(tc, a_full_door_listens_again_once_somebody_has_been_silent);
}
