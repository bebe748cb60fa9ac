/* What holds for any prize list, on random standings and funds. */
#include "lib/base/random.h"
#include "lib/prizes/prize_list.h"
#include "lib/standings/category.h"
#include "tests/suites.h"

enum {
    MOST_PLAYERS = 24,
    CASES = 500,
    YEAR = 2026,
};

static const char *const categories[] = {"all", "women", "juniors", "u1800", "1700-2000"};
static const char *const groups[] = {"", "extra"};

struct prize_case {
    struct player players[MOST_PLAYERS];
    struct section section;
    struct standings_table table;
    struct prize_fund fund;
    struct prize_rules rules;
    struct prize_list list;
    money_cents offered;
};

static int below(struct random *random, int bound)
{
    return (int)random_below(random, (uint64_t)bound);
}

/* Few scores and few ratings, so that many are level on points and some on everything. */
static void rank_players(struct prize_case *c, struct random *random)
{
    struct crosstable *crosstable = crosstable_new(1 + below(random, MOST_PLAYERS));
    struct ranking_rules rules = {0};

    for (int who = 0; who < crosstable->count; who++) {
        c->players[who] = (struct player){
            .number = who + 1, .name = "", .title = "", .rating = 1500 + 100 * below(random, 8)};
        c->players[who].withdrawn_from = below(random, 10) == 0;
        c->players[who].sex = below(random, 3) ? 'm' : 'w';
        c->players[who].born = below(random, 3) ? "1980" : "2012";
        crosstable_row_set_player(&crosstable->rows[who], &c->players[who]);
        crosstable->rows[who].points = (event_points)below(random, 4) * EVENT_POINT;
    }
    crosstable->rounds = 1;
    ck_assert(tiebreak_list_parse(SLICE("RTNG"), &rules.tiebreaks, NULL));
    c->section = (struct section){.name = "", .label = "", .crosstable = crosstable};
    c->table = (struct standings_table){
        .section = &c->section, .year = YEAR, .ranking = ranking_new(crosstable, &rules, NULL)};
    c->table.placings = c->table.ranking->placings;
    c->table.count = c->table.ranking->count;
}

static void offer_prizes(struct prize_case *c, struct random *random, const char *group,
                         const char *category)
{
    money_cents amount =
        below(random, 2) ? 10000 * (1 + below(random, 6)) : 1000 + below(random, 99999);

    for (int place = 1, places = below(random, 5); place <= places; place++) {
        ck_assert(
            prize_fund_add(&c->fund, &(struct prize){"", group, category, place, amount, ""}));
        if (below(random, 3) == 0)
            ck_assert(
                prize_fund_add(&c->fund, &(struct prize){"", group, category, place, 0, "cup"}));
        c->offered += amount;
        amount = amount * (2 + below(random, 3)) / 4;
    }
}

static void make_case(struct prize_case *c, uint64_t seed, enum share_method method)
{
    struct random random = {seed};

    *c = (struct prize_case){.rules = {method, below(&random, 4) ? 1 : 500}};
    if ((method == SHARE_EQUALLY || method == SHARE_HORT) && below(&random, 3) == 0)
        c->rules.least_share = below(&random, 20000);
    rank_players(c, &random);
    for (size_t i = 0; i < ARRAY_LEN(groups) * ARRAY_LEN(categories); i++)
        offer_prizes(c, &random, groups[i % ARRAY_LEN(groups)], categories[i / ARRAY_LEN(groups)]);
    ck_assert(prize_list_make(&c->list, &c->table, &c->fund, &c->rules, NULL));
}

static void free_case(struct prize_case *c)
{
    prize_list_free(&c->list);
    prize_fund_free(&c->fund);
    ranking_free(c->table.ranking);
    crosstable_free(c->section.crosstable);
}

/* Rounding takes at most a unit and a cent from each player in each group. */
static bool sums_agree(const struct prize_case *c)
{
    const struct prize_list *list = &c->list;
    money_cents paid = 0, pooled = 0, unawarded = 0;

    for (size_t i = 0; i < list->award_count; i++)
        paid += list->awards[i].amount;
    for (size_t i = 0; i < list->pooled_count; i++)
        pooled += list->pooled[i]->amount;
    for (size_t i = 0; i < list->unawarded_count; i++)
        unawarded += list->unawarded[i].prize->amount;
    return list->pooled_count + list->unawarded_count == c->fund.count &&
           pooled + unawarded == c->offered && list->offered == c->offered && list->paid == paid &&
           list->not_awarded == unawarded && list->left_by_rounding == pooled - paid &&
           paid <= pooled &&
           pooled - paid <= (c->rules.unit + 1) * c->table.count * (int)ARRAY_LEN(groups);
}

static bool has_one_of_each_kind_in_a_group(const struct prize_list *list)
{
    for (size_t i = 0; i < list->award_count; i++) {
        for (size_t k = 0; k < i; k++) {
            const struct prize_award *a = &list->awards[i], *b = &list->awards[k];

            if (a->position == b->position && strcmp(a->group, b->group) == 0 &&
                !a->amount == !b->amount)
                return false;
        }
    }
    return true;
}

static bool can_claim(const struct prize_list *list, int position, const struct prize *prize)
{
    struct category category;

    return category_parse(slice_of(prize->category), &category, NULL) &&
           category_has(&category, prize_list_row(list, position)->player, YEAR) == MEMBER_YES;
}

static bool sole_winners_are_eligible(const struct prize_list *list)
{
    for (size_t i = 0; i < list->award_count; i++) {
        const struct prize_award *a = &list->awards[i];

        if (a->pool.sharers == 1 && !can_claim(list, a->position, list->pooled[a->pool.first]))
            return false;
    }
    return true;
}

/* A prize is left only if each who could claim it has money, or has withdrawn. */
static bool leaves_nothing_that_is_wanted(const struct prize_case *c)
{
    const struct prize_list *list = &c->list;

    for (size_t i = 0; i < list->unawarded_count && c->rules.unit == 1; i++) {
        const struct prize *prize = list->unawarded[i].prize;

        for (int position = 0; prize->amount && position < c->table.count; position++) {
            bool is_content = !can_claim(list, position, prize) ||
                              prize_list_row(list, position)->player->withdrawn_from;

            for (size_t k = 0; k < list->award_count; k++)
                is_content |= list->awards[k].position == position && list->awards[k].amount &&
                              strcmp(list->awards[k].group, prize->group) == 0;
            if (!is_content)
                return false;
        }
    }
    return true;
}

START_TEST(any_list_is_sound)
{
    for (uint64_t seed = 1; seed <= CASES; seed++) {
        struct prize_case c;

        make_case(&c, seed, (enum share_method)_i);
        ck_assert_msg(sums_agree(&c), "seed %d: sums", (int)seed);
        ck_assert_msg(has_one_of_each_kind_in_a_group(&c.list), "seed %d: two prizes", (int)seed);
        ck_assert_msg(sole_winners_are_eligible(&c.list), "seed %d: category", (int)seed);
        ck_assert_msg(leaves_nothing_that_is_wanted(&c), "seed %d: left", (int)seed);
        free_case(&c);
    }
}
END_TEST

void add_prize_list_tests(TCase *tc)
{
    tcase_add_loop_test(tc, any_list_is_sound, 0, SHARE_METHOD_COUNT);
}
