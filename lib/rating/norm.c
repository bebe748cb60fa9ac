#include "lib/rating/norm.h"

#include <strings.h>

#include "lib/base/array.h"
#include "lib/base/bits.h"
#include "lib/rating/fide.h"

MESSAGE(MSG_NORM_NOT_SOUGHT, "not sought");
MESSAGE(MSG_NORM_TOO_FEW_GAMES, "fewer than nine games");
MESSAGE(MSG_NORM_TOO_FEW_TITLED, "fewer than half of the opponents have titles");
MESSAGE(MSG_NORM_TOO_FEW_HOLDERS, "too few opponents hold this title or a higher one");
MESSAGE(MSG_NORM_WEAK_OPPONENTS, "the opponents' mean rating is too low");
MESSAGE(MSG_NORM_LOW_SCORE, "the score is under 35 per cent");
MESSAGE(MSG_NORM_LOW_PERFORMANCE, "the performance is too low");
MESSAGE(MSG_NORM_FEDERATIONS, "the opponents' federations are not mixed enough");
MESSAGE(MSG_NORM_UNCONFIRMED, "made if the federations are mixed enough; some are not known");
MESSAGE(MSG_NORM_MADE, "made");

enum {
    MAX_GAMES = 64,    /* the first of them are looked at */
    MAX_OMISSIONS = 8, /* the wins over the weakest opponents may be left out, in any combination */
    UNRATED = 1400,
    LEAST_PERCENT = 35,
    LEAST_HOLDERS = 3,
    WAIVER_FOREIGNERS = 20,
    WAIVER_HOLDERS = 10,
};

/* In `enum player_title`, FM stands between WIM and WGM, and never counts as a holder here. */
static const struct norm_requirements {
    enum player_title title;
    int performance, mean_rating, floor;
    bool women_only;
} requirements[NORM_TITLES] = {
    {TITLE_GM, 2600, 2380, 2200, false},
    {TITLE_IM, 2450, 2230, 2050, false},
    {TITLE_WGM, 2400, 2180, 2000, true},
    {TITLE_WIM, 2250, 2030, 1850, true},
};

struct norm_game {
    const char *federation;
    enum player_title title;
    int rating, half_points;
};

struct norm_attempt {
    const struct norm_requirements *required;
    const char *federation; /* the player's own */
    bool waived;
    struct norm_game games[MAX_GAMES];
    int count;
};

static bool holds(enum player_title title, enum player_title least)
{
    return title >= least && title != TITLE_FM;
}

static int count_federation(const struct norm_attempt *a, uint64_t chosen, const char *federation)
{
    int count = 0;

    while (chosen)
        count += strcasecmp(a->games[bits_pop(&chosen)].federation, federation) == 0;
    return count;
}

static enum norm_verdict check_federations(const struct norm_attempt *a, uint64_t chosen)
{
    int games = bits_count(chosen), foreign = 0;

    if (a->waived)
        return NORM_MADE;
    if (!*a->federation || count_federation(a, chosen, ""))
        return NORM_UNCONFIRMED;
    for (uint64_t left = chosen; left;) {
        const char *federation = a->games[bits_pop(&left)].federation;
        bool own = strcasecmp(federation, a->federation) == 0;

        if (count_federation(a, chosen, federation) > (own ? games * 3 / 5 : games * 2 / 3))
            return NORM_FEDERATIONS;
        foreign += !own && count_federation(a, left, federation) == 0;
    }
    return foreign >= 2 ? NORM_MADE : NORM_FEDERATIONS;
}

/* The lowest opponent is raised to the floor; other unrated ones count as UNRATED. */
static int64_t rating_sum(const struct norm_attempt *a, uint64_t chosen)
{
    int64_t sum = 0;
    int lowest = INT32_MAX;

    while (chosen) {
        int rating = a->games[bits_pop(&chosen)].rating;

        rating = rating ? rating : UNRATED;
        sum += rating;
        lowest = MIN(lowest, rating);
    }
    return sum + MAX(a->required->floor - lowest, 0);
}

static struct norm check_games(const struct norm_attempt *a, uint64_t chosen)
{
    const struct norm_requirements *required = a->required;
    struct norm norm = {required->title, NORM_TOO_FEW_GAMES, bits_count(chosen), 0, 0};
    int half_points = 0, titled = 0, holders = 0;

    if (norm.games < NORM_GAMES)
        return norm;
    for (uint64_t left = chosen; left;) {
        const struct norm_game *game = &a->games[bits_pop(&left)];

        half_points += game->half_points;
        titled += game->title != TITLE_NONE && game->title != TITLE_CM && game->title != TITLE_WCM;
        holders += holds(game->title, required->title);
    }

