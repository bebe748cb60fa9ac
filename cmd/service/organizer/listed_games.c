#include "cmd/service/organizer/listed_games.h"

#include <stdio.h>
#include <stdlib.h>

#include "cmd/service/event/match_changes.h"
#include "cmd/service/event/rounds.h"
#include "lib/base/array.h"
#include "lib/event_edit/schedule.h"
#include "lib/pairing/match_list.h"
#include "lib/pairing/pairing.h"
#include "lib/pairing/round_list.h"

MESSAGE(MSG_LISTED_BOARD, "round {round}, board {board}: {white} – {black}");
MESSAGE(MSG_LISTED_GAME, "round {round}, board {board}, game {game}: {white} – {black}");
MESSAGE(MSG_LISTED_TEAM_BOARD, "round {round}, match {match}, board {board}: {white} – {black}");
MESSAGE(MSG_LISTED_PLAY_OFF, "play-off {board}, game {game}: {white} – {black}");
MESSAGE(MSG_LISTED_ADJOURNED, "adjourned");
MESSAGE(MSG_LISTED_UNRATED, "{result} unrated");
MESSAGE(MSG_LISTED_NO_SECTION, "no section has a game at board {board} in its present round");
MESSAGE(MSG_LISTED_NO_SECTION_IN_ROUND, "no section has a game at board {board} in round {round}");
MESSAGE(
    MSG_LISTED_SEVERAL_SECTIONS,
    "board {board} could be that of {sections}; say which, as in '{section}:{round}.{board}', or "
    "with --section");

static struct listed_game game_of_line(const struct round_list *list,
                                       const struct round_list_line *line)
{
    struct event_entry entry = round_list_entry(list, line);
    bool has_parts = list->is_play_off || match_changes_are_usual(list->event);

    return (struct listed_game){
        .round = list->round,
        .board = line->board,
        .whole = has_parts ? line->board : 0,
        .part = has_parts ? MAX(line->game_number, 1) : 0,
        .white = line->first->number,
        .black = line->second->number,
        .result = round_list_result(list, line),
        .is_out =
            line->game_number ? event_game_is_out(&line->game.game) : entry.kind == ENTRY_PENDING,
        .is_unrated = entry.unrated || line->game.game.flags[WHITE] & GAME_UNRATED,
    };
}

static bool add_matches(const struct event *event, int round, struct listed_games *listed)
{
    struct team_view view;
    struct match_list matches = {0};
    bool ok = team_view_make(&view, event) && match_list_fill(&matches, &view, round);

    for (size_t i = 0; ok && i < matches.board_count; i++) {
        const struct listed_board *board = &matches.boards[i];

        for (size_t k = 0; board->players[WHITE] && k < listed->count; k++) {
            struct listed_game *game = &listed->items[k];
            int player = board->players[WHITE]->number;

            if (game->white == player || game->black == player) {
                game->whole = board->match;
                game->part = board->board;
            }
        }
    }
    match_list_free(&matches);
    team_view_free(&view);
    return ok;
}

static bool fill(const struct event *event, int round, struct listed_games *out)
{
    struct round_list list = {event, round, LIST_BY_BOARD};
    bool ok = round_list_fill(&list);

    out->items = ok ? calloc(list.line_count + 1, sizeof(*out->items)) : NULL;
    for (size_t i = 0; out->items && i < list.line_count; i++)
        if (list.lines[i].second)
            out->items[out->count++] = game_of_line(&list, &list.lines[i]);
    round_list_free(&list);
    return out->items &&
           (!out->count || !event_is_for_teams(event) || add_matches(event, round, out));
}

bool listed_games_read(struct event_edit *edit, int round, struct listed_games *out)
{
    struct event *event = edit->event;
    bool is_ahead = round > event_paired_rounds(event) && round <= pairing_total_rounds(event);
    int published = is_ahead ? schedule_extend(event) : 0;

    *out = (struct listed_games){0};

    bool ok = round < 1 || fill(event, round, out);
    if (is_ahead)
        schedule_trim(event, published);
    return ok || sink_out_of_memory(&edit->job->sink);
}

