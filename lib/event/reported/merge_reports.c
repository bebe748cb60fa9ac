/*
 * The reports of one pairing are taken from the fullest to the barest, and each joins the game that
 * it fits best or starts another. So a bare report never makes one game of two, and the order of
 * the input decides only which of two equal reports counts.
 */
#include "lib/event/reported/merge_reports.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/event/reported/game_index.h"

MESSAGE(MSG_REPORTED_MOVES_DIFFER,
        "round {round}, {white} – {black}: taken for the game in {file}:{line}, although the moves "
        "differ; a second game needs another round, such as {round}.2 beside {round}.1");
MESSAGE(MSG_REPORTED_FITS_SEVERAL,
        "round {round}, {white} – {black}: {result} is left out, because it could be meant for "
        "several games; give each a round of its own, such as {round}.1 and {round}.2");

struct sorted_report {
    int white, black; /* people */
    struct reported_game *game;
};

/* One game, as the reports so far describe it. */
struct distinct_game {
    struct reported_game *kept;
    struct game_evidence evidence;
    unsigned sources; /* a bit for each enum report_source that has reported it */
};

/* A game's moves as one record has them. After a slip it is not known which record is right. */
struct game_version {
    int game;
    bool is_first;
    struct game_key key;
};

/* The work on one pairing. */
struct report_merge {
    struct reported_games *reported;
    const struct sink *sink;
    struct distinct_game *games;
    size_t count, capacity;
    struct game_version *versions; /* what the index numbers */
    size_t version_count, version_capacity;
    struct game_index index;
};

/* The search for the game of one report. */
struct game_choice {
    const struct report_merge *merge;
    const struct reported_game *report;
    struct game_evidence evidence;
    struct distinct_game *best;
    int best_fit;
    enum moves_agreement moves; /* with the best */
    bool is_open;               /* a game with another result fits as well */
};

