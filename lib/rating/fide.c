#include "lib/rating/fide.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/base/date.h"

enum {
    GAP_CAP = 400,
    UNCAPPED_FROM = 2650,
    MOST_K_TIMES_GAMES = 700,
    LAST_JUNIOR_AGE = 18,
    JUNIOR_K_BELOW = 2300,
    MASTER_K_FROM = 2400,
    FIRST_RATING_GAMES = 5,
    IMAGINARY_OPPONENT = 1800, /* a newcomer is given two draws against this rating */
    HIGHEST_FIRST_RATING = 2200,
    LOWEST_RATING = 1400,
};

/* For scores from 50 to 100 per cent. */
static const short differences[] = {
    0,   7,   14,  21,  29,  36,  43,  50,  57,  65,  72,  80,  87,  95,  102, 110, 117,
    125, 133, 141, 149, 158, 166, 175, 184, 193, 202, 211, 220, 230, 240, 251, 262, 273,
    284, 296, 309, 322, 336, 351, 366, 383, 401, 422, 444, 470, 501, 538, 589, 677, 800,
};

/* The largest lead that expects each score from 50 to 99 per cent. */
static const short largest_leads[] = {
    3,   10,  17,  25,  32,  39,  46,  53,  61,  68,  76,  83,  91,  98,  106, 113, 121,
    129, 137, 145, 153, 162, 170, 179, 188, 197, 206, 215, 225, 235, 245, 256, 267, 278,
    290, 302, 315, 328, 344, 357, 374, 391, 411, 432, 456, 484, 517, 559, 619, 735,
};

int64_t divide_rounded(int64_t dividend, int64_t divisor)
{
    int64_t quotient = dividend / divisor, twice_left = 2 * (dividend % divisor);

    return quotient + (twice_left >= divisor) - (twice_left < -divisor);
}

int rating_difference(int percent)
{
    return percent >= 50 ? differences[percent - 50] : -differences[50 - percent];
}

int rating_expected(int lead)
{
    int steps = 0;

    while (steps < (int)ARRAY_LEN(largest_leads) && abs(lead) > largest_leads[steps])
        steps++;
    return lead >= 0 ? 50 + steps : 50 - steps;
}

int rating_performance(int64_t rating_sum, int64_t half_points, int64_t games)
{
    return (int)divide_rounded(rating_sum, games) +
           rating_difference((int)divide_rounded(50 * half_points, games));
}

static int guess_k(const struct player *player, int year)
{
    enum player_title title = player_title_parse(player->title);
    struct date born;

    /* Both titles need a rating of 2400, after which K stays at 10. */
    if (player->rating >= MASTER_K_FROM || title == TITLE_GM || title == TITLE_IM)
        return 10;
    if (player->rating < JUNIOR_K_BELOW && date_parse(slice_of(player->born), &born) &&
        year - born.year <= LAST_JUNIOR_AGE)
        return 40;
    return 20;
}

static int first_rating(int64_t rating_sum, int64_t half_points, int games)
{
    if (games < FIRST_RATING_GAMES || half_points == 0)
        return 0;

    int rating =
        rating_performance(rating_sum + 2 * IMAGINARY_OPPONENT, half_points + 2, games + 2);
    return rating < LOWEST_RATING ? 0 : MIN(rating, HIGHEST_FIRST_RATING);
}

struct rating_report rating_report(const struct player *player, const struct rated_games *rated,
                                   int k, int year)
{
    struct rating_report report = {0};
    int64_t rating_sum = 0, half_points = 0, expected_percent = 0;

    for (size_t i = 0; i < rated->count; i++) {
        int rating = rated->items[i].opponent->rating;
        int lead = player->rating - rating;

        if (rating == 0)
            continue;
        if (player->rating < UNCAPPED_FROM)
            lead = MAX(MIN(lead, GAP_CAP), -GAP_CAP);
        report.games++;
        rating_sum += rating;
        half_points += rated->items[i].half_points;
        expected_percent += rating_expected(lead);
    }
    if (report.games)
        report.performance = rating_performance(rating_sum, half_points, report.games);
    if (player->rating == 0) {
        report.new_rating = first_rating(rating_sum, half_points, report.games);
        return report;
    }

    report.k = k ? k : guess_k(player, year);
    if ((int64_t)report.k * report.games > MOST_K_TIMES_GAMES)
        report.k = MOST_K_TIMES_GAMES / report.games;

    int64_t hundredths = report.k * (50 * half_points - expected_percent);
    report.change =
        (int)(hundredths < 0 ? -divide_rounded(-hundredths, 100) : divide_rounded(hundredths, 100));
    report.new_rating = player->rating + report.change;
    return report;
}
