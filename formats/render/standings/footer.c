/* What ends a report: the games that need a look, and a line that sums it up. */
#include <stdlib.h>

#include "formats/render/standings/captions.h"
#include "lib/base/array.h"

enum {
    MOST_LEADERS_NAMED = 3
};

enum game_problem {
    PROBLEM_UNSOUND,
    PROBLEM_UNFINISHED,
    PROBLEM_MIRRORED,
    PROBLEM_COUNT,
};

static const struct {
    const char *heading, *word;
} problems[PROBLEM_COUNT] = {
    {"Unsound records, whose results count as signed", "unsound"},
    {"Games without a result", "unfinished"},
    {"Games with one name on both sides, which do not count", "not counted"},
};

struct footer_game {
    int round;
    const char *white, *black, *result;
};

struct footer_games {
    struct footer_game *items;
    size_t count, capacity;
    size_t unlisted; /* beyond what the ledger notes */
    bool failed;
};

static void note(struct footer_games *list, struct footer_game game)
{
    if (ARRAY_RESERVE(list->items, list->capacity, list->count + 1))
        list->items[list->count++] = game;
    else
        list->failed = true;
}

static bool has_problem(const struct reported_game *game, enum game_problem problem)
{
    if (problem == PROBLEM_UNSOUND)
        return game->unsound;
    return problem == PROBLEM_UNFINISHED ? game->kinds[WHITE] == ENTRY_PENDING
                                         : reported_game_is_self_paired(game);
}

static void note_reports(const struct standings_report *report, enum game_problem problem,
                         struct footer_games *list)
{
    const struct reported_games *l = report->reported;
    const size_t totals[PROBLEM_COUNT] = {l->unsound, l->unfinished, l->mirrored};

    list->unlisted = totals[problem];
    for (size_t i = 0; i < l->noted_count; i++) {
        const struct reported_game *game = &l->noted[i];

        if (!has_problem(game, problem))
            continue;
        list->unlisted--;
        if (!report->last_round || game->round <= report->last_round)
            note(list,
                 (struct footer_game){game->round, reported_games_player_name(l, game, WHITE),
                                      reported_games_player_name(l, game, BLACK),
                                      entries_result_name(game->kinds[WHITE], game->kinds[BLACK])});
    }
}

static void note_open_games(const struct crosstable *crosstable, struct footer_games *list)
{
    for (int who = 0; who < crosstable->count; who++) {
        const struct crosstable_row *c = &crosstable->rows[who];

        for (size_t i = 0; i < c->result_count; i++) {
            const struct round_result *o = &c->results[i];

            if (o->kind == ENTRY_PENDING && o->opponent != NOBODY &&
                (o->seat == SEAT_NONE ? who < o->opponent : o->seat == SEAT_WHITE))
                note(list, (struct footer_game){o->round, c->name,
                                                crosstable->rows[o->opponent].name, "*"});
        }
    }
}

/* An order that does not depend on the order of the input. */
static int by_round_and_names(const void *left, const void *right)
{
    const struct footer_game *a = left, *b = right;
    int order = (a->round > b->round) - (a->round < b->round);

    order = order ? order : strcmp(a->white, b->white);
    order = order ? order : strcmp(a->black, b->black);
    return order ? order : strcmp(a->result, b->result);
}

/* An event knows its own open games, whatever the records say. */
static struct footer_games find_games(const struct standings_report *report,
                                      enum game_problem problem)
{
    const struct standings *all = report->standings;
    struct footer_games list = {0};

    if (problem != PROBLEM_UNFINISHED || !all->tables->section->event)
        note_reports(report, problem, &list);
    for (const struct standings_table *t = all->tables; t < all->tables + all->count; t++) {
        if (problem == PROBLEM_UNFINISHED && t->owns_ranking && t->section->event)
            note_open_games(t->section->crosstable, &list);
    }
    if (list.count)
        qsort(list.items, list.count, sizeof(*list.items), by_round_and_names);
    return list;
}

