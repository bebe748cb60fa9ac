#include "lib/event/reported/event_fit.h"

#include "lib/base/array.h"

MESSAGE(MSG_FIT_LEFT_OUT, "{white} – {black} is left out: {cause}; --any-event takes it anyway");
MESSAGE(MSG_FIT_OTHER_KIND, "it is a game of {game}, and the event is one of {own}");
MESSAGE(MSG_FIT_OTHER_YEAR, "it is a game of {year}, and the event is of {own}");
MESSAGE(MSG_FIT_OTHER_EVENT, "it is a game of '{event}', and the event is '{own}'");
MESSAGE(MSG_FIT_TAKEN, "the games of '{event}' are taken for games of '{own}'");

enum {
    /* Games are played early or postponed, also across New Year. */
    SPARE_DAYS = 120,
    SPARE_DAYS_UNDER_OTHER_NAME = 7,
    /* How long an event may last that does not give its end. */
    SEASON_DAYS = 330,
    FIRST_YEAR = 1800,
    LAST_YEAR = 2200,
    STEM_BYTES = 4,
    MAX_NAME_BYTES = 200,
};

/* What is compared of an event. */
struct event_identity {
    const char *name;
    const struct game *kind;
    struct date start, end;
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

/* What servers and programs call every game. */
static bool is_stock_name(struct slice name)
{
    static const char *const starts[] = {"rated ",    "casual ",     "live chess", "let's play",
                                         "online ",   "daily chess", "fics ",      "icc ",
                                         "computer ", "chess game",  "import",     "unknown"};

    for (size_t i = 0; i < ARRAY_LEN(starts); i++)
        if (slice_is_caseless(slice_take(name, strlen(starts[i])), starts[i]))
            return true;
    return false;
}

static bool is_latin(struct slice folded)
{
    for (size_t i = 0; i < folded.len; i++)
        if (ascii_is_letter(folded.data[i]))
            return true;
    return false;
}

/* Whether a word of one begins as a word of the other does: "Spring Op." and "Spring Open". */
static bool share_a_word(struct slice a, struct slice b)
{
    struct slice word, other;

    while (slice_word(&a, &word)) {
        for (struct slice rest = b; !ascii_is_digit(word.data[0]) && slice_word(&rest, &other);) {
            size_t len = MIN(MIN(word.len, other.len), (size_t)STEM_BYTES);

            if (len > 1 && memcmp(word.data, other.data, len) == 0)
                return true;
        }
    }
    return false;
}

/* False too where the names cannot be compared, as in two alphabets. */
static bool names_differ(const char *own, const char *named)
{
    struct buffer a = {0}, b = {0};

    if (name_is_unknown(slice_of(own)) || !*named || is_stock_name(slice_of(named)))
        return false;
    name_add_folded(&a, slice_take(slice_of(own), MAX_NAME_BYTES));
    name_add_folded(&b, slice_take(slice_of(named), MAX_NAME_BYTES));

    bool differ = !a.failed && !b.failed && !slice_equal(buffer_slice(&a), buffer_slice(&b)) &&
                  is_latin(buffer_slice(&a)) == is_latin(buffer_slice(&b)) &&
                  !share_a_word(buffer_slice(&a), buffer_slice(&b));
    buffer_free(&a);
    buffer_free(&b);
    return differ;
}

/* The year that ends a name such as "Spring Open 2019", or 0. A season, "2025/2026", is none. */
static int year_in_name(const char *name)
{
    const char *space = strrchr(name, ' ');
    int64_t year;

    return space && slice_to_int(slice_of(space + 1), FIRST_YEAR, LAST_YEAR, &year) ? (int)year : 0;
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

/* How many days, at the least, lie between the date and the event. 0 if either is not known. */
static int64_t days_outside(const struct event_identity *event, struct date date)
{
    if (!date.year || (!event->start.year && !event->end.year))
        return 0;

    int64_t first =
        event->start.year ? earliest_day(event->start) : earliest_day(event->end) - SEASON_DAYS;
    int64_t last =
        event->end.year ? latest_day(event->end) : latest_day(event->start) + SEASON_DAYS;
    return MAX(MAX(first - latest_day(date), earliest_day(date) - last), 0);
}

static bool is_other_year(const struct event_identity *event, const struct reported_game *game)
{
    struct date date = reported_game_date(game);
    int own = year_in_name(event->name), named = year_in_name(game->event);

    if (own && named)
        return own != named || days_outside(event, date) > SEASON_DAYS;
    if (!event->start.year && !event->end.year)
        return own && date.year && (date.year > own + 1 || date.year < own - 1);
    if (!date.year)
        date.year = named;
    if (date.year == event->start.year || date.year == event->end.year)
        return false;
    /* Without an end, the season's length is spare enough. */
    return days_outside(event, date) >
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
        game->names_other_event = names_differ(event->name, game->event);
    else if (own_year && game->year && game->year != own_year)
        drop(reported, game, MESSAGE_OF(MSG_FIT_OTHER_YEAR, (int)game->year, own_year), sink);
    else if (*game->event && strcmp(game->event, event->name) != 0)
        drop(reported, game, MESSAGE_OF(MSG_FIT_OTHER_EVENT, game->event, event->name), sink);
    else
        drop(reported, game,
             MESSAGE_OF(MSG_FIT_OTHER_YEAR, (int)game->year, year_in_name(event->name)), sink);
}

/* `has_named_games`: other games do give the event's name. */
static bool is_other_event(const struct event_identity *event, const struct reported_game *game,
                           bool has_named_games)
{
    if (game->year && (event->start.year || event->end.year))
        return days_outside(event, reported_game_date(game)) > SPARE_DAYS_UNDER_OTHER_NAME;
    return has_named_games;
}

void event_fit_drop_others(const struct event *event, const struct game *kind,
                           struct reported_games *reported, const struct sink *sink)
{
    struct event_identity own = {event->info[INFO_NAME], kind};
    const char *last_taken = NULL;
    bool has_named_games = false;

    date_parse(slice_of(event->info[INFO_START]), &own.start);
    date_parse(slice_of(event->info[INFO_END]), &own.end);
    for (size_t i = 0; i < reported->game_count; i++) {
        struct reported_game *game = &reported->games[i];

        check_kind_and_year(&own, reported, game, sink);
        has_named_games |= !game->dropped && strcmp(game->event, own.name) == 0;
    }
    for (size_t i = 0; i < reported->game_count; i++) {
        struct reported_game *game = &reported->games[i];

        if (!game->names_other_event)
            continue;
        if (is_other_event(&own, game, has_named_games)) {
            drop(reported, game, MESSAGE_OF(MSG_FIT_OTHER_EVENT, game->event, own.name), sink);
        } else if (game->event != last_taken) {
            sink_report(sink, SEVERITY_WARNING, FINDING_OTHER_EVENT, origin_place(game->origin),
                        MSG_FIT_TAKEN, game->event, own.name);
            last_taken = game->event;
        }
    }
}
