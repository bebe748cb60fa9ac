/*
 * A room with its members, on a clock that is moved by hand. The pool has no threads but in the
 * last test, so a job waits until the test lets it run.
 */
#include <stdio.h>

#include "cmd/service/live/room.h"
#include "formats/io/lock.h"
#include "tests/cmd/service/workers/manual_clock.h"
#include "tests/formats/io/files.h"
#include "tests/suites.h"

#define START_MS (20000 * DAY_MS)
#define TIMED_GAME "[White \"Ada\"][TimeControl \"1m\"]\n\n*\n"
#define CARD_GAME \
    "[Variant \"Card chess\"][WhiteHand \"1 2 2 scout\"][BlackHand \"3 3 swap swap\"]\n\n*\n"

enum {
    WATCH_MS = 250,
    ROOM_COUNT = 40,
};

static const struct member_role arbiter_role = {ROLE_ARBITER}, watcher_role = {ROLE_WATCHER};

struct logged_member {
    struct room_member *member;
    const struct catalogue *catalogue;
    struct buffer kinds; /* of its events, with the code of any error */
    struct buffer words; /* all that it was told in words, and all cards that it was shown */
    enum result result;
    int64_t left_ms[COLOUR_COUNT];
    bool is_released;
};

static struct workers *workers;
static struct room *room;
static struct logged_member white, black, arbiter, watcher, newcomer;

static void log_hand(const char *label, const struct hand *hand, struct buffer *out)
{
    if (!hand)
        return;
    buffer_printf(out, "<%s ", label);
    hand_write(hand, out);
    buffer_add_char(out, '>');
}

static void log_event(void *context, const struct room_event *event)
{
    static const char *const names[] = {"start", "answer", "state", "played",   "update",
                                        "flag",  "joined", "left",  "replaced", "trouble"};
    struct logged_member *log = context;

    buffer_printf(&log->kinds, "%s%s", log->kinds.len ? " " : "", names[event->kind]);
    if (event->error) {
        buffer_printf(&log->kinds, ":%s", finding_code_name(event->error->code));
        message_write(&log->words, log->catalogue, &event->error->message);
    }
    message_write(&log->words, log->catalogue, event->message);
    log_hand("hand", event->hand, &log->words);
    log_hand("scouted", event->scouted, &log->words);
    if (event->moves)
        buffer_add(&log->words, buffer_slice(event->moves));
    log->result = event->state->result;
    for (enum colour player = WHITE; player <= BLACK; player++)
        log->left_ms[player] = event->state->players[player].left_ms;
}

static void log_release(void *context)
{
    ((struct logged_member *)context)->is_released = true;
}

static void join_room(struct room *which, struct logged_member *log, struct member_role role)
{
    const struct member_settings settings = {{role, .take = log_event, .context = log},
                                             log_release};

    *log = (struct logged_member){.catalogue = &catalogue_english};
    log->member = room_join(which, &settings);
    ck_assert_ptr_nonnull(log->member);
}

static void free_log(struct logged_member *log)
{
    buffer_free(&log->kinds);
    buffer_free(&log->words);
}

/* The member's events since this was last asked. */
static void assert_told(struct logged_member *log, const char *kinds)
{
    workers_run(workers);
    ck_assert_str_eq(buffer_string(&log->kinds), kinds);
    buffer_clear(&log->kinds);
}

static bool has_seen(const struct logged_member *log, const char *text)
{
    return slice_find(buffer_slice(&log->words), text);
}

static bool file_has(const char *path, const char *text)
{
    struct buffer bytes = {0};

    files_get(path, &bytes);

    bool found = slice_find(buffer_slice(&bytes), text);

    buffer_free(&bytes);
    return found;
}

static void send_line(const struct logged_member *log, const char *line)
{
    ck_assert(room_send_command(log->member, slice_of(line)));
}

static void open_empty_room(const char *record, int watch_ms)
{
    files_put("game", slice_of(record));
    room = room_open(workers, &(struct room_settings){"game", .watch_ms = watch_ms}, NULL);
    ck_assert_ptr_nonnull(room);
}

