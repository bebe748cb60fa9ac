#include "cmd/pairing/request.h"

#include <stdlib.h>
#include <unistd.h>

#include "cmd/pairing/info_option.h"
#include "lib/base/array.h"
#include "lib/base/bye.h"
#include "lib/base/points.h"
#include "lib/pairing/systems.h"

MESSAGE(MSG_BAD_POINTS_OPTION,
        "--points takes WIN,DRAW,LOSS and perhaps BYE, none below 0, such as 3,1,0");
MESSAGE(MSG_POINTS_OPTION_OUT_OF_ORDER, "--points: {rule}");
MESSAGE(MSG_BAD_ACCELERATE_OPTION,
        "--accelerate takes PLAYERS:ROUNDS=POINTS, such as 1-40:1-2=1, not '{value}'");
MESSAGE(MSG_BAD_RESULT_OPTION, "--result takes ROUND.BOARD=RESULT, such as 2.5=1-0, not '{value}'");
MESSAGE(MSG_BAD_RESULT_IN_OPTION,
        "--result: '{result}' is none of 1-0, 0-1, 1/2, +/-, -/+, -/- and *");
MESSAGE(MSG_MATCH_SCORE_IN_OPTION,
        "--result: '{result}' is the score of a match; a board takes the result of one game");
MESSAGE(MSG_BAD_ADJOURNED_OPTION, "--adjourned takes BOARD or ROUND.BOARD, not '{value}'");
MESSAGE(MSG_BAD_BYE_OPTION, "--bye takes PLAYER[:ROUND[:half|zero|full]], not '{value}'");
MESSAGE(MSG_BAD_PAIR_OPTION, "--pair takes WHITE:BLACK or PLAYER:bye, not '{value}'");

void request_free(struct parsed_request *parsed)
{
    for (size_t i = 0; i < parsed->block_count; i++)
        free(parsed->blocks[i]);
    free((void *)parsed->blocks);
}

/* Zeros that last as long as the request. NULL when out of memory. */
static void *allocate(struct parsed_request *parsed, size_t count, size_t size)
{
    void *block = NULL;

    if (ARRAY_RESERVE(parsed->blocks, parsed->block_capacity, parsed->block_count + 1))
        block = parsed->blocks[parsed->block_count++] = calloc(MAX(count, 1), size);
    parsed->failed |= !block;
    return block;
}

#define keep_message(parsed, ...) keep_message_view(parsed, MESSAGE_OF(__VA_ARGS__))

static const struct message *keep_message_view(struct parsed_request *parsed,
                                               struct message_view view)
{
    struct message *message = allocate(parsed, 1, sizeof(*message));

    message_set_view(message, view);
    return message;
}

static bool is_given_as(const char *option, const char *value)
{
    return slice_is(slice_of(option), value);
}

static void parse_header(struct parsed_request *parsed, const struct cli_list *values)
{
    struct header_setting *header =
        allocate(parsed, values->count * INFO_OPTION_MAX_SETTINGS, sizeof(*header));
    size_t count = 0;

    for (size_t i = 0; header && i < values->count; i++) {
        struct message why;
        size_t added = info_option_parse(slice_of(values->items[i]), &header[count], &why);

        if (added)
            count += added;
        else
            header[count++].unreadable = keep_message(parsed, &why);
    }
    parsed->request.setup.header = header;
    parsed->request.setup.header_count = count;
}

static struct points_setting parse_points(struct parsed_request *parsed, const char *text)
{
    event_points values[4] = {0};
    size_t count = points_parse_list(slice_of(text), values, ARRAY_LEN(values));

    if (count >= 3 && !points_are_in_order(values[0], values[1], values[2]))
        return (struct points_setting){
            .unreadable =
                keep_message(parsed, MSG_POINTS_OPTION_OUT_OF_ORDER, MSG_POINTS_OUT_OF_ORDER)};
    if (count < 3 || values[2] < 0 || values[3] < 0)
        return (struct points_setting){.unreadable = keep_message(parsed, MSG_BAD_POINTS_OPTION)};
    return (struct points_setting){true, values[0], values[1], values[2],
                                   values[count == 4 ? 3 : 0]};
}

