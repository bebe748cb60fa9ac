#include "lib/event/match_rules.h"

#include "lib/base/array.h"

MESSAGE(MSG_STAGE_RAPID, "rapid");
MESSAGE(MSG_STAGE_BLITZ, "blitz");
MESSAGE(MSG_STAGE_SUDDEN_DEATH, "sudden death");
MESSAGE(MSG_STAGE_ARMAGEDDON, "armageddon");

MESSAGE(MSG_STAGES_UNKNOWN, "'{text}' is none of rapid, blitz, sudden-death and armageddon");
MESSAGE(MSG_STAGES_CLASSICAL,
        "the stages are those after the classical games, whose number --games gives");
MESSAGE(MSG_STAGES_BAD_GAMES, "'{text}' needs a number of games from 1 to {most}, as in rapid:2");
MESSAGE(MSG_STAGES_ONE_GAME, "{stage} is played one game at a time");
MESSAGE(MSG_STAGES_AFTER_LAST, "no stage can follow {stage}, which always decides");
MESSAGE(MSG_STAGES_TOO_MANY, "there can be at most {most} stages");

enum {
    USUAL_STAGE_GAMES = 2
};

static const struct {
    const char *key;
    const struct message_code *name;
    bool is_last; /* it goes by single games, and ends with a winner */
} kinds[STAGE_KIND_COUNT] = {
    [STAGE_RAPID] = {"rapid", MSG_STAGE_RAPID},
    [STAGE_BLITZ] = {"blitz", MSG_STAGE_BLITZ},
    [STAGE_SUDDEN_DEATH] = {"sudden-death", MSG_STAGE_SUDDEN_DEATH, true},
    [STAGE_ARMAGEDDON] = {"armageddon", MSG_STAGE_ARMAGEDDON, true},
};

const char *stage_key(enum stage_kind kind)
{
    return kinds[kind].key;
}

const struct message_code *stage_name(enum stage_kind kind)
{
    return kinds[kind].name;
}

enum stage_kind stage_kind_named(struct slice text)
{
    enum stage_kind kind = 0;

    if (slice_is_caseless(text, "sudden death"))
        return STAGE_SUDDEN_DEATH;
    while (kind < STAGE_KIND_COUNT && !slice_is_caseless(text, kinds[kind].key))
        kind++;
    return kind;
}

static bool refuse(struct message *why, struct message_view cause)
{
    message_set_view(why, cause);
    return false;
}

static bool parse_stage(struct slice text, struct stage *out, struct message *why)
{
    struct slice games = text, name = {0};

    slice_split(&games, ':', &name);
    name = slice_trim(name);

    enum stage_kind kind = stage_kind_named(name);
    if (slice_is_caseless(name, "classical"))
        return refuse(why, MESSAGE_OF(MSG_STAGES_CLASSICAL));
    if (kind == STAGE_KIND_COUNT)
        return refuse(why, MESSAGE_OF(MSG_STAGES_UNKNOWN, name));

    int64_t count = kinds[kind].is_last ? 1 : USUAL_STAGE_GAMES;
    if (games.data && !slice_to_int(slice_trim(games), 1, MATCH_MAX_GAMES, &count))
        return refuse(why, MESSAGE_OF(MSG_STAGES_BAD_GAMES, text, MATCH_MAX_GAMES));
    if (kinds[kind].is_last && count > 1)
        return refuse(why, MESSAGE_OF(MSG_STAGES_ONE_GAME, kinds[kind].name));
    *out = (struct stage){kind, (int)count};
    return true;
}

bool stages_parse(struct slice text, struct stages *out, struct message *why)
{
    struct slice part;

    *out = (struct stages){0};
    if (slice_is_caseless(slice_trim(text), "none"))
        return true;
    while (slice_split(&text, ',', &part)) {
        enum stage_kind before = out->count ? out->items[out->count - 1].kind : STAGE_RAPID;

        if (kinds[before].is_last)
            return refuse(why, MESSAGE_OF(MSG_STAGES_AFTER_LAST, kinds[before].name));
        if (out->count == MATCH_MAX_STAGES)
            return refuse(why, MESSAGE_OF(MSG_STAGES_TOO_MANY, MATCH_MAX_STAGES));
        if (!parse_stage(slice_trim(part), &out->items[out->count], why))
            return false;
        out->count++;
    }
    return true;
}

void stages_write(const struct stages *stages, struct buffer *out)
{
    if (stages->count == 0)
        buffer_add_string(out, "none");
    for (int i = 0; i < stages->count; i++) {
        buffer_printf(out, "%s%s", i ? "," : "", stage_key(stages->items[i].kind));
        if (!kinds[stages->items[i].kind].is_last)
            buffer_printf(out, ":%d", stages->items[i].games);
    }
}

struct stage stages_get(const struct stages *stages, int number)
{
    if (number < 1 || number > MATCH_MAX_STAGE_NUMBER || stages->count == 0)
        return (struct stage){0};

    struct stage stage = stages->items[MIN(number, stages->count) - 1];
    return number <= stages->count || stage.kind == STAGE_SUDDEN_DEATH ? stage : (struct stage){0};
}

bool match_points_parse(struct slice text, struct match_points *out)
{
    event_points values[3];

    *out = (struct match_points){0};
    if (slice_is_caseless(text, "sum"))
        return true;
    if (points_parse_list(text, values, ARRAY_LEN(values)) != ARRAY_LEN(values) || values[2] < 0 ||
        !points_are_in_order(values[0], values[1], values[2]))
        return false;
    *out = (struct match_points){true, values[0], values[1], values[2]};
    return true;
}

void match_points_write(const struct match_points *points, struct buffer *out)
{
    if (points->scores_whole)
        buffer_printf(out, "%s,%s,%s", event_points_text(points->win).text,
                      event_points_text(points->draw).text, event_points_text(points->loss).text);
    else
        buffer_add_string(out, "sum");
}

struct point_system match_point_system(const struct match_rules *rules,
                                       const struct point_system *of_games)
{
    const struct match_points *whole = &rules->points;
    struct point_system points;
    int games = rules->games;

    if (games == 1)
        return *of_games;
    if (whole->scores_whole) {
        points = point_system_make(whole->win, whole->draw, whole->loss);
        /* A pairing bye that the event values below a win stays below one. */
        if (of_games->pairing_bye < of_games->win)
            points.pairing_bye = of_games->pairing_bye > of_games->loss ? whole->draw : 0;
        return points;
    }
    points =
        point_system_make(games * of_games->win, games * of_games->draw, games * of_games->loss);
    points.pairing_bye = of_games->pairing_bye + (games - 1) * of_games->half_bye;
    points.full_bye = games * of_games->full_bye;
    points.half_bye = games * of_games->half_bye;
    points.zero_bye = games * of_games->zero_bye;
    return points;
}
