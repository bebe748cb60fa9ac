#include "lib/standings/team_boards.h"

#include <stdlib.h>

#include "lib/base/array.h"

void team_boards_free(struct team_boards *sheet)
{
    free(sheet->teams);
    free(sheet->boards);
    intern_free(&sheet->known);
}

static int add_team(struct team_boards *sheet, const char *name, int number)
{
    if (!ARRAY_RESERVE(sheet->teams, sheet->team_capacity, sheet->team_count + 1)) {
        sheet->failed = true;
        return NOBODY;
    }
    sheet->teams[sheet->team_count] = (struct team_name){name, number};
    return (int)sheet->team_count++;
}

/* The index of the team that goes by `name`, in whatever case, accents and spacing. */
static int team_named(struct team_boards *sheet, const char *name)
{
    if (name_is_unknown(slice_of(name)) || sheet->failed)
        return NOBODY;

    uint64_t key = name_keys(slice_of(name)).of[NAME_LETTERS];
    int team = intern_add(&sheet->known, (struct slice){(const char *)&key, sizeof(key)});
    sheet->failed |= team == INTERN_NONE;
    return (size_t)team == sheet->team_count ? add_team(sheet, name, 0) : team;
}

static void add_board(struct team_boards *sheet, struct team_board board)
{
    if (board.team == NOBODY || board.team == board.opponent)
        return;
    if (!ARRAY_RESERVE(sheet->boards, sheet->board_capacity, sheet->board_count + 1)) {
        sheet->failed = true;
        return;
    }
    board.order = sheet->board_count;
    sheet->boards[sheet->board_count++] = board;
}

struct crosstable *team_boards_crosstable(const struct team_boards *sheet, int board_count)
{
    struct crosstable *crosstable = sheet->failed ? NULL : crosstable_new((int)sheet->team_count);

    for (int i = 0; crosstable && i < crosstable->count; i++) {
        struct crosstable_row *team = &crosstable->rows[i];

        crosstable->board_count = board_count;
        team->name = sheet->teams[i].name;
        team->number = sheet->teams[i].number;
        team->boards = calloc((size_t)board_count + 1, sizeof(*team->boards));
        if (!team->boards) {
            crosstable_free(crosstable);
            return NULL;
        }
    }
    return crosstable;
}

int *team_boards_members(struct team_boards *sheet, const struct section *section)
{
    const struct event *event = section->event;
    const struct crosstable *crosstable = section->crosstable;
    int *teams = calloc((size_t)crosstable->count + 1, sizeof(*teams));
    bool listed = event && event->team_count;

    sheet->failed |= !teams;
    for (int who = 0; teams && who < crosstable->count; who++)
        teams[who] = listed ? NOBODY : team_named(sheet, crosstable->rows[who].player->club);
    for (size_t i = 0; teams && listed && i < event->team_count; i++) {
        const struct event_team *team = &event->teams[i];
        int index = add_team(sheet, team->name, team->number);

        for (size_t k = 0; k < team->players.count; k++) {
            const struct player *player = event_player(event, team->players.numbers[k]);

            if (player)
                teams[player - event->players] = index;
        }
    }
    return teams;
}

static int team_numbered(const struct event *event, int number)
{
    const struct event_team *team = event_team(event, number);

    return team ? (int)(team - event->teams) : NOBODY;
}

static const struct round_result *round_result_of(const struct section *section, int number,
                                                  int round)
{
    const struct player *player = event_player(section->event, number);

    return player ? &section->crosstable->rows[player - section->event->players].results[round - 1]
                  : NULL;
}

/* Whether some team's line-up for that round has the player. */
static bool is_lined_up(const struct event *event, int number, int round)
{
    const struct event_round *r = event_round(event, round);

    for (size_t i = 0; i < r->lineup_count; i++) {
        if (number_list_has(&r->lineups[i].players, number))
            return true;
    }
    return false;
}

