/* Once all reported games are read: identifies the players, and merges the reports of one game. */
#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/event/reported/reported_games.h"

MESSAGE(MSG_REPORTED_MOVES_DIFFER,
        "round {round}, {white} – {black}: taken for the game in {file}:{line}, although the moves "
        "differ; a second game needs another round, such as {round}.2 beside {round}.1");

enum {
    MAX_COMPARED =
        32 /* how many similar items an item is compared with; this keeps the time linear */
};

static int compare(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

/* A game that names no event may belong to any. The same name in another year is another event. */
static bool events_agree(const struct reported_game *a, const struct reported_game *b)
{
    return (a->event == b->event || !*a->event || !*b->event) &&
           (a->year == b->year || !a->year || !b->year);
}

/* One side of a game. */
struct appearance {
    const struct reported_game *game;
    int spelling, family, opponents_family;
};

static int by_family_and_round(const void *left, const void *right)
{
    const struct appearance *a = left, *b = right;
    int order = compare(a->family, b->family);

    order = order ? order : compare(a->game->round, b->game->round);
    order = order ? order : strcmp(a->game->event, b->game->event);
    return order ? order : compare(a->game - b->game, 0);
}

/* Those of spellings that have relatives. `out` may be NULL, to count them. */
static size_t list_appearances(const struct reported_games *reported, const bool *has_relatives,
                               struct appearance *out)
{
    const struct spelling *spellings = reported->roster.spellings;
    size_t count = 0;

    for (size_t i = 0; i < reported->game_count; i++) {
        const struct reported_game *game = &reported->games[i];

        for (enum colour colour = WHITE; colour <= BLACK && game->round; colour++) {
            int own = game->result.players[colour],
                other = game->result.players[colour_other(colour)];

            if (own == NOBODY || !has_relatives[spellings[own].group])
                continue;
            if (out)
                out[count] = (struct appearance){game, own, spellings[own].group,
                                                 other == NOBODY ? NOBODY : spellings[other].group};
            count++;
        }
    }
    return count;
}

static void separate_simultaneous_players(struct roster *roster, struct appearance *all,
                                          size_t count)
{
    qsort(all, count, sizeof(*all), by_family_and_round);
    for (size_t i = 1; i < count; i++) {
        const struct appearance *a = &all[i];

        for (size_t back = 1; back <= MIN(i, (size_t)MAX_COMPARED); back++) {
            const struct appearance *b = a - back;

            if (a->family != b->family || a->game->round != b->game->round)
                break;
            if (a->spelling != b->spelling && a->opponents_family != b->opponents_family &&
                events_agree(a->game, b->game) && a->game->section == b->game->section)
                roster_keep_apart(roster, a->spelling, b->spelling);
        }
    }
}

/* Nobody has two opponents in one round. */
static bool find_distinct_players(struct reported_games *reported)
{
    bool *has_relatives = calloc(reported->roster.count + 1, sizeof(*has_relatives));

    if (!has_relatives)
        return false;
    for (int i = 0; i < (int)reported->roster.count; i++)
        has_relatives[reported->roster.spellings[i].group] |=
            reported->roster.spellings[i].group != i;

    size_t count = list_appearances(reported, has_relatives, NULL);
    struct appearance *all = calloc(count + 1, sizeof(*all));
    bool found = all != NULL;
    if (all)
        separate_simultaneous_players(&reported->roster, all,
                                      list_appearances(reported, has_relatives, all));
    free(all);
    free(has_relatives);
    return found;
}

struct duplicate_key {
    int white, black, round;
    struct reported_game *game;
};

static int compare_pairings(const struct duplicate_key *a, const struct duplicate_key *b)
{
    int order = compare(a->white, b->white);

    order = order ? order : compare(a->black, b->black);
    return order ? order : compare(a->round, b->round);
}

static int by_pairing(const void *left, const void *right)
{
    const struct duplicate_key *a = left, *b = right;
    int order = compare_pairings(a, b);

    order = order ? order : strcmp(a->game->event, b->game->event);
    order = order ? order : compare(a->game->round_part, b->game->round_part);
    return order ? order : compare(a->game - b->game, 0);
}

static bool results_differ(const struct reported_game *a, const struct reported_game *b)
{
    return a->result.kinds[WHITE] != ENTRY_PENDING && b->result.kinds[WHITE] != ENTRY_PENDING &&
           (a->result.kinds[WHITE] != b->result.kinds[WHITE] ||
            a->result.kinds[BLACK] != b->result.kinds[BLACK]);
}

/* Of two finished games whose moves were counted. */
static bool lengths_differ(const struct reported_game *a, const struct reported_game *b)
{
    return a->result.kinds[WHITE] != ENTRY_PENDING && b->result.kinds[WHITE] != ENTRY_PENDING &&
           a->plies && b->plies && a->plies != b->plies;
}

/* Our tables leave the event out unless asked, and may come from a database of many. */
static bool hides_event(const struct reported_game *game)
{
    return game->source == REPORT_TOOL && !*game->event && game->plies;
}

/* For two reports with the same players and round. Games 1.1 and 1.3 of a match are two. */
static bool same_game(const struct reported_game *a, const struct reported_game *b)
{
    if ((hides_event(a) || hides_event(b)) && lengths_differ(a, b))
        return false;
    if (hides_event(a) && hides_event(b) && results_differ(a, b))
        return false;
    return events_agree(a, b) &&
           (a->round_part == b->round_part || !a->round_part || !b->round_part) &&
           (a->section == b->section || a->source == REPORT_SHEET || b->source == REPORT_SHEET);
}

/* Any result beats none; then the higher authority; then the first. */
static bool outranks(const struct reported_game *a, const struct reported_game *b)
{
    bool a_done = a->result.kinds[WHITE] != ENTRY_PENDING,
         b_done = b->result.kinds[WHITE] != ENTRY_PENDING;

    if (a_done != b_done)
        return a_done;
    return a->source != b->source ? a->source > b->source : a < b;
}

static void warn_of_conflict(const struct reported_games *reported,
                             const struct reported_game *kept, const struct reported_game *lost,
                             const struct sink *sink)
{
    struct argument white = reported_games_player_argument(reported, lost, WHITE);
    struct argument black = reported_games_player_argument(reported, lost, BLACK);

    if (results_differ(kept, lost))
        sink_report(sink, SEVERITY_WARNING, FINDING_CONFLICTING_RESULT, origin_place(lost->origin),
                    MSG_REPORTED_CONFLICT, lost->round, white, black,
                    entries_result_name(lost->result.kinds[WHITE], lost->result.kinds[BLACK]),
                    entries_result_name(kept->result.kinds[WHITE], kept->result.kinds[BLACK]),
                    MESSAGE_OF(MSG_REPORTED_AT, kept->origin.input, kept->origin.line));
    else if (lengths_differ(kept, lost))
        sink_report(sink, SEVERITY_WARNING, FINDING_CONFLICTING_RESULT, origin_place(lost->origin),
                    MSG_REPORTED_MOVES_DIFFER, lost->round, white, black, kept->origin.input,
                    kept->origin.line);
}

/* Returns the report that counts, which takes over what only the other one knows. */
static struct reported_game *merge(struct reported_games *reported, struct reported_game *a,
                                   struct reported_game *b, const struct sink *sink)
{
    struct reported_game *kept = outranks(a, b) ? a : b, *lost = kept == a ? b : a;
    const struct spelling *spellings = reported->roster.spellings;

    warn_of_conflict(reported, kept, lost, sink);
    lost->dropped = true;
    reported->duplicates++;
    kept->event = *kept->event ? kept->event : lost->event;
    kept->round_part = kept->round_part ? kept->round_part : lost->round_part;
    if (!kept->year)
        kept->year = lost->year;
    if (!*reported->sections[kept->section].name)
        kept->section = lost->section;
    if (reported->scorings[kept->scoring].evidence == SCORING_UNKNOWN)
        kept->scoring = lost->scoring;
    kept->unsound |= lost->unsound && kept->source == REPORT_SHEET;
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        if (kept->result.players[colour] != NOBODY &&
            !*spellings[kept->result.players[colour]].team)
            kept->result.players[colour] = lost->result.players[colour];
    }
    return kept;
}

