#include "lib/standings/section_matches.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/event/reported/reported_matches.h"

struct match_builder {
    struct section *section;
    const int *rows;
    size_t used; /* of the section's `games_of_matches` */
};

static int person_at(const struct section *section, const struct reported_game *game,
                     enum colour colour)
{
    return roster_person(&section->reported->roster, game->result.players[colour]);
}

static bool is_forfeit_of_match(const struct reported_game *game)
{
    return game->is_from_score && entry_kind_is_forfeit(game->result.kinds[WHITE]);
}

/* How many of a meeting's games, from the first, fit a match of `most` with alternating colours.
 */
static size_t count_fitting(const struct section *section, const struct meeting_game *meeting,
                            size_t length, size_t most)
{
    size_t whites[2] = {0}, count = 0;

    for (; count < MIN(length, most); count++) {
        const struct reported_game *game = meeting[count].report;

        if (!(game->result.flags[WHITE] & GAME_NO_COLOUR) &&
            ++whites[person_at(section, game, WHITE) == meeting->people[0]] > (most + 1) / 2)
            break;
    }
    return count;
}

static bool is_won_early(const struct section *section, const struct meeting_game *meeting,
                         size_t length, int whole_length)
{
    struct half_points score = {0};

    for (size_t i = 0; i < length; i++) {
        const struct reported_game *game = meeting[i].report;
        enum colour side = person_at(section, game, WHITE) == meeting->people[0] ? WHITE : BLACK;
        struct half_points one =
            match_games_score((struct match_games){&game->result, 1}, game->result.players[side]);

        score = (struct half_points){score.own + one.own, score.other + one.other};
    }
    return half_points_win_early(score, whole_length);
}

/* The longest length, if all shorter meetings were won early, as in a knockout. Else `usual`. */
static int length_with_early_wins(const struct section *section, const struct meeting_game *sorted,
                                  size_t count, const size_t *of_length, int usual)
{
    int longest = MATCH_MAX_GAMES;

    while (longest > usual && of_length[longest] == 0)
        longest--;
    for (size_t first = 0, length; longest > usual && first < count; first += length) {
        length = reported_matches_length(sorted + first, count - first);
        if (length > 1 && length < (size_t)longest &&
            !is_won_early(section, sorted + first, length, longest))
            return usual;
    }
    return longest;
}

/*
 * The length of most meetings, if that is more than one game. A single pair who meet twice among
 * many who meet once are a slip. `is_asked_for` takes the usual length of the longer ones anyway.
 */
static int usual_length(const struct section *section, const struct meeting_game *sorted,
                        size_t count, bool is_asked_for)
{
    size_t of_length[MATCH_MAX_GAMES + 1] = {0}, meetings = 0;
    int usual = 2;
    bool is_named = false; /* some games say that they are a match */

    for (size_t first = 0, length; first < count; first += length) {
        length = reported_matches_length(sorted + first, count - first);
        if (sorted[first].people[0] == NOBODY || is_forfeit_of_match(sorted[first].report))
            continue;
        meetings++;
        is_named |= sorted[first].report->names_match;
        if (length <= MATCH_MAX_GAMES &&
            count_fitting(section, sorted + first, length, length) == length)
            of_length[length]++;
    }
    for (int length = usual; length <= MATCH_MAX_GAMES; length++)
        usual = of_length[length] > of_length[usual] ? length : usual;

    size_t whole = of_length[usual];
    bool prevails = 2 * whole >= meetings && (whole > 1 || whole == meetings || is_named);
    return whole && (prevails || is_asked_for)
               ? length_with_early_wins(section, sorted, count, of_length, usual)
               : 1;
}

static struct point_system points_of_matches(const struct section *section)
{
    const struct scoring *scoring = &section->scoring;
    struct point_system of_games = point_system_make(scoring->win, scoring->draw, scoring->loss);

    return match_point_system(&section->matches, &of_games);
}

static event_points points_of(const struct section *section, enum entry_kind kind)
{
    struct point_system points = points_of_matches(section);

    return entry_points(&points, (struct event_entry){.kind = kind});
}

