#include "lib/standings/section_to_event.h"

#include <stdio.h>
#include <stdlib.h>

#include "lib/event/player_details.h"
#include "lib/event_edit/entrants.h"
#include "lib/pairing/systems.h"
#include "lib/standings/teams_to_event.h"

MESSAGE(MSG_GAME_NOT_REPORTABLE, "{white} – {black}: {cause}");
MESSAGE(MSG_GAME_BEYOND_LAST_ROUND, "a report has no more than 999 rounds");
MESSAGE(MSG_GAME_LACKS_A_NAME, "a report needs the names of both players");
MESSAGE(MSG_GAME_ONLY_SCORE,
        "only the score of their match is known, and the others play single games");
MESSAGE(MSG_GAME_MOVED_FOR_CLASH, "{white} – {black} is reported in round {round}, because one of "
                                  "them has another game in its own");
MESSAGE(MSG_GAME_MOVED_FROM_BEYOND,
        "{white} – {black} is reported in round {round}, because its own "
        "is beyond the 999 rounds of a report");
MESSAGE(MSG_GAME_GIVEN_A_ROUND,
        "{white} – {black} is reported in round {round}, because it has none");

struct event_builder {
    const struct section *section;
    const struct sink *sink;
    struct event *event;
    int *numbers; /* by person */
};

static const char *copy(struct event *event, const char *text)
{
    return event_text(event, text, strlen(text));
}

static const char *date_text(struct event *event, struct date date)
{
    char text[40];

    snprintf(text, sizeof(text), "%04d/%02d/%02d", date.year, date.month, date.day);
    return date.year ? copy(event, text) : "";
}

static void set_header(struct event *event, const struct section *section)
{
    const struct scoring *scoring = &section->scoring;
    struct scoring usual = scoring_for(NULL, game_default(), (struct slice){0});

    event->info[INFO_NAME] = copy(event, *section->name ? section->name : section->label);
    event->info[INFO_CITY] = copy(event, section->site);
    event->info[INFO_START] = date_text(event, section->first_day);
    event->info[INFO_END] = date_text(event, section->last_day);
    if (!game_is_default(scoring->game))
        event->info[INFO_GAME] = scoring->game->name;
    if (strcmp(scoring->rules, usual.rules) != 0)
        event->info[INFO_RULES] = copy(event, scoring->rules);
    event->points = point_system_make(scoring->win, scoring->draw, scoring->loss);
    event->points_declared = !scoring_same_points(scoring, &usual);
}

static int by_strength(const void *left, const void *right)
{
    const struct crosstable_row *a = *(const struct crosstable_row *const *)left;
    const struct crosstable_row *b = *(const struct crosstable_row *const *)right;
    int order = player_seeding_rating(b->player) - player_seeding_rating(a->player);

    if (a->player->is_numbered != b->player->is_numbered)
        return a->player->is_numbered ? -1 : 1;
    if (a->player->is_numbered)
        return a->player->number - b->player->number;
    if (order == 0)
        order =
            (int)player_title_parse(b->player->title) - (int)player_title_parse(a->player->title);
    return order ? order : (a > b) - (a < b);
}

static bool add_player(struct event_builder *builder, const struct player *person)
{
    struct event *event = builder->event;
    struct player *player = event_add_player(event);

    if (!player)
        return false;
    player_details_copy(event, player, person);
    builder->numbers[person - builder->section->reported->roster.people] = player->number;
    return true;
}

static bool add_players(struct event_builder *builder)
{
    const struct crosstable *crosstable = builder->section->crosstable;
    const struct crosstable_row **order =
        calloc((size_t)crosstable->count + 1, sizeof(struct crosstable_row *));
    bool added = order != NULL;

    for (int who = 0; order && who < crosstable->count; who++)
        order[who] = &crosstable->rows[who];
    if (order)
        qsort(order, (size_t)crosstable->count, sizeof(struct crosstable_row *), by_strength);
    for (int i = 0; added && i < crosstable->count; i++)
        added = add_player(builder, order[i]->player);
    free(order);
    return added;
}

static int number_in(const struct event_builder *builder, const struct reported_game *game,
                     enum colour colour)
{
    int spelling = game->result.players[colour];

    return spelling == NOBODY
               ? 0
               : builder->numbers[builder->section->reported->roster.spellings[spelling].person];
}

static bool both_free(const struct event_builder *builder, const struct reported_game *game,
                      int round)
{
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        const struct player *player =
            event_player(builder->event, number_in(builder, game, colour));

        if (player && event_entry(builder->event, player->number, round).kind != ENTRY_BLANK)
            return false;
    }
    return round >= 1 && round <= EVENT_MAX_ROUNDS;
}

