#include "cmd/service/adjudicate/flag_evidence.h"

#include "cmd/service/adjudicate/clock_setup.h"
#include "formats/record/kind.h"
#include "lib/base/text.h"

MESSAGE(MSG_FLAG_TAG_UNREADABLE,
        "the FlagFall tag \"{value}\" is ignored; write it like \"white 57\"");
MESSAGE(MSG_FLAG_TAG_AFTER_END,
        "the FlagFall tag is ignored: the last move ended the game on the board");
MESSAGE(MSG_FLAG_TAG_REFUTED,
        "the FlagFall tag is withdrawn: by the times, {player} is in time at half-move {ply}");
MESSAGE(MSG_FLAG_TAG_OF_OLD_CONTROL,
        "the FlagFall tag is withdrawn: it follows from a time control that is no longer in force");

enum {
    QUOTED_BYTES = 80
};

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

/* The kind that the record was taken for before any option named one. */
static const struct game *own_game(const struct reading *reading)
{
    const struct game *found[MAX_KIND_GUESSES] = {NULL};
    const struct tag *unknown;

    if (reading->kind_source == KIND_FROM_OPTION &&
        !kind_from_tags(reading->record, &found[0], &unknown))
        kind_guesses(reading->record, found);
    return found[0] ? found[0] : reading->game;
}

/* Runs the times under the control and the rules of the record itself, whatever the options. */
static bool run_own_control(struct timing *own, const struct reading *reading,
                            const struct time_tags *tags, const struct timeline *timeline,
                            int64_t now_ms)
{
    struct ruleset rules;
    struct clock clock;

    ruleset_for(NULL, own_game(reading), record_tag(reading->record, "Rules"), &rules, NULL);
    return clock_setup_for_record(own, tags, &rules, NULL, &clock) &&
           clock_audit_run(&own->audit, &clock, timeline, now_ms, NULL);
}

static bool gives_flag(const struct clock_audit *audit, struct flag_fall flag)
{
    return audit->flag.ply == flag.ply && audit->flag.player == flag.player;
}

/*
 * A flag on the move that is due, in a game with no result, was found as of some moment that is
 * not kept. It shows nothing once that move has a later deadline, or none.
 */
static bool has_later_deadline(const struct timing *timing, const struct reading *reading,
                               const struct time_tags *tags, struct flag_fall flag)
{
    const int64_t far_future_ms = 1000 * MAX_DURATION_MS;
    struct timeline timeline = timing->timeline;
    struct timing own = {0};
    struct clock_audit audit = {0};

    timeline.is_refereed = true;

    bool is_later =
        !timeline.has_result && !timing->audit.flag.ply &&
        run_own_control(&own, reading, tags, &timeline, far_future_ms) &&
        gives_flag(&own.audit, flag) &&
        clock_audit_run(&audit, &timing->clock, &timeline, far_future_ms, NULL) &&
        (!audit.running.known || audit.running.deadline_ms > own.audit.running.deadline_ms);

    clock_audit_free(&audit);
    timing_free(&own);
    return is_later;
}

/* Whether the record's own control gives this very flag fall, and the one in force does not. */
static bool follows_from_old_control(const struct timing *timing, const struct reading *reading,
                                     const struct time_tags *tags, struct flag_fall flag)
{
    struct timing own = {0};

    if (flag.both)
        return false;
    if (flag.ply > timing->audit.move_count)
        return has_later_deadline(timing, reading, tags, flag);

    bool follows = !timing->audit.conclusive &&
                   run_own_control(&own, reading, tags, &timing->timeline, TIME_UNKNOWN) &&
                   gives_flag(&own.audit, flag);

    timing_free(&own);
    return follows;
}

static void take_flag_from_tag(struct timing *timing, const struct reading *reading,
                               const struct time_tags *tags, const struct sink *sink)
{
    struct slice text = tags->flag_fall;
    struct place place = {.at = text.data};
    struct flag_fall flag;

    if (!timing_parse_flag(text, timing->timeline.plies, &flag)) {
        sink_report(sink, SEVERITY_WARNING, FINDING_BAD_CLOCK, place, MSG_FLAG_TAG_UNREADABLE,
                    text_clip(text, QUOTED_BYTES));
    } else if (flag.ply > reading->line.count && position_is_over(&reading->line.end)) {
        sink_report(sink, SEVERITY_WARNING, FINDING_CLOCK_MISMATCH, place, MSG_FLAG_TAG_AFTER_END);
    } else if (is_refuted(timing, flag)) {
        timing->has_stale_flag = true;
        sink_report(sink, SEVERITY_WARNING, FINDING_CLOCK_MISMATCH, place, MSG_FLAG_TAG_REFUTED,
                    colour_word(flag.player), flag.ply);
    } else if (follows_from_old_control(timing, reading, tags, flag)) {
        timing->has_stale_flag = true;
        sink_report(sink, SEVERITY_WARNING, FINDING_CLOCK_MISMATCH, place,
                    MSG_FLAG_TAG_OF_OLD_CONTROL);
    } else if (!timing->flag.ply || flag.ply < timing->flag.ply) {
        timing->flag = flag;
        timing->flag_source = FLAG_FROM_TAG;
        clock_audit_stop(&timing->audit, &timing->timeline, flag.ply);
    }
}

/*
 * Lichess writes "Time forfeit" too when a player has left and the other settles for a draw. A
 * flag never drew there against a pawn, a rook or a queen, nor in draughts.
 */
static bool is_draw_after_leaving(const struct reading *reading, enum colour waiting)
{
    const struct position *end = &reading->line.end;
    struct slice site = record_tag(reading->record, "Site");

    if (!slice_has_caseless(site, "lichess.org") && !slice_has_caseless(site, "lidraughts.org"))
        return false;
    return reading->game->family == FAMILY_DRAUGHTS || position_count_pieces(end, waiting, PAWN) ||
           position_count_pieces(end, waiting, ROOK) || position_count_pieces(end, waiting, QUEEN);
}

/* With a decisive result the loser flagged, and otherwise the player to move. */
static void take_flag_from_termination(struct timing *timing, const struct reading *reading)
{
    const struct position *end = &reading->line.end;
    enum result result = timing->recorded.result;
    struct flag_fall flag = {.ply = reading->line.count + 1, .player = position_turn(end).player};

    if (position_is_over(end) || result == RESULT_BOTH_LOSE)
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

void flag_evidence_weigh(struct timing *timing, const struct reading *reading,
                         const struct time_tags *tags, const struct sink *sink)
{
    enum termination stated = reading_termination(reading, tags->termination);

    timing->says_time_forfeit = stated == TERMINATION_TIME;
    timing->termination = stated;
    timing->flag = (struct flag_fall){0};
    timing->flag_source = FLAG_NOWHERE;
    timing->has_stale_flag = false;
    if (tags->recorded_termination.len && tags->flag_fall.len)
        timing->termination = reading_termination(reading, tags->recorded_termination);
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
