#include "lib/event/team.h"

#include <stdlib.h>
#include <strings.h>

#include "lib/base/array.h"
#include "lib/event/append.h"
#include "lib/event/round_index.h"

enum {
    /* How many of a round's latest matches are searched. It keeps the time linear for any input. */
    SEARCHED_MATCHES = 1024,
};

/* Whether a word starts with "team". */
static bool speaks_of_teams(const char *type)
{
    for (const char *at = type; *at; at++)
        if ((at == type || !ascii_is_letter(at[-1])) && strncasecmp(at, "team", 4) == 0)
            return true;
    return false;
}

bool event_is_for_teams(const struct event *event)
{
    if (event->team_count == 0)
        return false;
    if (speaks_of_teams(event_type(event)))
        return true;
    return !event->teams_are_clubs && !event->individual;
}

struct event_team *event_team(const struct event *event, int number)
{
    for (size_t i = 0; i < event->team_count; i++)
        if (event->teams[i].number == number)
            return &event->teams[i];
    return NULL;
}

const char *event_team_name(const struct event *event, int number)
{
    const struct event_team *team = event_team(event, number);

    return team ? team->name : "?";
}

bool team_match_is_forfeited(const struct match *match)
{
    return match->decisions[WHITE] == DECISION_FORFEIT_WIN ||
           match->decisions[WHITE] == DECISION_FORFEIT_LOSS;
}

/* The latest match of the two teams, or NULL. */
static struct match *find_match(const struct round_pairings *teams, int a, int b)
{
    for (size_t back = 1; back <= MIN(teams->match_count, (size_t)SEARCHED_MATCHES); back++) {
        struct match *match = &teams->matches[teams->match_count - back];
        int first = match->competitors[WHITE], second = match->competitors[BLACK];

        if ((first == a && second == b) || (first == b && second == a))
            return match;
    }
    return NULL;
}

static struct match *add_match(struct event *event, struct event_round *r, int a, int b)
{
    struct round_pairings *teams = &r->of[COMPETITOR_TEAM];
    size_t fixture_count = teams->match_count;
    struct match *match =
        APPEND(r->fixtures, fixture_count) ? APPEND(teams->matches, teams->match_count) : NULL;

    if (match)
        *match = (struct match){.competitors = {a, b}, .serial = event->next_serial++};
    return match;
}

static struct lineup *add_lineup(struct event *event, struct event_round *r, int team, int opponent)
{
    struct round_pairings *teams = &r->of[COMPETITOR_TEAM];
    const struct match *match = find_match(teams, team, opponent);

    if (!match)
        match = add_match(event, r, team, opponent);

    struct lineup *lineup = match ? APPEND(r->lineups, r->lineup_count) : NULL;
    if (lineup)
        *lineup = (struct lineup){(size_t)(match - teams->matches), team, event->next_serial++};
    return lineup;
}

struct number_list *event_add_lineup(struct event *event, int round, int team, int opponent)
{
    struct event_round *r = event_round_reserve(event, round);
    struct lineup *lineup = r ? add_lineup(event, r, team, opponent) : NULL;

    event->failed |= !lineup;
    return lineup ? &lineup->players : NULL;
}

bool event_add_team_forfeit(struct event *event, int round, const int teams[COLOUR_COUNT],
                            const bool won[COLOUR_COUNT])
{
    struct event_round *r = event_round_reserve(event, round);

    if (!r)
        return event_out_of_memory(event);

    struct match *match = find_match(&r->of[COMPETITOR_TEAM], teams[WHITE], teams[BLACK]);
    if (!match || team_match_is_forfeited(match))
        match = add_match(event, r, teams[WHITE], teams[BLACK]);
    if (!match)
        return event_out_of_memory(event);
    match->serial = event->next_serial++;
    for (enum colour side = WHITE; side <= BLACK; side++) {
        match->competitors[side] = teams[side];
        match->decisions[side] = won[side] ? DECISION_FORFEIT_WIN : DECISION_FORFEIT_LOSS;
    }
    return true;
}

bool event_add_team_bye(struct event *event, int round, struct bye bye)
{
    struct event_round *r = event_round_reserve(event, round);
    struct round_pairings *teams = r ? &r->of[COMPETITOR_TEAM] : NULL;

    if (!teams || !APPEND(teams->byes, teams->bye_count))
        return event_out_of_memory(event);
    bye.serial = event->next_serial++;
    teams->byes[teams->bye_count - 1] = bye;
    teams->pairing_bye_count += bye.kind == ENTRY_PAIRING_BYE;
    return true;
}

void event_clear_team_byes(struct event *event, int round, int team)
{
    if (round < 1 || (size_t)round > event->round_count)
        return;

    struct round_pairings *teams = &event->rounds[round - 1].of[COMPETITOR_TEAM];
    for (size_t i = teams->bye_count; i-- > 0;) {
        if (teams->byes[i].competitor != team)
            continue;
        teams->pairing_bye_count -= teams->byes[i].kind == ENTRY_PAIRING_BYE;
        teams->byes[i] = teams->byes[--teams->bye_count];
    }
}

struct match *event_team_match(const struct event *event, int round, int team)
{
    const struct round_pairings *teams = &event_round(event, round)->of[COMPETITOR_TEAM];

    for (size_t back = 1; back <= MIN(teams->match_count, (size_t)SEARCHED_MATCHES); back++) {
        struct match *match = &teams->matches[teams->match_count - back];

        if (match->competitors[WHITE] == team || match->competitors[BLACK] == team)
            return match;
    }
    return NULL;
}