/* With four members, whose events so far are forgotten. */
static void open_room(const char *record)
{
    open_empty_room(record, WATCH_MS);
    join_room(room, &arbiter, arbiter_role);
    join_room(room, &white, role_seat(WHITE));
    join_room(room, &watcher, watcher_role);
    join_room(room, &black, role_seat(BLACK));
    assert_told(&arbiter, "start joined joined");
    assert_told(&white, "start joined");
    assert_told(&watcher, "start joined");
    assert_told(&black, "start");
}

static void set_up(void)
{
    files_enter();
    manual_clock_set(START_MS);
    workers = workers_new(0, &manual_clock);
    room = NULL;
}

static void tear_down(void)
{
    struct logged_member *logs[] = {&white, &black, &arbiter, &watcher, &newcomer};

    room_close(room);
    workers_free(workers);
    for (size_t i = 0; i < ARRAY_LEN(logs); i++)
        free_log(logs[i]);
    files_leave();
}

START_TEST(a_move_is_answered_and_told_to_the_others)
{
    open_room(TIMED_GAME);
    send_line(&white, "e4");
    ck_assert(!white.kinds.len && !file_has("game", "e4"));
    send_line(&white, "d4");
    send_line(&black, "board");
    assert_told(&white, "answer answer:out-of-turn");
    assert_told(&black, "played answer");
    assert_told(&watcher, "played");
    assert_told(&arbiter, "played");
    ck_assert(has_seen(&watcher, "Ada plays 1. e4") && file_has("game", "1. e4"));
}
END_TEST

START_TEST(each_member_reads_its_own_language)
{
    static const struct translation texts[] = {{"MSG_PLAYER_PLAYS_MOVE", {"{move} ({player})"}}};
    struct catalogue other = catalogue_with(texts, ARRAY_LEN(texts));

    open_room(TIMED_GAME);
    black.catalogue = &other;
    send_line(&white, "e4");
    assert_told(&black, "played");
    ck_assert(has_seen(&black, "1. e4 (Ada)") && has_seen(&white, "Ada plays 1. e4"));
}
END_TEST

/* The timer is due, and other jobs are ahead of the move. All run after the flag would have fallen.
 */
START_TEST(a_move_that_came_in_time_does_not_lose_by_waiting)
{
    open_room(TIMED_GAME);
    manual_clock_set(START_MS + 59 * SECOND_MS);
    room_refresh(room);
    send_line(&black, "board");
    join_room(room, &newcomer, watcher_role);
    send_line(&white, "e4");
    manual_clock_set(START_MS + 70 * SECOND_MS);
    send_line(&watcher, "board");
    assert_told(&white, "answer");
    assert_told(&watcher, "played answer");
    ck_assert_int_eq(watcher.result, RESULT_NONE);
    ck_assert_int_eq(watcher.left_ms[WHITE], SECOND_MS);
    ck_assert_int_eq(watcher.left_ms[BLACK], 49 * SECOND_MS);
}
END_TEST

START_TEST(a_timer_that_is_due_does_not_overtake_a_move)
{
    open_room(TIMED_GAME);
    manual_clock_set(START_MS + MINUTE_MS);
    send_line(&white, "e4");
    manual_clock_set(START_MS + MINUTE_MS + SECOND_MS);
    assert_told(&white, "answer");
    ck_assert(file_has("game", "1. e4") && !file_has("game", "FlagFall"));
}
END_TEST

START_TEST(a_move_that_came_late_loses)
{
    open_room(TIMED_GAME);
    manual_clock_set(START_MS + MINUTE_MS + 1);
    send_line(&white, "e4");
    assert_told(&white, "flag answer:game-over");
    assert_told(&black, "flag");
}
END_TEST

START_TEST(the_timer_brings_a_flag_down)
{
    open_empty_room(TIMED_GAME, 0);
    join_room(room, &watcher, watcher_role);
    assert_told(&watcher, "start");
    ck_assert_int_eq(workers_wait_ms(workers), MINUTE_MS + 1);
    manual_clock_set(START_MS + MINUTE_MS + 1);
    assert_told(&watcher, "flag");
    ck_assert_int_eq(watcher.result, RESULT_BLACK_WINS);
    ck_assert(file_has("game", "FlagFall"));
    ck_assert_int_eq(workers_wait_ms(workers), INT64_MAX);
}
END_TEST

