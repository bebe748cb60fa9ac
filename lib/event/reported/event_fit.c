#include "lib/event/reported/event_fit.h"

#include "lib/base/array.h"
#include "lib/event/reported/event_names.h"

MESSAGE(MSG_FIT_LEFT_OUT, "{white} – {black} is left out: {cause}; --any-event takes it anyway");
MESSAGE(MSG_FIT_OTHER_KIND, "it is a game of {game}, and the event is one of {own}");
MESSAGE(MSG_FIT_OTHER_YEAR, "it is a game of {year}, and the event is of {own}");
MESSAGE(MSG_FIT_OTHER_EVENT, "it is a game of '{event}', and the event is '{own}'");
MESSAGE(MSG_FIT_UNKNOWN_KIND, "it is a game that we do not know, and the event is one of {own}");
MESSAGE(MSG_FIT_OTHER_DATE, "{white} – {black} is taken, though it is dated {days} days or more "
                            "before or after the event");
MESSAGE(MSG_FIT_TAKEN, "the games of '{event}' are taken for games of '{own}'");

enum {
    /* Games are played early or postponed, also across New Year. */
    SPARE_DAYS = 120,
    SPARE_DAYS_UNDER_OTHER_NAME = 7,
    /* How long an event may last that does not give its end. */
    SEASON_DAYS = 330,
    LONGEST_ROUND_DAYS = 31,
};

/* What is compared of an event. */
struct event_identity {
    const char *name;
    const struct game *kind;
    struct date start, end;
    int paired_rounds;
    /* Of the games that are given to it. */
    bool has_games_with_its_name, has_games_of_its_kind;
};

/* Moves alone do not tell Russian draughts from Brazilian, nor chess from its variants. */
static bool is_other_kind(const struct game *own, const struct game *kind,
                          const struct reported_game *game)
{
    if (game->kind < KIND_EVIDENCE_GUESSED || kind == own)
        return false;
    if (game->kind == KIND_EVIDENCE_NAMED || game_is_default(own) || kind->family != own->family)
        return true;
    return !game->unsound && kind->board_size != own->board_size;
}

static int64_t earliest_day(struct date date)
{
    return date_days_since_1970((struct date){date.year, MAX(date.month, 1), MAX(date.day, 1)});
}

static int64_t latest_day(struct date date)
{
    if (!date.month)
        return earliest_day(date) + 365;
    return earliest_day(date) + (date.day ? 0 : 30);
}

/*
 * How many days, at the least, lie between the date and the event. 0 if either is not known.
 * An event that does not give its end is taken to last `length_days`.
 */
static int64_t days_outside(const struct event_identity *event, struct date date, int length_days)
{
    if (!date.year || (!event->start.year && !event->end.year))
        return 0;

    int64_t first =
        event->start.year ? earliest_day(event->start) : earliest_day(event->end) - SEASON_DAYS;
    int64_t last =
        event->end.year ? latest_day(event->end) : latest_day(event->start) + length_days;
    return MAX(MAX(first - latest_day(date), earliest_day(date) - last), 0);
}

static bool is_other_year(const struct event_identity *event, const struct reported_game *game)
{
    struct date date = reported_game_date(game);
    int own = event_name_year(event->name), named = event_name_year(game->event);

    if (own && named)
        return own != named || days_outside(event, date, SEASON_DAYS) > SEASON_DAYS;
    if (!event->start.year && !event->end.year)
        return own && date.year && (date.year > own + 1 || date.year < own - 1);
    if (!date.year)
        date.year = named;
    if (date.year == event->start.year || date.year == event->end.year)
        return false;
    /* Without an end, the season's length is spare enough. */
    return days_outside(event, date, SEASON_DAYS) >
           (!event->end.year && date.year > event->start.year ? 0 : SPARE_DAYS);
}

static void drop(struct reported_games *reported, struct reported_game *game,
                 struct message_view cause, const struct sink *sink)
{
    sink_report(sink, SEVERITY_WARNING, FINDING_OTHER_EVENT, origin_place(game->origin),
                MSG_FIT_LEFT_OUT, reported_games_player_argument(reported, game, WHITE),
                reported_games_player_argument(reported, game, BLACK), cause);
    reported_games_drop(reported, game, DROPPED_OTHER_EVENT);
}

static void check_kind_and_year(const struct event_identity *event, struct reported_games *reported,
                                struct reported_game *game, const struct sink *sink)
{
    const struct game *kind = reported->scorings[game->scoring].game;
    int own_year = event->start.year ? event->start.year : event->end.year;

