#include "lib/event/reported/reported_games.h"

#include <stdio.h>
#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/base/bye.h"
#include "lib/event/reported/result_order.h"

MESSAGE(MSG_REPORTED_BYE_OPPONENT, "bye");

void reported_games_free(struct reported_games *reported)
{
    roster_free(&reported->roster);
    free(reported->games);
    free(reported->totals);
    free(reported->sections);
    free(reported->noted);
    intern_free(&reported->totals_keys);
    intern_free(&reported->section_names);
    intern_free(&reported->orders.black_first_events);
    arena_free(&reported->keys);
}

const char *reported_games_player_name(const struct reported_games *reported,
                                       const struct reported_game *game, enum colour colour)
{
    if (game->result.players[colour] != NOBODY)
        return reported->roster.spellings[game->result.players[colour]].name;
    return reported_game_is_bye(game) ? "bye" : "?";
}

struct argument reported_games_player_argument(const struct reported_games *reported,
                                               const struct reported_game *game, enum colour colour)
{
    if (game->result.players[colour] == NOBODY && reported_game_is_bye(game))
        return ARGUMENT(MSG_REPORTED_BYE_OPPONENT);
    return ARGUMENT(reported_games_player_name(reported, game, colour));
}

/* When there is no room for another, the game goes with the first. Its own points still count. */
uint8_t reported_games_scoring_number(struct reported_games *reported,
                                      const struct scoring *scoring)
{
    for (size_t i = 0; i < reported->scoring_count; i++) {
        if (scoring_equal(&reported->scorings[i], scoring))
            return (uint8_t)i;
    }
    if (reported->scoring_count == REPORTED_MAX_SCORINGS)
        return 0;
    reported->scorings[reported->scoring_count] = *scoring;
    return (uint8_t)reported->scoring_count++;
}

/* Broadcasts name each game's event after the game: "Round 3: Ding - Rapport". */
static bool names_a_round(struct slice event, struct round_label *label)
{
    const char *colon = slice_starts(event, "Round ") ? slice_find(event, ": ") : NULL;
    struct round_label named = {0};

    if (colon)
        named = round_label_parse(slice_between(event.data, colon));
    if (label->number == 0)
        *label = named;
    return named.number != 0;
}

/* Sets the game's section and year, and adds what it says to the section. */
static bool enter_section(struct reported_games *reported, const struct game_report *report,
                          struct slice event, struct reported_game *game)
{
    struct date date = {0};

    date_parse(name_is_unknown(report->date) ? report->event_date : report->date, &date);
    if (!ARRAY_RESERVE(reported->sections, reported->section_capacity, reported->section_count + 1))
        return false;
    game->section = intern_add(&reported->section_names, name_trim(report->section));
    if (game->section == INTERN_NONE)
        return false;

    struct reported_section *section = &reported->sections[game->section];
    if ((size_t)game->section == reported->section_count) {
        reported->section_count++;
        *section = (struct reported_section){
            .name = reported->section_names.items[game->section].data, .event = "", .site = ""};
    }
    if (event.len && !*section->event)
        section->event = roster_string(&reported->roster, event);
    section->several_events |= event.len && !slice_is(event, section->event);
    if (!*section->site && !name_is_unknown(report->site) && !slice_starts(report->site, "http"))
        section->site = roster_string(&reported->roster, report->site);
    if (date.year && (!section->first_day.year || date_compare(date, section->first_day) < 0))
        section->first_day = date;
    if (date_compare(date, section->last_day) > 0)
        section->last_day = date;
    game->year = (short)date.year;
    return true;
}

/* In a typed sheet, a dash or an empty cell across from a name is a bye. */
static bool stands_for_bye(const struct game_report *report, enum colour colour)
{
    const struct reported_player *player = &report->players[colour];
    struct slice name = name_trim(player->name);

    return player->number == 0 && (bye_word_of(name) != BYE_WORD_NONE ||
                                   (report->source == REPORT_SHEET && bye_is_dashes(name)));
}

static enum entry_kind bye_for(enum entry_kind kind, struct slice word)
{
    if (kind == ENTRY_PENDING && bye_word_of(name_trim(word)) == BYE_WORD_ABSENCE)
        return ENTRY_ZERO_BYE;
    if (kind == ENTRY_DRAW)
        return ENTRY_HALF_BYE;
    return kind == ENTRY_LOSS || kind == ENTRY_FORFEIT_LOSS ? ENTRY_ZERO_BYE : ENTRY_PAIRING_BYE;
}

static int add_player(struct reported_games *reported, struct reported_player player,
                      struct origin origin, struct event_and_year seen_at)
{
    char number[16];

    player.name = name_trim(player.name);
    if (name_is_unknown(player.name)) {
        if (player.number == 0)
            return NOBODY;
        snprintf(number, sizeof(number), "%d", player.number);
        player.name = slice_of(number);
    }
    return roster_add(&reported->roster, &player, origin, seen_at);
}

