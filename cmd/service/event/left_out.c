#include "cmd/service/event/left_out.h"

#include "lib/base/array.h"
#include "lib/standings/summary.h"

PLURAL_MESSAGE(MSG_LEFT_OUT_DUPLICATES, "{count} duplicate is left out",
               "{count:,} duplicates are left out");
PLURAL_MESSAGE(MSG_LEFT_OUT_BOARD_TAKEN, "{count} game is left out, as its board has another",
               "{count:,} games are left out, as their boards have others");
PLURAL_MESSAGE(MSG_LEFT_OUT_OTHER_EVENT, "{count} game of another event is left out",
               "{count:,} games of other events are left out");
PLURAL_MESSAGE(MSG_LEFT_OUT_UNPLACED, "{count} game that the event has no place for is left out",
               "{count:,} games that the event has no place for are left out");
PLURAL_MESSAGE(MSG_LEFT_OUT_UNFINISHED, "{count} unfinished game is left out",
               "{count:,} unfinished games are left out");
PLURAL_MESSAGE(MSG_LEFT_OUT_SELF_PAIRED, "{count} game with one name on both sides is left out",
               "{count:,} games with one name on both sides are left out");
PLURAL_MESSAGE(MSG_LEFT_OUT_STAGE,
               "{count} game of a tie-break stage gives no points, and decides a place only with "
               "the event's file",
               "{count:,} games of tie-break stages give no points, and decide places only with "
               "the event's file");
PLURAL_MESSAGE(MSG_LEFT_OUT_NAMELESS,
               "{count} game lacks a name, and counts only for a player who is named",
               "{count:,} games lack a name, and count only for the players who are named");
PLURAL_MESSAGE(MSG_LEFT_OUT_LATER, "{count} game after round {round} is left out",
               "{count:,} games after round {round} are left out");
PLURAL_MESSAGE(MSG_LEFT_OUT_LEAVERS, "{count} result against those who left is left out",
               "{count:,} results against those who left are left out");
PLURAL_MESSAGE(MSG_LEFT_OUT_NO_TEAMS, "{count} game that is not between two teams is left out",
               "{count:,} games that are not between two teams are left out");
MESSAGE(MSG_LEFT_OUT_NAMED, "{summary}: {games}");
MESSAGE(MSG_LEFT_OUT_SEPARATOR, "; ");
MESSAGE(MSG_LEFT_OUT_ROUND, "round {round}, ");
MESSAGE(MSG_LEFT_OUT_PLAYERS, "{white} – {black}");
MESSAGE(MSG_LEFT_OUT_PLACE, " ({file}:{line})");
PLURAL_MESSAGE(MSG_LEFT_OUT_MORE, "; and {count} more", "; and {count:,} more");

enum {
    MAX_NAMED_GAMES = 3
};

/* The first few games of one note. */
struct named_games {
    struct message text;
    size_t count;
};

static void name_game(struct named_games *named, int round, struct argument white,
                      struct argument black)
{
    if (named->count++)
        message_append(&named->text, MSG_LEFT_OUT_SEPARATOR);
    if (round)
        message_append(&named->text, MSG_LEFT_OUT_ROUND, round);
    message_append(&named->text, MSG_LEFT_OUT_PLAYERS, white, black);
}

static void note_games(const struct message_code *words, size_t count, struct named_games *named,
                       const struct sink *sink)
{
    if (count == 0)
        return;
    if (!named || named->count == 0) {
        sink_report(sink, SEVERITY_NOTE, FINDING_LEFT_OUT, (struct place){0}, words, count);
        return;
    }
    if (count > named->count)
        message_append(&named->text, MSG_LEFT_OUT_MORE, count - named->count);
    sink_report(sink, SEVERITY_NOTE, FINDING_LEFT_OUT, (struct place){0}, MSG_LEFT_OUT_NAMED,
                MESSAGE_OF(words, count), &named->text);
}

/* Counts the games that pass the test, and names the first few. */
static void note_reported(const struct reported_games *reported,
                          bool (*passes)(const struct reported_game *game),
                          const struct message_code *words, const struct sink *sink)
{
    struct named_games named = {0};
    size_t count = 0;

    for (size_t i = 0; i < reported->game_count; i++) {
        const struct reported_game *game = &reported->games[i];

        if (!passes(game) || ++count > MAX_NAMED_GAMES)
            continue;
        name_game(&named, game->round, reported_games_player_argument(reported, game, WHITE),
                  reported_games_player_argument(reported, game, BLACK));
        if (game->origin.line)
            message_append(&named.text, MSG_LEFT_OUT_PLACE, game->origin.input, game->origin.line);
    }
    note_games(words, count, &named, sink);
}

