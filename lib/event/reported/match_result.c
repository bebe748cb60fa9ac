#include "lib/event/reported/match_result.h"

#include "lib/base/array.h"
#include "lib/game/game.h"

/* A dash or a gap between commas is more likely a slip than a game that is still out. */
static bool parse_item(struct slice text, struct outcome *out)
{
    return result_parse(text, out) && (out->result != RESULT_NONE || slice_is(text, "*"));
}

static bool parse_with(struct slice text, const char *separator, struct result_list *out)
{
    for (out->count = 0; out->count < MATCH_MAX_GAMES;) {
        const char *end = slice_find(text, separator);
        struct slice item = slice_trim(end ? slice_between(text.data, end) : text);

        /* "½ ½" is one drawn game. */
        if (!parse_item(item, &out->items[out->count++]) ||
            (strchr(" /", *separator) && !separator[1] &&
             !result_parse_scores(item, (int[COLOUR_COUNT]){0})))
            return false;
        if (!end)
            return out->count > 1;
        text = slice_trim(slice_between(end + strlen(separator), slice_end(text)));
    }
    return false;
}

static bool parse_list(struct slice text, struct result_list *out)
{
    /* A comma without a space may be that of 0,5. */
    static const char *const separators[] = {";", ", ", ",", " / ", " ", "/"};
    struct outcome one;

    text = slice_trim(text);
    for (size_t i = 0; i < ARRAY_LEN(separators) && !result_parse(text, &one); i++)
        if (parse_with(text, separators[i], out))
            return true;
    out->count = 0;
    return false;
}

struct half_points result_list_score(const struct result_list *list)
{
    struct event_game results[MATCH_MAX_GAMES];

    for (int i = 0; i < list->count; i++) {
        results[i] = event_game_new(1, 2);
        event_game_set_outcome(&results[i], 1, list->items[i]);
    }
    return match_games_score((struct match_games){results, list->count}, 1);
}

bool result_list_has_total(const struct result_list *list, struct half_points written)
{
    struct half_points sum = result_list_score(list);

    return (written.own == sum.own && written.other == sum.other) ||
           (written.own == 2 * sum.own && written.other == 2 * sum.other);
}

bool result_list_parse(struct slice text, struct result_list *out)
{
    struct slice inner = slice_trim(text), total = {0};
    struct half_points written;

    if (!slice_ends(inner, ")"))
        return parse_list(text, out);
    inner.len--;
    slice_split(&inner, '(', &total);
    if (match_score_parse(slice_trim(total), &written) && parse_list(inner, out) &&
        result_list_has_total(out, written))
        return true;
    return parse_list(text, out);
}

bool match_score_parse(struct slice text, struct half_points *out)
{
    int half_points[COLOUR_COUNT];

    if (!result_parse_scores(text, half_points))
        return false;
    *out = (struct half_points){half_points[WHITE], half_points[BLACK]};
    return true;
}

int match_score_scale(struct half_points *score, const struct game *game, int expected)
{
    bool counts_one_a_game = score->own % 2 || score->other % 2 ||
                             (score->own == 2 && score->other == 2) ||
                             (expected > 2 && score->own + score->other == 2 * expected);

    if (game->family == FAMILY_DRAUGHTS && !counts_one_a_game)
        *score = (struct half_points){score->own / 2, score->other / 2};

    int total = score->own + score->other;
    return total % 2 == 0 && total > 2 && total <= 2 * MATCH_MAX_GAMES ? total / 2 : 0;
}
