#include "cmd/cli/now_option.h"

#include <time.h>

#include "cmd/service/adjudicate/clock_check.h"

MESSAGE(MSG_CLI_EXPECTED_INSTANT, "expected a time such as 2026-09-12T14:30:00Z, or now");

bool cli_now(void *target, const char *value, struct finding *why)
{
    struct clock_check_options *timing = target;

    timing->now_ms = (int64_t)time(NULL) * SECOND_MS;
    timing->has_now = strcmp(value, "now") == 0 || instant_parse(slice_of(value), &timing->now_ms);
    return timing->has_now || finding_set(why, FINDING_USAGE, MSG_CLI_EXPECTED_INSTANT);
}