static void exchange_sides(struct match *match, struct fixture *fixture)
{
    const struct match was = *match;
    const struct fixture had = *fixture;

    for (enum colour side = WHITE; side <= BLACK; side++) {
        match->competitors[side] = was.competitors[colour_other(side)];
        match->decisions[side] = was.decisions[colour_other(side)];
        fixture->score[side] = had.score[colour_other(side)];
    }
}

struct match *event_publish_team_match(struct event *event, int round, int number,
                                       const int teams[COLOUR_COUNT])
{
    struct event_round *r = event_round_reserve(event, round);
    struct match *match =
        r ? find_match(&r->of[COMPETITOR_TEAM], teams[WHITE], teams[BLACK]) : NULL;

    if (r && !match)
        match = add_match(event, r, teams[WHITE], teams[BLACK]);
    if (!match) {
        event_out_of_memory(event);
        return NULL;
    }
    if (match->competitors[WHITE] != teams[WHITE])
        exchange_sides(match, event_fixture(event, round, match));
    match->board = number;
    return match;
}

static size_t index_of(const struct event_round *r, const struct match *match)
{
    return (size_t)(match - r->of[COMPETITOR_TEAM].matches);
}

struct fixture *event_fixture(const struct event *event, int round, const struct match *match)
{
    const struct event_round *r = event_round(event, round);

    return &r->fixtures[index_of(r, match)];
}

struct number_list *event_lineup(const struct event *event, int round, const struct match *match,
                                 enum colour side)
{
    const struct event_round *r = event_round(event, round);

    for (size_t i = r->lineup_count; i-- > 0;)
        if (r->lineups[i].match == index_of(r, match) &&
            r->lineups[i].team == match->competitors[side])
            return &r->lineups[i].players;
    return NULL;
}

void event_clear_lineups(struct event *event, int round, const struct match *match)
{
    struct event_round *r = &event->rounds[round - 1];

    for (size_t i = r->lineup_count; i-- > 0;) {
        if (r->lineups[i].match != index_of(r, match))
            continue;
        free(r->lineups[i].players.numbers);
        r->lineups[i] = r->lineups[--r->lineup_count];
    }
}

void event_clear_team_round(struct event *event, int round, bool keep_booked)
{
    if (round < 1 || (size_t)round > event->round_count)
        return;

    struct event_round *r = &event->rounds[round - 1];
    struct round_pairings *teams = &r->of[COMPETITOR_TEAM];
    size_t kept = 0;

    while (r->lineup_count > 0)
        free(r->lineups[--r->lineup_count].players.numbers);
    for (size_t i = 0; keep_booked && i < teams->bye_count; i++)
        if (teams->byes[i].kind != ENTRY_PAIRING_BYE)
            teams->byes[kept++] = teams->byes[i];
    teams->bye_count = kept;
    teams->match_count = teams->pairing_bye_count = 0;
}

bool event_round_has_team_matches(const struct event *event, int round)
{
    const struct round_pairings *teams = &event_round(event, round)->of[COMPETITOR_TEAM];

    for (size_t i = 0; i < teams->match_count; i++)
        if (teams->matches[i].board ||
            (team_match_is_forfeited(&teams->matches[i]) && round <= event->planned_rounds))
            return true;
    return false;
}

bool event_round_awaits_scores(const struct event *event, int round)
{
    const struct event_round *r = event_round(event, round);
    const struct round_pairings *teams = &r->of[COMPETITOR_TEAM];

    for (size_t i = 0; i < teams->match_count; i++) {
        const struct match *match = &teams->matches[i];

        if (match->board && !team_match_is_forfeited(match) && !r->fixtures[i].has_score &&
            !event_lineup(event, round, match, WHITE))
            return true;
    }
    return false;
}

int lineup_opponent(const struct event_round *round, const struct lineup *lineup)
{
    const int *teams = round->of[COMPETITOR_TEAM].matches[lineup->match].competitors;

    return teams[teams[WHITE] == lineup->team ? BLACK : WHITE];
}

static size_t list_round(const struct event_round *r, int round, struct team_item *items)
{
    const struct round_pairings *teams = &r->of[COMPETITOR_TEAM];
    size_t count = 0;

    for (size_t i = 0; i < r->lineup_count; i++)
        items[count++] = (struct team_item){round, r->lineups[i].serial, .lineup = &r->lineups[i]};
    for (size_t i = 0; i < teams->match_count; i++)
        if (team_match_is_forfeited(&teams->matches[i]))
            items[count++] =
                (struct team_item){round, teams->matches[i].serial, .forfeit = &teams->matches[i]};
    for (size_t i = 0; i < teams->bye_count; i++)
        items[count++] = (struct team_item){round, teams->byes[i].serial, .bye = &teams->byes[i]};
    return count;
}

static int compare_serials(const void *left, const void *right)
{
    const struct team_item *a = left, *b = right;

    return (a->serial > b->serial) - (a->serial < b->serial);
}

struct team_item *event_team_items(const struct event *event, size_t *count)
{
    size_t most = 0;

    for (size_t i = 0; i < event->round_count; i++) {
        const struct round_pairings *teams = &event->rounds[i].of[COMPETITOR_TEAM];

        most += event->rounds[i].lineup_count + teams->match_count + teams->bye_count;
    }
    *count = 0;

    struct team_item *items = calloc(most + 1, sizeof(*items));
    if (!items)
        return NULL;
    for (size_t i = 0; i < event->round_count; i++)
        *count += list_round(&event->rounds[i], (int)i + 1, items + *count);
    qsort(items, *count, sizeof(*items), compare_serials);
    return items;
}
