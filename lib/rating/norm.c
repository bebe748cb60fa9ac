/* Looks for the games over which each norm is made. */
#include "lib/rating/norm.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/base/bits.h"
#include "lib/rating/norm_conditions.h"

enum {
    DOUBLE_ROUND_ROBIN_GAMES = 10,
    WORLD_CUP_GAMES = 8,
    TEAM_CHAMPIONSHIP_GAMES = 7,
    MOST_GAMES_CREDITED = 13,
    MAX_CHOICES = 8192, /* for one title; enough for every choice among 14 games */
};

static const struct norm_requirements requirements[NORM_TITLES] = {
    {TITLE_GM, 2600, 2380, 2200, false},
    {TITLE_IM, 2450, 2230, 2050, false},
    {TITLE_WGM, 2400, 2180, 2000, true},
    {TITLE_WIM, 2250, 2030, 1850, true},
};

struct norm_search {
    const struct norm_candidate *candidate;
    const struct norm_requirements *required;
    enum norm_length length;
    int least_games;
    int choices_left;
    struct norm best;
};

struct norm_report *norm_report_new(int game_count)
{
    return calloc(1, sizeof(struct norm_report) + (size_t)game_count * sizeof(struct norm_game));
}

enum norm_condition norm_first_failure(const struct norm *norm)
{
    enum norm_condition condition = 0;

    while (condition < NORM_CONDITION_COUNT && norm->figures[condition].state != NORM_STATE_FAILED)
        condition++;
    return condition;
}

static void choose_length(struct norm_search *s)
{
    const struct norm_event *event = s->candidate->event;

    s->least_games = NORM_GAMES;
    if (s->candidate->is_double_round_robin) {
        s->length = NORM_LENGTH_DOUBLE_ROUND_ROBIN;
        s->least_games = DOUBLE_ROUND_ROBIN_GAMES;
    } else if (event->championship == CHAMPIONSHIP_WORLD_CUP) {
        s->length = NORM_LENGTH_WORLD_CUP;
        s->least_games = WORLD_CUP_GAMES;
    } else if (event->championship == CHAMPIONSHIP_INTERNATIONAL_TEAMS &&
               event->rounds >= TEAM_CHAMPIONSHIP_GAMES && event->rounds <= NORM_GAMES) {
        s->length = NORM_LENGTH_TEAMS;
        s->least_games = TEAM_CHAMPIONSHIP_GAMES;
    }
}

static struct norm test(const struct norm_search *s, uint64_t chosen, enum norm_length length)
{
    int least = length == NORM_LENGTH_EIGHT_OF_NINE ? NORM_GAMES - 1 : s->least_games;
    struct norm norm = norm_test(s->candidate, s->required, chosen, least);

    norm.length = length;
    return norm;
}

static void consider(struct norm_search *s, uint64_t chosen, enum norm_length length)
{
    struct norm norm = test(s, chosen, length);

    if (norm.verdict > s->best.verdict)
        s->best = norm;
}

static bool goes_on(const struct norm_search *s)
{
    return s->best.verdict != NORM_MADE && s->choices_left > 0;
}

static int weakest_of(const struct norm_report *report, uint64_t games)
{
    int weakest = bits_pop(&games);

    while (games) {
        int next = bits_pop(&games);

        if (report->games[next].opponent->rating < report->games[weakest].opponent->rating)
            weakest = next;
    }
    return weakest;
}

/* Tries `chosen` without each `count` of `wins`, the weakest opponents first. */
static void leave_out_wins(struct norm_search *s, uint64_t chosen, uint64_t wins, int count)
{
    if (count == 0) {
        s->choices_left--;
        consider(s, chosen, s->length);
        return;
    }
    while (bits_count(wins) >= count && goes_on(s)) {
        uint64_t win = bit(weakest_of(s->candidate->report, wins));

        wins &= ~win;
        leave_out_wins(s, chosen & ~win, wins, count - 1);
    }
}

static uint64_t without_last_round(const struct norm_report *report, uint64_t games)
{
    int round = report->games[bits_last(games)].round;

    while (games && report->games[bits_last(games)].round == round)
        games &= ~bit(bits_last(games));
    return games;
}

/* A norm over more games is worth more, since a title needs 27. */
static void leave_out_games(struct norm_search *s)
{
    const struct norm_candidate *c = s->candidate;
    bool may_stop_early = c->event->rounds && !c->event->has_fixed_pairings;

    for (int games = bits_count(c->countable) - 1; games >= s->least_games && goes_on(s); games--) {
        for (uint64_t played = c->countable; bits_count(played) >= games && goes_on(s);
             played = may_stop_early ? without_last_round(c->report, played) : 0)
            leave_out_wins(s, played, played & c->wins, bits_count(played) - games);
    }
    s->best.search_was_cut = s->best.verdict != NORM_MADE && s->choices_left <= 0;
}

