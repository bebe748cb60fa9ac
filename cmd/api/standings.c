/* The standings of arbiter.h: copies of the tables that the event service ranks. */
#include <math.h>
#include <stdlib.h>

#include "cmd/api/handles.h"
#include "cmd/service/event/event_rank.h"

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

/* Frees the tables. */
static struct arbiter_standings *wrap(struct ranked_tables *tables, bool is_ranked,
                                      const struct api_event_call *call,
                                      struct arbiter_error *error)
{
    struct arbiter_standings *copy = is_ranked ? calloc(1, sizeof(*copy)) : NULL;
    bool is_copied = copy && copy_tables(&tables->standings, copy);

    ranked_tables_free(tables);
    if (is_copied)
        return copy;
    arbiter_standings_free(copy);
    if (is_ranked)
        api_out_of_memory(error);
    else
        api_refuse(error, &call->worst);
    return NULL;
}

struct arbiter_standings *arbiter_rank_event(const struct arbiter_event *event,
                                             const char *tiebreaks, struct arbiter_error *error)
{
    const struct rank_request request = {.standings.tiebreaks = tiebreaks};
    struct ranked_tables tables = {0};
    struct api_event_call call;
    bool is_ranked = event_rank_event(api_event_job(&call), event->event, &request, &tables);

    return wrap(&tables, is_ranked, &call, error);
}

struct arbiter_standings *arbiter_rank_games(struct arbiter_game *const *list, size_t count,
                                             const char *tiebreaks, struct arbiter_error *error)
{
    const struct rank_request request = {.standings.tiebreaks = tiebreaks};
    struct ranked_tables tables = {0};
    struct api_event_call call;
    struct event_inputs inputs = {api_event_job(&call), .reported.keep_all = tiebreaks != NULL};
    bool is_ranked = true;

    for (size_t i = 0; i < count && is_ranked; i++)
        is_ranked = event_inputs_add_record(&inputs, game_record_reading(&list[i]->record));
    is_ranked = is_ranked && event_rank_inputs(&inputs, &request, &tables);

    struct arbiter_standings *standings = wrap(&tables, is_ranked, &call, error);
    event_inputs_free(&inputs);
    return standings;
}
