#include "lib/event_edit/league_doubts.h"

MESSAGE(
    MSG_LEAGUE_LARGE_SCORE,
    "{first} – {second}: {score} adds up to more than most scores, which make {usual}; if it is a "
    "slip, forfeits get too many points as well");
MESSAGE(MSG_LEAGUE_LIKE_NAMES,
        "'{name}' and '{other}' count as two teams; if they are one, correct the sheet");

enum {
    MAX_TOTAL_POINTS = 4 * TEAM_MAX_BOARDS,
    SHORTEST_COMPARED_NAME = 5,
    LONGEST_TEAM_MARK = 4, /* as in "Oak VIII" */
};

/* In whole points, rounded up; 0 for a row without a score. */
static event_points total_of(const struct match_report *report)
{
    const event_points *score = report->outcome.score;

    return report->outcome.kind == MATCH_SCORED
               ? (score[WHITE] + score[BLACK] + EVENT_POINT - 1) / EVENT_POINT
               : 0;
}

void league_doubts_report_scores(const struct match_reports *reports, const struct sink *sink)
{
    size_t counts[MAX_TOTAL_POINTS + 1] = {0};
    event_points usual = 1;

    for (size_t i = 0; i < reports->count; i++)
        if (total_of(&reports->items[i]) <= MAX_TOTAL_POINTS)
            counts[total_of(&reports->items[i])]++;
    for (event_points total = 1; total <= MAX_TOTAL_POINTS; total++)
        usual = counts[total] > counts[usual] ? total : usual;
    for (const struct match_report *r = reports->items;
         counts[usual] && r < reports->items + reports->count; r++)
        if (total_of(r) > usual)
            sink_report(sink, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, origin_place(r->origin),
                        MSG_LEAGUE_LARGE_SCORE, r->teams[WHITE], r->teams[BLACK],
                        match_outcome_text(r->outcome).text, usual);
}

/* One byte is changed, added or left out, or two have changed places. */
static bool differ_by_a_slip(struct slice a, struct slice b)
{
    size_t front = 0, back = 0;

    while (front < a.len && front < b.len && a.data[front] == b.data[front])
        front++;
    while (front + back < a.len && front + back < b.len &&
           a.data[a.len - 1 - back] == b.data[b.len - 1 - back])
        back++;

    struct slice one = slice_drop(slice_take(a, a.len - back), front),
                 other = slice_drop(slice_take(b, b.len - back), front);
    bool is_swap = one.len == 2 && other.len == 2 && one.data[0] == other.data[1] &&
                   one.data[1] == other.data[0];
    size_t word = front;
    while (word > 0 && a.data[word - 1] != ' ')
        word--;

    bool is_in_mark = (word && a.len - word <= LONGEST_TEAM_MARK) ||
                      (one.len && ascii_is_digit(one.data[0])) ||
                      (other.len && ascii_is_digit(other.data[0]));
    return ((one.len <= 1 && other.len <= 1) || is_swap) && !is_in_mark;
}

void league_doubts_report_names(const struct event *event, const struct sink *sink)
{
    for (size_t i = 0; i < event->team_count; i++) {
        struct slice name = slice_of(event->teams[i].name);

        for (size_t k = 0; k < i && name.len >= SHORTEST_COMPARED_NAME; k++)
            if (differ_by_a_slip(name, slice_of(event->teams[k].name)))
                sink_report(sink, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, (struct place){0},
                            MSG_LEAGUE_LIKE_NAMES, event->teams[k].name, name);
    }
}
