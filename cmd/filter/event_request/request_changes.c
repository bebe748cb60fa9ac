/* Reads the options of `pairing` that change results, line-ups and who plays. */
#include "cmd/filter/event_request/request_parts.h"
#include "cmd/filter/event_request/result_words.h"
#include "lib/base/bye.h"

MESSAGE(MSG_BAD_RESULT_OPTION, "--result takes ROUND.BOARD=RESULT, such as 2.5=1-0, not '{value}'");
MESSAGE(MSG_BAD_RESULT_IN_OPTION,
        "--result: '{result}' is none of 1-0, 0-1, 1/2, +/-, -/+, -/- and *");
MESSAGE(MSG_BAD_ADJOURNED_OPTION, "--adjourned takes BOARD or ROUND.BOARD, not '{value}'");
MESSAGE(MSG_BAD_BYE_OPTION, "--bye takes PLAYER[:ROUND[:half|zero|full]], not '{value}'");
MESSAGE(MSG_BAD_SCORE_OPTION,
        "--score takes ROUND.MATCH=SCORE, such as 2.1=2.5-1.5 or 2.1=+/-, not '{value}'");
MESSAGE(MSG_BAD_LINEUP_OPTION,
        "--lineup takes TEAM[:ROUND]=A:B:C, with - for an empty board, not '{value}'");

static void parse_result(struct parsed_request *parsed, struct slice text,
                         struct event_change *change)
{
    struct slice result = text, where = {0};

    slice_split(&result, '=', &where);
    if (!result_words_board(slice_trim(where), change) || slice_trim(result).len == 0)
        change->unreadable = keep_message(parsed, MSG_BAD_RESULT_OPTION, text);
    else if (!result_words_result(result, change))
        change->unreadable = keep_message(parsed, MSG_BAD_RESULT_IN_OPTION, result);
}

static bool parse_score(struct slice text, struct event_change *change)
{
    struct slice where = {0};

    slice_split(&text, '=', &where);
    if (!result_words_board(slice_trim(where), change) || change->match ||
        slice_trim(text).len == 0)
        return false;
    change->match = change->board;
    return match_outcome_parse(text, &change->score);
}

/* Commas part the players only where nothing else does, since names have them too. */
static void parse_players(struct parsed_request *parsed, struct slice text,
                          struct event_change *change)
{
    char separator = *(slice_find(text, ":") ? ":" : slice_find(text, ";") ? ";" : ",");
    size_t count = 1;

    for (size_t i = 0; i < text.len; i++)
        count += text.data[i] == separator;

    struct slice *players = request_allocate(parsed, count, sizeof(*players));
    for (size_t i = 0; players && i < count; i++) {
        slice_split(&text, separator, &players[i]);
        players[i] = slice_trim(players[i]);
        if (bye_is_dashes(players[i]) || slice_is(players[i], "0"))
            players[i].len = 0;
    }
    change->lineup = players;
    change->lineup_count = count;
}

static bool parse_lineup(struct parsed_request *parsed, struct slice text,
                         struct event_change *change)
{
    struct slice team = {0};

    slice_split(&text, '=', &team);
    slice_split(&team, ':', &change->player);
    parse_players(parsed, text, change);
    return change->player.len && (!team.len || result_words_round(team, 1, change));
}

/* PLAYER, then a round, a share of the point, or both. */
static bool parse_bye(struct slice text, struct event_change *change)
{
    static const enum entry_kind kinds[] = {[BYE_SHARE_ZERO] = ENTRY_ZERO_BYE,
                                            [BYE_SHARE_HALF] = ENTRY_HALF_BYE,
                                            [BYE_SHARE_FULL] = ENTRY_FULL_BYE};
    enum bye_share share = BYE_SHARE_HALF;
    struct slice second = {0};

    slice_split(&text, ':', &change->player);
    slice_split(&text, ':', &second);
    if (second.len && !result_words_round(second, 0, change) &&
        (text.len || !bye_share_parse(second, &share)))
        return false;
    if (text.len && !bye_share_parse(text, &share))
        return false;
    change->bye = kinds[share];
    return true;
}

static struct event_change parse_change(struct parsed_request *parsed, enum change_kind kind,
                                        const char *value)
{
    struct event_change change = {kind};
    struct slice text = slice_of(value);

    switch (kind) {
    case CHANGE_RESULT:
        parse_result(parsed, text, &change);
        break;
    case CHANGE_SCORE:
        if (!parse_score(text, &change))
            change.unreadable = keep_message(parsed, MSG_BAD_SCORE_OPTION, text);
        break;
    case CHANGE_LINEUP:
        if (!slice_find(text, "="))
            change.path = value;
        else if (slice_ends(text, "=") || !parse_lineup(parsed, text, &change))
            change.unreadable = keep_message(parsed, MSG_BAD_LINEUP_OPTION, text);
        break;
    case CHANGE_ADJOURN:
        if (!result_words_board(text, &change))
            change.unreadable = keep_message(parsed, MSG_BAD_ADJOURNED_OPTION, text);
        break;
    case CHANGE_BYE:
        if (!parse_bye(text, &change))
            change.unreadable = keep_message(parsed, MSG_BAD_BYE_OPTION, text);
        break;
    case CHANGE_PLAY_OFF:
        parse_players(parsed, text, &change);
        break;
    case CHANGE_ADD_LIST:
        change.path = value;
        break;
    default:
        change.player = text;
    }
    return change;
}

void request_parse_changes(struct parsed_request *parsed, const struct pairing_options *own,
                           const struct cli_list *files)
{
    const struct cli_list *const values[CHANGE_KIND_COUNT] = {
        [CHANGE_LINEUP] = &own->lineups,
        [CHANGE_RESULT] = &own->results,
        [CHANGE_SCORE] = &own->scores,
        [CHANGE_ADJOURN] = &own->adjournments,
        [CHANGE_ADVANCE] = &own->advances,
        [CHANGE_ADD_LIST] = &own->additions,
        [CHANGE_WITHDRAW] = &own->withdrawals,
        [CHANGE_REJOIN] = &own->returns,
        [CHANGE_BYE] = &own->byes,
        [CHANGE_PLAY_OFF] = &own->play_offs,
    };
    size_t total = 0, count = 0;

    for (enum change_kind kind = 0; kind < CHANGE_KIND_COUNT; kind++)
        total += values[kind] ? values[kind]->count : 0;

    struct event_change *items = request_allocate(parsed, total, sizeof(*items));
    for (enum change_kind kind = 0; items && kind < CHANGE_KIND_COUNT; kind++)
        for (size_t i = 0; values[kind] && i < values[kind]->count; i++)
            items[count++] = parse_change(parsed, kind, values[kind]->items[i]);
    parsed->request.changes =
        (struct event_changes){own->unpair, files->items + 1, files->count - 1, items, count};
}
