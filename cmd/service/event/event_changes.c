/* Who plays, and the results: from files and from the arbiter's hand. */
#include "cmd/service/event/event_edit.h"
#include "lib/base/bye.h"
#include "lib/event_edit/amend.h"
#include "lib/event_edit/entrants.h"
#include "lib/pairing/pairing.h"

static bool enter(struct event_edit *edit, const char *path, const struct player *entrant)
{
    const struct player *known = entrants_find_same(edit->event, entrant);
    struct finding why;

    if (known) {
        legacy_run_say(edit->run, SEVERITY_NOTE, FINDING_EVENT_NOTE, path,
                       "%s is in the event already%s", event_label(edit->event, known->number).text,
                       known->withdrawn_from ? ", and has withdrawn; --rejoin takes that back"
                                             : "");
        return true;
    }

    int number = entrants_add(edit->event, entrant, &why);
    if (!number)
        return event_edit_refuse(edit, &why);
    for (size_t i = 0; i < edit->event->player_count; i++) {
        const struct player *other = &edit->event->players[i];

        if (other->number != number && player_names_compare(other->name, entrant->name) == 0)
            legacy_run_say(edit->run, SEVERITY_WARNING, FINDING_NAMESAKES, path,
                           "%s enters beside %s, as another player",
                           event_label(edit->event, number).text,
                           event_label(edit->event, other->number).text);
    }
    return number_list_add(&edit->inserted, number) || sink_out_of_memory(&edit->run->sink);
}

static bool add_players(struct event_edit *edit, const char *path)
{
    bool is_list;
    struct event *list = event_edit_load(edit->run, path, &is_list);
    bool ok = list != NULL;

    if (ok)
        entrants_number(list);
    for (size_t i = 0; ok && i < list->player_count; i++)
        ok = enter(edit, path, &list->players[i]);
    event_free(list);
    return ok;
}

static bool withdraw(struct event_edit *edit, const char *text)
{
    int number = event_edit_find_player(edit, slice_of(text));

    if (number)
        entrants_withdraw(edit->event, number);
    return number != 0;
}

static bool rejoin(struct event_edit *edit, const char *text)
{
    int number = event_edit_find_player(edit, slice_of(text));

    if (number)
        entrants_rejoin(edit->event, number);
    return number != 0;
}

static bool read_bye_kind(struct slice word, enum entry_kind *kind)
{
    static const enum entry_kind kinds[] = {[BYE_SHARE_ZERO] = ENTRY_ZERO_BYE,
                                            [BYE_SHARE_HALF] = ENTRY_HALF_BYE,
                                            [BYE_SHARE_FULL] = ENTRY_FULL_BYE};
    enum bye_share share;

    if (!bye_share_parse(word, &share))
        return false;
    *kind = kinds[share];
    return true;
}

