#include "lib/standings/section.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/pairing/systems.h"

enum {
    MOST_CLASHES_PERCENT = 10, /* a few wrong Round tags do not make an event a database */
    /* Rounds that would leave a crosstable nearly empty are those of a database, and ignored. */
    MOST_CELLS_PER_GAME = 16,
    CELLS_ALWAYS_ALLOWED = 4096,
};

void section_list_free(struct section_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        crosstable_free(list->items[i].crosstable);
        free(list->items[i].reports);
        free(list->items[i].games_of_matches);
    }
    free(list->items);
}

static size_t count_games(const struct crosstable *crosstable)
{
    size_t sides = 0;

    for (int who = 0; who < crosstable->count; who++) {
        const struct crosstable_row *row = &crosstable->rows[who];

        sides += (size_t)crosstable_row_games(row) + row->game_counts.of[ENTRY_FORFEIT_WIN] +
                 row->game_counts.of[ENTRY_FORFEIT_LOSS];
        for (size_t i = 0; i < row->result_count; i++)
            sides += row->results[i].opponent == NOBODY && round_result_is_played(&row->results[i]);
    }
    return (sides + 1) / 2;
}

static size_t count_games_after(const struct event *event, int last_round)
{
    size_t count = 0;

    for (int round = last_round + 1; last_round && round <= (int)event->round_count; round++) {
        const struct event_round *played = event_round(event, round);

        for (size_t i = 0; i < played->game_count; i++)
            count += entry_kind_is_played(played->games[i].kinds[WHITE]) ||
                     entry_kind_is_forfeit(played->games[i].kinds[WHITE]);
    }
    return count;
}

static void choose_system(struct crosstable *crosstable, const struct pairing_system *system)
{
    if (system)
        crosstable->round_robin = system->cycles > 0;
}

bool sections_add_event(struct section_list *list, const struct event *event,
                        const struct section_options *options)
{
    if (!ARRAY_RESERVE(list->items, list->capacity, list->count + 1))
        return false;

    struct section section = {
        .name = event->info[INFO_NAME],
        .site = event->info[INFO_CITY],
        .label = "",
        .scoring = scoring_of_event(event),
        .crosstable = crosstable_of_event(event, options->last_round),
        .later_games = count_games_after(event, options->last_round),
        .is_one_event = true,
        .matches = event->matches,
        .event = event,
    };
    if (!section.crosstable)
        return false;
    date_parse(slice_of(event->info[INFO_START]), &section.first_day);
    date_parse(slice_of(event->info[INFO_END]), &section.last_day);
    choose_system(section.crosstable, options->system);
    section.games = count_games(section.crosstable);
    list->items[list->count++] = section;
    return true;
}

const char *section_own_name(const struct section *section)
{
    return section->event && *section->event->info[INFO_SECTION]
               ? section->event->info[INFO_SECTION]
               : section->label;
}

bool section_keeps_points(const struct section *section, int scoring)
{
    return !section->ignores_row_points && !(section->reported->scorings[scoring].is_presumed &&
                                             scoring_takes_presumed(&section->scoring));
}

event_points section_points(const struct section *section, const struct reported_game *game,
                            enum colour colour)
{
    const struct scoring *scoring = &section->scoring;
    struct point_system points = point_system_make(scoring->win, scoring->draw, scoring->loss);

    if (game->has_points && section_keeps_points(section, game->scoring))
        return game->points[colour];
    return entry_points(&points, (struct event_entry){.kind = game->result.kinds[colour]});
}

/* The last round with a result, or 0 unless every game has a round. */
static int count_rounds(const struct section *section)
{
    int rounds = 0;

    for (size_t i = 0; i < section->report_count; i++) {
        const struct reported_game *game = section->reports[i];

        if (game->round == 0)
            return 0;
        if (game->result.kinds[WHITE] != ENTRY_PENDING && !reported_game_is_bye(game))
            rounds = MAX(rounds, game->round);
    }
    return rounds;
}

bool section_finish(struct section *section, const struct section_options *options)
{
    struct crosstable *crosstable = section->crosstable;

    if (crosstable->counts_only) {
        section->games = count_games(crosstable);
        return true;
    }
    crosstable->rounds = crosstable->planned_rounds = count_rounds(section);
    crosstable_finish(crosstable);
    crosstable->round_robin = crosstable_looks_round_robin(crosstable);
    choose_system(crosstable, options->system);
    if (options->last_round && options->last_round < crosstable->rounds) {
        size_t all = count_games(crosstable);

        crosstable->rounds = options->last_round;
        crosstable_finish(crosstable);
        section->later_games = all - count_games(crosstable);
    }
    section->games = count_games(crosstable);
    section->clashes = crosstable_clashes(crosstable);

    size_t cells = (size_t)crosstable->count * (size_t)crosstable->rounds;
    if (cells > MOST_CELLS_PER_GAME * section->report_count + CELLS_ALWAYS_ALLOWED)
        crosstable->rounds = crosstable->planned_rounds = 0;
    section->is_one_event =
        crosstable->rounds && 100 * section->clashes <= MOST_CLASHES_PERCENT * section->games;
    return crosstable->rounds == 0 || crosstable_fill_absences(crosstable);
}
