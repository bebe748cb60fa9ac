/* Who plays, and the results: from files and from the arbiter's hand. */
#include "cmd/pairing/desk.h"
#include "lib/event/pairing/amend.h"
#include "lib/event/pairing/entrants.h"
#include "lib/event/pairing/next.h"

static bool enter(struct desk *desk, const char *path, const struct event_player *entrant)
{
    const struct event_player *known = entrants_find_same(desk->event, entrant);
    struct finding why;

    if (known) {
        legacy_run_say(desk->run, SEVERITY_NOTE, FINDING_EVENT_NOTE, path,
                       "%s is in the event already%s", event_label(desk->event, known->number).text,
                       known->withdrawn_from ? ", and has withdrawn; --rejoin takes that back"
                                             : "");
        return true;
    }

    int number = entrants_add(desk->event, entrant, &why);
    if (!number)
        return desk_refuse(desk, &why);
    for (size_t i = 0; i < desk->event->player_count; i++) {
        const struct event_player *other = &desk->event->players[i];

        if (other->number != number && player_names_compare(other->name, entrant->name) == 0)
            legacy_run_say(desk->run, SEVERITY_WARNING, FINDING_NAMESAKES, path,
                           "%s enters beside %s, as another player",
                           event_label(desk->event, number).text,
                           event_label(desk->event, other->number).text);
    }
    return number_list_add(&desk->inserted, number) || sink_out_of_memory(&desk->run->sink);
}

static bool add_players(struct desk *desk, const char *path)
{
    bool is_list;
    struct event *list = desk_read(desk->run, path, &is_list);
    bool ok = list != NULL;

    if (ok)
        entrants_number(list);
    for (size_t i = 0; ok && i < list->player_count; i++)
        ok = enter(desk, path, &list->players[i]);
    event_free(list);
    return ok;
}

static bool withdraw(struct desk *desk, const char *text)
{
    int number = desk_player(desk, slice_of(text));

    if (number)
        entrants_withdraw(desk->event, number);
    return number != 0;
}

static bool rejoin(struct desk *desk, const char *text)
{
    int number = desk_player(desk, slice_of(text));

    if (number)
        entrants_rejoin(desk->event, number);
    return number != 0;
}

static bool read_bye_kind(struct slice word, enum entry_kind *kind)
{
    if (slice_is_caseless(word, "half"))
        *kind = ENTRY_HALF_BYE;
    else if (slice_is_caseless(word, "zero"))
        *kind = ENTRY_ZERO_BYE;
    else if (slice_is_caseless(word, "full"))
        *kind = ENTRY_FULL_BYE;
    else
        return false;
    return true;
}

static bool book_bye(struct desk *desk, const char *text)
{
    struct slice rest = slice_of(text), name, second = {0};
    int64_t round = event_paired_rounds(desk->event) + 1;
    enum entry_kind kind = ENTRY_HALF_BYE;
    struct finding why;

    slice_split(&rest, ':', &name);
    slice_split(&rest, ':', &second);
    if ((second.len && !slice_to_int(second, 0, INT16_MAX, &round) &&
         (rest.len || !read_bye_kind(second, &kind))) ||
        (rest.len && !read_bye_kind(rest, &kind)))
        return legacy_run_usage_error(
            desk->run, "--bye takes PLAYER[:ROUND[:half|zero|full]], not '%s'", text);

    int number = desk_player(desk, name);
    return number && (entrants_book_bye(desk->event, number, (int)round, kind, &why) ||
                      desk_refuse(desk, &why));
}

struct board_address {
    int round, board;
};

/* ROUND.BOARD, or a board of the last round. */
static bool read_address(struct slice text, int last_round, struct board_address *out)
{
    int64_t round = last_round, board;
    struct slice first;

    if (slice_find(text, ".") &&
        (!slice_split(&text, '.', &first) || !slice_to_int(first, 1, INT16_MAX, &round)))
        return false;
    if (!slice_to_int(text, 1, INT16_MAX, &board))
        return false;
    *out = (struct board_address){(int)round, (int)board};
    return true;
}

static bool enter_result(struct desk *desk, const char *text, int last_round)
{
    struct slice rest = slice_of(text), where = {0};
    struct board_address at;
    struct outcome outcome;
    struct finding why;

    slice_split(&rest, '=', &where);
    if (!read_address(slice_trim(where), last_round, &at) || slice_trim(rest).len == 0)
        return legacy_run_usage_error(
            desk->run, "--result takes ROUND.BOARD=RESULT, such as 2.5=1-0, not '%s'", text);
    if (!result_parse(rest, &outcome))
        return legacy_run_usage_error(
            desk->run, "--result: '%.*s' is none of 1-0, 0-1, 1/2, +/-, -/+, -/- and *",
            SLICE_ARG(rest));
    return amend_result(desk->event, at.round, at.board, outcome, &why) || desk_refuse(desk, &why);
}

