#include "cmd/service/live/room.h"

#include <stdlib.h>

#include "cmd/service/live/game_store.h"
#include "cmd/service/live/live_clock.h"
#include "lib/base/array.h"

MESSAGE(MSG_SEAT_JOINED, "{player} has joined");
MESSAGE(MSG_SEAT_LEFT, "{player} has left");

enum {
    OPENING_LOCK_WAIT_MS = 20000,
    /* A flag may fall after its deadline, if the record began with readings that were rounded. */
    SHORTEST_TIMER_MS = 20,
    TROUBLE_RETRY_MS = 1000,
};

/* Once it is open, only its jobs use the fields from `store` on. */
struct room {
    struct workers *workers;
    struct work_queue *queue;
    struct work_job refresh_job;
    struct seats seats;
    int watch_ms;

    struct game_store store;
    struct game_state state; /* as it was last told */
    struct room_member *members;
    bool has_played[COLOUR_COUNT]; /* since the room was opened */
    bool is_in_trouble;            /* a failure that lasts is told once */
};

struct room_member {
    struct room *room;
    struct member_settings settings;
    struct work_job join_job, state_job, leave_job;
    bool is_replaced;
    struct room_member *next;
};

struct queued_command {
    struct work_job job;
    struct room_member *sender;
    size_t len;
    char line[];
};

static struct member_role role_of(const struct room_member *member)
{
    return member->settings.recipient.role;
}

static struct notification make_notification(struct room *room, enum room_event_kind kind)
{
    bool has_state = game_state_make(&room->state, &room->store.live);

    return (struct notification){kind, &room->store.live, has_state ? &room->state : NULL};
}

static void tell(const struct room_member *member, const struct notification *notification)
{
    if (!member->is_replaced)
        notification_send(notification, &member->settings.recipient);
}

/* `except` may be NULL. */
static void tell_all(const struct room *room, const struct notification *notification,
                     const struct room_member *except)
{
    for (const struct room_member *member = room->members; member; member = member->next)
        if (member != except)
            tell(member, notification);
}

/*
 * Tells of a flag fall or of another program's change, if the store has met one. It is kept while
 * there is nobody to tell, since the timer may run before whoever opened the room has joined it.
 */
static void announce_change(struct room *room, const struct room_member *except)
{
    enum game_change change =
        room->members ? game_store_take_change(&room->store) : GAME_CHANGE_NONE;

    if (change == GAME_CHANGE_NONE)
        return;

    struct notification notification =
        make_notification(room, change == GAME_CHANGE_FLAG ? ROOM_EVENT_FLAG : ROOM_EVENT_UPDATE);

    tell_all(room, &notification, except);
}

static void announce_seat(struct room *room, const struct room_member *seat,
                          enum room_event_kind kind, const struct message_code *words)
{
    struct notification notification = make_notification(room, kind);
    struct message message;

    message_set(&message, words, live_player_argument(&room->store.live, role_of(seat).player));
    notification.message = &message;
    tell_all(room, &notification, seat);
}

static void refresh(struct room *room, int64_t now_ms)
{
    bool was_in_trouble = room->is_in_trouble;
    struct finding why;

    room->is_in_trouble = !game_store_refresh(&room->store, now_ms, &why);
    if (!room->is_in_trouble) {
        announce_change(room, NULL);
    } else if (!was_in_trouble) {
        struct notification notification = make_notification(room, ROOM_EVENT_TROUBLE);

        notification.trouble = &why;
        tell_all(room, &notification, NULL);
    }
}

/* For the next flag fall or the next look at the file, whichever comes first. */
static void set_timer(struct room *room)
{
    int64_t deadline_ms = game_store_deadline_ms(&room->store);
    int64_t delay_ms = room->watch_ms ? room->watch_ms : INT64_MAX;

    if (room->is_in_trouble)
        delay_ms = MIN(delay_ms, TROUBLE_RETRY_MS);
    if (deadline_ms != TIME_UNKNOWN) {
        int64_t flag_ms = deadline_ms + 1 - workers_now_ms(room->workers);

        delay_ms = MIN(delay_ms, MAX(flag_ms, SHORTEST_TIMER_MS));
    }
    work_queue_set_timer(room->queue, &room->refresh_job, delay_ms);
}

