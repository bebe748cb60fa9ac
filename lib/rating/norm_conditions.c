#include "lib/rating/norm_conditions.h"

#include <strings.h>

#include "lib/base/array.h"
#include "lib/base/bits.h"
#include "lib/rating/fide.h"

enum {
    LEAST_PERCENT = 35,
    LEAST_FOREIGN_FEDERATIONS = 2,
    DOUBLE_ROUND_ROBIN_PLAYERS = 6,
};

static void add_federation(struct norm_candidate *c, int index, const char *own)
{
    const char *federation = c->report->games[index].opponent->federation;
    enum federation_kind kind = federation_kind_of(federation);
    int at = 0;

    c->unknown_federation |= kind == FEDERATION_UNKNOWN ? bit(index) : 0;
    if (kind != FEDERATION_MEMBER)
        return;
    while (at < c->federation_count &&
           strcasecmp(c->report->games[bits_first(c->federations[at])].opponent->federation,
                      federation) != 0)
        at++;
    c->federation_count += at == c->federation_count;
    c->federations[at] |= bit(index);
    c->own_federation |= strcasecmp(federation, own) == 0 ? bit(index) : 0;
}

static bool was_met_before(const struct norm_report *report, int index)
{
    for (int i = 0; i < index; i++)
        if (report->games[i].opponent == report->games[index].opponent)
            return true;
    return false;
}

void norm_candidate_init(struct norm_candidate *c, const struct norm_report *report,
                         const struct player *player, const struct norm_event *event)
{
    *c = (struct norm_candidate){
        .report = report,
        .event = event,
        .exemption = norm_event_exemption(event, player),
        .is_federation_known = federation_kind_of(player->federation) != FEDERATION_UNKNOWN,
    };
    for (int i = 0; i < report->game_count; i++) {
        const struct norm_game *game = &report->games[i];

        if (!game->is_in_field)
            continue;
        c->field |= bit(i);
        c->first_meetings |= was_met_before(report, i) ? 0 : bit(i);
        c->titles[i] = player_title_parse(game->opponent->title);
        if (c->titles[i] != TITLE_NONE && c->titles[i] != TITLE_CM && c->titles[i] != TITLE_WCM)
            c->titled |= bit(i);
        add_federation(c, i, player->federation);
        if (game->status != NORM_GAME_COUNTS)
            continue;
        c->countable |= bit(i);
        c->wins |= game->half_points == 2 ? bit(i) : 0;
        c->draws |= game->half_points == 1 ? bit(i) : 0;
    }
    c->is_double_round_robin = event->has_fixed_pairings && c->field &&
                               bits_count(c->field) >= 2 * bits_count(c->first_meetings);
}

static struct norm_figure at_least(int required, int actual)
{
    return (struct norm_figure){required, actual,
                                actual >= required ? NORM_STATE_MET : NORM_STATE_FAILED};
}

static struct norm_figure at_most(int required, int actual)
{
    return (struct norm_figure){required, actual,
                                actual <= required ? NORM_STATE_MET : NORM_STATE_FAILED};
}

static int divide_up(int dividend, int divisor)
{
    return (dividend + divisor - 1) / divisor;
}

static void test_event(const struct norm_candidate *c, struct norm *norm)
{
    const struct norm_report *report = c->report;
    int decided = 0;

    norm->figures[NORM_CHESS] = at_least(1, c->event->is_standard_chess);
    if (c->event->minutes)
        norm->figures[NORM_MINUTES] = at_least(NORM_LEAST_MINUTES, c->event->minutes);
    if (c->is_double_round_robin)
        norm->figures[NORM_PLAYERS] =
            at_least(DOUBLE_ROUND_ROBIN_PLAYERS, bits_count(c->first_meetings) + 1);
    if (c->event->rounds && !c->event->has_fixed_pairings)
        return;
    for (int i = 0; i < report->game_count; i++)
        decided += report->games[i].status != NORM_GAME_PENDING;
    norm->figures[NORM_SCHEDULE] = at_least(report->scheduled, decided);
}

/* One of the chosen games for each opponent. */
static uint64_t one_game_each(const struct norm_report *report, uint64_t chosen)
{
    for (uint64_t left = chosen; left;) {
        const struct player *opponent = report->games[bits_pop(&left)].opponent;

        for (uint64_t later = left; later;) {
            int index = bits_pop(&later);

            chosen &= report->games[index].opponent == opponent ? ~bit(index) : UINT64_MAX;
        }
    }
    return chosen;
}

