#include "cmd/service/adjudicate/clock_setup.h"

MESSAGE(MSG_CONTROL_PARTLY_UNDERSTOOD,
        "the time control is understood only in part: {cause}; no flag is ruled from the times "
        "until the tag or --control says it like 40/90m+30s:30m+30s");
MESSAGE(MSG_CONTROL_RUNS_NO_CLOCK, "that control runs no clock");

static struct slice control_in_force(const struct time_tags *tags, enum colour player,
                                     const struct ruleset *rules, const char *given)
{
    struct slice stated = tags->control;

    if (given)
        stated = slice_trim(slice_of(given));
    else if (!control_is_unnamed(tags->side_controls[player]))
        stated = tags->side_controls[player];
    return control_is_unnamed(stated) && rules->control[0] ? slice_of(rules->control) : stated;
}

/* "15+1", with no units, is how correspondence sites write 15 days and one more a move. */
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

bool clock_setup_for_record(struct timing *timing, const struct time_tags *tags,
                            const struct ruleset *rules, const char *control, struct clock *clock)
{
    clock->first_move = rules->first_move;
    clock->zero_is_late = rules->zero_is_late;
    for (enum colour player = WHITE; player <= BLACK; player++) {
        struct clock_side *side = &clock->sides[player];
        struct slice text = control_in_force(tags, player, rules, control);
        bool is_shared = player == BLACK && slice_equal(text, timing->controls[WHITE]);

        timing->controls[player] = text;
        side->control = *timing_parse_control(&timing->parsed[is_shared ? WHITE : player], text);
        apply_rules(&side->control, rules);
    }
    return !timing->parsed[WHITE].text.failed && !timing->parsed[BLACK].text.failed;
}

static void warn_of_control(const struct timing *timing, enum colour player,
                            const struct sink *sink)
{
    const struct parsed_control *parsed = &timing->parsed[player];
    struct slice text = timing->controls[player];
    struct message cause;

    if (parsed->refused) {
        sink_report(sink, SEVERITY_WARNING, FINDING_UNKNOWN_CONTROL,
                    (struct place){.at = text.data}, &parsed->why.message);
    } else if (sink && parsed->control.guess && timing->timeline.stamps) {
        control_describe_guess(text, &parsed->control, &cause);
        sink_report(sink, SEVERITY_WARNING, FINDING_UNKNOWN_CONTROL,
                    (struct place){.at = text.data}, MSG_CONTROL_PARTLY_UNDERSTOOD, &cause);
    }
}

void clock_setup_report(const struct timing *timing, const struct sink *sink)
{
    warn_of_control(timing, WHITE, sink);
    if (!slice_equal(timing->controls[BLACK], timing->controls[WHITE]))
        warn_of_control(timing, BLACK, sink);
}

bool clock_setup_from_text(struct slice control, struct clock *clock, struct finding *why)
{
    struct control parsed;

    if (!control_parse(control, &parsed, why))
        return false;
    if (!control_runs(&parsed))
        return finding_set(why, FINDING_UNKNOWN_CONTROL, MSG_CONTROL_RUNS_NO_CLOCK);
    *clock = (struct clock){0};
    clock->sides[WHITE].control = clock->sides[BLACK].control = parsed;
    clock_start(clock);
    return true;
}
