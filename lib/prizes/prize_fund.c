#include "lib/prizes/prize_fund.h"

#include <assert.h>
#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/players/player_field.h"

void prize_fund_free(struct prize_fund *fund)
{
    free(fund->prizes);
    intern_free(&fund->strings);
}

const char *prize_fund_string(struct prize_fund *fund, struct slice text)
{
    int number = intern_add(&fund->strings, text);

    return number == INTERN_NONE ? NULL : fund->strings.items[number].data;
}

bool prize_fund_add(struct prize_fund *fund, const struct prize *prize)
{
    assert(fund->count < PRIZE_FUND_MAX_PRIZES);
    if (!ARRAY_RESERVE(fund->prizes, fund->capacity, fund->count + 1))
        return false;
    fund->prizes[fund->count++] = *prize;
    return true;
}

bool prize_is_for_section(const struct prize *prize, const char *section)
{
    return !*prize->section || player_field_keys_equal(slice_of(prize->section), slice_of(section));
}