    if (is_other_kind(event->kind, kind, game))
        drop(reported, game, MESSAGE_OF(MSG_FIT_OTHER_KIND, kind->title, event->kind->title), sink);
    else if (!is_other_year(event, game))
        return;
    else if (own_year && game->year && game->year != own_year)
        drop(reported, game, MESSAGE_OF(MSG_FIT_OTHER_YEAR, (int)game->year, own_year), sink);
    else if (*game->event && strcmp(game->event, event->name) != 0)
        drop(reported, game, MESSAGE_OF(MSG_FIT_OTHER_EVENT, game->event, event->name), sink);
    else
        drop(reported, game,
             MESSAGE_OF(MSG_FIT_OTHER_YEAR, (int)game->year, event_name_year(event->name)), sink);
}

/* For a game that gives another name than the event's. */
static bool is_other_event(const struct event_identity *event, const struct reported_game *game)
{
    int rounds = MAX(event->paired_rounds, MIN(game->round, EVENT_MAX_ROUNDS));
    int length_days = MIN(MAX(rounds, 1) * LONGEST_ROUND_DAYS, (int)SEASON_DAYS);

    if (game->year && (event->start.year || event->end.year))
        return days_outside(event, reported_game_date(game), length_days) >
               SPARE_DAYS_UNDER_OTHER_NAME;
    return game->names_other_event && event->has_games_with_its_name;
}

static void warn_of_date(const struct event_identity *event, const struct reported_games *reported,
                         const struct reported_game *game, const struct sink *sink)
{
    struct date date = reported_game_date(game);

    if (!date.year && !event_name_year(event->name))
        date.year = event_name_year(game->event);

    int64_t days = days_outside(event, date, SEASON_DAYS);
    if (days > LONGEST_ROUND_DAYS)
        sink_report(sink, SEVERITY_WARNING, FINDING_OTHER_EVENT, origin_place(game->origin),
                    MSG_FIT_OTHER_DATE, reported_games_player_argument(reported, game, WHITE),
                    reported_games_player_argument(reported, game, BLACK), days);
}

static void check_name(const struct event_identity *event, struct reported_games *reported,
                       struct reported_game *game, const struct sink *sink)
{
    enum event_naming naming = event_naming_of(event->name, game->event);

    game->names_other_event = naming == EVENT_NAMED_UNLIKE;
    if (naming < EVENT_NAMED_STOCK)
        warn_of_date(event, reported, game, sink);
    else if (is_other_event(event, game))
        drop(reported, game, MESSAGE_OF(MSG_FIT_OTHER_EVENT, game->event, event->name), sink);
}

/* An event cannot name such a game as its own, so only its other games and its name tell. */
static bool is_other_unknown_kind(const struct event_identity *event,
                                  const struct reported_game *game)
{
    if (game->source == REPORT_SHEET || game->kind != KIND_EVIDENCE_NONE || !game->unsound)
        return false;
    return event->has_games_of_its_kind ||
           event_naming_of(event->name, game->event) == EVENT_NAMED_UNLIKE;
}

void event_fit_drop_others(const struct event *event, const struct game *kind,
                           struct reported_games *reported, const struct sink *sink)
{
    struct event_identity own = {
        .name = event->info[INFO_NAME], .kind = kind, .paired_rounds = event_paired_rounds(event)};
    const char *last_taken = NULL;

    date_parse(slice_of(event->info[INFO_START]), &own.start);
    date_parse(slice_of(event->info[INFO_END]), &own.end);
    for (size_t i = 0; i < reported->game_count; i++) {
        struct reported_game *game = &reported->games[i];

        check_kind_and_year(&own, reported, game, sink);
        own.has_games_with_its_name |= !game->dropped && strcmp(game->event, own.name) == 0;
        own.has_games_of_its_kind |= !game->dropped && game->kind >= KIND_EVIDENCE_GUESSED;
    }
    for (size_t i = 0; i < reported->game_count; i++) {
        struct reported_game *game = &reported->games[i];

        if (game->dropped)
            continue;
        if (is_other_unknown_kind(&own, game))
            drop(reported, game, MESSAGE_OF(MSG_FIT_UNKNOWN_KIND, kind->title), sink);
        else
            check_name(&own, reported, game, sink);
        if (!game->dropped && game->names_other_event && game->event != last_taken) {
            sink_report(sink, SEVERITY_WARNING, FINDING_OTHER_EVENT, origin_place(game->origin),
                        MSG_FIT_TAKEN, game->event, own.name);
            last_taken = game->event;
        }
    }
}
