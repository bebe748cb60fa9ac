#include "lib/event/reported/reported_matches.h"

#include <stdlib.h>

#include "lib/base/array.h"

MESSAGE(MSG_REPORTED_SCORE_AGAINST_GAMES,
        "round {round}, {white} – {black}: the games that are reported cannot give {score}; they "
        "count, and the score does not");

static int compare(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

static uint64_t match_of(const struct reported_game *game)
{
    return game->names_match ? game_key_parse(slice_of(game->key)).match : 0;
}

static int compare_meetings(const struct meeting_game *a, const struct meeting_game *b)
{
    int order = compare(a->people[0], b->people[0]);

    order = order ? order : compare(a->people[1], b->people[1]);
    order = order ? order : compare(a->report->round, b->report->round);
    order = order ? order : compare(a->report->section, b->report->section);
    return order ? order : compare((int64_t)a->match, (int64_t)b->match);
}

static int by_meeting(const void *left, const void *right)
{
    const struct meeting_game *a = left, *b = right;
    int order = compare_meetings(a, b);

    return order ? order : compare(a->report - b->report, 0);
}

static int person_of(const struct reported_games *reported, const struct reported_game *game,
                     enum colour colour)
{
    return roster_person(&reported->roster, game->result.players[colour]);
}

struct meeting_game *reported_matches_sort(const struct reported_games *reported,
                                           const struct reported_game *const *reports, size_t count)
{
    struct meeting_game *sorted = calloc(count + 1, sizeof(*sorted));

    for (size_t i = 0; sorted && i < count; i++) {
        int white = person_of(reported, reports[i], WHITE);
        int black = person_of(reported, reports[i], BLACK);

        sorted[i] = (struct meeting_game){{MIN(white, black), MAX(white, black)},
                                          reports[i]->round ? 0 : match_of(reports[i]),
                                          reports[i]};
    }
    if (sorted)
        qsort(sorted, count, sizeof(*sorted), by_meeting);
    return sorted;
}

size_t reported_matches_length(const struct meeting_game *meeting, size_t count)
{
    size_t length = 1;

    if (meeting->people[0] == NOBODY || (!meeting->report->round && !meeting->match))
        return 1;
    while (length < count && compare_meetings(meeting, &meeting[length]) == 0)
        length++;
    return length;
}

/* Games without a round come last. */
static int by_match_and_round(const void *left, const void *right)
{
    const struct meeting_game *a = left, *b = right;
    int order = compare((int64_t)a->match, (int64_t)b->match);

    order = order ? order : compare(!a->report->round, !b->report->round);
    return order ? order : compare(a->report->round, b->report->round);
}

static struct reported_game *to_change(struct reported_games *reported,
                                       const struct meeting_game *game)
{
    return &reported->games[game->report - reported->games];
}

bool reported_matches_share_rounds(struct reported_games *reported)
{
    struct meeting_game *named = NULL;
    size_t count = 0, capacity = 0;

    for (size_t i = 0; i < reported->game_count; i++) {
        const struct reported_game *game = &reported->games[i];

        if (!game->names_match || reported_game_is_of_match_row(game))
            continue;
        if (!ARRAY_RESERVE(named, capacity, count + 1)) {
            free(named);
            return false;
        }
        named[count++] = (struct meeting_game){.match = match_of(game), .report = game};
    }
    if (named)
        qsort(named, count, sizeof(*named), by_match_and_round);
    for (size_t i = 1; i < count; i++)
        if (named[i].match == named[i - 1].match)
            to_change(reported, &named[i])->round = named[i - 1].report->round;
    free(named);
    return true;
}

static bool is_same_meeting(const struct reported_game *a, const struct reported_game *b)
{
    return a->round == b->round && event_game_is_between(&a->result, b->result.players);
}

/* Whether the reports of one input, from `first` to before `end`, have a row for each match. */
static bool has_row_for_each_match(const struct reported_game *first,
                                   const struct reported_game *end)
{
    bool has_match_row = false;

    for (const struct reported_game *game = first; game < end; game++) {
        if (game->stage)
            continue;
        if (reported_game_is_of_match_row(game))
            has_match_row = true;
        else if (entry_kind_is_played(game->result.kinds[WHITE]) ||
                 game_key_parse(slice_of(game->key)).match_game ||
                 (game > first && is_same_meeting(game, game - 1)))
            return false;
    }
    return has_match_row;
}

void reported_matches_settle_rows(struct reported_games *reported)
{
    for (size_t first = 0, end = 0; first < reported->game_count; first = end) {
        struct reported_game *all = reported->games;

        while (end < reported->game_count && all[end].origin.input == all[first].origin.input)
            end++;
        if (!has_row_for_each_match(all + first, all + end))
            continue;
        for (struct reported_game *game = all + first; game < all + end; game++) {
            uint8_t *kind = &game->result.kinds[WHITE];

            game->is_from_score |= !game->names_match && !game->stage &&
                                   game->source == REPORT_SHEET && entry_kind_is_forfeit(*kind);
            if (game->has_two_point_bye && *kind == ENTRY_PAIRING_BYE)
                *kind = ENTRY_FULL_BYE;
        }
    }
}

/* The game with people in place of spellings. */
static struct event_game between_people(const struct reported_games *reported,
                                        const struct reported_game *report)
{
    struct event_game game = report->result;

    for (enum colour colour = WHITE; colour <= BLACK; colour++)
        game.players[colour] = person_of(reported, report, colour);
    return game;
}

/* One row's score, as games, and the reports that stand for them. */
struct scored_meeting {
    struct event_game games[MATCH_MAX_GAMES];
    struct reported_game *reports[MATCH_MAX_GAMES];
    bool is_replaced[MATCH_MAX_GAMES];
    int count;
};

/* Puts a game that is known in the place of one with its colours. False if there is none left. */
static bool replace_game(struct scored_meeting *scored, struct event_game known)
{
    for (int i = 0; i < scored->count; i++) {
        if (scored->is_replaced[i] || (scored->games[i].players[WHITE] != known.players[WHITE] &&
                                       !(scored->games[i].flags[WHITE] & GAME_NO_COLOUR)))
            continue;
        scored->games[i] = known;
        return scored->is_replaced[i] = true;
    }
    return false;
}

static void merge_meeting(struct reported_games *reported, const struct meeting_game *meeting,
                          size_t count, const struct sink *sink)
{
    struct scored_meeting scored = {0};
    bool fits = true;

    for (size_t i = 0; i < count && scored.count < MATCH_MAX_GAMES; i++) {
        if (!meeting[i].report->is_from_score ||
            entry_kind_is_forfeit(meeting[i].report->result.kinds[WHITE]))
            continue;
        scored.reports[scored.count] = to_change(reported, &meeting[i]);
        scored.games[scored.count++] = between_people(reported, meeting[i].report);
    }
    if (scored.count == 0 || (size_t)scored.count == count)
        return;

    const struct reported_game *row = scored.reports[0];
    int first = scored.games->players[WHITE];
    struct half_points score =
        match_games_score((struct match_games){scored.games, scored.count}, first);
    for (int i = 0; i < scored.count; i++)
        scored.games[i].flags[WHITE] |= GAME_FROM_SCORE;
    for (size_t i = 0; i < count; i++) {
        if (event_game_is_out(&meeting[i].report->result))
            reported_games_drop(reported, to_change(reported, &meeting[i]), DROPPED_IN_SCORE);
        else if (!meeting[i].report->is_from_score)
            fits &= replace_game(&scored, between_people(reported, meeting[i].report));
    }
    fits = fits && match_games_fit_score(scored.games, scored.count, first, score);
    if (!fits)
        sink_report(sink, SEVERITY_ERROR, FINDING_CONFLICTING_RESULT, origin_place(row->origin),
                    MSG_REPORTED_SCORE_AGAINST_GAMES, row->round,
                    reported_games_player_argument(reported, row, WHITE),
                    reported_games_player_argument(reported, row, BLACK),
                    half_points_text(score).text);
    for (int i = 0; i < scored.count; i++) {
        struct event_game *result = &scored.reports[i]->result;

        if (!fits || scored.is_replaced[i]) {
            reported_games_drop(reported, scored.reports[i], DROPPED_IN_SCORE);
            continue;
        }
        for (enum colour side = WHITE; side <= BLACK; side++) {
            result->kinds[side] = scored.games[i].kinds[side];
            result->flags[side] =
                (result->flags[side] & GAME_NO_COLOUR) | scored.games[i].flags[side];
        }
    }
}

bool reported_matches_merge_scores(struct reported_games *reported, const struct sink *sink)
{
    bool has_scores = false;
    size_t count = 0;

    for (size_t i = 0; i < reported->game_count; i++)
        has_scores |= reported->games[i].is_from_score;
    if (!has_scores)
        return true;

    const struct reported_game **kept =
        calloc(reported->game_count, sizeof(struct reported_game *));
    for (size_t i = 0; kept && i < reported->game_count; i++)
        if (!reported->games[i].dropped)
            kept[count++] = &reported->games[i];

    struct meeting_game *sorted = kept ? reported_matches_sort(reported, kept, count) : NULL;
    bool has_memory = sorted != NULL;
    for (size_t first = 0, length; sorted && first < count; first += length) {
        length = reported_matches_length(sorted + first, count - first);
        merge_meeting(reported, sorted + first, length, sink);
    }
    free(sorted);
    free((void *)kept);
    return has_memory;
}
