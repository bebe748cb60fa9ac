#include "lib/checklist/result_checks.h"

#include <stdlib.h>

#include "lib/pairing/pairing.h"

MESSAGE(
    MSG_CHECKLIST_RESULT_IN_TIME,
    "a result of round {round} changes, and round {next} was paired with the old one; FIDE mode "
    "allows that until round {next} ends");
MESSAGE(MSG_CHECKLIST_RESULT_TOO_LATE,
        "a result of round {round} changes after round {next} has ended");

/* A player's, or that of a team match as a whole. */
struct earlier_result {
    bool is_in;
    int kinds[COLOUR_COUNT];
    event_points points[COLOUR_COUNT];
};

static size_t count_results(const struct event *event, int round)
{
    return event->player_count + event_round(event, round)->of[COMPETITOR_TEAM].match_count;
}

static struct earlier_result result_of_player(const struct event *event, int round,
                                              const struct player *player)
{
    struct event_entry entry = event_entry(event, player->number, round);

    return (struct earlier_result){entry.opponent && entry.kind != ENTRY_PENDING,
                                   {(int)entry.kind},
                                   {event_round_points(event, player, round)}};
}

static struct earlier_result result_at(const struct event *event, int round, size_t index)
{
    if (index < event->player_count)
        return result_of_player(event, round, &event->players[index]);

    const struct event_round *r = event_round(event, round);
    const struct match *match = &r->of[COMPETITOR_TEAM].matches[index - event->player_count];
    const struct fixture *fixture = &r->fixtures[index - event->player_count];

    return (struct earlier_result){fixture->has_score || team_match_is_forfeited(match),
                                   {match->decisions[WHITE], match->decisions[BLACK]},
                                   {fixture->score[WHITE], fixture->score[BLACK]}};
}

struct earlier_results checklist_results_of(struct event *event, int round)
{
    struct earlier_results results = {round};

    if (round < 1 || round >= event_paired_rounds(event) ||
        !pairing_system_of(event)->needs_results || !checklist_applies(event))
        return results;

    size_t count = count_results(event, round);
    results.items = calloc(count + 1, sizeof(*results.items));
    event->failed |= !results.items;
    for (; results.items && results.count < count; results.count++)
        results.items[results.count] = result_at(event, round, results.count);
    return results;
}

void earlier_results_free(struct earlier_results *results)
{
    free(results->items);
}

static bool has_changed(const struct event *event, const struct earlier_results *before)
{
    for (size_t i = 0; i < before->count && i < count_results(event, before->round); i++) {
        struct earlier_result was = before->items[i], is = result_at(event, before->round, i);

        /* The score of a team match gives way to its games when the last of them comes in. */
        if (!was.is_in || (i >= event->player_count && !is.is_in))
            continue;
        if (memcmp(was.kinds, is.kinds, sizeof(is.kinds)) != 0 ||
            memcmp(was.points, is.points, sizeof(is.points)) != 0)
            return true;
    }
    return false;
}

void checklist_review_results(struct event *event, const struct earlier_results *before,
                              int running_round, const struct sink *sink)
{
    int round = before->round, next = round + 1;

    if (!has_changed(event, before))
        return;
    if (next < event_paired_rounds(event) ||
        (next != running_round && !event_round_has_games_out(event, next)))
        fide_mode_leave(event, FIDE_EXIT_OLD_RESULT,
                        MESSAGE_OF(MSG_CHECKLIST_RESULT_TOO_LATE, round, next), sink);
    else
        checklist_warn(event, sink, FINDING_FIDE_CHECKLIST, MSG_CHECKLIST_RESULT_IN_TIME, round,
                       next);
}
