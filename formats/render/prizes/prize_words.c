#include "formats/render/prizes/prize_words.h"

MESSAGE(MSG_SHARING_EQUAL, "{prizes} / {sharers}");
MESSAGE(MSG_SHARING_LEVEL, "{prizes} / {sharers}, level on everything");
MESSAGE(MSG_SHARING_HORT, "{own} / {own_parts} + {prizes} / {parts}");
MESSAGE(MSG_SHARING_CAPPED,
        "the best prize open to them without the tie, in place of {prizes} / {sharers}");
MESSAGE(MSG_SHARING_REST, "({prizes} - {capped} for those at their limit) / {sharers}");
MESSAGE(MSG_SHARING_TROPHY, "{trophy} by the order of the table");
MESSAGE(MSG_SHARING_GIVEN_UP, ", in place of {amount} from the main prizes");
MESSAGE(MSG_SHARING_CLOSED, ", closed to the others on their score");
MESSAGE(MSG_SHARING_IN_GROUP, " in the group {group}");

enum {
    MAX_SUMMANDS = 8 /* a larger pool is shown as its total */
};

struct winner winner_at(const struct prize_list *list, size_t index)
{
    struct winner winner = {list, &list->awards[index], 1};

    while (index + winner.count < list->award_count &&
           winner.awards[winner.count].position == winner.awards->position)
        winner.count++;
    return winner;
}

money_cents winner_amount(const struct winner *winner)
{
    money_cents sum = 0;

    for (size_t i = 0; i < winner->count; i++)
        sum += winner->awards[i].amount;
    return sum;
}

static const struct prize *pooled(const struct winner *winner, const struct prize_pool *pool,
                                  size_t index)
{
    return winner->list->pooled[pool->first + index];
}

/* A trophy that comes with the very prize before it needs no category and place of its own. */
static bool repeats_earlier(const struct winner *winner, const struct prize_award *award)
{
    const struct prize *own = pooled(winner, &award->pool, 0);

    for (const struct prize_award *a = winner->awards; !award->amount && a < award; a++)
        for (size_t i = 0; i < a->pool.count; i++)
            if (pooled(winner, &a->pool, i)->place == own->place &&
                strcmp(pooled(winner, &a->pool, i)->category, own->category) == 0)
                return true;
    return false;
}

/* The last of the prizes from `first` on that are successive places of one category. */
static size_t end_of_run(const struct winner *winner, const struct prize_pool *pool, size_t first)
{
    size_t last = first;

    while (last + 1 < pool->count &&
           pooled(winner, pool, last + 1)->place == pooled(winner, pool, last)->place + 1 &&
           strcmp(pooled(winner, pool, last + 1)->category, pooled(winner, pool, last)->category) ==
               0)
        last++;
    return last;
}

static void write_runs(const struct winner *winner, bool as_places, struct buffer *out)
{
    for (const struct prize_award *a = winner->awards; a < winner->awards + winner->count; a++) {
        if (repeats_earlier(winner, a))
            continue;
        for (size_t first = 0, last; first < a->pool.count; first = last + 1) {
            const struct prize *prize = pooled(winner, &a->pool, first);

            last = end_of_run(winner, &a->pool, first);
            buffer_add_string(out, first ? " + " : a > winner->awards ? "; " : "");
            if (!as_places)
                buffer_add_string(out, prize->category);
            else if (last == first)
                buffer_add_int(out, prize->place);
            else
                buffer_printf(out, "%d–%d", prize->place, pooled(winner, &a->pool, last)->place);
        }
    }
}

void winner_write_categories(const struct winner *winner, struct buffer *out)
{
    write_runs(winner, false, out);
}

void winner_write_places(const struct winner *winner, struct buffer *out)
{
    write_runs(winner, true, out);
}

void winner_write_trophies(const struct winner *winner, struct buffer *out)
{
    const char *separator = "";

    for (const struct prize_award *a = winner->awards; a < winner->awards + winner->count; a++) {
        if (a->basis != AWARD_TROPHY)
            continue;
        buffer_add_string(out, separator);
        buffer_add_string(out, pooled(winner, &a->pool, 0)->trophy);
        separator = "; ";
    }
}

static void write_sum(const struct winner *winner, const struct prize_pool *pool, bool has_brackets,
                      struct buffer *out)
{
    size_t summands = pool->count + (pool->main_shares != 0);

    if (summands == 1 || summands > MAX_SUMMANDS) {
        buffer_add_string(out, money_text(pool->total, false).text);
        return;
    }
    buffer_add_string(out, has_brackets ? "(" : "");
    for (size_t i = 0; i < summands; i++) {
        money_cents cents = i < pool->count ? pooled(winner, pool, i)->amount : pool->main_shares;

        buffer_printf(out, "%s%s", i ? " + " : "", money_text(cents, false).text);
    }
    buffer_add_string(out, has_brackets ? ")" : "");
}

static void write_basis(const struct winner *winner, const struct prize_award *award,
                        const struct catalogue *catalogue, struct buffer *out)
{
    const struct prize_pool *pool = &award->pool;
    struct buffer sum = {0};

    write_sum(winner, pool, award->basis != AWARD_REST, &sum);
    if (award->basis == AWARD_WHOLE)
        buffer_add(out, buffer_slice(&sum));
    else if (award->basis == AWARD_TROPHY)
        message_write(out, catalogue, MSG_SHARING_TROPHY, pooled(winner, pool, 0)->trophy);
    else if (award->basis == AWARD_HORT)
        message_write(out, catalogue, MSG_SHARING_HORT, money_text(award->part, false).text,
                      2 * award->part_sharers, &sum, 2 * pool->sharers);
    else if (award->basis == AWARD_REST)
        message_write(out, catalogue, MSG_SHARING_REST, &sum,
                      money_text(pool->total - award->part, false).text, award->part_sharers);
    else
        message_write(out, catalogue,
                      award->basis == AWARD_CAPPED  ? MSG_SHARING_CAPPED
                      : award->basis == AWARD_LEVEL ? MSG_SHARING_LEVEL
                                                    : MSG_SHARING_EQUAL,
                      &sum, pool->sharers);
    out->failed |= sum.failed;
    buffer_free(&sum);
}

void winner_write_sharing(const struct winner *winner, const struct catalogue *catalogue,
                          struct buffer *out)
{
    for (const struct prize_award *a = winner->awards; a < winner->awards + winner->count; a++) {
        buffer_add_string(out, a > winner->awards ? "; " : "");
        write_basis(winner, a, catalogue, out);
        if (*a->group)
            message_write(out, catalogue, MSG_SHARING_IN_GROUP, a->group);
        if (a->given_up)
            message_write(out, catalogue, MSG_SHARING_GIVEN_UP,
                          money_text(a->given_up, false).text);
        if (a->pool.is_closed)
            message_write(out, catalogue, MSG_SHARING_CLOSED);
    }
}