static enum numbering parse_numbering(const char *choice)
{
    if (!choice)
        return NUMBERING_USUAL;
    if (is_given_as(choice, "list"))
        return NUMBERING_AS_LISTED;
    return is_given_as(choice, "lot") ? NUMBERING_BY_LOT : NUMBERING_BY_RATING;
}

static bool sets_points(const struct cli_list *settings)
{
    for (size_t i = 0; i < settings->count; i++)
        if (slice_starts(slice_trim(slice_of(settings->items[i])), "points"))
            return true;
    return false;
}

static void parse_setup(struct parsed_request *parsed, const struct pairing_options *own,
                        const struct options *shared)
{
    struct event_setup *setup = &parsed->request.setup;

    *setup = (struct event_setup){
        .tiebreaks = own->tiebreaks,
        .system = own->system ? pairing_system_named(own->system) : NULL,
        .sets_rounds = own->rounds != NUMBER_NOT_GIVEN,
        .rounds = own->rounds,
        .rules_name = shared->rules_name,
        .rules_set_points = sets_points(&shared->settings),
        .sets_seed = own->seed != NUMBER_NOT_GIVEN,
        .seed = (uint64_t)own->seed,
        .numbering = parse_numbering(own->numbers),
    };
    if (own->initial_colour)
        setup->initial_seat = is_given_as(own->initial_colour, "white") ? SEAT_WHITE : SEAT_BLACK;
    if (own->points)
        setup->points = parse_points(parsed, own->points);
    parse_header(parsed, &own->info);
}

/* "3" or "1-3". */
static bool parse_range(struct slice text, int max, int *first, int *last)
{
    struct slice from;
    int64_t low, high;

    if (!slice_split(&text, '-', &from) || !slice_to_int(from, 1, max, &low) ||
        !slice_to_int(text.data ? text : from, low, max, &high))
        return false;
    *first = (int)low;
    *last = (int)high;
    return true;
}

static bool parse_acceleration(struct slice text, struct acceleration *out)
{
    struct slice players = {0}, rounds = {0};

    slice_split(&text, ':', &players);
    slice_split(&text, '=', &rounds);
    return parse_range(players, INT16_MAX, &out->first_player, &out->last_player) &&
           parse_range(rounds, EVENT_MAX_ROUNDS, &out->first_round, &out->last_round) &&
           points_parse(text, &out->points) && out->points >= 0;
}

static struct forbidden_setting parse_forbidden(struct parsed_request *parsed, struct slice text)
{
    size_t count = 1;

    for (size_t i = 0; i < text.len; i++)
        count += text.data[i] == ':';

    struct slice *players = allocate(parsed, count, sizeof(*players));
    for (size_t i = 0; players && i < count; i++)
        slice_split(&text, ':', &players[i]);
    return (struct forbidden_setting){players, count};
}

static void parse_swiss(struct parsed_request *parsed, const struct pairing_options *own)
{
    struct acceleration_setting *accelerations =
        allocate(parsed, own->accelerations.count, sizeof(*accelerations));
    struct forbidden_setting *forbidden =
        allocate(parsed, own->forbidden.count, sizeof(*forbidden));

    for (size_t i = 0; accelerations && i < own->accelerations.count; i++) {
        struct slice text = slice_of(own->accelerations.items[i]);

        if (!parse_acceleration(text, &accelerations[i].acceleration))
            accelerations[i].unreadable = keep_message(parsed, MSG_BAD_ACCELERATE_OPTION, text);
    }
    for (size_t i = 0; forbidden && i < own->forbidden.count; i++)
        forbidden[i] = parse_forbidden(parsed, slice_of(own->forbidden.items[i]));
    parsed->request.swiss = (struct swiss_setup){own->baku, accelerations, own->accelerations.count,
                                                 forbidden, own->forbidden.count};
}

static bool parse_round(struct slice text, int min, struct event_change *change)
{
    int64_t round;

    if (!slice_to_int(text, min, INT16_MAX, &round))
        return false;
    change->names_round = true;
    change->round = (int)round;
    return true;
}