static bool has_eight_of_nine(const struct norm_candidate *c)
{
    if (c->event->rounds != NORM_GAMES || c->report->game_count != NORM_GAMES ||
        bits_count(c->countable) != NORM_GAMES - 1)
        return false;

    enum norm_game_status missing = c->report->games[bits_first(~c->countable)].status;
    return missing == NORM_GAME_FORFEIT_WIN || missing == NORM_GAME_PAIRING_BYE;
}

/* The game of the last round if it was won by forfeit; otherwise the empty set. */
static uint64_t last_round_forfeit(const struct norm_candidate *c)
{
    int last = c->report->game_count - 1;

    if (last < 0 || !c->event->rounds || c->report->games[last].round != c->event->rounds ||
        c->report->games[last].status != NORM_GAME_FORFEIT_WIN)
        return 0;
    return c->field & bit(last);
}

/* For a player who is one game short. */
static void try_exceptions(struct norm_search *s)
{
    const struct norm_candidate *c = s->candidate;
    uint64_t forfeit = last_round_forfeit(c);

    if (s->length == NORM_LENGTH_USUAL && has_eight_of_nine(c))
        s->best = test(s, c->countable, NORM_LENGTH_EIGHT_OF_NINE);
    else if (forfeit)
        s->best = test(s, c->countable | forfeit, NORM_LENGTH_LAST_FORFEIT_LOST);
    if (forfeit)
        consider(s, c->countable | forfeit, NORM_LENGTH_LAST_FORFEIT_LOST);
}

/* The conditions on the opponents must hold for all whom a round robin's player had to meet. */
static void test_field(struct norm_search *s)
{
    static const enum norm_condition on_opponents[] = {
        NORM_TITLED,         NORM_HOLDERS,        NORM_MEAN_RATING, NORM_FOREIGN_FEDERATIONS,
        NORM_OWN_FEDERATION, NORM_ONE_FEDERATION,
    };
    struct norm whole = test(s, s->candidate->field, s->length);
    struct norm *best = &s->best;

    for (size_t i = 0; i < ARRAY_LEN(on_opponents); i++) {
        struct norm_figure figure = whole.figures[on_opponents[i]];

        if (figure.state == NORM_STATE_WAIVED)
            best->exemption = whole.exemption;
        if (figure.state < NORM_STATE_UNKNOWN || figure.state <= best->field_figure.state)
            continue;
        best->field_lacks = on_opponents[i];
        best->field_figure = figure;
        best->verdict =
            MIN(best->verdict, figure.state == NORM_STATE_FAILED ? NORM_MISSED : NORM_UNCONFIRMED);
    }
}

/* Each full point above the required score is one more game. */
static int games_credited(const struct norm *norm, const struct norm_event *event)
{
    int played = norm->figures[NORM_GAME_COUNT].actual, games = played;

    if (norm->length == NORM_LENGTH_EIGHT_OF_NINE || norm->length == NORM_LENGTH_WORLD_CUP)
        games = MAX(games, NORM_GAMES);
    games += (norm->half_points - norm->required_half_points) / 2;
    return MAX(event->rounds, played) > MOST_GAMES_CREDITED ? MIN(games, MOST_GAMES_CREDITED)
                                                            : games;
}

/* Whether something fails that no game left out can mend. */
static bool is_hopeless(const struct norm *norm)
{
    enum norm_condition failure = norm_first_failure(norm);

    return failure <= NORM_SCHEDULE || norm->figures[NORM_HOLDERS].actual < NORM_LEAST_HOLDERS;
}

static struct norm best_norm(const struct norm_candidate *c,
                             const struct norm_requirements *required)
{
    struct norm_search s = {c, required, .choices_left = MAX_CHOICES};

    choose_length(&s);
    s.best = test(&s, c->countable, s.length);
    if (bits_count(c->countable) == s.least_games - 1)
        try_exceptions(&s);
    else if (!is_hopeless(&s.best))
        leave_out_games(&s);
    if (c->event->has_fixed_pairings)
        test_field(&s);
    if (s.best.verdict != NORM_MISSED)
        s.best.counts_as_games = games_credited(&s.best, c->event);
    return s.best;
}

void norm_check(struct norm_report *report, const struct player *player,
                const struct norm_event *event)
{
    enum player_title own = player_title_parse(player->title);
    struct norm_candidate candidate;

    norm_candidate_init(&candidate, report, player, event);
    for (int i = 0; i < NORM_TITLES; i++) {
        const struct norm_requirements *required = &requirements[i];

        if (title_reaches(own, required->title) ||
            (required->women_only && !player_is_woman(player)))
            report->norms[i] = (struct norm){.title = required->title, .verdict = NORM_NOT_SOUGHT};
        else
            report->norms[i] = best_norm(&candidate, required);
    }
}