/* Whoever has a bye is put in White's place. */
static void add_players(struct reported_games *reported, const struct game_report *report,
                        struct slice event, struct reported_game *game)
{
    struct event_and_year seen_at = {event.len ? slice_hash(event) : 0, game->year};

    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        if (!stands_for_bye(report, colour_other(colour)) || stands_for_bye(report, colour))
            continue;
        game->result.players[WHITE] =
            add_player(reported, report->players[colour], game->origin, seen_at);
        game->result.players[BLACK] = NOBODY;
        game->result.kinds[WHITE] = (uint8_t)bye_for(outcome_entry(report->outcome, colour),
                                                     report->players[colour_other(colour)].name);
        if (report->match_bye)
            game->result.kinds[WHITE] = (uint8_t)report->match_bye;
        game->points[WHITE] = (int32_t)report->points[colour];
        game->states_bye_points = report->outcome.result != RESULT_NONE || report->match_bye;
        return;
    }
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        game->result.players[colour] =
            add_player(reported, report->players[colour], game->origin, seen_at);
        game->result.kinds[colour] = (uint8_t)outcome_entry(report->outcome, colour);
        game->points[colour] = (int32_t)report->points[colour];
        /* A game is rated only if both have moved. */
        if (report->plies == 1 && !report->unsound &&
            entry_kind_is_played(game->result.kinds[colour]))
            game->result.flags[colour] = GAME_UNRATED;
        if (report->is_result_unknown)
            game->result.flags[colour] |= GAME_FROM_SCORE;
        if (report->lacks_colours)
            game->result.flags[colour] |= GAME_NO_COLOUR;
    }
}

/* Nearly always the same as for the spelling's last game. NULL when out of memory. */
static struct reported_totals *totals_for(struct reported_games *reported,
                                          const struct reported_game *game, int spelling)
{
    const int key[] = {spelling, game->section, game->scoring};
    int *last = &reported->roster.spellings[spelling].last_counts;

    if (*last && reported->totals[*last - 1].section == game->section &&
        reported->totals[*last - 1].scoring == game->scoring)
        return &reported->totals[*last - 1];
    if (!ARRAY_RESERVE(reported->totals, reported->totals_capacity, reported->totals_count + 1))
        return NULL;

    int number = intern_add(&reported->totals_keys, (struct slice){(const char *)key, sizeof(key)});
    if (number == INTERN_NONE)
        return NULL;
    if ((size_t)number == reported->totals_count)
        reported->totals[reported->totals_count++] =
            (struct reported_totals){spelling, game->section, game->scoring};
    *last = number + 1;
    return &reported->totals[number];
}

static bool add_to_totals(struct reported_games *reported, const struct reported_game *game,
                          enum colour colour)
{
    if (game->result.players[colour] == NOBODY || reported_game_is_self_paired(game))
        return true;

    struct reported_totals *counts = totals_for(reported, game, game->result.players[colour]);
    if (!counts)
        return false;
    counts->all.of[game->result.kinds[colour]]++;
    if (game->has_points)
        counts->points += game->points[colour];
    else
        counts->without_points.of[game->result.kinds[colour]]++;
    return true;
}

bool reported_games_count(struct reported_games *reported, const struct reported_game *game)
{
    bool unfinished = game->result.kinds[WHITE] == ENTRY_PENDING;
    bool self_paired = reported_game_is_self_paired(game);

    if (reported_game_is_bye(game))
        return true;
    reported->total++;
    reported->unsound += game->unsound;
    reported->unfinished += unfinished;
    reported->nameless +=
        game->result.players[WHITE] == NOBODY || game->result.players[BLACK] == NOBODY;
    reported->self_paired += self_paired;
    if (!(unfinished || game->unsound || self_paired) ||
        reported->noted_count == REPORTED_MAX_NOTED)
        return true;
    if (!ARRAY_RESERVE(reported->noted, reported->noted_capacity, reported->noted_count + 1))
        return false;
    reported->noted[reported->noted_count++] = *game;
    return true;
}

void reported_games_drop(struct reported_games *reported, struct reported_game *game,
                         enum drop_cause cause)
{
    game->dropped = (uint8_t)cause;
    reported->dropped[cause]++;
}

struct game_evidence reported_game_evidence(const struct reported_games *reported,
                                            const struct reported_game *game)
{
    const uint8_t *kinds = game->result.kinds;

    return (struct game_evidence){
        .event = event_name_hash(slice_of(game->event)),
        .kind = game->kind == KIND_EVIDENCE_NAMED ? reported->scorings[game->scoring].game : NULL,
        .round_part = game->round_part,
        .date = reported_game_date(game),
        .result =
            kinds[WHITE] == ENTRY_PENDING ? 0 : kinds[WHITE] * ENTRY_KIND_COUNT + kinds[BLACK],
        .key = game_key_parse(slice_of(game->key)),
    };
}