static void merge_duplicates(struct reported_games *reported, struct duplicate_key *keys,
                             size_t count, const struct sink *sink)
{
    size_t distinct = 0;

    qsort(keys, count, sizeof(*keys), by_pairing);
    for (size_t i = 0; i < count; i++) {
        struct duplicate_key *duplicate = NULL;

        for (size_t back = 1; !duplicate && back <= MIN(distinct, (size_t)MAX_COMPARED); back++) {
            struct duplicate_key *other = &keys[distinct - back];

            if (compare_pairings(other, &keys[i]) != 0)
                break;
            duplicate = same_game(other->game, keys[i].game) ? other : NULL;
        }
        if (duplicate)
            duplicate->game = merge(reported, duplicate->game, keys[i].game, sink);
        else
            keys[distinct++] = keys[i];
    }
}

static bool drop_duplicates(struct reported_games *reported, const struct sink *sink)
{
    const struct spelling *spellings = reported->roster.spellings;
    struct duplicate_key *keys = calloc(reported->game_count + 1, sizeof(*keys));
    size_t count = 0;

    if (!keys)
        return false;
    for (size_t i = 0; i < reported->game_count; i++) {
        struct reported_game *game = &reported->games[i];
        int white = game->result.players[WHITE], black = game->result.players[BLACK];

        if (game->round && white != NOBODY && (black != NOBODY || reported_game_is_bye(game)))
            keys[count++] = (struct duplicate_key){
                spellings[white].person, black == NOBODY ? NOBODY : spellings[black].person,
                game->round, game};
    }
    merge_duplicates(reported, keys, count, sink);
    free(keys);
    return true;
}

bool reported_games_resolve(struct reported_games *reported, const struct sink *sink)
{
    roster_group_similar(&reported->roster);
    if (reported->roster.failed || !find_distinct_players(reported))
        return false;
    roster_identify(&reported->roster, sink);
    if (reported->roster.failed || !drop_duplicates(reported, sink))
        return false;
    scorings_complete(reported->scorings, reported->scoring_count);
    for (size_t i = 0; i < reported->game_count; i++) {
        if (!reported->games[i].dropped && !reported_games_count(reported, &reported->games[i]))
            return false;
    }
    return true;
}
