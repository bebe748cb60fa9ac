#include "cmd/standings/prize_options.h"

#include <unistd.h>

MESSAGE(MSG_STANDINGS_EXPECTED_AMOUNT, "expected an amount above 0, such as 5 or 0.50");
MESSAGE(MSG_STANDINGS_EXPLAIN_NEEDS_PLAYER, "--explain needs a value: PLAYER");
MESSAGE(MSG_STANDINGS_NEEDS_PRIZE_SHEET,
        "--share, --least-share and --prize-unit go with --prizes FILE");
MESSAGE(MSG_STANDINGS_LEAST_SHARE_METHODS, "--least-share goes with --share equal or --share hort");
MESSAGE(MSG_STANDINGS_PRIZE_LIST_ALONE,
        "--prizes makes a table of its own, which takes no --category, --board-prizes, "
        "--crosstable, --ratings, --norms or --paper, and is no report file");

bool prize_options_take_method(void *target, const char *value, struct finding *why)
{
    struct prize_request *prizes = target;
    struct slice names = SLICE(SHARE_METHOD_NAMES), name;

    (void)why;
    prizes->sets_method = true;
    prizes->rules.method = 0;
    while (slice_split(&names, '|', &name) && !slice_is(name, value))
        prizes->rules.method++;
    return true;
}

bool prize_options_take_amount(void *target, const char *value, struct finding *why)
{
    struct written_money money;

    if (!money_parse(slice_of(value), &money) || money.cents == 0)
        return finding_set(why, FINDING_USAGE, MSG_STANDINGS_EXPECTED_AMOUNT);
    *(money_cents *)target = money.cents;
    return true;
}

bool prize_options_take_event(struct rank_request *request, struct run *run)
{
    const char *path = request->explain;
    struct finding why;

    if (!request->prizes.path || !path || run->options.files.count || access(path, F_OK) != 0)
        return true;
    request->explain = NULL;
    request->prizes.explains_all = true;
    return cli_append(&run->options.files, path, &why) || sink_fail(&run->sink, NULL, &why);
}

bool prize_options_check(const struct rank_request *request, struct run *run)
{
    const struct prize_request *prizes = &request->prizes;
    enum share_method method = prizes->rules.method;

    if (!prizes->path && prizes->explains_all)
        return run_usage_error(run, MSG_STANDINGS_EXPLAIN_NEEDS_PLAYER);
    if (!prizes->path && (prizes->sets_method || prizes->rules.unit || prizes->rules.least_share))
        return run_usage_error(run, MSG_STANDINGS_NEEDS_PRIZE_SHEET);
    if (prizes->rules.least_share && method != SHARE_EQUALLY && method != SHARE_HORT)
        return run_usage_error(run, MSG_STANDINGS_LEAST_SHARE_METHODS);
    if (prizes->path && (request->standings.category_count || request->board_prizes.measure ||
                         request->crosstable || request->ratings || request->norms ||
                         run->options.format == FORMAT_TRF))
        return run_usage_error(run, MSG_STANDINGS_PRIZE_LIST_ALONE);
    return true;
}