/* Two who meet are two people, however alike their names or ids. */
static void note_meeting(struct roster *roster, int white, int black)
{
    const struct spelling *w = &roster->spellings[white], *b = &roster->spellings[black];

    if (names_alike(&w->keys, &b->keys) || (*w->id && w->id == b->id))
        roster_keep_apart(roster, white, black);
}

static bool note_result_order(struct result_orders *orders, const struct game_report *report,
                              struct slice event)
{
    if (report->kind < KIND_EVIDENCE_GUESSED)
        return true;
    if (!report->scoring.black_scores_first) {
        orders->has_white_first = true;
        orders->has_white_first_without_event |= event.len == 0;
        return true;
    }
    if (!orders->black_first.game)
        orders->black_first = report->scoring;
    return orders->black_first_events.count >= REPORTED_MAX_IN_DOUBT ||
           intern_add(&orders->black_first_events, event) != INTERN_NONE;
}

/* Of a date that may be read in two ways, such as 03/04/2020, only the year is sure. */
static void keep_day(struct reported_game *game, struct slice text)
{
    struct date date;

    if (date_parse_exact(text, &date) || date_parse_day(text, &date)) {
        game->month = (uint8_t)date.month;
        game->day = (uint8_t)date.day;
    }
}

static bool keep_key(struct reported_games *reported, struct reported_game *game,
                     const struct game_report *report)
{
    struct slice key = report->key;
    struct buffer typed = {0};

    if (!key.len &&
        (report->start_time.len || report->date.len || report->match_game || report->stage)) {
        struct game_key made = {
            .match = report->match, .match_game = report->match_game, .stage = report->stage};

        made.stamps[STAMP_SHEET_TIME] = game_stamp_parse(STAMP_SHEET_TIME, report->start_time);
        made.stamps[STAMP_DATE_TEXT] = game_stamp_parse(STAMP_DATE_TEXT, report->date);
        if (made.stamps[STAMP_SHEET_TIME] || made.stamps[STAMP_DATE_TEXT] || made.match_game ||
            made.stage)
            game_key_write(&made, &typed);
        key = buffer_slice(&typed);
    }
    if (!key.len)
        return !typed.failed;

    char *copy = typed.failed ? NULL : arena_take(&reported->keys, key.len + 1);
    if (copy) {
        memcpy(copy, key.data, key.len);
        copy[key.len] = '\0';
        game->key = copy;
        game->names_match = game_key_names_match(key);
    }
    buffer_free(&typed);
    return copy != NULL;
}

static bool store(struct reported_games *reported, struct reported_game *game,
                  const struct game_report *report, struct slice event)
{
    if (game->round == 0 && !reported->keep_all && !report->is_from_score && !game->stage &&
        !game_key_names_match(report->key)) {
        if (!result_order_matters(game) || reported->in_doubt == REPORTED_MAX_IN_DOUBT)
            return reported_games_count(reported, game) && add_to_totals(reported, game, WHITE) &&
                   add_to_totals(reported, game, BLACK);
        reported->in_doubt++;
    }
    if (!ARRAY_RESERVE(reported->games, reported->game_capacity, reported->game_count + 1) ||
        !keep_key(reported, game, report))
        return false;
    keep_day(game, report->date);
    game->event = roster_string(&reported->roster, event);
    reported->games[reported->game_count++] = *game;
    return true;
}

bool reported_games_add(struct reported_games *reported, const struct game_report *report)
{
    struct round_label round = round_label_parse(report->round);
    struct slice event = name_trim(report->event);

    if (name_is_unknown(event) || names_a_round(event, &round))
        event = (struct slice){0};

    int board = report->board ? report->board : round.board;
    struct reported_game game = {
        .origin = {roster_string(&reported->roster, slice_of(report->origin.input)),
                   report->origin.line},
        .event = "",
        .key = "",
        .round = round.number,
        .round_part = round.part,
        .plies = report->plies,
        .board = (short)(board <= INT16_MAX ? board : 0),
        .source = (uint8_t)report->source,
        .kind = (uint8_t)report->kind,
        .scoring = reported_games_scoring_number(reported, &report->scoring),
        .has_points = report->has_points,
        .unsound = report->unsound,
        .is_from_score = report->is_from_score,
        .stage = (uint8_t)(report->stage ? report->stage : game_key_stage(report->key)),
        .has_two_point_bye = report->has_two_point_bye,
    };

    if (!enter_section(reported, report, event, &game))
        return false;
    add_players(reported, report, event, &game);
    if (game.result.players[WHITE] != NOBODY && game.result.players[BLACK] != NOBODY)
        note_meeting(&reported->roster, game.result.players[WHITE], game.result.players[BLACK]);
    return note_result_order(&reported->orders, report, event) &&
           store(reported, &game, report, event) && !reported->roster.failed;
}