/* Fills a match up: with games that are out, or with the forfeit that was given for all of it. */
static int complete_match(struct section *section, const struct reported_game *first,
                          struct event_game *results, int count)
{
    struct half_points score =
        match_games_score((struct match_games){results, count}, results->players[WHITE]);

    if (reported_game_is_of_match_row(first) &&
        half_points_win_early(score, section->matches.games))
        return count;
    if (!first->round && !first->names_match) {
        section->games_outside_matches++;
        return count;
    }
    if (count < section->matches.games && !is_forfeit_of_match(first) && !section->short_matches++)
        section->first_short_match = first;
    for (; count < section->matches.games; count++) {
        results[count] = event_game_next(&results[count - 1]);
        for (enum colour side = WHITE; side <= BLACK && is_forfeit_of_match(first); side++)
            results[count].kinds[side] = results[count - 1].kinds[colour_other(side)];
    }
    return count;
}

static bool add_match(struct match_builder *builder, const struct meeting_game *meeting, int count)
{
    struct section *section = builder->section;
    const struct reported_game *first = meeting->report;
    struct event_game *results = &section->games_of_matches[builder->used];
    struct match match = {.first_game = (uint32_t)builder->used};
    struct scored_match scored = {first->round, &match, section->games_of_matches};

    for (int i = 0; i < count; i++) {
        results[i] = meeting[i].report->result;
        for (enum colour colour = WHITE; colour <= BLACK; colour++)
            results[i].players[colour] = person_at(section, meeting[i].report, colour);
    }
    match.game_count = (uint16_t)complete_match(section, first, results, count);
    builder->used += match.game_count;
    for (enum colour side = WHITE; side <= BLACK; side++) {
        int person = results->players[side];
        struct match_games all = {results, match.game_count};

        scored.rows[side] = person == NOBODY ? NOBODY : builder->rows[person];
        for (int i = 0; i < count; i++)
            scored.points[side] +=
                section_points(section, meeting[i].report, event_game_side(&results[i], person));
        if (section->matches.points.scores_whole || is_forfeit_of_match(first))
            scored.points[side] = points_of(section, match_games_result(all, person));
    }
    return crosstable_add_match(section->crosstable, &scored);
}

static bool add_bye(const struct match_builder *builder, const struct reported_game *bye)
{
    int person = person_at(builder->section, bye, WHITE);
    enum entry_kind kind = bye->result.kinds[WHITE];

    return person == NOBODY ||
           crosstable_add_bye(builder->section->crosstable, builder->rows[person], bye->round, kind,
                              points_of(builder->section, kind));
}

/* Games beyond those of one match make another, which the crosstable then knows as a clash. */
static bool add_meetings(struct match_builder *builder, const struct meeting_game *sorted,
                         size_t count)
{
    struct section *section = builder->section;
    size_t most = (size_t)section->matches.games;

    section->games_of_matches = calloc(count * most + 1, sizeof(*section->games_of_matches));
    if (!section->games_of_matches)
        return false;
    for (size_t first = 0, length; first < count; first += length) {
        const struct meeting_game *meeting = sorted + first;

        length = count_fitting(section, meeting,
                               reported_matches_length(meeting, MIN(count - first, most)), most);
        if (reported_game_is_bye(meeting->report) ? !add_bye(builder, meeting->report)
                                                  : !add_match(builder, meeting, (int)length))
            return false;
    }
    return true;
}

bool section_matches_add(struct section *section, const struct section_options *options,
                         const int *rows)
{
    struct match_builder builder = {section, rows};
    size_t count = section->report_count;
    struct meeting_game *sorted = reported_matches_sort(section->reported, section->reports, count);

    if (!sorted)
        return false;
    section->matches.games =
        options->match_games
            ? options->match_games
            : usual_length(section, sorted, count, options->match_points.scores_whole);

    bool added = true;
    if (section->matches.games > 1) {
        section->matches.points = options->match_points;

        struct point_system points = points_of_matches(section);
        section->crosstable->win = points.win;
        section->crosstable->draw = points.draw;
        section->crosstable->has_matches = true;
        added = add_meetings(&builder, sorted, count);
    }
    free(sorted);
    return added;
}
