/* The delays of admission, on a clock that the test turns by hand. */
#include <sys/socket.h>
#include <unistd.h>

#include "cmd/transport/tcp/admission.h"
#include "tests/suites.h"

#define BLACK_CODE "tvwxyz0123456789abcdefghjk"

static const struct seats seats = {{"0123456789abcdefghjkmnpqrs", BLACK_CODE}};

/* Adds a pending connection at time 0, and returns the far end of the connection. */
static int add_pending(struct admission *admission, const char *words)
{
    int ends[2];

    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends), 0);
    admission->pending[admission->count] =
        (struct pending_connection){tcp_connection_open(ends[0], MAX_COMMAND_BYTES)};
    line_reader_add(&admission->pending[admission->count++].connection.in, slice_of(words));
    return ends[1];
}

static bool admits(struct admission *admission, int64_t now_ms)
{
    struct pollfd fds[ADMISSION_FDS];
    enum colour player;
    struct tcp_connection connection;

    admission_prepare(admission, fds, now_ms);
    admission_serve(admission, fds, now_ms);
    if (!admission_admit(admission, now_ms, &connection, &player))
        return false;
    ck_assert_int_eq(player, BLACK);
    tcp_connection_close(&connection);
    return true;
}

static bool is_cut_off(int fd)
{
    char byte;
    ssize_t count = read(fd, &byte, 1);

    ck_assert_int_le(count, 0);
    return count == 0;
}

START_TEST(wrong_codes_hold_up_nobody_and_are_sent_away)
{
    struct admission admission = {-1, &seats};
    int first = add_pending(&admission, "seat 1\n");

    add_pending(&admission, "seat 2\n");
    add_pending(&admission, "seat " BLACK_CODE "\n");
    ck_assert(admits(&admission, 0));
    ck_assert(!admits(&admission, WRONG_CODE_CLOSE_MS - 1) && !is_cut_off(first));
    ck_assert(!admits(&admission, WRONG_CODE_CLOSE_MS) && is_cut_off(first));
    admission_close(&admission);
}
END_TEST

START_TEST(the_silent_hold_up_nobody_and_are_sent_away)
{
    struct admission admission = {-1, &seats};
    int silent = add_pending(&admission, "seat " BLACK_CODE);

    add_pending(&admission, "seat " BLACK_CODE "\r\n");
    ck_assert(admits(&admission, 0));
    ck_assert(!admits(&admission, CODE_TIMEOUT_MS - 1) && !is_cut_off(silent));
    ck_assert(!admits(&admission, CODE_TIMEOUT_MS) && is_cut_off(silent));
}
END_TEST

START_TEST(a_full_queue_accepts_again_once_somebody_has_been_silent)
{
    struct admission admission = {STDIN_FILENO, &seats};
    struct pollfd fds[ADMISSION_FDS];

    while (admission.count < MAX_PENDING)
        add_pending(&admission, "");
    admission_prepare(&admission, fds, CROWDED_CODE_TIMEOUT_MS - 1);
    ck_assert_int_eq(fds[MAX_PENDING].fd, -1);
    admission_prepare(&admission, fds, CROWDED_CODE_TIMEOUT_MS);
    ck_assert_int_eq(fds[MAX_PENDING].fd, STDIN_FILENO);
    admission_close(&admission);
}
END_TEST

START_TEST(a_wrong_code_gives_up_its_place_at_once)
{
    struct admission admission = {STDIN_FILENO, &seats};
    struct pollfd fds[ADMISSION_FDS];

    while (admission.count < MAX_PENDING)
        add_pending(&admission, "seat 1\n");
    ck_assert(!admits(&admission, 0));
    admission_prepare(&admission, fds, 0);
    ck_assert_int_eq(fds[MAX_PENDING].fd, STDIN_FILENO);
    admission_close(&admission);
}
END_TEST

void add_admission_tests(TCase *tc)
{
    tcase_add_test(tc, wrong_codes_hold_up_nobody_and_are_sent_away);
    tcase_add_test(tc, the_silent_hold_up_nobody_and_are_sent_away);
    tcase_add_test(tc, a_full_queue_accepts_again_once_somebody_has_been_silent);
    tcase_add_test(tc, a_wrong_code_gives_up_its_place_at_once);
}
