#include "formats/record/times/timing.h"

#include "formats/record/times/comment_times.h"
#include "formats/record/times/time_tags.h"
#include "lib/base/array.h"
#include "lib/base/text.h"

enum {
    QUOTED_BYTES = 80
};

static struct slice control_in_force(const struct time_tags *tags, enum colour player,
                                     const struct ruleset *rules, const char *option)
{
    struct slice stated = tags->control;

    if (option)
        stated = slice_trim(slice_of(option));
    else if (!control_is_unnamed(tags->side_controls[player]))
        stated = tags->side_controls[player];
    return control_is_unnamed(stated) && rules->control[0] ? slice_of(rules->control) : stated;
}

/* The games of a file mostly share a control, which is parsed once. */
static const struct control *parse_control(struct control_memo *memo, struct slice text)
{
    if (!slice_equal(text, buffer_slice(&memo->text))) {
        buffer_clear(&memo->text);
        buffer_add(&memo->text, text);
        memo->refused = !control_parse(text, &memo->control, &memo->why);
    }
    return &memo->control;
}

static bool is_day_control(const struct control *control)
{
    int64_t base_ms = control_base_ms(control);

    return control->unitless && control->period_count == 1 && control->periods[0].moves == 0 &&
           control->bonus != BONUS_BRONSTEIN && control->periods[0].bonus_ms == SECOND_MS &&
           (base_ms == 5 * SECOND_MS || base_ms == 10 * SECOND_MS || base_ms == 15 * SECOND_MS);
}

static void apply_rules(struct control *control, const struct ruleset *rules)
{
    if (rules->counts_days && is_day_control(control)) {
        control->bonus = BONUS_INCREMENT; /* the d of 15+1d is no delay here */
        control_rescale(control, DAY_MS);
    }
    if (rules->caps_increments && control->kind == CONTROL_PERIODS &&
        control->bonus == BONUS_INCREMENT && control->periods[control->period_count - 1].bonus_ms)
        control->capped = true;
}

static void warn_of_control(const struct timing *timing, enum colour player,
                            const struct sink *sink)
{
    const struct control_memo *memo = &timing->memos[player];
    struct slice text = timing->controls[player];
    struct place place = {.at = text.data};

    if (player == BLACK && slice_equal(text, timing->controls[WHITE]))
        return;
    if (memo->refused)
        legacy_sink_report(sink, SEVERITY_WARNING, FINDING_UNKNOWN_CONTROL, place, "%s",
                           LEGACY_TEXT(&memo->why));
    else if (memo->control.guessed && timing->timeline.stamps)
        legacy_sink_report(sink, SEVERITY_WARNING, FINDING_UNKNOWN_CONTROL, place,
                           "the time control \"%.*s\" is understood only in part" NO_FLAG_FALL,
                           SLICE_ARG(text_clip(text, QUOTED_BYTES)));
}

static bool set_clock(struct timing *timing, const struct time_tags *tags,
                      const struct ruleset *rules, const char *option, struct clock *clock)
{
    clock->first_move = rules->first_move;
    clock->zero_is_late = rules->zero_is_late;
    for (enum colour player = WHITE; player <= BLACK; player++) {
        struct clock_side *side = &clock->sides[player];
        struct slice text = control_in_force(tags, player, rules, option);
        bool is_shared = player == BLACK && slice_equal(text, timing->controls[WHITE]);

        timing->controls[player] = text;
        side->control = *parse_control(&timing->memos[is_shared ? WHITE : player], text);
        apply_rules(&side->control, rules);
    }
    return !timing->memos[WHITE].text.failed && !timing->memos[BLACK].text.failed;
}

/* "white 57". Without a number it is the half-move that is due. */
static bool parse_flag(struct slice text, size_t plies, struct flag_fall *out)
{
    struct slice side;
    int64_t ply = (int64_t)plies + 1;

    slice_word(&text, &side);
    text = slice_trim(text);
    if (text.len && !slice_to_int(text, 1, INT32_MAX, &ply))
        return false;
    *out = (struct flag_fall){
        .ply = MIN((size_t)ply, plies + 1),
        .player = slice_is_caseless(side, "black") ? BLACK : WHITE,
        .both = slice_is_caseless(side, "both"),
    };
    return slice_is_caseless(side, flag_side_name(*out));
}

