#include "lib/standings/standings.h"

#include <math.h>
#include <stdlib.h>

#include "cmd/api/handles.h"
#include "cmd/service/event/record_report.h"

/* A row, with what it points to. */
struct standings_row {
    struct arbiter_standing standing;
    double tiebreaks[TIEBREAK_MAX_COUNT];
    char *name;
};

struct tiebreak_heading {
    struct tiebreak_list list;
    const char *codes[TIEBREAK_MAX_COUNT];
};

struct arbiter_standings {
    struct standings_row *rows;
    size_t count;
    struct tiebreak_heading *headings; /* one for each table */
};

void arbiter_standings_free(struct arbiter_standings *standings)
{
    if (!standings)
        return;
    for (size_t i = 0; i < standings->count; i++)
        free(standings->rows[i].name);
    free(standings->rows);
    free(standings->headings);
    free(standings);
}

const struct arbiter_standing *arbiter_standings_row(const struct arbiter_standings *standings,
                                                     size_t index)
{
    return index < standings->count ? &standings->rows[index].standing : NULL;
}

static bool copy_row(const struct standings_table *table, struct placing placing,
                     struct tiebreak_heading *heading, struct standings_row *row)
{
    const struct crosstable_row *player = standings_row(table, placing.who);
    size_t count = 0;

    for (int i = 0; i < heading->list.count; i++) {
        int64_t value = ranking_value(table->ranking, i, placing.who);

        if (heading->list.items[i].kind == TIEBREAK_POINTS)
            continue;
        heading->codes[count] = heading->list.items[i].label;
        row->tiebreaks[count++] =
            value == TIEBREAK_UNDEFINED ? (double)NAN : (double)value / TIEBREAK_UNIT;
    }
    row->name = strdup(player->name);
    row->standing = (struct arbiter_standing){
        .rank = placing.rank,
        .number = player->number,
        .name = row->name,
        .points = (double)player->points / EVENT_POINT,
        .tiebreak_count = count,
        .tiebreak_codes = heading->codes,
        .tiebreaks = row->tiebreaks,
    };
    return row->name != NULL;
}

static bool copy_tables(const struct standings *tables, struct arbiter_standings *out)
{
    size_t rows = 0;

    for (size_t t = 0; t < tables->count; t++)
        rows += (size_t)tables->tables[t].count;
    out->rows = calloc(rows + 1, sizeof(*out->rows));
    out->headings = calloc(tables->count + 1, sizeof(*out->headings));
    if (!out->rows || !out->headings)
        return false;
    for (size_t t = 0; t < tables->count; t++) {
        const struct standings_table *table = &tables->tables[t];

        out->headings[t].list = table->ranking->rules.tiebreaks;
        for (int i = 0; i < table->count; i++) {
            struct standings_row *row = &out->rows[out->count++];

            if (!copy_row(table, table->placings[i], &out->headings[t], row))
                return false;
            row->standing.table = (int)t + 1;
        }
    }
    return true;
}

/* Frees the contests. `gathered` is false if memory ran out on the way here. */
static struct arbiter_standings *rank(struct section_list *sections, bool gathered,
                                      const char *tiebreaks, struct arbiter_error *error)
{
    const struct standings_options options = {.tiebreaks = tiebreaks};
    struct arbiter_standings *copy = calloc(1, sizeof(*copy));
    struct standings tables = {0};
    struct finding why;
    struct sink sink = api_sink(&why);
    bool done = gathered && copy;

    for (size_t i = 0; i < sections->count && done; i++)
        done = standings_add(&tables, &sections->items[i], &options, &sink);
    done = done && copy_tables(&tables, copy);
    standings_free(&tables);
    section_list_free(sections);
    if (done)
        return copy;
    arbiter_standings_free(copy);
    api_refuse(error, &why);
    return NULL;
}

static struct section_options usual_contests(void)
{
    return (struct section_options){.scoring = scoring_for(NULL, NULL, (struct slice){0})};
}

struct arbiter_standings *arbiter_rank_event(const struct arbiter_event *event,
                                             const char *tiebreaks, struct arbiter_error *error)
{
    const struct section_options options = usual_contests();
    struct section_list sections = {0};

    return rank(&sections, sections_add_event(&sections, event->event, &options), tiebreaks, error);
}

struct arbiter_standings *arbiter_rank_games(struct arbiter_game *const *list, size_t count,
                                             const char *tiebreaks, struct arbiter_error *error)
{
    const struct section_options options = usual_contests();
    struct reported_games reported = {.keep_all = tiebreaks != NULL};
    struct section_list sections = {0};
    bool gathered = true;

    for (size_t i = 0; i < count && gathered; i++) {
        struct game_report report =
            record_report(game_record_reading(&list[i]->record), NULL, NULL);

        gathered = reported_games_add(&reported, &report);
    }
    gathered = gathered && reported_games_resolve(&reported, NULL) &&
               sections_add_reported(&sections, &reported, &options);

    struct arbiter_standings *standings = rank(&sections, gathered, tiebreaks, error);
    reported_games_free(&reported);
    return standings;
}