static int compare(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

static int compare_pairings(const struct sorted_report *a, const struct sorted_report *b)
{
    int order = compare(a->white, b->white);

    order = order ? order : compare(a->black, b->black);
    return order ? order : compare(a->game->round, b->game->round);
}

static int count_details(const struct reported_game *game)
{
    return (*game->event != '\0') + (game->round_part != 0) + (game->year != 0) + (game->day != 0);
}

static int by_pairing_and_fullness(const void *left, const void *right)
{
    const struct reported_game *a = ((const struct sorted_report *)left)->game;
    const struct reported_game *b = ((const struct sorted_report *)right)->game;
    int order = compare_pairings(left, right);

    order = order ? order : compare(b->plies, a->plies);
    order = order ? order : compare((int64_t)strlen(b->key), (int64_t)strlen(a->key));
    order = order ? order : compare(count_details(b), count_details(a));
    order = order ? order : strcmp(a->key, b->key);
    order = order ? order : strcmp(a->event, b->event);
    order = order ? order : compare(a->round_part, b->round_part);
    order = order ? order : date_compare(reported_game_date(a), reported_game_date(b));
    return order ? order : compare(a - b, 0);
}

static bool is_finished(const struct reported_game *game)
{
    return game->result.kinds[WHITE] != ENTRY_PENDING;
}

static bool results_differ(const struct reported_game *a, const struct reported_game *b)
{
    return is_finished(a) && is_finished(b) &&
           (a->result.kinds[WHITE] != b->result.kinds[WHITE] ||
            a->result.kinds[BLACK] != b->result.kinds[BLACK]);
}

/* Of two finished games whose moves were counted. */
static bool lengths_differ(const struct reported_game *a, const struct reported_game *b)
{
    return is_finished(a) && is_finished(b) && a->plies && b->plies && a->plies != b->plies;
}

/* A tool's row with neither key nor event may come from a database of many events. */
static bool hides_event(const struct reported_game *game)
{
    return game->source == REPORT_TOOL && !*game->event && !*game->key && game->plies;
}

static bool may_be_one_game(const struct reported_games *reported, const struct reported_game *a,
                            const struct reported_game *b)
{
    if (a->is_from_score != b->is_from_score)
        return false;
    /* Colours tell games apart only in a match of two. */
    bool colours_tell = reported->match_games == 2 && !(a->result.flags[WHITE] & GAME_NO_COLOUR);
    if (reported->match_games > 1 && !colours_tell && reported_games_are_listed_apart(a, b) &&
        !reported_game_is_bye(a) && !a->names_match)
        return false;
    if ((hides_event(a) || hides_event(b)) && lengths_differ(a, b))
        return false;
    if (hides_event(a) && hides_event(b) && results_differ(a, b))
        return false;
    return a->section == b->section || a->source == REPORT_SHEET || b->source == REPORT_SHEET;
}

static struct game_evidence evidence_of_version(const struct distinct_game *game,
                                                const struct game_version *version)
{
    struct game_evidence evidence = game->evidence;

    evidence.key = version->key;
    memcpy(evidence.key.stamps, game->evidence.key.stamps, sizeof(evidence.key.stamps));
    return evidence;
}

/* Best is the game with the closest moves, then the same result, then no report of this source. */
static void consider(int number, void *context)
{
    struct game_choice *choice = context;
    const struct game_version *version = &choice->merge->versions[number];
    struct distinct_game *game = &choice->merge->games[version->game];
    struct game_evidence evidence = evidence_of_version(game, version);

    if (!may_be_one_game(choice->merge->reported, choice->report, game->kept) ||
        !is_same_game(&choice->evidence, &evidence))
        return;

    enum moves_agreement moves = compare_moves(&choice->evidence, &evidence);
    /* Slips must not add up, until one game has become another. */
    if (moves == MOVES_HAVE_A_SLIP && !version->is_first)
        return;

    int fit = 4 * (int)(MOVES_DIFFER - moves) + 2 * !results_differ(choice->report, game->kept) +
              !(game->sources >> choice->report->source & 1);
    if (!choice->best || fit > choice->best_fit) {
        choice->best = game;
        choice->best_fit = fit;
        choice->moves = moves;
        choice->is_open = false;
    } else if (fit == choice->best_fit) {
        choice->is_open |= results_differ(choice->best->kept, game->kept);
    }
}

/* Any result beats none; then the higher authority; then, if they agree, the better record. */
static bool outranks(const struct reported_game *a, const struct reported_game *b)
{
    if (is_finished(a) != is_finished(b))
        return is_finished(a);
    if (a->source != b->source)
        return a->source > b->source;
    if (results_differ(a, b))
        return a < b;
    if (a->unsound != b->unsound)
        return b->unsound;
    return a->plies != b->plies ? a->plies > b->plies : a < b;
}

static void warn_of_conflict(const struct report_merge *merge, const struct reported_game *kept,
                             const struct reported_game *lost, enum moves_agreement moves)
{
    struct argument white = reported_games_player_argument(merge->reported, lost, WHITE);
    struct argument black = reported_games_player_argument(merge->reported, lost, BLACK);
    struct place place = origin_place(lost->origin);

    if (results_differ(kept, lost))
        sink_report(merge->sink, SEVERITY_WARNING, FINDING_CONFLICTING_RESULT, place,
                    MSG_REPORTED_CONFLICT, lost->round, white, black,
                    reported_game_result_name(lost), reported_game_result_name(kept),
                    MESSAGE_OF(MSG_REPORTED_AT, kept->origin.input, kept->origin.line));
    else if (lengths_differ(kept, lost) || moves == MOVES_HAVE_A_SLIP)
        sink_report(merge->sink, SEVERITY_WARNING, FINDING_CONFLICTING_RESULT, place,
                    MSG_REPORTED_MOVES_DIFFER, lost->round, white, black, kept->origin.input,
                    kept->origin.line);
}

/* The report that counts takes over what only the other one knows. */
static void complete_report(const struct reported_games *reported, struct reported_game *kept,
                            const struct reported_game *lost)
{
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
            !*reported->roster.spellings[kept->result.players[colour]].team)
            kept->result.players[colour] = lost->result.players[colour];
    }
}

static void join(struct report_merge *merge, const struct game_choice *choice,
                 struct reported_game *report)
{
    struct distinct_game *game = choice->best;
    struct reported_game *lost = outranks(report, game->kept) ? game->kept : report;

    game->kept = lost == report ? game->kept : report;
    game->sources |= 1U << report->source;
    warn_of_conflict(merge, game->kept, lost, choice->moves);
    complete_report(merge->reported, game->kept, lost);
    game_evidence_complete(&game->evidence, &choice->evidence);
    reported_games_drop(merge->reported, lost, DROPPED_DUPLICATE);
}