static bool book_bye(struct event_edit *edit, const char *text)
{
    struct slice rest = slice_of(text), name, second = {0};
    int64_t round = event_paired_rounds(edit->event) + 1;
    enum entry_kind kind = ENTRY_HALF_BYE;
    struct finding why;

    slice_split(&rest, ':', &name);
    slice_split(&rest, ':', &second);
    if ((second.len && !slice_to_int(second, 0, INT16_MAX, &round) &&
         (rest.len || !read_bye_kind(second, &kind))) ||
        (rest.len && !read_bye_kind(rest, &kind)))
        return legacy_run_usage_error(
            edit->run, "--bye takes PLAYER[:ROUND[:half|zero|full]], not '%s'", text);

    int number = event_edit_find_player(edit, name);
    return number && (entrants_book_bye(edit->event, number, (int)round, kind, &why) ||
                      event_edit_refuse(edit, &why));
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

static bool enter_result(struct event_edit *edit, const char *text, int last_round)
{
    struct slice rest = slice_of(text), where = {0};
    struct board_address at;
    struct outcome outcome;
    struct finding why;

    slice_split(&rest, '=', &where);
    if (!read_address(slice_trim(where), last_round, &at) || slice_trim(rest).len == 0)
        return legacy_run_usage_error(
            edit->run, "--result takes ROUND.BOARD=RESULT, such as 2.5=1-0, not '%s'", text);
    if (!result_parse(rest, &outcome))
        return legacy_run_usage_error(
            edit->run, "--result: '%.*s' is none of 1-0, 0-1, 1/2, +/-, -/+, -/- and *",
            SLICE_ARG(rest));
    return amend_result(edit->event, at.round, at.board, outcome, &why) ||
           event_edit_refuse(edit, &why);
}

static bool adjourn(struct event_edit *edit, const char *text)
{
    struct board_address at;
    struct finding why;

    if (!read_address(slice_of(text), event_paired_rounds(edit->event), &at))
        return legacy_run_usage_error(edit->run, "--adjourned takes BOARD or ROUND.BOARD, not '%s'",
                                      text);
    return amend_adjourn(edit->event, at.round, at.board, &why) || event_edit_refuse(edit, &why);
}

static bool advance(struct event_edit *edit, const char *text)
{
    int number = event_edit_find_player(edit, slice_of(text));
    struct finding why;

    return number && (amend_advance(edit->event, number, &why) || event_edit_refuse(edit, &why));
}

static bool for_each(struct event_edit *edit, const struct cli_list *values,
                     bool (*change)(struct event_edit *edit, const char *value))
{
    for (size_t i = 0; i < values->count; i++)
        if (!change(edit, values->items[i]))
            return false;
    return true;
}

/* Games that bring their own round cannot tell who had its bye. */
static void warn_of_missing(struct event_edit *edit, int first_round, int last_round)
{
    const struct event *event = edit->event;

    for (int round = first_round; round <= last_round && pairing_system_of(event)->open_field;
         round++)
        for (size_t i = 0; i < event->player_count; i++)
            if (event_expects(event, &event->players[i], round))
                legacy_run_say(
                    edit->run, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, edit->path,
                    "%s has no game in round %d, and counts as absent; --bye can say otherwise",
                    event_label(event, event->players[i].number).text, round);
}

static bool unpair(struct event_edit *edit)
{
    const struct event *event = edit->event;
    int round = event_paired_rounds(event);
    struct finding why;

    if (!amend_unpair(edit->event, edit->request->force, &why))
        return event_edit_refuse(edit, &why);
    for (size_t i = 0; i < event->player_count; i++) {
        const struct player *player = &event->players[i];

        if (event_entry(event, player->number, round).kind == ENTRY_ZERO_BYE &&
            !player->withdrawn_from)
            legacy_run_say(edit->run, SEVERITY_NOTE, FINDING_EVENT_NOTE, edit->path,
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
static bool take_results(struct event_edit *edit, const char *const *game_files, size_t game_count)
{
    const struct pairing_request *request = edit->request;
    struct event *event = edit->event;
    int paired = event_paired_rounds(event), last = paired;

    if (game_count == 0 && request->results.count == 0)
        return true;
    while (!pairing_system_of(event)->needs_results && pairing_next(event, NULL, 0, NULL))
        last++;
    if (game_count &&
        !event_inputs_games(edit->run, &request->inputs, game_files, game_count, event))
        return false;
    for (size_t i = 0; i < request->results.count; i++)
        if (!enter_result(edit, request->results.items[i],
                          last > paired ? paired : event_paired_rounds(event)))
            return false;
    for (; last > paired && !amend_has_results(event, last); last--)
        amend_clear_round(event, last);
    return !has_ranks(event) || entrants_rank(event) || sink_out_of_memory(&edit->run->sink);
}

/* Results come before late entries, because sheets name players by their present numbers. */
bool event_edit_make_changes(struct event_edit *edit, const char *const *game_files,
                             size_t game_count)
{
    const struct pairing_request *request = edit->request;

    if (request->unpair && !unpair(edit))
        return false;

    int paired = event_paired_rounds(edit->event);
    bool ok = take_results(edit, game_files, game_count) &&
              for_each(edit, &request->adjournments, adjourn) &&
              for_each(edit, &request->advances, advance) &&
              for_each(edit, &request->additions, add_players) &&
              for_each(edit, &request->withdrawals, withdraw) &&
              for_each(edit, &request->returns, rejoin) && for_each(edit, &request->byes, book_bye);
    if (ok)
        warn_of_missing(edit, paired + 1, event_paired_rounds(edit->event));
    return ok;
}