/* A player whose opposite number's board was left empty has a point and no opponent. */
static void add_match(struct team_boards *sheet, const struct section *section, const int *teams,
                      int team, int round, const struct lineup *lineup)
{
    const struct event *event = section->event;
    const struct number_list *players = lineup ? &lineup->players : &event->teams[team].players;
    int opponent =
        lineup ? team_numbered(event, lineup_opponent(event_round(event, round), lineup)) : NOBODY;
    bool named = opponent != NOBODY; /* so it holds even if a player is on two teams' lists */

    for (size_t i = 0; i < players->count && opponent == NOBODY; i++) {
        const struct round_result *result = round_result_of(section, players->numbers[i], round);

        opponent = result && result->opponent != NOBODY ? teams[result->opponent] : NOBODY;
    }
    for (size_t i = 0; i < players->count && opponent != NOBODY; i++) {
        const struct round_result *result = round_result_of(section, players->numbers[i], round);

        if (!result || (result->opponent == NOBODY && result->points == 0) ||
            (!lineup && is_lined_up(event, players->numbers[i], round)))
            continue;
        add_board(sheet,
                  (struct team_board){
                      .team = team,
                      .opponent =
                          named || result->opponent == NOBODY ? opponent : teams[result->opponent],
                      .round = round,
                      .board = lineup ? (int)i + 1 : 0,
                      .kind = result->opponent == NOBODY ? ENTRY_FORFEIT_WIN : result->kind,
                      .seat = result->seat,
                      .points = result->points,
                  });
    }
}

/* One for each of the team's line-ups in that round, or else one by its list. */
static void add_matches(struct team_boards *sheet, const struct section *section, const int *teams,
                        int team, int round)
{
    const struct event *event = section->event;
    const struct event_round *r = event_round(event, round);
    bool has_lineup = false;

    for (size_t i = 0; i < r->lineup_count; i++) {
        const struct lineup *lineup = &r->lineups[i];

        if (lineup->team == event->teams[team].number) {
            add_match(sheet, section, teams, team, round, lineup);
            has_lineup = true;
        }
    }
    if (!has_lineup)
        add_match(sheet, section, teams, team, round, NULL);
}

/* A bye or a forfeited match: the same on every board. */
static void add_unplayed(struct team_boards *sheet, const struct event *event,
                         struct team_board board)
{
    int boards = 0;

    for (size_t i = 0, run = 0; i < sheet->board_count; i++) {
        const struct team_board *b = &sheet->boards[i];

        if (b->team == board.team && b->round == board.round)
            return;
        run = i && b[-1].team == b->team && b[-1].round == b->round ? run + 1 : 1;
        boards = MAX(boards, (int)run);
    }
    if (*event->info[INFO_BOARDS])
        boards = (int)strlen(event->info[INFO_BOARDS]);
    board.points = entry_points(&event->points, (struct event_entry){.kind = board.kind});
    for (int i = 0; i < MIN(MAX(boards, 1), CROSSTABLE_MAX_BOARDS); i++)
        add_board(sheet, board);
}

static void add_forfeit(struct team_boards *sheet, const struct event *event, int round,
                        const struct match *match)
{
    for (enum colour side = WHITE; side <= BLACK; side++) {
        bool won = match->decisions[side] == DECISION_FORFEIT_WIN;

        add_unplayed(
            sheet, event,
            (struct team_board){team_numbered(event, match->competitors[side]),
                                team_numbered(event, match->competitors[colour_other(side)]), round,
                                .kind = won ? ENTRY_FORFEIT_WIN : ENTRY_FORFEIT_LOSS});
    }
}

static void add_forfeits_and_byes(struct team_boards *sheet, const struct event *event)
{
    size_t count;
    struct team_item *items = event_team_items(event, &count);

    sheet->failed |= !items;
    for (size_t i = 0; items && i < count; i++)
        if (items[i].forfeit)
            add_forfeit(sheet, event, items[i].round, items[i].forfeit);
    for (size_t i = 0; items && i < count; i++)
        if (items[i].bye)
            add_unplayed(sheet, event,
                         (struct team_board){team_numbered(event, items[i].bye->competitor), NOBODY,
                                             items[i].round, .kind = items[i].bye->kind});
    free(items);
}

static void fill_from_records(struct team_boards *sheet, const struct section *section,
                              const int *teams)
{
    const struct event *event = section->event;

    for (int round = 1; round <= section->crosstable->rounds; round++) {
        for (int team = 0; team < (int)event->team_count; team++)
            add_matches(sheet, section, teams, team, round);
    }
    add_forfeits_and_byes(sheet, event);
}

