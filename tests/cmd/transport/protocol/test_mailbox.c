/* Events on their way from a room's worker to a transport. */
#include <sys/eventfd.h>
#include <unistd.h>

#include "cmd/transport/protocol/mailbox.h"
#include "tests/formats/io/files.h"
#include "tests/suites.h"

/* Waits for the next event, and checks its kind and one member. */
static void assert_next(struct mailbox *mailbox, int wake_fd, enum room_event_kind expected,
                        const char *key, const char *value)
{
    enum room_event_kind kind;
    eventfd_t count;
    json_t *object;

    while (!mailbox_next(mailbox, &kind, &object))
        ck_assert_int_eq(eventfd_read(wake_fd, &count), 0);
    ck_assert_int_eq(kind, expected);
    assert_slice(protocol_text(object, key), value);
    json_decref(object);
}

START_TEST(a_mailbox_waits_until_its_answer_is_collected)
{
    const struct new_game new_game = {{&chess_game}};
    struct workers *workers = workers_new(1, NULL);
    struct room *room = room_open(workers, &(struct room_settings){"game", &new_game}, NULL);
    int wake_fd = eventfd(0, 0);
    struct mailbox *white = mailbox_join(room, role_seat(WHITE), &catalogue_english, wake_fd);
    struct mailbox *black = mailbox_join(room, role_seat(BLACK), &catalogue_english, wake_fd);

    ck_assert(mailbox_is_waiting(white));
    assert_next(white, wake_fd, ROOM_EVENT_START, "seat", "white");
    ck_assert(!mailbox_is_waiting(white) && mailbox_send(white, SLICE("e2e4")));
    assert_next(white, wake_fd, ROOM_EVENT_JOINED, "message", "Black has joined");
    ck_assert(mailbox_is_waiting(white));
    assert_next(white, wake_fd, ROOM_EVENT_ANSWER, "move", "e4");
    ck_assert(!mailbox_is_waiting(white));
    mailbox_leave(black);
    assert_next(white, wake_fd, ROOM_EVENT_LEFT, "event", "left");
    room_close(room);
    workers_free(workers);
    close(wake_fd);
}
END_TEST

void add_mailbox_tests(TCase *tc)
{
    tcase_add_checked_fixture(tc, files_enter, files_leave);
    tcase_add_test(tc, a_mailbox_waits_until_its_answer_is_collected);
}
