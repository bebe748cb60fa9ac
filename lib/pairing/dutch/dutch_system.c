/* The Dutch system as a row of the table of pairing systems. */
#include "lib/base/date.h"
#include "lib/pairing/dutch/colours.h"
#include "lib/pairing/dutch/criterion.h"
#include "lib/pairing/dutch/dutch.h"
#include "lib/pairing/dutch/dutch_explain.h"
#include "lib/pairing/dutch/violations.h"
#include "lib/pairing/swiss/keep_apart.h"
#include "lib/pairing/swiss/swiss.h"

MESSAGE(MSG_DUTCH_ASKS_FOR_2017,
        "the event asks for the rules of 2017, and is paired by those of 2026");
MESSAGE(MSG_DUTCH_RULES_HAVE_CHANGED,
        "the rules of the Dutch system have changed since this event, in February 2026: a round "
        "that differs now may have been right then");
MESSAGE(MSG_OTHER_SWISS_EXPLANATION,
        "The event's system is {type}, whose rules are not known here. "
        "With --system dutch, the Dutch rules explain it.");

static bool asks_for_2017(const struct event *event)
{
    return slice_has_caseless(slice_of(event->info[INFO_TYPE_CODE]), "DUTCH_2017");
}

static bool predates_february_2026(const struct event *event)
{
    struct date date;

    if (!date_parse(slice_of(event->info[INFO_START]), &date) &&
        !date_parse(slice_of(event->info[INFO_END]), &date))
        return false;
    return date.year < 2026 || (date.year == 2026 && date.month == 1);
}

static const struct message_code *check_caveat(const struct event *event)
{
    return asks_for_2017(event) || predates_february_2026(event) ? MSG_DUTCH_RULES_HAVE_CHANGED
                                                                 : NULL;
}

static bool pair(struct round_pairing *pairing)
{
    if (asks_for_2017(pairing->event))
        sink_report(pairing->sink, SEVERITY_WARNING, FINDING_OLDER_RULES, (struct place){0},
                    MSG_DUTCH_ASKS_FOR_2017);
    return swiss_pair(pairing);
}

static struct pairing_rule obstacle_rule(enum swiss_obstacle obstacle)
{
    return criterion_rule(criterion_of_obstacle(obstacle));
}

static const struct swiss_rules dutch_rules = {
    .init_field = dutch_field_init,
    .match = dutch_match,
    .board = colours_board,
    .obstacle_rule = obstacle_rule,
    .name_faults = violations_name_faults,
};

const struct pairing_system dutch_system = {
    .trf_codes = {"FIDE_DUTCH", "FIDE_DUTCH_2026", "FIDE_DUTCH_2025", "FIDE_DUTCH_2017"},
    .trf_baku_code = "FIDE_DUTCH_BAKU",
    .needs_results = true,
    .open_field = true,
    .pairs_by_score = true,
    .allows_manual_boards = true,
    .swiss = &dutch_rules,
    .keep_apart = keep_apart_forbid,
    .pair = pair,
    .check = swiss_check,
    .check_caveat = check_caveat,
    .explain = dutch_explain,
};

static bool explain_other(const struct explanation *explanation)
{
    explain_say(explanation, EXPLAIN_SENTENCE, MSG_OTHER_SWISS_EXPLANATION,
                event_type(explanation->event));
    return true;
}

/*
 * Any Swiss system without a row of its own. It is neither paired, checked nor explained. Boards
 * made by hand go by the Dutch rules.
 */
const struct pairing_system other_swiss_system = {
    .trf_codes = {"CUSTOM_SWISS"},
    .needs_results = true,
    .allows_rematch = true,
    .open_field = true,
    .pairs_by_score = true,
    .allows_manual_boards = true,
    .swiss = &dutch_rules,
    .explain = explain_other,
};