/* An event with no team records: the players' clubs are the teams. */
static void fill_from_clubs(struct team_boards *sheet, const struct crosstable *crosstable,
                            const int *teams)
{
    for (int who = 0; who < crosstable->count; who++) {
        const struct crosstable_row *c = &crosstable->rows[who];

        for (size_t i = 0; i < c->result_count; i++) {
            const struct round_result *o = &c->results[i];

            if (o->opponent != NOBODY && teams[o->opponent] != NOBODY)
                add_board(sheet, (struct team_board){teams[who], teams[o->opponent], o->round,
                                                     .kind = o->kind, .seat = o->seat,
                                                     .points = o->points});
        }
    }
}

/* The team that the game names, else the player's club. */
static int team_in_game(struct team_boards *sheet, const struct roster *roster, int spelling)
{
    if (spelling == NOBODY)
        return NOBODY;

    const struct spelling *s = &roster->spellings[spelling];
    return team_named(sheet, *s->team ? s->team : roster->people[s->person].club);
}

static void fill_from_games(struct team_boards *sheet, const struct section *section)
{
    for (size_t i = 0; i < section->report_count; i++) {
        const struct reported_game *game = section->reports[i];
        int teams[COLOUR_COUNT];

        for (enum colour colour = WHITE; colour <= BLACK; colour++)
            teams[colour] =
                team_in_game(sheet, &section->reported->roster, game->result.players[colour]);
        for (enum colour colour = WHITE; colour <= BLACK; colour++) {
            struct team_board board = {
                .team = teams[colour],
                .opponent = teams[colour_other(colour)],
                .round = game->round,
                .board = game->board,
                .kind = game->result.kinds[colour],
                .seat = colour == WHITE ? SEAT_WHITE : SEAT_BLACK,
                .points = section_points(section, game, colour),
                .person = roster_person(&section->reported->roster, game->result.players[colour]),
            };

            if (board.opponent != NOBODY || game->result.players[colour_other(colour)] == NOBODY)
                add_board(sheet, board);
        }
    }
}

void team_boards_fill(struct team_boards *sheet, const struct section *section)
{
    if (!section->event) {
        fill_from_games(sheet, section);
        return;
    }

    int *teams = team_boards_members(sheet, section);
    if (teams && section->event->team_count)
        fill_from_records(sheet, section, teams);
    else if (teams)
        fill_from_clubs(sheet, section->crosstable, teams);
    free(teams);
}

int team_board_compare_matches(const struct team_board *a, const struct team_board *b)
{
    if (a->team != b->team)
        return a->team - b->team;
    return a->round != b->round ? a->round - b->round : a->opponent - b->opponent;
}

static int by_match_and_board(const void *left, const void *right)
{
    const struct team_board *a = left, *b = right;
    int order = team_board_compare_matches(a, b);

    order = order ? order : a->board - b->board;
    return order ? order : (a->order > b->order) - (a->order < b->order);
}

/* A board with no opponent belongs to the match that its team has in that round, if any. */
static void attach_lone_boards(struct team_boards *sheet)
{
    for (size_t i = sheet->board_count; i-- > 1;) {
        struct team_board *next = &sheet->boards[i], *board = next - 1;

        if (board->opponent == NOBODY && next->opponent != NOBODY && board->team == next->team &&
            board->round == next->round)
            board->opponent = next->opponent;
    }
}

void team_boards_sort(struct team_boards *sheet)
{
    if (sheet->board_count == 0)
        return;
    qsort(sheet->boards, sheet->board_count, sizeof(*sheet->boards), by_match_and_board);
    attach_lone_boards(sheet);
    qsort(sheet->boards, sheet->board_count, sizeof(*sheet->boards), by_match_and_board);
}

size_t team_boards_match_length(const struct team_boards *sheet, size_t at,
                                const struct team_board *key)
{
    size_t end = at;

    while (end < sheet->board_count && team_board_compare_matches(&sheet->boards[end], key) == 0)
        end++;
    return end - at;
}
