#include "lib/pairing/team_rules.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/event/team_matches.h"
#include "lib/pairing/systems.h"

static bool cut_end(struct slice *text, const char *end)
{
    size_t len = strlen(end);

    if (text->len <= len || !slice_is_caseless(slice_drop(*text, text->len - len), end))
        return false;
    text->len -= len;
    return true;
}

static enum team_score cut_score(struct slice *text)
{
    if (cut_end(text, "_MP"))
        return TEAM_SCORE_MATCH;
    return cut_end(text, "_GP") ? TEAM_SCORE_GAME : TEAM_SCORE_UNSTATED;
}

/* FIDE_SCHILLER_4x3 tells the teams and the boards, which the event has itself. */
static struct slice without_size(struct slice code)
{
    struct slice rest = code;
    struct slice front = slice_run(&rest, ascii_is_digit, false);

    slice_run(&rest, ascii_is_digit, true);
    if (!slice_ends(front, "_") || (!slice_skip(&rest, "x") && !slice_skip(&rest, "X")))
        return code;
    return slice_take(front, front.len - 1);
}

struct team_code team_code_read(struct slice code)
{
    struct team_code parts = {0};

    cut_end(&code, "_BAKU");

    enum team_score last = cut_score(&code), first = cut_score(&code);
    parts.primary = first ? first : last;
    parts.uses_secondary = first || !last;
    if (cut_end(&code, "_TYPEB"))
        parts.preferences = TEAM_PREFERENCES_TYPE_B;
    else if (cut_end(&code, "_TYPEA") || !last)
        parts.preferences = TEAM_PREFERENCES_TYPE_A;
    parts.stem = without_size(code);
    return parts;
}

static void write_code(struct event *event, struct team_code code)
{
    static const char *const types[] = {"", "_TYPEA", "_TYPEB"};
    static const char *const scores[] = {"", "_MP", "_GP"};
    struct buffer text = {0};

    buffer_add(&text, code.stem);
    if (slice_is(code.stem, "FIDE_SCHILLER"))
        buffer_printf(&text, "_%zux%d", event->team_count, team_rules_board_count(event));
    if (event->system->pairs_by_score) {
        bool by_games = code.primary == TEAM_SCORE_GAME;

        buffer_printf(&text, "%s%s%s%s", types[code.preferences], by_games ? "_GP" : "_MP",
                      !code.uses_secondary ? ""
                      : by_games           ? "_MP"
                                           : "_GP",
                      event->baku ? "_BAKU" : "");
    } else if (code.primary &&
               (code.primary == TEAM_SCORE_GAME) != event->system->ranks_by_game_points) {
        buffer_add_string(&text, scores[code.primary]);
    }
    event->info[INFO_TYPE_CODE] = event_text(event, text.data, text.len);
    event->failed |= text.failed;
    buffer_free(&text);
}

void team_code_set(struct event *event, bool keeps_stem)
{
    const struct pairing_system *system = event->system;
    struct team_code code = team_code_read(slice_of(event->info[INFO_TYPE_CODE]));

    if (!keeps_stem || (system->trf_team_code && !slice_has_caseless(code.stem, "_TEAM")))
        code = (struct team_code){
            slice_of(system->trf_team_code ? system->trf_team_code : system->trf_codes[0]),
            TEAM_PREFERENCES_TYPE_A, code.primary, true};
    write_code(event, code);
}

void team_rules_set_primary(struct event *event, enum team_score primary)
{
    struct team_code code = team_code_read(slice_of(event->info[INFO_TYPE_CODE]));

    code.primary = primary;
    write_code(event, code);
}

bool team_rules_rank_by_games(const struct event *event)
{
    enum team_score primary = team_code_read(slice_of(event->info[INFO_TYPE_CODE])).primary;

    return primary ? primary == TEAM_SCORE_GAME
                   : event->system && event->system->ranks_by_game_points;
}

static int most_boards_played(const struct event *event)
{
    int *teams = team_matches_teams_of_players(event);
    struct team_match_boards boards = {0};
    int most = 0;

    for (int round = 1; teams && (size_t)round <= event->round_count &&
                        team_matches_list_boards(event, round, teams, &boards);
         round++) {
        int run = 0;

        for (size_t i = 0; i < boards.count; i++) {
            run = i && boards.items[i].team == boards.items[i - 1].team ? run + 1 : 1;
            most = MAX(most, MAX(run, boards.items[i].board));
        }
    }
    free(boards.items);
    free(teams);
    return most;
}

int team_rules_board_count(const struct event *event)
{
    size_t stated = strlen(event->info[INFO_BOARDS]);

    return (int)MIN(stated ? stated : (size_t)most_boards_played(event), (size_t)TEAM_MAX_BOARDS);
}

void team_rules_set_board_count(struct event *event, int count)
{
    char pattern[TEAM_MAX_BOARDS];

    if (strlen(event->info[INFO_BOARDS]) == (size_t)count)
        return;
    for (int board = 0; board < TEAM_MAX_BOARDS; board++)
        pattern[board] = board % 2 ? 'B' : 'W';
    event->info[INFO_BOARDS] = event_text(event, pattern, (size_t)MIN(count, TEAM_MAX_BOARDS));
}

static bool is_black_letter(char letter)
{
    return ascii_lower(letter) == 'b';
}

/*
 * In a league the pattern is that of the first-named team. Elsewhere that team "has White", which
 * means on board 1.
 */
struct board_seats team_rules_seats(const struct event *event, int round, struct board match,
                                    int board)
{
    const struct pairing_system *system = pairing_system_of(event);
    struct slice pattern = slice_of(event->info[INFO_BOARDS]);
    bool is_black = board % 2 == 1;

    if (system->seat_board)
        return system->seat_board(event, round, match, board);
    if ((size_t)board < pattern.len)
        is_black = is_black_letter(pattern.data[board]) !=
                   (!system->cycles && is_black_letter(pattern.data[0]));
    return (struct board_seats){{board, board}, is_black ? BLACK : WHITE};
}
