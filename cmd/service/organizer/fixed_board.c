#include "cmd/service/organizer/fixed_board.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/event/board_numbers.h"
#include "lib/pairing/pairing.h"

MESSAGE(MSG_FIXED_TEAMS, "in a team event the line-ups decide the boards");
MESSAGE(MSG_FIXED_IS_TAKEN, "board {board} is fixed for {player} already");
MESSAGE(MSG_FIXED_IN_OTHER_SECTION, "board {board} belongs to the section {section}");
MESSAGE(MSG_FIXED_SET, "{player} has the fixed board {board}");
MESSAGE(MSG_FIXED_CHANGED, "{player} has the fixed board {board}, in place of {old}");
MESSAGE(MSG_FIXED_AS_BEFORE, "{player} has the fixed board {board}, as before");
MESSAGE(MSG_FIXED_CLEARED, "{player} no longer has the fixed board {board}");
MESSAGE(MSG_FIXED_HAD_NONE, "{player} has no fixed board");
MESSAGE(MSG_FIXED_GAME_MOVES,
        "round {round}: {white} – {black} move from board {old} to board {board}");
MESSAGE(MSG_FIXED_GAME_STAYS, "round {round}: the game has a result, and stays at board {board}");
MESSAGE(MSG_FIXED_BOTH, "round {round}: {opponent} has a fixed board too, and they meet at the "
                        "lower, {board}");

static bool is_in_range(const struct event *event, int board)
{
    int first = MAX(event->first_board, 1);

    return board >= first && board < first + (int)event->player_count / 2;
}

static bool is_in_play(const struct event *event, int board)
{
    int round = pairing_present_round(event);

    for (size_t i = 0; i < event->player_count; i++) {
        struct event_entry entry = event_entry(event, event->players[i].number, round);

        if (entry.kind == ENTRY_PENDING && entry.board == board)
            return true;
    }
    return false;
}

static void clear(struct event_files *files, struct event_section *section, struct player *player)
{
    struct event *event = section->edit.event;

    event_log(event, "%s has no fixed board", event_label(event, player->number).text);
    event_files_tell(files, section, MSG_FIXED_CLEARED, PLAYER_LABEL(event, player->number),
                     player->fixed_board);
    player->fixed_board = 0;
}

/* Somebody who has withdrawn gives the board up. Sections may share numbers, in separate rooms. */
static bool make_free(struct event_files *files, struct found_player asking, int board)
{
    bool is_own = is_in_range(asking.section->edit.event, board);

    for (struct event_section *s = files->sections; s < files->sections + files->count; s++) {
        const struct event *event = s->edit.event;

        for (struct player *p = event->players; p < event->players + event->player_count; p++) {
            if (p->fixed_board != board || (s == asking.section && p->number == asking.number))
                continue;
            if (!p->withdrawn_from)
                return event_job_fail(files->job, FINDING_REFUSED_CHANGE, s->edit.name,
                                      MSG_FIXED_IS_TAKEN, board, PLAYER_LABEL(event, p->number));
            clear(files, s, p);
        }
        if (s != asking.section && !is_own &&
            (is_in_range(event, board) || is_in_play(event, board)))
            return event_job_fail(files->job, FINDING_REFUSED_CHANGE, files->path,
                                  MSG_FIXED_IN_OTHER_SECTION, board, s->name);
    }
    return true;
}

static bool move_games(struct event_files *files, struct event_section *section, int round)
{
    struct event *event = section->edit.event;
    size_t count;
    struct board *before = event_boards(event, round, &count);
    bool ok = before && board_numbers_move_to_fixed(event, round);

    for (size_t i = 0; ok && i < count && before[i].black; i++) {
        struct board was = before[i];
        int number = event_entry(event, was.white, round).board;

        if (number == was.number)
            continue;
        event_log(event, "round %d, board %d: %s against %s, moved from board %d", round, number,
                  event_label(event, was.white).text, event_label(event, was.black).text,
                  was.number);
        event_files_tell(files, section, MSG_FIXED_GAME_MOVES, round,
                         PLAYER_LABEL(event, was.white), PLAYER_LABEL(event, was.black), was.number,
                         number);
    }
    free(before);
    return ok || sink_out_of_memory(&files->job->sink);
}

static bool seat_now(struct event_files *files, struct found_player player)
{
    const struct event *event = player.section->edit.event;
    int round = pairing_present_round(event);
    struct event_entry entry = event_entry(event, player.number, round);

    if (!entry.opponent)
        return true;
    if (entry.has_results) {
        event_files_tell(files, player.section, MSG_FIXED_GAME_STAYS, round,
                         board_number_of(event, round, player.number));
        return true;
    }
    if (event_player(event, entry.opponent)->fixed_board)
        event_files_tell(files, player.section, MSG_FIXED_BOTH, round,
                         PLAYER_LABEL(event, entry.opponent),
                         board_fixed_number(event, (struct board){player.number, entry.opponent}));
    return move_games(files, player.section, round);
}

static bool fix(struct event_files *files, struct found_player found, int board)
{
    struct event *event = found.section->edit.event;
    struct player *player = event_player(event, found.number);
    int old = player->fixed_board;

    if (!make_free(files, found, board))
        return false;
    player->fixed_board = board;
    if (old != board)
        event_log(event, "%s has the fixed board %d", event_label(event, found.number).text, board);
    if (old && old != board)
        event_files_tell(files, found.section, MSG_FIXED_CHANGED, PLAYER_LABEL(event, found.number),
                         board, old);
    else
        event_files_tell(files, found.section, old ? MSG_FIXED_AS_BEFORE : MSG_FIXED_SET,
                         PLAYER_LABEL(event, found.number), board);
    return seat_now(files, found);
}

/* The present game stays where it is, unless the opponent has a fixed board. */
static bool unfix(struct event_files *files, struct found_player found)
{
    const struct event *event = found.section->edit.event;
    int round = pairing_present_round(event);
    int opponent = event_entry(event, found.number, round).opponent;

    clear(files, found.section, event_player(event, found.number));
    return !opponent || !event_player(event, opponent)->fixed_board ||
           move_games(files, found.section, round);
}

bool fixed_board_set(struct event_files *files, struct slice player, int board)
{
    struct found_player found;

    if (!event_files_find_player(files, player, &found))
        return false;

    const struct event *event = found.section->edit.event;
    if (event_is_for_teams(event))
        return event_job_fail(files->job, FINDING_REFUSED_CHANGE, found.section->edit.name,
                              MSG_FIXED_TEAMS);
    if (board)
        return fix(files, found, board);
    if (event_player(event, found.number)->fixed_board)
        return unfix(files, found);
    event_files_tell(files, found.section, MSG_FIXED_HAD_NONE, PLAYER_LABEL(event, found.number));
    return true;
}