/* Returns how many there are. */
static size_t list_games(const struct standings_report *report, enum game_problem problem,
                         struct captions *captions)
{
    struct footer_games list = find_games(report, problem);
    struct buffer *line = &captions->line;

    if (list.count + list.unlisted)
        buffer_add_string(line, problems[problem].heading);
    captions_end_line(captions, CAPTION_HEADING);
    for (size_t i = 0; i < list.count; i++) {
        const struct footer_game *game = &list.items[i];

        if (game->round)
            buffer_printf(line, "round %d, ", game->round);
        buffer_printf(line, "%s – %s", game->white, game->black);
        if (problem != PROBLEM_UNFINISHED)
            buffer_printf(line, ": %s", game->result);
        captions_end_line(captions, CAPTION_ITEM);
    }
    if (list.unlisted) {
        buffer_add_string(line, "and ");
        style_add_count(line, list.unlisted, "more", "more");
    }
    captions_end_line(captions, CAPTION_ITEM);
    line->failed |= list.failed;
    free(list.items);
    return list.count + list.unlisted;
}

static void add_leaders(struct buffer *line, const struct standings_table *table)
{
    int leaders = 0;

    while (leaders < table->count && table->placings[leaders].rank == 1)
        leaders++;
    if (leaders == 0 || table->section->games == 0)
        return;
    buffer_add_string(line, "; first: ");
    for (int i = 0; i < leaders && leaders <= MOST_LEADERS_NAMED; i++)
        buffer_printf(line, "%s%s", i ? " and " : "",
                      standings_row(table, table->placings[i].who)->name);
    if (leaders > MOST_LEADERS_NAMED)
        style_add_count(line, (size_t)leaders, "", "level");

    event_points points = standings_row(table, table->placings->who)->points;
    buffer_printf(line, " with %s %s", event_points_text(points).text,
                  points == EVENT_POINT ? "point" : "points");
}

static void add_totals(struct buffer *line, const struct standings *all)
{
    static const char *const nouns[][2] = {
        [STANDING_PLAYERS] = {"player", "players"},
        [STANDING_TEAMS] = {"team", "teams"},
        [STANDING_CLUBS] = {"club", "clubs"},
    };
    size_t ranked = 0, played = 0;

    for (const struct standings_table *t = all->tables; t < all->tables + all->count; t++) {
        ranked += t->owns_ranking ? (size_t)t->ranking->count : 0;
        played += t->owns_ranking ? t->section->games : 0;
    }
    if (all->count > 1) {
        style_add_count(line, all->count, "table", "tables");
        buffer_add_string(line, ", ");
    }
    style_add_count(line, ranked, nouns[all->tables->kind][0], nouns[all->tables->kind][1]);
    buffer_add_string(line, ", ");
    style_add_count(line, played, "game", "games");
}

static void add_count(struct buffer *line, size_t count, const char *one, const char *many)
{
    if (count) {
        buffer_add_string(line, ", ");
        style_add_count(line, count, one, many);
    }
}

void caption_end(const struct standings_report *report, struct captions *captions)
{
    const struct standings *all = report->standings;
    struct buffer *line = &captions->line;
    size_t counts[PROBLEM_COUNT];

    for (enum game_problem problem = 0; problem < PROBLEM_COUNT; problem++)
        counts[problem] = list_games(report, problem, captions);
    add_totals(line, all);
    for (enum game_problem problem = 0; problem < PROBLEM_COUNT; problem++)
        add_count(line, counts[problem], problems[problem].word, problems[problem].word);
    add_count(line, report->reported->nameless, "with a name missing", "with a name missing");
    add_count(line, report->reported->duplicates, "duplicate left out", "duplicates left out");
    if (all->count == 1)
        add_leaders(line, all->tables);
    captions_end_line(captions, CAPTION_SUMMARY);
}