static void run_refresh(void *room, int64_t added_ms)
{
    refresh(room, added_ms);
    set_timer(room);
}

static bool is_seat_of(const struct room_member *member, enum colour player)
{
    return role_of(member).kind == ROLE_SEAT && role_of(member).player == player;
}

/* Somebody who has played and gone has begun the game, and so counts as present. */
static bool is_present(const struct room *room, enum colour player)
{
    for (const struct room_member *member = room->members; member; member = member->next)
        if (is_seat_of(member, player))
            return true;
    return room->has_played[player];
}

static void start_clock_if_all_present(struct room *room, int64_t now_ms)
{
    if (room->store.live.awaits_players && is_present(room, WHITE) && is_present(room, BLACK)) {
        room->store.live.awaits_players = false;
        run_refresh(room, now_ms);
    }
}

/* The sender was spared the details, and the arbiter is the one who can mend it. */
static void report_to_arbiter(const struct room *room, const struct notification *answer)
{
    const struct notification trouble = {ROOM_EVENT_TROUBLE, answer->live, answer->state,
                                         .trouble = &answer->result->refusal};

    for (const struct room_member *member = room->members; member; member = member->next)
        if (role_of(member).kind == ROLE_ARBITER)
            tell(member, &trouble);
}

static void execute(struct room_member *sender, struct slice line, int64_t arrived_ms)
{
    struct room *room = sender->room;
    bool gets_change_in_answer = sender->settings.gets_changes_in_answers;
    struct command_result result = {0};

    if (!gets_change_in_answer)
        refresh(room, arrived_ms);
    game_store_execute(&room->store, line, role_of(sender), arrived_ms, &result);
    if (command_result_is_play(&result))
        room->has_played[result.player] = true;

    struct notification notification = make_notification(room, ROOM_EVENT_ANSWER);

    notification.result = &result;
    tell(sender, &notification);
    if (!result.is_refused && verb_changes_game(result.verb)) {
        notification.kind = ROOM_EVENT_PLAYED;
        tell_all(room, &notification, sender);
    } else if (result.is_refused && result.refusal.severity == SEVERITY_FATAL &&
               role_of(sender).kind != ROLE_ARBITER) {
        report_to_arbiter(room, &notification);
    }
    announce_change(room, gets_change_in_answer ? sender : NULL);
    command_result_free(&result);
    set_timer(room);
}

static void run_command(void *context, int64_t added_ms)
{
    struct queued_command *command = context;

    if (!command->sender->is_replaced)
        execute(command->sender, (struct slice){command->line, command->len}, added_ms);
    free(command);
}

static void tell_state(const struct room_member *member, enum room_event_kind kind)
{
    struct notification notification = make_notification(member->room, kind);

    tell(member, &notification);
}

static void run_ask_state(void *member, int64_t added_ms)
{
    (void)added_ms;
    tell_state(member, ROOM_EVENT_STATE);
}

static void vacate_seat(struct room *room, enum colour player)
{
    for (struct room_member *member = room->members; member; member = member->next) {
        if (is_seat_of(member, player)) {
            tell_state(member, ROOM_EVENT_REPLACED);
            member->is_replaced = true;
        }
    }
}

static void run_join(void *context, int64_t added_ms)
{
    struct room_member *member = context;
    struct room *room = member->room;
    struct member_role role = role_of(member);

    /* The arbiter has opened the room, and is shown the game as it was opened. */
    if (role.kind != ROLE_ARBITER)
        run_refresh(room, added_ms);
    if (role.kind == ROLE_SEAT)
        vacate_seat(room, role.player);
    member->next = room->members;
    room->members = member;
    start_clock_if_all_present(room, added_ms);
    tell_state(member, ROOM_EVENT_START);
    if (role.kind == ROLE_SEAT)
        announce_seat(room, member, ROOM_EVENT_JOINED, MSG_SEAT_JOINED);
}

static void remove_member(struct room *room, struct room_member *member)
{
    for (struct room_member **link = &room->members; *link; link = &(*link)->next) {
        if (*link == member) {
            *link = member->next;
            break;
        }
    }
    if (member->settings.release)
        member->settings.release(member->settings.recipient.context);
    free(member);
}

