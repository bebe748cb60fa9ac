#include "lib/event/standings/contest.h"

#include <stdlib.h>

#include "lib/base/array.h"

enum {
    MOST_CLASHES_PERCENT = 10, /* a few wrong Round tags do not make an event a database */
    MOST_ABSENCES_PER_GAME = 16,
    ALWAYS_FILLED = 4096,
};

void contest_list_free(struct contest_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        field_free(list->items[i].field);
        free(list->items[i].reports);
    }
    free(list->items);
}

static size_t count_games(const struct field *field)
{
    size_t sides = 0;

    for (int who = 0; who < field->count; who++) {
        const struct contestant *c = &field->contestants[who];

        sides += (size_t)tally_played(&c->tally) + c->tally.of[ENTRY_FORFEIT_WIN] +
                 c->tally.of[ENTRY_FORFEIT_LOSS];
        for (size_t i = 0; i < c->outing_count; i++)
            sides += c->outings[i].opponent == NOBODY && outing_is_played(&c->outings[i]);
    }
    return (sides + 1) / 2;
}

static void choose_system(struct field *field, enum event_system system)
{
    if (system != SYSTEM_UNKNOWN)
        field->round_robin = system == SYSTEM_ROUND_ROBIN || system == SYSTEM_DOUBLE_ROUND_ROBIN;
}

bool contests_add_event(struct contest_list *list, const struct event *event,
                        const struct contest_options *options)
{
    if (!ARRAY_RESERVE(list->items, list->capacity, list->count + 1))
        return false;

    struct contest contest = {
        .name = event->info[INFO_NAME],
        .site = event->info[INFO_CITY],
        .section = "",
        .scoring = scoring_of_event(event),
        .field = field_of_event(event, options->last_round),
        .is_one_event = true,
        .event = event,
    };
    if (!contest.field)
        return false;
    if (!event_date_parse(event->info[INFO_START], &contest.first_day))
        contest.first_day = (struct event_date){0};
    if (!event_date_parse(event->info[INFO_END], &contest.last_day))
        contest.last_day = (struct event_date){0};
    choose_system(contest.field, options->system);
    contest.games = count_games(contest.field);
    list->items[list->count++] = contest;
    return true;
}

bool contest_keeps_points(const struct contest *contest, int scoring)
{
    return !contest->ignores_row_points && !(contest->reported->scorings[scoring].is_presumed &&
                                             contest->scoring.game->family == FAMILY_DRAUGHTS);
}

event_points contest_points(const struct contest *contest, const struct reported_game *game,
                            enum colour colour)
{
    const struct scoring *scoring = &contest->scoring;
    struct point_system points = point_system_make(scoring->win, scoring->draw, scoring->loss);

    if (game->priced && contest_keeps_points(contest, game->scoring))
        return game->points[colour];
    return entry_points(&points, (struct event_entry){.kind = game->kinds[colour]});
}

/* The last round with a result, or 0 unless every game has a round. */
static int count_rounds(const struct contest *contest)
{
    int rounds = 0;

    for (size_t i = 0; i < contest->report_count; i++) {
        const struct reported_game *game = contest->reports[i];

        if (game->round == 0)
            return 0;
        if (game->kinds[WHITE] != ENTRY_PENDING && !reported_game_is_bye(game))
            rounds = MAX(rounds, game->round);
    }
    return rounds;
}

bool contest_close(struct contest *contest, const struct contest_options *options)
{
    struct field *field = contest->field;

    if (field->tallies_only) {
        contest->games = count_games(field);
        return true;
    }
    field->rounds = field->planned_rounds = count_rounds(contest);
    field_close(field);
    field->round_robin = field_looks_round_robin(field);
    choose_system(field, options->system);
    if (options->last_round && options->last_round < field->rounds) {
        field->rounds = options->last_round;
        field_close(field);
    }
    contest->games = count_games(field);
    contest->clashes = field_clashes(field);

    size_t seats = (size_t)field->count * (size_t)field->rounds;
    if (seats > MOST_ABSENCES_PER_GAME * contest->report_count + ALWAYS_FILLED)
        field->rounds = field->planned_rounds = 0;
    contest->is_one_event =
        field->rounds && 100 * contest->clashes <= MOST_CLASHES_PERCENT * contest->games;
    return field->rounds == 0 || field_fill_absences(field);
}
