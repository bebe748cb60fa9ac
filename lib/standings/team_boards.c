#include "lib/standings/team_boards.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/event/team_matches.h"
#include "lib/pairing/team_results.h"

void team_boards_free(struct team_boards *list)
{
    free(list->teams);
    free(list->boards);
    intern_free(&list->known);
}

static int add_team(struct team_boards *list, const char *name, int number)
{
    if (!ARRAY_RESERVE(list->teams, list->team_capacity, list->team_count + 1)) {
        list->failed = true;
        return NOBODY;
    }
    list->teams[list->team_count] = (struct team_name){name, number};
    return (int)list->team_count++;
}

/* The index of the team that goes by `name`, in whatever case, accents and spacing. */
static int team_named(struct team_boards *list, const char *name)
{
    if (name_is_unknown(slice_of(name)) || list->failed)
        return NOBODY;

    uint64_t key = name_keys(slice_of(name)).of[NAME_LETTERS];
    int team = intern_add(&list->known, (struct slice){(const char *)&key, sizeof(key)});
    list->failed |= team == INTERN_NONE;
    return (size_t)team == list->team_count ? add_team(list, name, 0) : team;
}

static void add_board(struct team_boards *list, struct team_board board)
{
    if (board.team == NOBODY || board.team == board.result.opponent)
        return;
    if (!ARRAY_RESERVE(list->boards, list->board_capacity, list->board_count + 1)) {
        list->failed = true;
        return;
    }
    board.order = (uint32_t)list->board_count;
    list->boards[list->board_count++] = board;
}

static struct team_board board_of(int team, int opponent, struct round_result result)
{
    result.opponent = opponent;
    return (struct team_board){.result = result, .team = team};
}

struct crosstable *team_boards_crosstable(const struct team_boards *list, int board_count)
{
    struct crosstable *crosstable = list->failed ? NULL : crosstable_new((int)list->team_count);

    for (int i = 0; crosstable && i < crosstable->count; i++) {
        struct crosstable_row *team = &crosstable->rows[i];

        crosstable->board_count = board_count;
        team->name = list->teams[i].name;
        team->number = list->teams[i].number;
        team->boards = calloc((size_t)board_count + 1, sizeof(*team->boards));
        if (!team->boards) {
            crosstable_free(crosstable);
            return NULL;
        }
    }
    return crosstable;
}

int *team_boards_members(struct team_boards *list, const struct section *section)
{
    const struct event *event = section->event;
    const struct crosstable *crosstable = section->crosstable;
    bool is_listed = event && event->team_count;
    int *teams = is_listed ? team_matches_teams_of_players(event)
                           : calloc((size_t)crosstable->count + 1, sizeof(*teams));

    list->failed |= !teams;
    for (size_t i = 0; is_listed && i < event->team_count; i++)
        add_team(list, event->teams[i].name, event->teams[i].number);
    for (int who = 0; teams && !is_listed && who < crosstable->count; who++)
        teams[who] = team_named(list, crosstable->rows[who].player->club);
    return teams;
}

static int team_numbered(const struct event *event, int number)
{
    const struct event_team *team = event_team(event, number);

    return team ? (int)(team - event->teams) : NOBODY;
}

static void add_played(struct team_boards *list, const struct crosstable *players, int round,
                       const struct team_match_board *played)
{
    struct team_board board =
        board_of(played->team, played->opponent, players->rows[played->player].results[round - 1]);
    int opponent = players->rows[played->player].results[round - 1].opponent;

    board.board = played->board;
    board.player = players->rows[played->player].player;
    board.opponent = opponent == NOBODY ? NULL : players->rows[opponent].player;
    if (played->is_unopposed)
        board.result.kind = ENTRY_FORFEIT_WIN;
    add_board(list, board);
}

/* A bye or a forfeited match: the same on every board. */
static void add_unplayed(struct team_boards *list, const struct event *event,
                         struct team_board board)
{
    int boards = 0;