/* Or the two have a match in that round that still lacks games. */
static bool has_room(const struct event_builder *builder, const struct reported_game *game,
                     int round)
{
    struct event_entry entry = event_entry(builder->event, number_in(builder, game, WHITE), round);

    return both_free(builder, game, round) ||
           (entry.opponent && entry.opponent == number_in(builder, game, BLACK) &&
            entry.game_count < builder->event->matches.games);
}

static bool put_game(struct event_builder *builder, const struct reported_game *game, int round)
{
    int white = number_in(builder, game, WHITE), black = number_in(builder, game, BLACK);

    if (reported_game_is_bye(game))
        return event_set_bye(builder->event, round, (struct bye){white, game->result.kinds[WHITE]});
    return event_add_game(
        builder->event, round, 0,
        (struct event_game){{white, black},
                            {game->result.kinds[WHITE], game->result.kinds[BLACK]},
                            {game->result.flags[WHITE], game->result.flags[BLACK]}});
}

/* A forfeit that was given for a whole match holds for each game. */
static void complete_match(struct event_builder *builder, const struct reported_game *game,
                           int round)
{
    struct event_game results[MATCH_MAX_GAMES];
    int count =
        event_copy_match_games(builder->event, round, number_in(builder, game, WHITE), results);

    for (int i = 1; i < count; i++)
        for (enum colour side = WHITE; side <= BLACK; side++)
            results[i].kinds[side] = results[i - 1].kinds[colour_other(side)];
    event_set_match_games(builder->event, round, (struct match_games){results, count});
}

static void place_game(struct event_builder *builder, const struct reported_game *game, int round)
{
    if (!put_game(builder, game, round))
        builder->event->failed = true;
    else if (game->is_from_score && entry_kind_is_forfeit(game->result.kinds[WHITE]))
        complete_match(builder, game, round);
}

/* The games that a match lacks are still out. */
static void add_missing_games(struct event *event, int round, int number)
{
    struct event_game results[MATCH_MAX_GAMES];
    int count = event_copy_match_games(event, round, number, results);

    if (count > 1)
        event_set_match_games(event, round, (struct match_games){results, count});
}

static bool refuse(const struct event_builder *builder, const struct reported_game *game,
                   const struct message_code *cause)
{
    sink_report(builder->sink, SEVERITY_FATAL, FINDING_LIMIT, origin_place(game->origin),
                MSG_GAME_NOT_REPORTABLE,
                reported_games_player_argument(builder->section->reported, game, WHITE),
                reported_games_player_argument(builder->section->reported, game, BLACK), cause);
    return false;
}

static const struct message_code *why_moved(const struct reported_game *game)
{
    if (game->round > EVENT_MAX_ROUNDS)
        return MSG_GAME_MOVED_FROM_BEYOND;
    return game->round ? MSG_GAME_MOVED_FOR_CLASH : MSG_GAME_GIVEN_A_ROUND;
}

static bool move_game(struct event_builder *builder, const struct reported_game *game)
{
    const struct reported_games *reported = builder->section->reported;
    int round = 1;

    while (round <= EVENT_MAX_ROUNDS && !has_room(builder, game, round))
        round++;
    if (round > EVENT_MAX_ROUNDS)
        return refuse(builder, game, MSG_GAME_BEYOND_LAST_ROUND);
    sink_report(builder->sink, SEVERITY_WARNING, FINDING_ROUND_CLASH, origin_place(game->origin),
                why_moved(game), reported_games_player_argument(reported, game, WHITE),
                reported_games_player_argument(reported, game, BLACK), round);
    place_game(builder, game, round);
    return true;
}

/* False after a fatal finding. `placed` is scratch, one for each game. */
static bool add_games(struct event_builder *builder, bool *placed)
{
    const struct section *section = builder->section;

    for (size_t i = 0; i < section->report_count; i++) {
        const struct reported_game *game = section->reports[i];

        if (!number_in(builder, game, WHITE) ||
            !(number_in(builder, game, BLACK) || reported_game_is_bye(game)))
            return refuse(builder, game, MSG_GAME_LACKS_A_NAME);
        if (event_game_is_from_score(&game->result) && section->matches.games == 1)
            return refuse(builder, game, MSG_GAME_ONLY_SCORE);
        placed[i] = section->crosstable->rounds && game->round > section->crosstable->rounds;
        if (!placed[i] && has_room(builder, game, game->round)) {
            place_game(builder, game, game->round);
            placed[i] = true;
        }
    }
    for (size_t i = 0; i < section->report_count; i++) {
        if (!placed[i] && !move_game(builder, section->reports[i]))
            return false;
    }
    return true;
}

