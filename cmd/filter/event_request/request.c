#include "cmd/filter/event_request/request.h"

#include <stdlib.h>
#include <unistd.h>

#include "cmd/filter/event_request/info_option.h"
#include "cmd/filter/event_request/request_parts.h"
#include "lib/base/array.h"
#include "lib/base/bye.h"
#include "lib/base/points.h"
#include "lib/pairing/systems.h"

MESSAGE(MSG_BAD_POINTS_OPTION,
        "--points takes WIN,DRAW,LOSS and perhaps BYE, none below 0, such as 3,1,0");
MESSAGE(MSG_POINTS_OPTION_OUT_OF_ORDER, "--points: {rule}");
MESSAGE(MSG_BAD_ACCELERATE_OPTION,
        "--accelerate takes PLAYERS:ROUNDS=POINTS, such as 1-40:1-2=1, not '{value}'");
MESSAGE(MSG_BAD_APART_OPTION,
        "--apart takes COLUMN[:LAST_ROUND], such as club:3, or none; not '{value}'");
MESSAGE(MSG_BAD_MATCH_POINTS_OPTION,
        "--match-points takes WIN,DRAW,LOSS, falling and none below 0, such as 2,1,0; or sum");
MESSAGE(MSG_BAD_STAGES_OPTION, "--stages: {cause}");
MESSAGE(MSG_BAD_TEAM_BYE_OPTION,
        "--team-bye takes the match points and the game points, such as 2,4");
MESSAGE(MSG_BAD_PAIR_OPTION, "--pair takes WHITE:BLACK or PLAYER:bye, not '{value}'");

static bool is_given_as(const char *option, const char *value)
{
    return slice_is(slice_of(option), value);
}

static void parse_header(struct parsed_request *parsed, const struct cli_list *values)
{
    struct header_setting *header =
        request_allocate(parsed, values->count * INFO_OPTION_MAX_SETTINGS, sizeof(*header));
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

static struct team_setup parse_teams(struct parsed_request *parsed,
                                     const struct pairing_options *own)
{
    struct team_setup teams = {own->boards != NUMBER_NOT_GIVEN, own->boards, own->colours};
    event_points values[2] = {0};

    if (own->primary)
        teams.primary = is_given_as(own->primary, "game") ? TEAM_SCORE_GAME : TEAM_SCORE_MATCH;
    if (own->team_bye) {
        if (points_parse_list(slice_of(own->team_bye), values, 2) != 2 || values[0] < 0 ||
            values[1] < 0)
            teams.unreadable = keep_message(parsed, MSG_BAD_TEAM_BYE_OPTION);
        teams.sets_bye = true;
        teams.bye_match = values[0];
        teams.bye_game = values[1];
    }
    return teams;
}

static struct match_setup parse_matches(struct parsed_request *parsed,
                                        const struct pairing_options *own)
{
    struct match_setup matches = {own->games != NUMBER_NOT_GIVEN, own->match_points != NULL,
                                  own->stages != NULL, own->games};
    struct message why;

    if (own->match_points && !match_points_parse(slice_of(own->match_points), &matches.points))
        matches.unreadable = keep_message(parsed, MSG_BAD_MATCH_POINTS_OPTION);
    if (own->stages && !stages_parse(slice_of(own->stages), &matches.stages, &why))
        matches.unreadable = keep_message(parsed, MSG_BAD_STAGES_OPTION, &why);
    return matches;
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
        .teams = parse_teams(parsed, own),
        .matches = parse_matches(parsed, own),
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

    struct slice *players = request_allocate(parsed, count, sizeof(*players));
    for (size_t i = 0; players && i < count; i++)
        slice_split(&text, ':', &players[i]);
    return (struct forbidden_setting){players, count};
}

/* A heading may have a colon of its own, but no digit after it. */
static bool parse_apart(struct slice text, struct apart_setting *out)
{
    size_t start = text.len;
    int first_round = 1;

    while (start && text.data[start - 1] != ':')
        start--;

    struct slice rounds = slice_trim(slice_drop(text, start));
    bool has_rounds = start && (!rounds.len || !ascii_is_letter(rounds.data[0]));

    *out = (struct apart_setting){slice_trim(has_rounds ? slice_take(text, start - 1) : text),
                                  EVENT_MAX_ROUNDS};
    if (slice_is_caseless(out->column, "none")) {
        out->column.len = 0;
        return !has_rounds;
    }
    if (has_rounds && !parse_range(rounds, EVENT_MAX_ROUNDS, &first_round, &out->last_round))
        return false;
    return out->column.len && (first_round == 1 || !slice_find(rounds, "-"));
}

static void parse_apart_rules(struct parsed_request *parsed, const struct cli_list *values)
{
    struct apart_setting *apart = request_allocate(parsed, values->count, sizeof(*apart));

    for (size_t i = 0; apart && i < values->count; i++)
        if (!parse_apart(slice_of(values->items[i]), &apart[i]))
            apart[i].unreadable = keep_message(parsed, MSG_BAD_APART_OPTION, values->items[i]);
    parsed->request.swiss.apart = apart;
    parsed->request.swiss.apart_count = values->count;
}

static void parse_swiss(struct parsed_request *parsed, const struct pairing_options *own)
{
    struct acceleration_setting *accelerations =
        request_allocate(parsed, own->accelerations.count, sizeof(*accelerations));
    struct forbidden_setting *forbidden =
        request_allocate(parsed, own->forbidden.count, sizeof(*forbidden));

    for (size_t i = 0; accelerations && i < own->accelerations.count; i++) {
        struct slice text = slice_of(own->accelerations.items[i]);

        if (!parse_acceleration(text, &accelerations[i].acceleration))
            accelerations[i].unreadable = keep_message(parsed, MSG_BAD_ACCELERATE_OPTION, text);
    }
    for (size_t i = 0; forbidden && i < own->forbidden.count; i++)
        forbidden[i] = parse_forbidden(parsed, slice_of(own->forbidden.items[i]));
    parsed->request.swiss = (struct swiss_setup){own->baku, accelerations, own->accelerations.count,
                                                 forbidden, own->forbidden.count};
    parse_apart_rules(parsed, &own->apart);
}

static void parse_manual_boards(struct parsed_request *parsed, const struct cli_list *values)
{
    struct manual_board *boards = request_allocate(parsed, values->count, sizeof(*boards));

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
        .section = own->section,
        .force = shared->force,
        .saves_in_place = own->save,
        .no_pairing = own->no_pair,
        .shown_round = own->round,
        .explain = own->explain,
        .lists_matches = own->teams,
        .order = is_given_as(own->order, "name") ? LIST_BY_NAME : LIST_BY_BOARD,
        /* At a terminal, a round that is only shown is easily taken for kept. */
        .notes_unsaved = isatty(STDERR_FILENO),
    };
    parse_setup(parsed, own, shared);
    request_parse_changes(parsed, own, &shared->files);
    parse_swiss(parsed, own);
    parse_manual_boards(parsed, &own->pairs);
    return !parsed->failed;
}