static void test_titles(const struct norm_candidate *c, struct norm *norm)
{
    uint64_t judged =
        c->is_double_round_robin ? one_game_each(c->report, norm->counted) : norm->counted;
    int least = divide_up(bits_count(judged), c->is_double_round_robin ? 2 : 3), holders = 0;

    while (judged)
        holders += title_reaches(c->titles[bits_pop(&judged)], norm->title);
    norm->figures[NORM_TITLED] =
        at_least(divide_up(bits_count(norm->counted), 2), bits_count(norm->counted & c->titled));
    norm->figures[NORM_HOLDERS] = at_least(MAX(least, NORM_LEAST_HOLDERS), holders);
}

/* The one lowest opponent is raised to the floor. */
static int64_t sum_ratings(const struct norm_candidate *c, struct norm *norm)
{
    int64_t sum = 0;
    int lowest = norm->floor;

    for (uint64_t left = norm->counted; left;) {
        int index = bits_pop(&left), rating = c->report->games[index].opponent->rating;

        rating = rating ? rating : NORM_UNRATED;
        sum += rating;
        if (rating < lowest) {
            lowest = rating;
            norm->raised_game = index;
        }
    }
    return sum + norm->floor - lowest;
}

static int percent_of(int half_points, int games)
{
    return (int)divide_rounded(50 * (int64_t)half_points, games);
}

static void test_ratings(const struct norm_candidate *c, const struct norm_requirements *required,
                         struct norm *norm)
{
    int games = bits_count(norm->counted);
    int mean = (int)divide_rounded(sum_ratings(c, norm), games);

    norm->half_points =
        2 * bits_count(norm->counted & c->wins) + bits_count(norm->counted & c->draws);

    int percent = percent_of(norm->half_points, games);
    norm->figures[NORM_MEAN_RATING] = at_least(required->mean_rating, mean);
    norm->figures[NORM_PERCENT] = at_least(LEAST_PERCENT, percent);
    norm->figures[NORM_PERFORMANCE] =
        at_least(required->performance, mean + rating_difference(percent));
    for (int score = 2 * games; score >= 0 && mean >= required->mean_rating; score--) {
        percent = percent_of(score, games);
        if (percent < LEAST_PERCENT || mean + rating_difference(percent) < required->performance)
            break;
        norm->required_half_points = score;
    }
}

/* A federation that is not known may be any, and may be NON: no count with one is sure to hold. */
static void test_federations(const struct norm_candidate *c, struct norm *norm)
{
    struct norm_figure *figures = norm->figures;
    int games = bits_count(norm->counted), foreign = 0, most = 0;
    int unknown = bits_count(norm->counted & c->unknown_federation);

    for (int i = 0; i < c->federation_count; i++) {
        uint64_t met = c->federations[i] & norm->counted;

        foreign += met && !(met & c->own_federation);
        most = MAX(most, bits_count(met));
    }
    figures[NORM_FOREIGN_FEDERATIONS] = at_least(LEAST_FOREIGN_FEDERATIONS, foreign);
    figures[NORM_OWN_FEDERATION] =
        at_most(games * 3 / 5, bits_count(norm->counted & c->own_federation));
    figures[NORM_ONE_FEDERATION] = at_most(games * 2 / 3, most);
    if (unknown && foreign + unknown >= LEAST_FOREIGN_FEDERATIONS)
        figures[NORM_FOREIGN_FEDERATIONS].state = NORM_STATE_UNKNOWN;
    for (enum norm_condition i = NORM_FOREIGN_FEDERATIONS; i <= NORM_ONE_FEDERATION; i++) {
        if (figures[i].state == NORM_STATE_MET && (unknown || !c->is_federation_known))
            figures[i].state = NORM_STATE_UNKNOWN;
        if (figures[i].state != NORM_STATE_MET && c->exemption != EXEMPTION_NONE) {
            figures[i].state = NORM_STATE_WAIVED;
            norm->exemption = c->exemption;
        }
    }
}

struct norm norm_test(const struct norm_candidate *c, const struct norm_requirements *required,
                      uint64_t chosen, int least_games)
{
    struct norm norm = {
        .title = required->title,
        .verdict = NORM_MADE,
        .field_lacks = NORM_CONDITION_COUNT,
        .counted = chosen,
        .raised_game = -1,
        .floor = required->floor,
        .required_half_points = -1,
    };

    test_event(c, &norm);
    norm.figures[NORM_GAME_COUNT] = at_least(least_games, bits_count(chosen));
    if (chosen) {
        test_titles(c, &norm);
        test_ratings(c, required, &norm);
        test_federations(c, &norm);
    }
    for (enum norm_condition i = 0; i < NORM_CONDITION_COUNT; i++) {
        if (norm.figures[i].state == NORM_STATE_FAILED)
            norm.verdict = NORM_MISSED;
        else if (norm.figures[i].state == NORM_STATE_UNKNOWN && norm.verdict == NORM_MADE)
            norm.verdict = NORM_UNCONFIRMED;
    }
    return norm;
}