    for (size_t i = 0, run = 0; i < list->board_count; i++) {
        const struct team_board *b = &list->boards[i];

        if (b->team == board.team && b->result.round == board.result.round)
            return;
        run = i && b[-1].team == b->team && b[-1].result.round == b->result.round ? run + 1 : 1;
        boards = MAX(boards, (int)run);
    }
    if (*event->info[INFO_BOARDS])
        boards = (int)strlen(event->info[INFO_BOARDS]);
    board.result.points =
        entry_points(&event->points, (struct event_entry){.kind = board.result.kind});
    for (int i = 0; i < MIN(MAX(boards, 1), CROSSTABLE_MAX_BOARDS); i++)
        add_board(list, board);
}

static void add_forfeit(struct team_boards *list, const struct event *event, int round,
                        const struct match *match)
{
    for (enum colour side = WHITE; side <= BLACK; side++) {
        bool won = match->decisions[side] == DECISION_FORFEIT_WIN;
        int team = team_numbered(event, match->competitors[side]);
        int opponent = team_numbered(event, match->competitors[colour_other(side)]);
        struct round_result result = {.round = round,
                                      .kind = won ? ENTRY_FORFEIT_WIN : ENTRY_FORFEIT_LOSS};

        add_unplayed(list, event, board_of(team, opponent, result));
    }
}

static void add_bye(struct team_boards *list, const struct event *event, int round,
                    const struct bye *bye)
{
    struct round_result result = {.round = round, .kind = (uint8_t)bye->kind};

    add_unplayed(list, event, board_of(team_numbered(event, bye->competitor), NOBODY, result));
}

static void add_forfeits_and_byes(struct team_boards *list, const struct event *event)
{
    size_t count;
    struct team_item *items = event_team_items(event, &count);

    list->failed |= !items;
    for (size_t i = 0; items && i < count; i++)
        if (items[i].forfeit)
            add_forfeit(list, event, items[i].round, items[i].forfeit);
    for (size_t i = 0; items && i < count; i++)
        if (items[i].bye)
            add_bye(list, event, items[i].round, items[i].bye);
    free(items);
}

static event_points points_on_boards(const struct event *event, int round, int team)
{
    int players[TEAM_MAX_BOARDS], count = team_results_lineup(event, round, team, players);
    event_points sum = 0;

    for (int i = 0; i < count; i++)
        if (players[i])
            sum += event_round_points(event, event_player(event, players[i]), round);
    return sum;
}

/* For a match that is known by its score, or is still to be played by players who are not known. */
static void add_remainder(struct team_boards *list, const struct event *event, int round,
                          const struct match *match)
{
    const struct fixture *fixture = event_fixture(event, round, match);

    if (!match->board || team_match_is_forfeited(match) ||
        (!fixture->has_score && event_lineup(event, round, match, WHITE)))
        return;
    for (enum colour side = WHITE; side <= BLACK; side++) {
        int team = match->competitors[side];
        struct round_result result = {
            .round = round, .kind = ENTRY_PENDING, .seat = side == WHITE ? SEAT_WHITE : SEAT_BLACK};

        if (fixture->has_score) {
            result.kind = ENTRY_DRAW;
            result.points = fixture->score[side] - points_on_boards(event, round, team);
        }

        struct team_board board =
            board_of(team_numbered(event, team),
                     team_numbered(event, match->competitors[colour_other(side)]), result);
        board.board = TEAM_MAX_BOARDS + 1;
        board.is_remainder = true;
        add_board(list, board);
    }
}

static void fill_from_matches(struct team_boards *list, const struct section *section,
                              const int *teams)
{
    struct team_match_boards played = {0};

    for (int round = 1; round <= section->crosstable->rounds; round++) {
        list->failed |= !team_matches_list_boards(section->event, round, teams, &played);
        for (size_t i = 0; i < played.count; i++)
            add_played(list, section->crosstable, round, &played.items[i]);

        const struct round_pairings *entered =
            &event_round(section->event, round)->of[COMPETITOR_TEAM];
        for (size_t i = 0; i < entered->match_count; i++)
            add_remainder(list, section->event, round, &entered->matches[i]);
    }
    free(played.items);
    add_forfeits_and_byes(list, section->event);
}