int listed_games_round(const struct event *event, const struct event_change *change)
{
    return change->names_round ? change->round : rounds_present(event);
}

bool listed_game_is_named(const struct event *event, const struct listed_game *game,
                          const struct event_change *change)
{
    if (change->match)
        return game->whole == change->match && game->part == change->board;
    return (event_is_for_teams(event) && change->match_result.len ? game->whole : game->board) ==
           change->board;
}

void listed_game_name(const struct listed_game *game, struct event_change *change)
{
    change->names_round = true;
    change->round = game->round;
    change->match = game->whole;
    change->board = game->whole ? game->part : game->board;
}

void listed_game_describe(const struct event *event, const struct listed_game *game,
                          struct message *out)
{
    struct message white, black;

    message_set(&white, PLAYER_LABEL(event, game->white));
    message_set(&black, PLAYER_LABEL(event, game->black));
    if (!game->whole)
        message_set(out, MSG_LISTED_BOARD, game->round, game->board, &white, &black);
    else if (game->round == event_play_off_round(event))
        message_set(out, MSG_LISTED_PLAY_OFF, game->whole, game->part, &white, &black);
    else
        message_set(out, event_is_for_teams(event) ? MSG_LISTED_TEAM_BOARD : MSG_LISTED_GAME,
                    game->round, game->whole, game->part, &white, &black);
}

void listed_game_describe_result(const struct listed_game *game, struct message *out)
{
    if (game->result.is_adjourned)
        message_set(out, MSG_LISTED_ADJOURNED);
    else
        message_set(out, game->is_unrated ? MSG_LISTED_UNRATED : MSG_VERBATIM, game->result.text);
}

static bool has_board(struct event_section *section, const struct event_change *change)
{
    const struct event *event = section->edit.event;
    struct listed_games listed;
    bool has = false;

    if (listed_games_read(&section->edit, listed_games_round(event, change), &listed))
        for (size_t i = 0; i < listed.count; i++)
            has |= listed_game_is_named(event, &listed.items[i], change);
    free(listed.items);
    return has;
}

static void refuse_board(struct event_files *files, const struct event_change *change,
                         struct event_section *const *found, size_t count)
{
    struct message names = {0};
    char board[32];

    if (change->match)
        snprintf(board, sizeof(board), "%d/%d", change->match, change->board);
    else
        snprintf(board, sizeof(board), "%d", change->board);
    for (size_t i = 0; i < count; i++)
        message_append_item(&names, LIST_OR, i, count, found[i]->name);
    if (count)
        event_job_fail(files->job, FINDING_USAGE, files->path, MSG_LISTED_SEVERAL_SECTIONS, board,
                       &names, found[0]->name, listed_games_round(found[0]->edit.event, change));
    else if (change->names_round)
        event_job_fail(files->job, FINDING_REFUSED_CHANGE, files->path,
                       MSG_LISTED_NO_SECTION_IN_ROUND, board, change->round);
    else
        event_job_fail(files->job, FINDING_REFUSED_CHANGE, files->path, MSG_LISTED_NO_SECTION,
                       board);
}

struct event_section *listed_games_find_section(struct event_files *files, struct slice name,
                                                const struct event_change *change)
{
    struct event_section *found[EVENT_MAX_SECTIONS];
    size_t count = 0;

    if (name.len)
        return event_files_find_section(files, name);
    if (files->chosen)
        return files->chosen;
    for (size_t i = 0; i < files->count && count < ARRAY_LEN(found); i++)
        if (has_board(&files->sections[i], change))
            found[count++] = &files->sections[i];
    if (files->job->fatals)
        return NULL;
    if (count != 1)
        refuse_board(files, change, found, count);
    return count == 1 ? found[0] : NULL;
}
