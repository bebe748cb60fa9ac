/* The settings of the random tournament generator. */
#include "formats/engine/engine_files.h"
#include "formats/trf/trf.h"
#include "lib/base/array.h"
#include "lib/base/text.h"

enum {
    MAX_RATE = 1000000000,
    QUOTED_BYTES = 40,
};

MESSAGE(MSG_GENERATOR_BAD_NUMBER, "{key} takes a number from {min} to {max}");
MESSAGE(MSG_GENERATOR_BAD_POINTS, "{key} takes points, such as 0.5");
MESSAGE(MSG_GENERATOR_UNKNOWN_KEY, "the generator has no setting '{key}'");
MESSAGE(MSG_GENERATOR_OTHER_PLAYERS, "PlayersNumber is not that of the model");
MESSAGE(MSG_GENERATOR_RATINGS_REVERSED, "HighestRating is below LowestRating");

enum point_key {
    KEY_WIN,
    KEY_DRAW,
    KEY_LOSS,
    KEY_ZERO_BYE,
    KEY_FORFEIT_LOSS,
    KEY_PAIRING_BYE,
    POINT_KEY_COUNT,
};

static const char *const point_keys[POINT_KEY_COUNT] = {
    "PointsForWin", "PointsForDraw",        "PointsForLoss",
    "PointsForZPB", "PointsForForfeitLoss", "PointsForPAB",
};

struct generator_settings {
    struct simulation *simulation;
    event_points points[POINT_KEY_COUNT];
    bool given[POINT_KEY_COUNT];
};

static bool read_setting(struct generator_settings *settings, struct slice key, struct slice value,
                         struct finding *why)
{
    struct simulation *s = settings->simulation;
    const struct {
        const char *key;
        int *target;
        int min, max;
    } numbers[] = {
        {"PlayersNumber", &s->players, 2, TRF_MAX_PLAYERS},
        {"RoundsNumber", &s->rounds, 1, EVENT_MAX_ROUNDS},
        {"DrawPercentage", &s->draw_percentage, 0, 100},
        {"ForfeitRate", &s->forfeit_rate, 0, MAX_RATE},
        {"RetiredRate", &s->retired_rate, 0, MAX_RATE},
        {"HalfPointByeRate", &s->bye_rate, 0, MAX_RATE},
        {"HighestRating", &s->highest_rating, 0, EVENT_MAX_RATING},
        {"LowestRating", &s->lowest_rating, 0, EVENT_MAX_RATING},
    };
    int64_t number;

    for (size_t i = 0; i < ARRAY_LEN(numbers); i++) {
        if (!slice_is_caseless(key, numbers[i].key))
            continue;
        if (!slice_to_int(value, numbers[i].min, numbers[i].max, &number))
            return finding_set(why, FINDING_USAGE, MSG_GENERATOR_BAD_NUMBER, numbers[i].key,
                               numbers[i].min, numbers[i].max);
        *numbers[i].target = (int)number;
        return true;
    }
    for (size_t i = 0; i < POINT_KEY_COUNT; i++) {
        if (!slice_is_caseless(key, point_keys[i]))
            continue;
        settings->given[i] = true;
        return (points_parse(value, &settings->points[i]) && settings->points[i] >= 0) ||
               finding_set(why, FINDING_USAGE, MSG_GENERATOR_BAD_POINTS, point_keys[i]);
    }
    return finding_set(why, FINDING_USAGE, MSG_GENERATOR_UNKNOWN_KEY, text_clip(key, QUOTED_BYTES));
}

static event_points given_or(const struct generator_settings *settings, enum point_key key,
                             event_points otherwise)
{
    return settings->given[key] ? settings->points[key] : otherwise;
}

static void apply_points(const struct generator_settings *settings)
{
    struct point_system *points = &settings->simulation->points, was = *points;

    *points = point_system_make(given_or(settings, KEY_WIN, was.win),
                                given_or(settings, KEY_DRAW, was.draw),
                                given_or(settings, KEY_LOSS, was.loss));
    points->zero_bye = given_or(settings, KEY_ZERO_BYE, was.zero_bye);
    points->forfeit_loss = given_or(settings, KEY_FORFEIT_LOSS, was.forfeit_loss);
    points->pairing_bye =
        given_or(settings, KEY_PAIRING_BYE, given_or(settings, KEY_WIN, was.pairing_bye));
}

bool engine_read_settings(struct slice text, struct simulation *simulation, struct finding *why)
{
    struct generator_settings settings = {simulation};
    char line_end = slice_find(text, "\n") ? '\n' : '\r';
    struct slice line, setting, key;

    for (size_t number = 1; slice_split(&text, line_end, &line); number++) {
        slice_split(&line, '#', &setting);
        if (slice_trim(setting).len == 0)
            continue;
        slice_split(&setting, '=', &key);
        if (!read_setting(&settings, slice_trim(key), slice_trim(setting), why)) {
            why->place = (struct place){.line = number, .column = 1};
            return false;
        }
    }
    apply_points(&settings);
    if (simulation->model && simulation->players != (int)simulation->model->player_count)
        return finding_set(why, FINDING_USAGE, MSG_GENERATOR_OTHER_PLAYERS);
    if (simulation->highest_rating != SIMULATION_ANY &&
        simulation->highest_rating < simulation->lowest_rating)
        return finding_set(why, FINDING_USAGE, MSG_GENERATOR_RATINGS_REVERSED);
    return true;
}