static void run_leave(void *context, int64_t added_ms)
{
    struct room_member *member = context;
    struct room *room = member->room;

    if (role_of(member).kind == ROLE_SEAT && !member->is_replaced) {
        run_refresh(room, added_ms);
        announce_seat(room, member, ROOM_EVENT_LEFT, MSG_SEAT_LEFT);
    }
    remove_member(room, member);
}

static bool open_game(struct room *room, const struct room_settings *settings, struct finding *why)
{
    int64_t now_ms = workers_now_ms(room->workers);

    room->store = (struct game_store){
        .path = settings->path,
        .lock_wait_ms = OPENING_LOCK_WAIT_MS,
        .has_fixed_time = settings->has_fixed_time,
        .fixed_time_ms = settings->fixed_time_ms,
        .live = {.game = settings->terms.game,
                 .has_seed = settings->has_seed,
                 .seed = settings->seed,
                 .awaits_players = settings->has_seat_codes ||
                                   (!settings->new_game && seats_exist(settings->path))},
    };
    if (settings->new_game)
        return game_store_create(&room->store, settings->new_game, now_ms, why) &&
               seats_revoke(settings->path, why);
    return game_store_open(&room->store, &settings->terms, now_ms, why);
}

static bool prepare(struct room *room, const struct room_settings *settings,
                    const struct sink *sink)
{
    struct file_sink in_file = {sink, settings->path};
    const struct sink warnings = file_sink_open(&in_file);
    struct finding why;

    if (!open_game(room, settings, &why))
        return sink_fail(sink, settings->path, &why);
    if (!live_clock_warn(&room->store.live, &warnings))
        return sink_out_of_memory(sink);
    room->store.lock_wait_ms = settings->lock_wait_ms;
    if (settings->has_seat_codes && !seats_open(&room->seats, &room->store, &why))
        return sink_fail(sink, settings->path, &why);
    if (!settings->announces_missed_flag)
        game_store_take_change(&room->store);
    return true;
}

struct room *room_open(struct workers *workers, const struct room_settings *settings,
                       const struct sink *sink)
{
    struct room *room = calloc(1, sizeof *room);

    if (room) {
        room->workers = workers;
        room->queue = work_queue_new(workers);
        room->refresh_job = (struct work_job){run_refresh, room};
        room->watch_ms = settings->watch_ms;
    }
    if (!room || !room->queue) {
        sink_out_of_memory(sink);
    } else if (prepare(room, settings, sink)) {
        set_timer(room);
        return room;
    }
    room_close(room);
    return NULL;
}

void room_finish(struct room *room)
{
    work_queue_finish(room->queue);
}

void room_close(struct room *room)
{
    if (!room)
        return;
    work_queue_free(room->queue);
    while (room->members)
        remove_member(room, room->members);
    game_state_free(&room->state);
    game_store_free(&room->store);
    free(room);
}

const struct seats *room_seats(const struct room *room)
{
    return &room->seats;
}

struct room_member *room_join(struct room *room, const struct member_settings *settings)
{
    struct room_member *member = malloc(sizeof *member);

    if (!member)
        return NULL;
    *member = (struct room_member){
        .room = room,
        .settings = *settings,
        .join_job = {run_join, member},
        .state_job = {run_ask_state, member},
        .leave_job = {run_leave, member},
    };
    work_queue_add(room->queue, &member->join_job);
    return member;
}

void room_leave(struct room_member *member)
{
    work_queue_add(member->room->queue, &member->leave_job);
}

bool room_send_command(struct room_member *member, struct slice line)
{
    struct queued_command *command = malloc(sizeof *command + line.len);

    if (!command)
        return false;
    *command = (struct queued_command){{run_command, command}, member, line.len};
    if (line.len)
        memcpy(command->line, line.data, line.len);
    work_queue_add(member->room->queue, &command->job);
    return true;
}

void room_ask_state(struct room_member *member)
{
    work_queue_add(member->room->queue, &member->state_job);
}

void room_refresh(struct room *room)
{
    work_queue_add(room->queue, &room->refresh_job);
}