static void finish_rounds(struct event *event, const struct crosstable *crosstable)
{
    event->planned_rounds = event_paired_rounds(event);
    for (size_t i = 0; i < event->player_count; i++) {
        const struct player *player = &event->players[i];

        for (int round = 1; round <= event->planned_rounds; round++) {
            add_missing_games(event, round, player->number);
            if (event_entry(event, player->number, round).kind == ENTRY_BLANK)
                event->failed |=
                    !event_set_bye(event, round, (struct bye){player->number, ENTRY_ZERO_BYE});
        }
    }

    int cycles =
        event->planned_rounds >= 2 * (crosstable->count - 1) && crosstable->count > 2 ? 2 : 1;
    pairing_system_set(event, pairing_system_with_cycles(crosstable->round_robin ? cycles : 0));
}

/* Published ranks are no rule that another program could apply, so such a list is not kept. */
static void record_tiebreaks(struct event *event, const struct tiebreak_list *list)
{
    struct buffer text = {0};

    for (int i = 0; i < list->count; i++) {
        if (list->items[i].kind == TIEBREAK_PUBLISHED_RANK) {
            event->info[INFO_TIEBREAKS] = "";
            return;
        }
    }
    for (int i = 0; i < list->count; i++)
        buffer_printf(&text, "%s%s", i ? "," : "", list->items[i].label);
    event->info[INFO_TIEBREAKS] = copy(event, buffer_string(&text));
    event->failed |= text.failed;
    buffer_free(&text);
}

/* Those who were excluded from the table share the last place. */
static void rank_all_last(struct event *event, const struct ranking *ranking)
{
    for (size_t i = 0; i < event->player_count; i++)
        event->players[i].rank = ranking->count + 1;
}

bool event_record_ranking(struct event *event, const struct ranking *ranking)
{
    const struct crosstable *crosstable = ranking->crosstable;

    if (!crosstable->secondary)
        rank_all_last(event, ranking);
    for (const struct placing *p = ranking->placings; p < ranking->placings + ranking->count; p++) {
        if (!crosstable->secondary) {
            event->players[p->who].rank = p->rank;
        } else if (event->team_count) {
            struct event_team *team = &event->teams[p->who];

            team->rank = p->rank;
            team->match_points = crosstable_by_score(crosstable, SCORE_MATCH)->rows[p->who].points;
            team->game_points = crosstable_by_score(crosstable, SCORE_GAME)->rows[p->who].points;
        }
    }
    if (event_is_for_teams(event) == (crosstable->secondary != NULL))
        record_tiebreaks(event, &ranking->rules.tiebreaks);
    return !event->failed;
}

static void rank_players(struct event_builder *builder, const struct ranking *ranking)
{
    record_tiebreaks(builder->event, &ranking->rules.tiebreaks);
    rank_all_last(builder->event, ranking);
    for (const struct placing *p = ranking->placings; p < ranking->placings + ranking->count; p++) {
        const struct player *person = ranking->crosstable->rows[p->who].player;

        event_player(builder->event,
                     builder->numbers[person - builder->section->reported->roster.people])
            ->rank = p->rank;
    }
}

/* False after a fatal finding. */
static bool rank_teams(struct event_builder *builder, const struct ranking *ranking)
{
    struct finding why;

    if (!section_add_teams_to_event(builder->event, builder->section, ranking->crosstable,
                                    builder->numbers, &why))
        return sink_fail(builder->sink, NULL, &why);
    builder->event->failed |=
        !entrants_rank(builder->event) || !event_record_ranking(builder->event, ranking);
    return true;
}

struct event *section_to_event(const struct section *section, const struct ranking *ranking,
                               const struct sink *sink)
{
    const struct roster *roster = &section->reported->roster;
    struct event_builder builder = {section, sink, event_new(),
                                    calloc(roster->people_count + 1, sizeof(int))};
    bool *placed = calloc(section->report_count + 1, sizeof(*placed));
    bool ready = builder.event && builder.numbers && placed && add_players(&builder);

    if (ready)
        builder.event->matches = section->matches;

    bool done = ready && add_games(&builder, placed);

    if (done) {
        set_header(builder.event, section);
        finish_rounds(builder.event, ranking->crosstable);
        if (ranking->crosstable->secondary)
            done = rank_teams(&builder, ranking);
        else
            rank_players(&builder, ranking);
    }
    if (!ready || (done && builder.event->failed))
        done = sink_out_of_memory(sink);
    free(placed);
    free(builder.numbers);
    if (done)
        return builder.event;
    event_free(builder.event);
    return NULL;
}