START_TEST(a_flag_that_falls_before_anybody_has_joined_is_told_later)
{
    open_empty_room(TIMED_GAME, WATCH_MS);
    manual_clock_set(START_MS + MINUTE_MS + 1);
    workers_run(workers);
    ck_assert(file_has("game", "FlagFall"));
    join_room(room, &arbiter, arbiter_role);
    manual_clock_set(START_MS + MINUTE_MS + 1 + WATCH_MS);
    assert_told(&arbiter, "start flag");
}
END_TEST

START_TEST(a_finished_room_has_told_everybody_of_the_last_move)
{
    open_room(TIMED_GAME);
    send_line(&white, "e4");
    room_finish(room);
    ck_assert(file_has("game", "1. e4"));
    ck_assert_str_eq(buffer_string(&white.kinds), "answer");
    ck_assert_str_eq(buffer_string(&black.kinds), "played");
    ck_assert_str_eq(buffer_string(&arbiter.kinds), "played");
    ck_assert_int_eq(workers_wait_ms(workers), INT64_MAX);
}
END_TEST

START_TEST(a_watcher_sees_no_hand_and_changes_nothing)
{
    static const char *const refused[] = {
        "hand", "card 3", "card 1", "e4", "resign", "draw", "decline", "claim", "time white +1m"};

    open_room(CARD_GAME);
    send_line(&watcher, "moves");
    assert_told(&watcher, "answer");
    for (size_t i = 0; i < ARRAY_LEN(refused); i++) {
        send_line(&watcher, refused[i]);
        assert_told(&watcher, "answer:not-allowed");
    }
    assert_told(&white, "");
    ck_assert(!has_seen(&watcher, "scout"));
    send_line(&white, "card scout");
    send_line(&white, "e4");
    send_line(&watcher, "moves");
    assert_told(&watcher, "played played answer");
    ck_assert(!has_seen(&watcher, "<") && !has_seen(&watcher, "swap"));
    ck_assert(has_seen(&white, "<scouted 3 3 swap swap>"));
}
END_TEST

START_TEST(a_seat_sees_only_its_own_hand)
{
    open_room(CARD_GAME);
    send_line(&black, "moves");
    send_line(&black, "hand");
    send_line(&white, "card 3");
    assert_told(&white, "answer:illegal-card");
    ck_assert(has_seen(&black, "<hand 3 3 swap swap>") && !has_seen(&black, "scout"));
    ck_assert(has_seen(&white, "<hand 1 2 2 scout>") && !has_seen(&white, "swap"));
    ck_assert(!has_seen(&arbiter, "<"));
}
END_TEST

START_TEST(only_the_arbiter_is_told_what_is_wrong_with_the_file)
{
    open_room(CARD_GAME);
    files_put("game",
              SLICE("[Variant \"Card chess\"][WhiteHand \"1 2 2 scout\"]\n\n{[%card 3]} *"));
    manual_clock_set(START_MS + WATCH_MS);
    assert_told(&watcher, "trouble:illegal-card");
    send_line(&black, "board");
    assert_told(&black, "trouble:illegal-card answer:illegal-card");
    assert_told(&arbiter, "trouble:illegal-card trouble:illegal-card");
    assert_told(&watcher, "");
    ck_assert(has_seen(&arbiter, "scout"));
    ck_assert(!has_seen(&black, "scout") && !has_seen(&watcher, "scout"));
}
END_TEST

START_TEST(another_programs_change_and_lock_are_noticed)
{
    struct finding why;

    open_room("[Event \"?\"]\n\n*\n");
    files_put("game", SLICE("[Event \"?\"]\n\n1. e4 *\n"));
    manual_clock_set(START_MS + WATCH_MS);
    assert_told(&black, "update");

    struct lock *lock = lock_take("game", 0, &why);

    send_line(&black, "e5");
    assert_told(&black, "answer:write-failed");
    lock_release(lock);
    send_line(&black, "e5");
    assert_told(&white, "update played");
}
END_TEST

