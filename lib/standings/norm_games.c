#include "lib/standings/norm_games.h"

#include <stdlib.h>
#include <strings.h>

#include "lib/base/array.h"
#include "lib/base/intern.h"
#include "lib/clock/control.h"
#include "lib/pairing/systems.h"

/* The foreigners of one round of a Swiss. */
struct round_foreigners {
    struct foreign_counts counts;
    struct intern federations;
};

static bool is_missed(const struct round_result *result)
{
    return round_result_is_voluntarily_unplayed(result) || result->kind == ENTRY_FULL_BYE;
}

static bool is_counted_foreigner(const struct crosstable_row *row, const char *host)
{
    size_t missed = 0;

    for (size_t i = 0; i < row->result_count; i++)
        missed += is_missed(&row->results[i]);
    return missed <= 1 && row->rating && strcasecmp(row->player->federation, host) != 0 &&
           federation_kind_of(row->player->federation) == FEDERATION_MEMBER;
}

static bool add_foreigner(struct round_foreigners *round, const struct player *player)
{
    char code[sizeof("GER")] = {0};

    for (size_t i = 0; i + 1 < sizeof(code) && player->federation[i]; i++)
        code[i] = ascii_upper(player->federation[i]);
    round->counts.players++;
    round->counts.title_holders += title_reaches(player_title_parse(player->title), TITLE_WIM);
    return intern_add(&round->federations, slice_of(code)) != INTERN_NONE;
}

static bool add_rounds_of(struct round_foreigners *rounds, const struct crosstable_row *row)
{
    int last_round = 0;

    for (size_t i = 0; i < row->result_count; i++) {
        const struct round_result *result = &row->results[i];

        if (result->round <= last_round || is_missed(result))
            continue;
        last_round = result->round;
        if (!add_foreigner(&rounds[result->round - 1], row->player))
            return false;
    }
    return true;
}

static bool count_foreigners(struct norm_event *event, const struct crosstable *crosstable)
{
    struct round_foreigners *rounds = calloc((size_t)crosstable->rounds, sizeof(*rounds));
    struct foreign_counts *least = &event->foreigners;
    bool has_memory = rounds != NULL;

    for (int who = 0; has_memory && who < crosstable->count; who++)
        if (is_counted_foreigner(&crosstable->rows[who], event->host))
            has_memory = add_rounds_of(rounds, &crosstable->rows[who]);
    *least = (struct foreign_counts){crosstable->count, crosstable->count, crosstable->count};
    for (int i = 0; rounds && i < crosstable->rounds; i++) {
        least->players = MIN(least->players, rounds[i].counts.players);
        least->title_holders = MIN(least->title_holders, rounds[i].counts.title_holders);
        least->federations = MIN(least->federations, (int)rounds[i].federations.count);
        intern_free(&rounds[i].federations);
    }
    free(rounds);
    return has_memory;
}

/* The games after --round show that there is at least one more. */
static int planned_rounds_of(const struct section *section)
{
    const struct crosstable *crosstable = section->crosstable;

    return MAX(crosstable->rounds + (section->later_games > 0), crosstable->planned_rounds);
}

static enum large_swiss_test large_swiss_test_of(const struct section *section, const char *host)
{
    const struct crosstable *crosstable = section->crosstable;

    if (crosstable->round_robin || !crosstable->rounds || !section->is_one_event ||
        (section->event && pairing_system_of(section->event)->eliminates))
        return LARGE_SWISS_NOT_A_SWISS;
    if (!*host)
        return LARGE_SWISS_HOST_UNKNOWN;
    return crosstable->rounds < planned_rounds_of(section) ? LARGE_SWISS_UNFINISHED
                                                           : LARGE_SWISS_COUNTED;
}

static int minutes_for_norm_moves(const struct control *control)
{
    int64_t total_ms = 0;

    for (int move = 1; move <= NORM_MOVES; move++) {
        bool opens;
        const struct period *period = control_period(control, move, &opens);

        total_ms += (opens ? period->time_ms : 0) + control_bonus_ms(control, move);
    }
    return (int)MAX(MIN(total_ms / MINUTE_MS, INT32_MAX), 1);
}

/* 0 unless the text is surely understood. Numbers without a unit may be seconds, minutes or hours.
 */
static int minutes_of_control(const char *text)
{
    struct control control;

    if (!control_parse_sure(slice_of(text), &control, NULL) || control.kind != CONTROL_PERIODS)
        return 0;

    int minutes = minutes_for_norm_moves(&control);
    return control.unitless && minutes < NORM_LEAST_MINUTES ? 0 : minutes;
}