static bool add_version(struct report_merge *merge, const struct game_evidence *evidence,
                        struct game_version version)
{
    if (!ARRAY_RESERVE(merge->versions, merge->version_capacity, merge->version_count + 1))
        return false;
    merge->versions[merge->version_count] = version;
    return game_index_add(&merge->index, 0, evidence, (int)merge->version_count++);
}

static bool start_game(struct report_merge *merge, const struct game_choice *choice,
                       struct reported_game *report)
{
    if (!ARRAY_RESERVE(merge->games, merge->capacity, merge->count + 1))
        return false;
    merge->games[merge->count] =
        (struct distinct_game){report, choice->evidence, 1U << report->source};
    return add_version(merge, &choice->evidence,
                       (struct game_version){(int)merge->count++, true, choice->evidence.key});
}

static struct game_choice choose_game(const struct report_merge *merge,
                                      const struct reported_game *report)
{
    struct game_choice choice = {merge, report, reported_game_evidence(merge->reported, report)};

    game_index_search(&merge->index, 0, &choice.evidence, consider, &choice);
    return choice;
}

static void join_against_result(struct report_merge *merge, struct reported_game *report)
{
    struct game_choice choice = choose_game(merge, report);

    /* Later reports have shown it to be another game. */
    if (!choice.best)
        return;
    if (!choice.is_open) {
        join(merge, &choice, report);
        return;
    }
    sink_report(merge->sink, SEVERITY_WARNING, FINDING_CONFLICTING_RESULT,
                origin_place(report->origin), MSG_REPORTED_FITS_SEVERAL, report->round,
                reported_games_player_argument(merge->reported, report, WHITE),
                reported_games_player_argument(merge->reported, report, BLACK),
                reported_game_result_name(report));
    reported_games_drop(merge->reported, report, DROPPED_DUPLICATE);
}

/* A report that would change a result waits, until those that agree have shown which is left. */
static bool merge_pairing(struct report_merge *merge, struct sorted_report *reports, size_t count)
{
    size_t waiting = 0;

    merge->count = merge->version_count = 0;
    game_index_free(&merge->index);
    for (size_t i = 0; i < count; i++) {
        struct reported_game *report = reports[i].game;
        struct game_choice choice = choose_game(merge, report);

        if (!choice.best) {
            if (!start_game(merge, &choice, report))
                return false;
            continue;
        }

        struct game_version version = {(int)(choice.best - merge->games), false,
                                       choice.evidence.key};
        if (choice.moves == MOVES_HAVE_A_SLIP && !add_version(merge, &choice.evidence, version))
            return false;
        if (results_differ(report, choice.best->kept))
            reports[waiting++] = reports[i];
        else
            join(merge, &choice, report);
    }
    for (size_t i = 0; i < waiting; i++)
        join_against_result(merge, reports[i].game);
    return true;
}

static size_t list_reports(struct reported_games *reported, struct sorted_report *out)
{
    size_t count = 0;

    for (size_t i = 0; i < reported->game_count; i++) {
        struct reported_game *game = &reported->games[i];
        int white = roster_person(&reported->roster, game->result.players[WHITE]);
        int black = roster_person(&reported->roster, game->result.players[BLACK]);

        if (game->round && !game->dropped && white != NOBODY &&
            (black != NOBODY || reported_game_is_bye(game)))
            out[count++] = (struct sorted_report){white, black, game};
    }
    return count;
}

bool merge_reports(struct reported_games *reported, const struct sink *sink)
{
    struct sorted_report *reports = calloc(reported->game_count + 1, sizeof(*reports));
    struct report_merge merge = {reported, sink};
    size_t count = reports ? list_reports(reported, reports) : 0;
    bool merged = reports != NULL;

    if (reports)
        qsort(reports, count, sizeof(*reports), by_pairing_and_fullness);
    for (size_t first = 0, end = 0; first < count && merged; first = end) {
        while (end < count && compare_pairings(&reports[first], &reports[end]) == 0)
            end++;
        merged = end - first == 1 || merge_pairing(&merge, reports + first, end - first);
    }
    game_index_free(&merge.index);
    free(merge.games);
    free(merge.versions);
    free(reports);
    return merged;
}