/* ROUND.BOARD, or only BOARD. */
static bool parse_board(struct slice text, struct event_change *change)
{
    struct slice round;
    int64_t board;

    if (slice_find(text, ".") &&
        !(slice_split(&text, '.', &round) && parse_round(round, 1, change)))
        return false;
    if (!slice_to_int(text, 1, INT16_MAX, &board))
        return false;
    change->board = (int)board;
    return true;
}

static void parse_result(struct parsed_request *parsed, struct slice text,
                         struct event_change *change)
{
    struct slice result = text, where = {0};

    slice_split(&result, '=', &where);
    if (!parse_board(slice_trim(where), change) || slice_trim(result).len == 0)
        change->unreadable = keep_message(parsed, MSG_BAD_RESULT_OPTION, text);
    else if (!result_parse(result, &change->outcome))
        change->unreadable = keep_message(parsed,
                                          result_is_match_score(result) ? MSG_MATCH_SCORE_IN_OPTION
                                                                        : MSG_BAD_RESULT_IN_OPTION,
                                          result);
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
    if (second.len && !parse_round(second, 0, change) &&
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
    case CHANGE_ADJOURN:
        if (!parse_board(text, &change))
            change.unreadable = keep_message(parsed, MSG_BAD_ADJOURNED_OPTION, text);
        break;
    case CHANGE_BYE:
        if (!parse_bye(text, &change))
            change.unreadable = keep_message(parsed, MSG_BAD_BYE_OPTION, text);
        break;
    case CHANGE_ADD_LIST:
        change.path = value;
        break;
    default:
        change.player = text;
    }
    return change;
}

static void parse_changes(struct parsed_request *parsed, const struct pairing_options *own,
                          const struct cli_list *files)
{
    const struct cli_list *const values[CHANGE_KIND_COUNT] = {
        [CHANGE_RESULT] = &own->results,
        [CHANGE_ADJOURN] = &own->adjournments,
        [CHANGE_ADVANCE] = &own->advances,
        [CHANGE_ADD_LIST] = &own->additions,
        [CHANGE_WITHDRAW] = &own->withdrawals,
        [CHANGE_REJOIN] = &own->returns,
        [CHANGE_BYE] = &own->byes,
    };
    size_t total = 0, count = 0;

    for (enum change_kind kind = 0; kind < CHANGE_KIND_COUNT; kind++)
        total += values[kind] ? values[kind]->count : 0;

    struct event_change *items = allocate(parsed, total, sizeof(*items));
    for (enum change_kind kind = 0; items && kind < CHANGE_KIND_COUNT; kind++)
        for (size_t i = 0; values[kind] && i < values[kind]->count; i++)
            items[count++] = parse_change(parsed, kind, values[kind]->items[i]);
    parsed->request.changes =
        (struct event_changes){own->unpair, files->items + 1, files->count - 1, items, count};
}

static void parse_manual_boards(struct parsed_request *parsed, const struct cli_list *values)
{
    struct manual_board *boards = allocate(parsed, values->count, sizeof(*boards));

    for (size_t i = 0; boards && i < values->count; i++) {
        struct manual_board *board = &boards[i];

        board->black = slice_of(values->items[i]);
        slice_split(&board->black, ':', &board->white);
        if (board->white.len == 0 || board->black.len == 0)
            board->unreadable = keep_message(parsed, MSG_BAD_PAIR_OPTION, values->items[i]);
        else
            board->is_bye =
                bye_word_of(board->black) != BYE_WORD_NONE || slice_is(board->black, "0");
    }
    parsed->request.boards = boards;
    parsed->request.board_count = values->count;
}

bool request_parse(struct parsed_request *parsed, const struct pairing_options *own,
                   const struct options *shared)
{
    parsed->request = (struct pair_request){
        .path = shared->files.items[0],
        .force = shared->force,
        .no_pairing = own->no_pair,
        .shown_round = own->round,
        .explain = own->explain,
        .order = is_given_as(own->order, "name") ? LIST_BY_NAME : LIST_BY_BOARD,
        /* At a terminal, a round that is only shown is easily taken for kept. */
        .notes_unsaved = isatty(STDERR_FILENO),
    };
    parse_setup(parsed, own, shared);
    parse_changes(parsed, own, &shared->files);
    parse_swiss(parsed, own);
    parse_manual_boards(parsed, &own->pairs);
    return !parsed->failed;
}