START_TEST(an_answer_may_stand_for_the_event_of_a_change)
{
    const struct member_settings settings = {{.take = log_event, .context = &newcomer},
                                             .gets_changes_in_answers = true};

    open_room(TIMED_GAME);
    newcomer = (struct logged_member){room_join(room, &settings), &catalogue_english};
    manual_clock_set(START_MS + 1);
    send_line(&newcomer, "time white -2m");
    assert_told(&newcomer, "start answer");
    assert_told(&white, "played flag");
}
END_TEST

START_TEST(a_seat_goes_to_the_newer_member)
{
    open_room(TIMED_GAME);
    join_room(room, &newcomer, role_seat(WHITE));
    send_line(&white, "resign");
    send_line(&newcomer, "e4");
    assert_told(&white, "replaced");
    assert_told(&newcomer, "start answer");
    room_leave(white.member);
    room_leave(watcher.member);
    assert_told(&black, "joined played");
    ck_assert(white.is_released && watcher.is_released && !newcomer.is_released);
    room_leave(newcomer.member);
    assert_told(&black, "left");
    ck_assert(has_seen(&black, "Ada has left"));
}
END_TEST

/* Each room is sent a whole game at once, and is closed while the workers are still at it. */
START_TEST(many_rooms_share_a_few_threads)
{
    static const char *const moves[] = {"f3", "e5", "g4", "Qh4"};
    static struct {
        char path[16];
        struct room *room;
        struct logged_member seats[COLOUR_COUNT];
    } boards[ROOM_COUNT];
    struct workers *threads = workers_new(4, &manual_clock);

    for (size_t i = 0; i < ROOM_COUNT; i++) {
        snprintf(boards[i].path, sizeof boards[i].path, "game%zu", i);
        files_put(boards[i].path, SLICE("[Event \"?\"]\n\n*\n"));
        boards[i].room = room_open(threads, &(struct room_settings){boards[i].path}, NULL);
        for (enum colour player = WHITE; player <= BLACK; player++)
            join_room(boards[i].room, &boards[i].seats[player], role_seat(player));
    }
    for (size_t ply = 0; ply < ARRAY_LEN(moves); ply++)
        for (size_t i = 0; i < ROOM_COUNT; i++)
            send_line(&boards[i].seats[ply % COLOUR_COUNT], moves[ply]);
    for (size_t i = 0; i < ROOM_COUNT; i++) {
        room_close(boards[i].room);
        assert_told(&boards[i].seats[WHITE], "start joined answer played answer played");
        ck_assert(boards[i].seats[BLACK].is_released && file_has(boards[i].path, "Qh4#"));
        for (enum colour player = WHITE; player <= BLACK; player++)
            free_log(&boards[i].seats[player]);
    }
    workers_free(threads);
}
END_TEST

void add_room_tests(TCase *tc)
{
    tcase_add_checked_fixture(tc, set_up, tear_down);
    tcase_add_test(tc, a_move_is_answered_and_told_to_the_others);
    tcase_add_test(tc, each_member_reads_its_own_language);
    tcase_add_test(tc, a_move_that_came_in_time_does_not_lose_by_waiting);
    tcase_add_test(tc, a_timer_that_is_due_does_not_overtake_a_move);
    tcase_add_test(tc, a_move_that_came_late_loses);
    tcase_add_test(tc, the_timer_brings_a_flag_down);
    tcase_add_test(tc, a_flag_that_falls_before_anybody_has_joined_is_told_later);
    tcase_add_test(tc, a_finished_room_has_told_everybody_of_the_last_move);
    tcase_add_test(tc, a_watcher_sees_no_hand_and_changes_nothing);
    tcase_add_test(tc, a_seat_sees_only_its_own_hand);
    tcase_add_test(tc, only_the_arbiter_is_told_what_is_wrong_with_the_file);
    tcase_add_test(tc, another_programs_change_and_lock_are_noticed);
    tcase_add_test(tc, an_answer_may_stand_for_the_event_of_a_change);
    tcase_add_test(tc, a_seat_goes_to_the_newer_member);
    tcase_add_test(tc, many_rooms_share_a_few_threads);
}