/* Whether the times show that this move was made, or can still be made, in time. */
static bool is_refuted(const struct timing *timing, struct flag_fall flag)
{
    const struct clock_audit *audit = &timing->audit;
    struct move_time time = clock_audit_move(audit, flag.ply);

    if (!audit->conclusive || flag.both || (audit->flag.ply && audit->flag.ply <= flag.ply))
        return false;
    if (flag.ply > audit->move_count)
        return audit->running.known && audit->running.player == flag.player &&
               audit->running.left_ms > 0;

    const struct recorded_times *stamp = &timing->timeline.stamps[flag.ply - 1];

    if (stamp->player != flag.player)
        return false;
    if (stamp->left_ms != TIME_UNKNOWN && time.spent_ms == TIME_UNKNOWN)
        return stamp->left_ms > 0;
    return time.spent_ms != TIME_UNKNOWN && stamp->left_ms != 0 &&
           (time.left_ms != TIME_UNKNOWN ||
            audit->clock.sides[flag.player].control.kind == CONTROL_NONE);
}

/* Whether the times give this very flag fall under the rules and the control of the record. */
static bool follows_from_record_control(const struct timing *timing, const struct reading *reading,
                                        const struct time_tags *tags, struct flag_fall flag)
{
    struct timing earlier = {0};
    struct ruleset rules;
    struct clock clock;

    if (flag.both || flag.ply > timing->audit.move_count)
        return false;
    ruleset_for(NULL, reading->game, record_tag(reading->record, "Rules"), &rules, NULL);

    bool is_own = set_clock(&earlier, tags, &rules, NULL, &clock) &&
                  clock_audit_run(&earlier.audit, &clock, &timing->timeline, TIME_UNKNOWN, NULL) &&
                  earlier.audit.flag.ply == flag.ply && earlier.audit.flag.player == flag.player;

    timing_free(&earlier);
    return is_own;
}

static void take_flag_from_tag(struct timing *timing, const struct reading *reading,
                               const struct time_tags *tags, const struct sink *sink)
{
    struct slice text = tags->flag_fall;
    struct place place = {.at = text.data};
    struct flag_fall flag;

    if (!parse_flag(text, timing->timeline.plies, &flag)) {
        legacy_sink_report(sink, SEVERITY_WARNING, FINDING_BAD_CLOCK, place,
                           "the FlagFall tag \"%.*s\" is ignored; write it like \"white 57\"",
                           SLICE_ARG(text_clip(text, QUOTED_BYTES)));
    } else if (flag.ply > reading->line.count &&
               reading->game->ops->ending(&reading->line.end) != ENDING_NONE) {
        legacy_sink_report(
            sink, SEVERITY_WARNING, FINDING_CLOCK_MISMATCH, place,
            "the FlagFall tag is ignored: the last move ended the game on the board");
    } else if (is_refuted(timing, flag)) {
        timing->has_stale_flag = true;
        legacy_sink_report(
            sink, SEVERITY_WARNING, FINDING_CLOCK_MISMATCH, place,
            "the FlagFall tag is withdrawn: by the times, %s is in time at half-move %zu",
            colour_title(flag.player), flag.ply);
    } else if (!timing->audit.conclusive &&
               follows_from_record_control(timing, reading, tags, flag)) {
        timing->has_stale_flag = true;
        legacy_sink_report(
            sink, SEVERITY_WARNING, FINDING_CLOCK_MISMATCH, place,
            "the FlagFall tag is withdrawn: it follows from a time control that is no "
            "longer in force");
    } else if (!timing->flag.ply || flag.ply < timing->flag.ply) {
        timing->flag = flag;
        timing->flag_source = FLAG_FROM_TAG;
        clock_audit_stop(&timing->audit, &timing->timeline, flag.ply);
    }
}

/*
 * Lichess writes "Time forfeit" too when a player has left and the other settles for a draw. A
 * flag never drew there against a pawn, a rook or a queen.
 */
static bool is_draw_after_leaving(const struct reading *reading, enum colour waiting)
{
    const struct chess *b = position_chess(&reading->line.end);
    struct slice site = record_tag(reading->record, "Site");

    if (!slice_has_caseless(site, "lichess.org") && !slice_has_caseless(site, "lidraughts.org"))
        return false;
    return !b ||
           b->by_colour[waiting] & (b->by_piece[PAWN] | b->by_piece[ROOK] | b->by_piece[QUEEN]);
}