    int64_t sum = rating_sum(a, chosen);
    norm.mean_rating = (int)divide_rounded(sum, norm.games);
    norm.performance = rating_performance(sum, half_points, norm.games);
    if (2 * titled < norm.games)
        norm.verdict = NORM_TOO_FEW_TITLED;
    else if (3 * holders < norm.games || holders < LEAST_HOLDERS)
        norm.verdict = NORM_TOO_FEW_HOLDERS;
    else if (norm.mean_rating < required->mean_rating)
        norm.verdict = NORM_WEAK_OPPONENTS;
    else if (50 * half_points < LEAST_PERCENT * norm.games)
        norm.verdict = NORM_LOW_SCORE;
    else if (norm.performance < required->performance)
        norm.verdict = NORM_LOW_PERFORMANCE;
    else
        norm.verdict = check_federations(a, chosen);
    return norm;
}

static uint64_t weakest_wins(const struct norm_attempt *a, int games)
{
    uint64_t wins = 0;

    for (int n = 0; n < MAX_OMISSIONS; n++) {
        int weakest = -1;

        for (int i = 0; i < games; i++) {
            if (a->games[i].half_points == 2 && !(wins & bit(i)) &&
                (weakest < 0 || a->games[i].rating < a->games[weakest].rating))
                weakest = i;
        }
        if (weakest >= 0)
            wins |= bit(weakest);
    }
    return wins;
}

static uint64_t first_games(int games)
{
    return games == MAX_GAMES ? UINT64_MAX : bit(games) - 1;
}

/* A norm over more games is worth more, since a title needs 27. */
static struct norm best_norm(const struct norm_attempt *a, bool may_omit_last_games)
{
    struct norm best = check_games(a, first_games(a->count));

    for (int games = a->count; games >= NORM_GAMES; games--) {
        uint64_t wins = weakest_wins(a, games), omitted = 0;

        do {
            struct norm norm = check_games(a, first_games(games) & ~omitted);

            if (norm.verdict >= NORM_UNCONFIRMED &&
                (norm.verdict > best.verdict ||
                 (norm.verdict == best.verdict && norm.games > best.games)))
                best = norm;
            omitted = (omitted - wins) & wins; /* the next subset */
        } while (omitted);
        if (!may_omit_last_games)
            break;
    }
    return best;
}

void norm_check(const struct player *player, const struct rated_games *rated,
                struct norm_rules rules, struct norm out[NORM_TITLES])
{
    struct norm_attempt attempt = {.federation = player->federation,
                                   .waived = rules.waives_federations};

    for (size_t i = 0; i < rated->count && i < MAX_GAMES; i++) {
        const struct player *opponent = rated->items[i].opponent;

        attempt.games[attempt.count++] =
            (struct norm_game){opponent->federation, player_title_parse(opponent->title),
                               opponent->rating, rated->items[i].half_points};
    }

    enum player_title own = player_title_parse(player->title);
    for (int i = 0; i < NORM_TITLES; i++) {
        const struct norm_requirements *required = &requirements[i];

        attempt.required = required;
        out[i] = (struct norm){.title = required->title, .verdict = NORM_NOT_SOUGHT};
        if (!holds(own, required->title) && (!required->women_only || player_is_woman(player)))
            out[i] = best_norm(&attempt, rules.may_omit_last_games);
    }
}

bool norm_is_rated_foreigner(const struct player *player, const char *host_federation)
{
    return player->rating && *player->federation &&
           strcasecmp(player->federation, host_federation) != 0;
}

void norm_foreigners_add(struct norm_foreigners *foreigners, const struct player *player)
{
    int known = 0;

    foreigners->count++;
    foreigners->title_holders += holds(player_title_parse(player->title), TITLE_WIM);
    while (known < foreigners->federation_count &&
           strcasecmp(foreigners->federations[known], player->federation) != 0)
        known++;
    if (known == foreigners->federation_count && known < NORM_WAIVER_FEDERATIONS)
        foreigners->federations[foreigners->federation_count++] = player->federation;
}

bool norm_foreigners_suffice(const struct norm_foreigners *foreigners)
{
    return foreigners->count >= WAIVER_FOREIGNERS && foreigners->title_holders >= WAIVER_HOLDERS &&
           foreigners->federation_count == NORM_WAIVER_FEDERATIONS;
}

const struct message_code *norm_verdict_text(enum norm_verdict verdict)
{
    static const struct message_code *const texts[] = {
        [NORM_NOT_SOUGHT] = MSG_NORM_NOT_SOUGHT,
        [NORM_TOO_FEW_GAMES] = MSG_NORM_TOO_FEW_GAMES,
        [NORM_TOO_FEW_TITLED] = MSG_NORM_TOO_FEW_TITLED,
        [NORM_TOO_FEW_HOLDERS] = MSG_NORM_TOO_FEW_HOLDERS,
        [NORM_WEAK_OPPONENTS] = MSG_NORM_WEAK_OPPONENTS,
        [NORM_LOW_SCORE] = MSG_NORM_LOW_SCORE,
        [NORM_LOW_PERFORMANCE] = MSG_NORM_LOW_PERFORMANCE,
        [NORM_FEDERATIONS] = MSG_NORM_FEDERATIONS,
        [NORM_UNCONFIRMED] = MSG_NORM_UNCONFIRMED,
        [NORM_MADE] = MSG_NORM_MADE,
    };

    return texts[verdict];
}