/* An event with no team records: the players' clubs are the teams. */
static void fill_from_clubs(struct team_boards *list, const struct crosstable *crosstable,
                            const int *teams)
{
    for (int who = 0; who < crosstable->count; who++) {
        const struct crosstable_row *row = &crosstable->rows[who];

        for (size_t i = 0; i < row->result_count; i++) {
            const struct round_result *result = &row->results[i];

            if (result->opponent != NOBODY && teams[result->opponent] != NOBODY)
                add_board(list, board_of(teams[who], teams[result->opponent], *result));
        }
    }
}

/* The team that the game names, else the player's club. */
static int team_in_game(struct team_boards *list, const struct roster *roster, int spelling)
{
    if (spelling == NOBODY)
        return NOBODY;

    const struct spelling *s = &roster->spellings[spelling];
    return team_named(list, *s->team ? s->team : roster->people[s->person].club);
}

static const struct player *person_of(const struct section *section, int spelling)
{
    const struct roster *roster = &section->reported->roster;

    return spelling == NOBODY ? NULL : &roster->people[roster_person(roster, spelling)];
}

static void fill_from_games(struct team_boards *list, const struct section *section)
{
    for (size_t i = 0; i < section->report_count; i++) {
        const struct reported_game *game = section->reports[i];
        struct match match = reported_game_match(game);
        int teams[COLOUR_COUNT];

        for (enum colour colour = WHITE; colour <= BLACK; colour++)
            teams[colour] =
                team_in_game(list, &section->reported->roster, match.competitors[colour]);
        for (enum colour colour = WHITE; colour <= BLACK; colour++) {
            struct team_board board =
                board_of(teams[colour], teams[colour_other(colour)],
                         round_result_of_match(game->round, &match, &game->result, colour));

            board.result.points = section_points(section, game, colour);
            board.board = match.board;
            board.person = roster_person(&section->reported->roster, match.competitors[colour]);
            board.player = person_of(section, match.competitors[colour]);
            board.opponent = person_of(section, match.competitors[colour_other(colour)]);
            if (board.result.opponent != NOBODY ||
                match.competitors[colour_other(colour)] == NOBODY)
                add_board(list, board);
        }
    }
}

void team_boards_fill(struct team_boards *list, const struct section *section)
{
    if (!section->event) {
        fill_from_games(list, section);
        return;
    }

    int *teams = team_boards_members(list, section);
    if (teams && section->event->team_count)
        fill_from_matches(list, section, teams);
    else if (teams)
        fill_from_clubs(list, section->crosstable, teams);
    free(teams);
}

int team_board_compare_matches(const struct team_board *a, const struct team_board *b)
{
    if (a->team != b->team)
        return a->team - b->team;
    return a->result.round != b->result.round ? a->result.round - b->result.round
                                              : a->result.opponent - b->result.opponent;
}

static int by_match_and_board(const void *left, const void *right)
{
    const struct team_board *a = left, *b = right;
    int order = team_board_compare_matches(a, b);

    order = order ? order : a->board - b->board;
    return order ? order : (a->order > b->order) - (a->order < b->order);
}

/* A board with no opponent belongs to the match that its team has in that round, if any. */
static void attach_lone_boards(struct team_boards *list)
{
    for (size_t i = list->board_count; i-- > 1;) {
        struct team_board *next = &list->boards[i], *board = next - 1;

        if (board->result.opponent == NOBODY && next->result.opponent != NOBODY &&
            board->team == next->team && board->result.round == next->result.round)
            board->result.opponent = next->result.opponent;
    }
}

void team_boards_sort(struct team_boards *list)
{
    if (list->board_count == 0)
        return;
    qsort(list->boards, list->board_count, sizeof(*list->boards), by_match_and_board);
    attach_lone_boards(list);
    qsort(list->boards, list->board_count, sizeof(*list->boards), by_match_and_board);
}

size_t team_boards_match_length(const struct team_boards *list, size_t at,
                                const struct team_board *key)
{
    size_t end = at;

    while (end < list->board_count && team_board_compare_matches(&list->boards[end], key) == 0)
        end++;
    return end - at;
}