bool norm_event_of_section(struct norm_event *out, const struct section *section,
                           const struct norm_options *options)
{
    const struct crosstable *crosstable = section->crosstable;
    const char *host = options->host;

    if (!host)
        host = section->event ? section->event->info[INFO_FEDERATION] : "";
    *out = (struct norm_event){
        .games_per_round = section->matches.games,
        .is_standard_chess = game_is_default(section->scoring.game),
        .has_fixed_pairings = crosstable->round_robin,
        .minutes = section->event ? minutes_of_control(section->event->info[INFO_CONTROL]) : 0,
        .rounds = planned_rounds_of(section),
        .championship = options->championship,
        .declares_exemption = options->waives_federations,
        .host = federation_is_code(host) ? host : "",
    };
    out->large_swiss = large_swiss_test_of(section, out->host);
    return out->large_swiss != LARGE_SWISS_COUNTED || count_foreigners(out, crosstable);
}

/* Only so many results are looked at, as of the player who seeks the norm. */
static bool is_unrated_and_scoreless(const struct crosstable *crosstable, int who)
{
    const struct crosstable_row *row = &crosstable->rows[who];

    for (size_t i = 0; !row->rating && i < MIN(row->result_count, (size_t)NORM_MAX_GAMES); i++) {
        const struct round_result *result = &row->results[i];

        if (!round_result_has_played_opponent(result) || !crosstable->rows[result->opponent].rating)
            continue;
        for (size_t game = 0; game < result->game_count; game++)
            if (entry_kind_half_points(
                    result->games[game].kinds[round_result_side_in(result, game)]))
                return false;
    }
    return !row->rating;
}

/* NORM_GAME_COUNTS if a game against the opponent can count. */
static enum norm_game_status status_of_opponent(const struct crosstable *crosstable, int opponent)
{
    if (opponent == NOBODY || crosstable->rows[opponent].player->stand_in)
        return NORM_GAME_OPPONENT_UNKNOWN;
    if (federation_kind_of(crosstable->rows[opponent].player->federation) == FEDERATION_NON)
        return NORM_GAME_OPPONENT_NON;
    if (crosstable->round_robin && is_unrated_and_scoreless(crosstable, opponent))
        return NORM_GAME_OPPONENT_SCORELESS;
    return NORM_GAME_COUNTS;
}

static struct norm_game game_of(const struct crosstable *crosstable,
                                const struct round_result *result, enum entry_kind kind)
{
    const struct player *opponent =
        result->opponent == NOBODY ? NULL : crosstable->rows[result->opponent].player;
    struct norm_game game = {opponent, result->round, entry_kind_half_points(kind),
                             status_of_opponent(crosstable, result->opponent)};
    /* A round robin's free round was never a game, however it is written. */
    bool is_rest_day = crosstable->round_robin && (!opponent || opponent->stand_in);

    game.is_in_field = game.status == NORM_GAME_COUNTS;
    if (kind == ENTRY_PENDING && !is_rest_day)
        game.status = NORM_GAME_PENDING;
    else if (kind == ENTRY_FORFEIT_WIN && !is_rest_day)
        game.status = NORM_GAME_FORFEIT_WIN;
    else if (kind == ENTRY_PAIRING_BYE && !is_rest_day)
        game.status = NORM_GAME_PAIRING_BYE;
    else if (!entry_kind_is_played(kind))
        game.status = NORM_GAME_UNPLAYED;
    return game;
}

/* A bye has no games, and takes one place. */
static size_t places_of(const struct round_result *result)
{
    return MAX(result->game_count, 1);
}

struct norm_report *norm_report_of_row(const struct crosstable *crosstable, int who,
                                       const struct norm_event *event)
{
    const struct crosstable_row *row = &crosstable->rows[who];
    size_t count = 0;

    for (size_t i = 0; i < row->result_count; i++)
        count += places_of(&row->results[i]);

    int room = (int)MIN(count, (size_t)NORM_MAX_GAMES);
    struct norm_report *report = norm_report_new(room);
    if (!report)
        return NULL;
    report->scheduled =
        (int)count + (event->rounds - crosstable->rounds) * MAX(event->games_per_round, 1);
    for (const struct round_result *result = row->results; report->game_count < room; result++) {
        for (size_t i = 0; i < places_of(result) && report->game_count < room; i++) {
            enum entry_kind kind = result->game_count
                                       ? result->games[i].kinds[round_result_side_in(result, i)]
                                       : result->kind;

            if (result->game_count && event_game_is_from_score(&result->games[i]))
                kind = ENTRY_PENDING;
            report->games[report->game_count++] = game_of(crosstable, result, kind);
        }
    }
    norm_check(report, row->player, event);
    return report;
}