static bool is_duplicate(const struct reported_game *game)
{
    return game->dropped == DROPPED_DUPLICATE;
}

static bool is_of_stage(const struct reported_game *game)
{
    return game->dropped == DROPPED_STAGE;
}

/* An empty cell of a result sheet reports no game. */
static bool is_unfinished_record(const struct reported_game *game)
{
    return !game->dropped && game->source != REPORT_SHEET &&
           game->result.kinds[WHITE] == ENTRY_PENDING;
}

static void note_dropped(const struct reported_games *reported, const struct sink *sink)
{
    note_reported(reported, is_duplicate, MSG_LEFT_OUT_DUPLICATES, sink);
    note_reported(reported, is_of_stage, MSG_LEFT_OUT_STAGE, sink);
    /* Each of these has had a finding of its own. */
    note_games(MSG_LEFT_OUT_BOARD_TAKEN, reported->dropped[DROPPED_BOARD_TAKEN], NULL, sink);
    note_games(MSG_LEFT_OUT_OTHER_EVENT, reported->dropped[DROPPED_OTHER_EVENT], NULL, sink);
    note_games(MSG_LEFT_OUT_UNPLACED, reported->dropped[DROPPED_UNPLACED], NULL, sink);
}

void left_out_report_dropped(const struct reported_games *reported, const struct sink *sink)
{
    note_dropped(reported, sink);
    note_reported(reported, is_unfinished_record, MSG_LEFT_OUT_UNFINISHED, sink);
}

static void note_problems(const struct problem_games *list, const struct message_code *words,
                          const struct sink *sink)
{
    struct named_games named = {0};

    for (size_t i = 0; i < MIN(list->count, (size_t)MAX_NAMED_GAMES); i++)
        name_game(&named, list->items[i].round, ARGUMENT(list->items[i].white),
                  ARGUMENT(list->items[i].black));
    note_games(words, list->count + list->unlisted, &named, sink);
}

static size_t count_results_against_leavers(const struct crosstable *crosstable)
{
    size_t count = 0;

    for (int who = 0; who < crosstable->count; who++) {
        const struct crosstable_row *row = &crosstable->rows[who];

        if (!row->excluded || (row->player && row->player->stand_in))
            continue;
        for (size_t i = 0; i < row->result_count; i++) {
            int opponent = row->results[i].opponent;

            count += opponent != NOBODY && row->results[i].kind != ENTRY_PENDING &&
                     (!crosstable->rows[opponent].excluded || who < opponent);
        }
    }
    return count;
}

static size_t count_games_outside_matches(const struct standings_table *table)
{
    const struct crosstable *players = table->section->crosstable;
    const struct crosstable *teams = table->ranking->crosstable;
    int64_t sides = 0;

    for (int who = 0; who < players->count; who++)
        sides += result_counts_played(&players->rows[who].counts);
    for (int team = 0; team < teams->count; team++)
        sides -= teams->rows[team].games;
    return (size_t)MAX(sides + 1, 0) / 2;
}

static void note_table_rules(const struct standings *standings, int last_round,
                             const struct sink *sink)
{
    size_t later = 0, against_leavers = 0, outside_matches = 0;

    for (size_t i = 0; i < standings->count; i++) {
        const struct standings_table *table = &standings->tables[i];

        if (!table->owns_ranking)
            continue;
        later += table->section->later_games;
        against_leavers += count_results_against_leavers(table->ranking->crosstable);
        outside_matches += table->kind == STANDING_TEAMS ? count_games_outside_matches(table) : 0;
    }
    if (later)
        sink_report(sink, SEVERITY_NOTE, FINDING_LEFT_OUT, (struct place){0}, MSG_LEFT_OUT_LATER,
                    later, last_round);
    note_games(MSG_LEFT_OUT_LEAVERS, against_leavers, NULL, sink);
    note_games(MSG_LEFT_OUT_NO_TEAMS, outside_matches, NULL, sink);
}

bool left_out_report(const struct standings *standings, const struct reported_games *reported,
                     int last_round, const struct sink *sink)
{
    struct standings_summary summary;
    bool has_summary = standings_summary_init(&summary, standings, reported, last_round);

    if (has_summary) {
        note_dropped(reported, sink);
        note_problems(&summary.problems[PROBLEM_UNFINISHED], MSG_LEFT_OUT_UNFINISHED, sink);
        note_problems(&summary.problems[PROBLEM_SELF_PAIRED], MSG_LEFT_OUT_SELF_PAIRED, sink);
        note_games(MSG_LEFT_OUT_NAMELESS, summary.nameless, NULL, sink);
        note_table_rules(standings, last_round, sink);
    }
    standings_summary_free(&summary);
    return has_summary || sink_out_of_memory(sink);
}
