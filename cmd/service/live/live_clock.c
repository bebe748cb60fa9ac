#include "cmd/service/live/live_clock.h"

#include "lib/base/array.h"

MESSAGE(MSG_LIVE_NO_CLOCK, "{player} plays without a clock");
MESSAGE(MSG_LEAVE_BAD_TIME, "leave runs between two times in ISO 8601, such as 2026-08-01 or "
                            "2026-08-01T12:00:00Z");
MESSAGE(MSG_LEAVE_BACKWARDS, "the leave must end after it begins");
PLURAL_MESSAGE(MSG_LEAVE_TOO_MANY, "a game has at most {count} leave",
               "a game has at most {count} leaves");

enum {
    MAX_LEAVES_GRANTED = 100
};

static const struct clock_side *side_of(const struct live_game *live, enum colour player)
{
    return &live->adjudication.timing.audit.clock.sides[player];
}

bool live_clock_exists(const struct live_game *live)
{
    return control_runs(&side_of(live, WHITE)->control) ||
           control_runs(&side_of(live, BLACK)->control);
}

bool live_clock_is_conclusive(const struct live_game *live)
{
    return live->adjudication.timing.audit.conclusive;
}

bool live_clock_warn(const struct live_game *live, const struct sink *sink)
{
    const struct clock_check_options options = {
        .has_now = true, .now_ms = live->now_ms, .is_refereed = true};
    struct timing timing = {0};
    bool ok = live->is_over || clock_check_run(&timing, live_reading(live), &options, sink);

    timing_free(&timing);
    return ok;
}

void live_clock_write_control(const struct live_game *live, struct buffer *out)
{
    if (live_clock_exists(live))
        control_write(&side_of(live, WHITE)->control, out);
}

int64_t live_clock_left_ms(const struct live_game *live, enum colour player)
{
    const struct timing *timing = &live->adjudication.timing;
    const struct running_clock *running = &timing->audit.running;

    if (!control_runs(&side_of(live, player)->control))
        return TIME_UNKNOWN;
    if (timing->flag.ply && timing->flag.player == player)
        return 0;
    if (running->known && running->player == player && !live->is_over)
        return running->left_ms;
    return side_of(live, player)->left_ms;
}

int64_t live_clock_since_ms(const struct live_game *live)
{
    const struct timeline *t = &live->adjudication.timing.timeline;
    int64_t since_ms = t->since_ms;

    if (!t->stamps || !live_clock_exists(live))
        return TIME_UNKNOWN;
    if (t->press_count && t->presses[t->press_count - 1].ply == t->plies)
        since_ms = MAX(since_ms, t->presses[t->press_count - 1].at_ms);
    return MAX(since_ms, t->plies ? t->stamps[t->plies - 1].at_ms : t->start_ms);
}

int64_t live_clock_deadline_ms(const struct live_game *live)
{
    const struct clock_audit *audit = &live->adjudication.timing.audit;

    return live->is_over || !audit->conclusive ? TIME_UNKNOWN : audit->running.deadline_ms;
}

static bool is_unstarted(const struct live_game *live)
{
    return live_clock_exists(live) && live_clock_since_ms(live) == TIME_UNKNOWN;
}

bool live_clock_is_waiting(const struct live_game *live)
{
    return live->awaits_players && is_unstarted(live);
}

bool live_clock_needs_start(const struct live_game *live)
{
    return !live->awaits_players && is_unstarted(live);
}

static void add_instant(struct record_append *append, const char *name, const char *side)
{
    if (!live_clock_exists(append->live) || live_clock_is_waiting(append->live))
        return;
    buffer_printf(&append->commands, "[%%%s %s%s", name, side, side[0] ? " " : "");
    instant_write(append->live->now_ms, &append->commands);
    buffer_add_string(&append->commands, "] ");
}

void live_clock_start(struct record_append *append)
{
    if (live_reading(append->live)->line.count)
        live_clock_press(append, colour_other(live_player_to_move(append->live)));
    else
        live_clock_time_move(append);
}

void live_clock_time_move(struct record_append *append)
{
    add_instant(append, "timestamp", "");
}

void live_clock_press(struct record_append *append, enum colour player)
{
    add_instant(append, "press", colour_name(player));
}

static bool has_clock(const struct live_game *live, enum colour player, struct finding *why)
{
    return control_runs(&side_of(live, player)->control) ||
           finding_set(why, FINDING_NOT_ALLOWED, MSG_LIVE_NO_CLOCK,
                       live_player_argument(live, player));
}

bool live_clock_adjust(struct record_append *append, enum colour player, int64_t change_ms,
                       struct finding *why)
{
    if (!has_clock(append->live, player, why))
        return false;
    buffer_printf(&append->commands, "[%%adjust %s %c", colour_name(player),
                  change_ms < 0 ? '-' : '+');
    duration_write(change_ms < 0 ? -change_ms : change_ms, &append->commands);
    buffer_add_string(&append->commands, "] ");
    return true;
}

/* A comma would end the leave in its tag. */
static void add_limit(struct slice text, int64_t at_ms, struct buffer *out)
{
    if (slice_find(text, ",") || slice_find(text, "/"))
        instant_write(at_ms, out);
    else
        buffer_add(out, text);
}

bool live_clock_grant_leave(struct record_append *append, enum colour player, struct slice from,
                            struct slice to, struct finding *why)
{
    const char *tag = player == WHITE ? "WhiteLeave" : "BlackLeave";
    struct slice earlier = slice_trim(record_tag(&append->live->single.record, tag));
    struct buffer list = {0};
    int64_t from_ms, to_ms;

    if (!has_clock(append->live, player, why))
        return false;
    if (!instant_parse(from, &from_ms) || !instant_parse(to, &to_ms))
        return finding_set(why, FINDING_BAD_COMMAND, MSG_LEAVE_BAD_TIME);
    if (from_ms >= to_ms + (instant_is_date(to) ? DAY_MS : 0))
        return finding_set(why, FINDING_BAD_COMMAND, MSG_LEAVE_BACKWARDS);
    if (append->live->adjudication.timing.timeline.leave_count >= MAX_LEAVES_GRANTED)
        return finding_set(why, FINDING_LIMIT, MSG_LEAVE_TOO_MANY, MAX_LEAVES_GRANTED);

    buffer_printf(&list, "%.*s%s", SLICE_ARG(earlier), earlier.len ? "," : "");
    add_limit(from, from_ms, &list);
    buffer_add_char(&list, '/');
    add_limit(to, to_ms, &list);
    edits_set_tag(&append->edits, tag, buffer_slice(&list));
    append->edits.texts.failed |= list.failed;
    buffer_free(&list);
    return true;
}