/* With a decisive result the loser flagged, and otherwise the player to move. */
static void take_flag_from_termination(struct timing *timing, const struct reading *reading)
{
    const struct position *end = &reading->line.end;
    enum result result = timing->recorded.result;
    struct flag_fall flag = {.ply = reading->line.count + 1, .player = position_turn(end).player};

    if (reading->game->ops->ending(end) != ENDING_NONE || result == RESULT_BOTH_LOSE)
        return;
    if (result == RESULT_DRAW && is_draw_after_leaving(reading, colour_other(flag.player)))
        return;
    if (result == RESULT_WHITE_WINS || result == RESULT_HALF_ZERO)
        flag.player = BLACK;
    else if (result == RESULT_BLACK_WINS || result == RESULT_ZERO_HALF)
        flag.player = WHITE;
    if (is_refuted(timing, flag))
        return;
    timing->flag = flag;
    timing->flag_source = FLAG_FROM_TERMINATION;
}

static void find_flag(struct timing *timing, const struct reading *reading,
                      const struct time_tags *tags, const struct sink *sink)
{
    enum termination stated = termination_parse(tags->termination);

    timing->says_time_forfeit = stated == TERMINATION_TIME;
    timing->termination = stated;
    timing->flag = (struct flag_fall){0};
    timing->flag_source = FLAG_NOWHERE;
    timing->has_stale_flag = false;
    if (tags->recorded_termination.len && tags->flag_fall.len)
        timing->termination = termination_parse(tags->recorded_termination);
    if (!reading->sound || !reading->has_line || timing->recorded.forfeit)
        return;
    if (timing->audit.flag.ply) {
        timing->flag = timing->audit.flag;
        timing->flag_source = FLAG_FROM_TIMES;
    }
    if (tags->flag_fall.len)
        take_flag_from_tag(timing, reading, tags, sink);
    if (timing->has_stale_flag && timing->termination == TERMINATION_TIME)
        timing->termination = TERMINATION_NORMAL;
    if (!timing->flag.ply && timing->termination == TERMINATION_TIME)
        take_flag_from_termination(timing, reading);
}

static bool read_timeline(struct timeline *t, const struct reading *reading, bool is_running,
                          const struct sink *sink)
{
    return comment_times_read(t, reading, sink) &&
           (!is_running || comment_times_open(t, reading)) &&
           (!t->stamps || time_tags_read(t, reading->record, sink));
}

static void warn_of_missing_timestamp(const struct timing *timing, const struct sink *sink)
{
    const struct timeline *t = &timing->timeline;
    enum colour due = t->stamps[t->plies].player;

    if (!timing->audit.running.known && !timing->flag.ply && !t->is_over &&
        control_runs(&timing->audit.clock.sides[due].control))
        legacy_sink_report(sink, SEVERITY_WARNING, FINDING_BAD_CLOCK,
                           (struct place){.ply = t->plies},
                           "the record does not say since when %s's clock runs; that takes a "
                           "[%%timestamp] on the last move",
                           colour_title(due));
}

bool clock_check_run(struct timing *timing, const struct reading *reading,
                     const struct clock_check_options *options, const struct sink *sink)
{
    struct time_tags tags = time_tags_find(reading->record);
    struct timeline *timeline = &timing->timeline;
    struct clock clock;

    if (!tags.recorded_result.len ||
        !reading_parse_result(reading, tags.recorded_result, &timing->recorded))
        timing->recorded = reading->recorded;
    timeline_start(timeline, reading->line.count);
    timeline->has_result = timing->recorded.result != RESULT_NONE;

    bool is_running =
        options && options->has_now && !timeline->has_result && reading->sound && reading->has_line;

    if (!read_timeline(timeline, reading, is_running, sink) ||
        !set_clock(timing, &tags, reading->rules, options ? options->control : NULL, &clock))
        return false;
    warn_of_control(timing, WHITE, sink);
    warn_of_control(timing, BLACK, sink);
    if (!clock_audit_run(&timing->audit, &clock, timeline,
                         is_running ? options->now_ms : TIME_UNKNOWN, sink))
        return false;
    find_flag(timing, reading, &tags, sink);
    if (is_running)
        warn_of_missing_timestamp(timing, sink);
    return true;
}

void timing_free(struct timing *timing)
{
    timeline_free(&timing->timeline);
    clock_audit_free(&timing->audit);
    for (int player = 0; player < COLOUR_COUNT; player++)
        buffer_free(&timing->memos[player].text);
    *timing = (struct timing){0};
}