static bool adjourn(struct desk *desk, const char *text)
{
    struct board_address at;
    struct finding why;

    if (!read_address(slice_of(text), event_paired_rounds(desk->event), &at))
        return legacy_run_usage_error(desk->run, "--adjourned takes BOARD or ROUND.BOARD, not '%s'",
                                      text);
    return amend_adjourn(desk->event, at.round, at.board, &why) || desk_refuse(desk, &why);
}

static bool advance(struct desk *desk, const char *text)
{
    int number = desk_player(desk, slice_of(text));
    struct finding why;

    return number && (amend_advance(desk->event, number, &why) || desk_refuse(desk, &why));
}

static bool for_each(struct desk *desk, const struct cli_list *values,
                     bool (*change)(struct desk *desk, const char *value))
{
    for (size_t i = 0; i < values->count; i++)
        if (!change(desk, values->items[i]))
            return false;
    return true;
}

/* Games that bring their own round cannot tell who had its bye. */
static void warn_of_missing(struct desk *desk, int first_round, int last_round)
{
    const struct event *event = desk->event;

    for (int round = first_round; round <= last_round && event_is_swiss(event); round++)
        for (size_t i = 0; i < event->player_count; i++)
            if (event_expects(&event->players[i], round))
                legacy_run_say(
                    desk->run, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, desk->path,
                    "%s has no game in round %d, and counts as absent; --bye can say otherwise",
                    event_label(event, event->players[i].number).text, round);
}

static bool unpair(struct desk *desk)
{
    const struct event *event = desk->event;
    int round = event_paired_rounds(event);
    struct finding why;

    if (!amend_unpair(desk->event, desk->request->force, &why))
        return desk_refuse(desk, &why);
    for (size_t i = 0; i < event->player_count; i++) {
        const struct event_player *player = &event->players[i];

        if (event_entry(player, round).kind == ENTRY_ZERO_BYE && !player->withdrawn_from)
            legacy_run_say(desk->run, SEVERITY_NOTE, FINDING_EVENT_NOTE, desk->path,
                           "%s is still down as absent from round %d; --rejoin changes that",
                           event_label(event, player->number).text, round);
    }
    return true;
}

static bool has_ranks(const struct event *event)
{
    for (size_t i = 0; i < event->player_count; i++)
        if (event->players[i].rank)
            return true;
    return false;
}

/*
 * A round robin's games may be played in any order. So its whole table is there while the results
 * are taken, and the rounds at its end that get none are then taken out again.
 */
static bool take_results(struct desk *desk, const char *const *game_files, size_t game_count)
{
    const struct pairing_request *request = desk->request;
    struct event *event = desk->event;
    int paired = event_paired_rounds(event), last = paired;

    if (game_count == 0 && request->results.count == 0)
        return true;
    while (event_is_round_robin(event) && pairing_next(event, NULL, 0, NULL))
        last++;
    if (game_count && !intake_games(desk->run, &request->intake, game_files, game_count, event))
        return false;
    for (size_t i = 0; i < request->results.count; i++)
        if (!enter_result(desk, request->results.items[i],
                          last > paired ? paired : event_paired_rounds(event)))
            return false;
    for (; last > paired && !amend_has_results(event, last); last--)
        amend_clear_round(event, last);
    return !has_ranks(event) || entrants_rank(event) || sink_out_of_memory(&desk->run->sink);
}

/* Results come before late entries, because sheets name players by their present numbers. */
bool desk_make_changes(struct desk *desk, const char *const *game_files, size_t game_count)
{
    const struct pairing_request *request = desk->request;

    if (request->unpair && !unpair(desk))
        return false;

    int paired = event_paired_rounds(desk->event);
    bool ok = take_results(desk, game_files, game_count) &&
              for_each(desk, &request->adjournments, adjourn) &&
              for_each(desk, &request->advances, advance) &&
              for_each(desk, &request->additions, add_players) &&
              for_each(desk, &request->withdrawals, withdraw) &&
              for_each(desk, &request->returns, rejoin) && for_each(desk, &request->byes, book_bye);
    if (ok)
        warn_of_missing(desk, paired + 1, event_paired_rounds(desk->event));
    return ok;
}
