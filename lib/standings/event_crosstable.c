/* Fills a crosstable with the matches and byes of an event's rounds. */
#include "lib/base/array.h"
#include "lib/pairing/systems.h"
#include "lib/standings/crosstable.h"

static bool has_only_forfeits(const struct event_round *round)
{
    const struct round_pairings *teams = &round->of[COMPETITOR_TEAM];

    for (size_t i = 0; i < teams->match_count; i++)
        if (!team_match_is_forfeited(&teams->matches[i]))
            return false;
    return teams->match_count > 0;
}

static bool has_results(const struct event *event, const struct event_round *round)
{
    bool has_forfeit = false, has_pending = false;

    for (size_t i = 0; i < round->of[COMPETITOR_TEAM].match_count; i++)
        if (round->fixtures[i].has_score)
            return true;
    /* A round that was paired with one player present is over at once. */
    if (round->game_count == 0)
        return round->of[COMPETITOR_PLAYER].pairing_bye_count > 0 || has_only_forfeits(round);
    for (size_t i = 0; i < round->game_count; i++) {
        for (enum colour side = WHITE; side <= BLACK; side++) {
            enum entry_kind kind = round->games[i].kinds[side];

            if (entry_kind_is_played(kind))
                return true;
            has_forfeit |= kind != ENTRY_PENDING;
            has_pending |= kind == ENTRY_PENDING;
        }
    }
    /* A withdrawal forfeits a round robin's later games long before they are due. */
    return has_forfeit && (!has_pending || pairing_system_of(event)->needs_results);
}

static int last_round_with_results(const struct event *event)
{
    int round = event_paired_rounds(event);

    while (round > 0 && !has_results(event, event_round(event, round)))
        round--;
    return round;
}

static bool add_matches(struct crosstable *crosstable, const struct event *event, int round)
{
    const struct event_round *r = event_round(event, round);
    const struct round_pairings *pairings = &r->of[COMPETITOR_PLAYER];

    for (size_t i = 0; i < pairings->match_count; i++) {
        struct scored_match scored = {round, &pairings->matches[i], r->games};

        for (enum colour side = WHITE; side <= BLACK; side++) {
            const struct player *player = event_player(event, scored.match->competitors[side]);

            scored.rows[side] = player ? (int)(player - event->players) : NOBODY;
            scored.points[side] = player ? event_round_points(event, player, round) : 0;
        }
        if (!crosstable_add_match(crosstable, &scored))
            return false;
    }
    return true;
}

/* Whoever had no match has a bye or was absent, so that every row gets one result a round. */
static bool add_byes(struct crosstable *crosstable, const struct event *event, int round)
{
    for (int who = 0; who < crosstable->count; who++) {
        const struct player *player = &event->players[who];

        if (crosstable->rows[who].result_count < (size_t)round &&
            !crosstable_add_bye(crosstable, who, round,
                                event_entry(event, player->number, round).kind,
                                event_round_points(event, player, round)))
            return false;
    }
    return true;
}

static bool add_rounds(struct crosstable *crosstable, const struct event *event)
{
    if (!crosstable_reserve_rounds(crosstable))
        return false;
    for (int round = 1; round <= crosstable->rounds; round++)
        if (!add_matches(crosstable, event, round) || !add_byes(crosstable, event, round))
            return false;
    return true;
}

struct crosstable *crosstable_of_event(const struct event *event, int last_round)
{
    struct crosstable *crosstable = crosstable_new((int)event->player_count);

    if (!crosstable)
        return NULL;
    crosstable->rounds = last_round_with_results(event);
    if (last_round)
        crosstable->rounds = MIN(crosstable->rounds, last_round);
    crosstable->planned_rounds = event->planned_rounds;
    crosstable->win = event_match_points(event).win;
    crosstable->draw = event_match_points(event).draw;
    crosstable->has_matches = event->matches.games > 1;
    for (int who = 0; who < crosstable->count; who++) {
        struct crosstable_row *row = &crosstable->rows[who];

        crosstable_row_set_player(row, &event->players[who]);
        row->excluded = row->player->stand_in;
        row->bonus = event_bonus(event, row->player, crosstable->rounds);
    }
    if (!add_rounds(crosstable, event)) {
        crosstable_free(crosstable);
        return NULL;
    }
    crosstable_finish(crosstable);
    crosstable->round_robin =
        event->system ? event->system->cycles > 0 : crosstable_looks_round_robin(crosstable);
    return crosstable;
}
