#include "cmd/service/organizer/enter_result.h"

#include <stdlib.h>

#include "cmd/service/event/match_changes.h"
#include "cmd/service/organizer/listed_games.h"
#include "lib/base/array.h"
#include "lib/event_edit/team_amend.h"
#include "lib/pairing/match_list.h"

MESSAGE(MSG_RESULT_ENTERED, "{game}: {result}");
MESSAGE(MSG_RESULT_CORRECTED, "{game}: {result}, in place of {old}");
MESSAGE(MSG_RESULT_AS_BEFORE, "{game}: {result}, as before");
MESSAGE(MSG_RESULT_TAKEN_OUT, "{game}: no result, in place of {old}");
MESSAGE(MSG_RESULT_STILL_OUT, "{game}: no result, as before");
MESSAGE(MSG_RESULT_BAD_SCORE, "'{score}' is no score of a match, such as 2.5-1.5");
MESSAGE(MSG_RESULT_IS_OF_MATCH, "'{result}' is the result of a match, and that board has one game");
MESSAGE(MSG_RESULT_ROUND_NOT_PAIRED, "round {round} is not paired");
MESSAGE(MSG_RESULT_PLAYER_HAS_BYE, "{player} has no game in round {round}: {bye}");
MESSAGE(MSG_RESULT_PLAYER_HAS_NO_GAME, "{player} has no game in round {round}");
MESSAGE(MSG_RESULT_WHICH_GAME, "{player} has several games in round {round}; name one as "
                               "ROUND.BOARD/GAME, as in 'result {round}.{board}/{game} 1-0'");

static bool have_same_result(const struct listed_game *a, const struct listed_game *b)
{
    return strcmp(a->result.text, b->result.text) == 0 && a->is_unrated == b->is_unrated;
}

static void tell_result(struct event_files *files, const struct event_section *section,
                        const struct message *name, const struct listed_game *was,
                        const struct listed_game *is)
{
    struct message old, result;

    listed_game_describe_result(was, &old);
    listed_game_describe_result(is, &result);
    if (!*is->result.text && !*was->result.text)
        event_files_tell(files, section, MSG_RESULT_STILL_OUT, name);
    else if (!*is->result.text)
        event_files_tell(files, section, MSG_RESULT_TAKEN_OUT, name, &old);
    else if (!*was->result.text)
        event_files_tell(files, section, MSG_RESULT_ENTERED, name, &result);
    else if (have_same_result(was, is))
        event_files_tell(files, section, MSG_RESULT_AS_BEFORE, name, &result);
    else
        event_files_tell(files, section, MSG_RESULT_CORRECTED, name, &result, &old);
}

/* All zeros for a game that the change has brought about. */
static struct listed_game as_it_was(const struct listed_games *before,
                                    const struct listed_game *game)
{
    for (size_t i = 0; i < before->count; i++)
        if (before->items[i].board == game->board && before->items[i].part == game->part)
            return before->items[i];
    return (struct listed_game){0};
}

/* Of a board with several games, those that have changed; or all, if none has. */
static void tell_games(struct event_files *files, const struct event_section *section,
                       const struct event_change *change, const struct listed_games *before,
                       const struct listed_games *after)
{
    const struct event *event = section->edit.event;
    size_t told = 0;

    for (int tells_all = 0; tells_all <= 1 && !told; tells_all++) {
        for (const struct listed_game *game = after->items; game < after->items + after->count;
             game++) {
            if (!listed_game_is_named(event, game, change))
                continue;

            struct listed_game was = as_it_was(before, game);
            struct message name;
            if (!tells_all && have_same_result(&was, game))
                continue;
            listed_game_describe(event, game, &name);
            tell_result(files, section, &name, &was, game);
            told++;
        }
    }
}

static bool apply(struct event_section *section, const struct event_change *change)
{
    return event_changes_apply(&section->edit,
                               &(struct event_changes){.items = change, .count = 1});
}

/* Leaves *out alone unless the round has that match. */
static bool read_score(const struct event *event, const struct event_change *change,
                       struct listed_game *out)
{
    struct team_view view;
    struct match_list list = {0};
    bool ok = team_view_make(&view, event) && match_list_fill(&list, &view, change->round);

    if (ok && (size_t)change->match <= list.match_count)
        *out = (struct listed_game){.white = list.matches[change->match - 1].teams.white,
                                    .result = list.matches[change->match - 1].result};
    match_list_free(&list);
    team_view_free(&view);
    return ok;
}

static bool enter_team_score(struct event_files *files, struct event_section *section,
                             struct event_change change)
{
    const struct event *event = section->edit.event;
    struct listed_game was = {0}, is = {0};
    struct message name;

    if (!match_outcome_parse(change.match_result, &change.score))
        return event_job_usage_error(files->job, MSG_RESULT_BAD_SCORE, change.match_result);
    change.kind = CHANGE_SCORE;
    change.match = change.board;
    change.match_result = (struct slice){0};
    if (change.round <= event_paired_rounds(event) && !read_score(event, &change, &was))
        return sink_out_of_memory(&files->job->sink);
    if (!apply(section, &change))
        return false;
    if (!read_score(event, &change, &is) || !is.white)
        return sink_out_of_memory(&files->job->sink);

    const struct match_place place = {change.round, is.white};
    message_set(&name, MATCH_LABEL(event, place));
    tell_result(files, section, &name, &was, &is);
    return true;
}

bool enter_result_at_board(struct event_files *files, struct event_section *section,
                           struct event_change change)
{
    struct event_edit *edit = &section->edit;
    struct listed_games before = {0}, after = {0};

    change.round = listed_games_round(edit->event, &change);
    change.names_round = true;
    if (change.round == 0)
        return event_job_fail(files->job, FINDING_REFUSED_CHANGE, edit->name,
                              MSG_RESULT_ROUND_NOT_PAIRED, 1);
    if (event_is_for_teams(edit->event) && change.match_result.len && !change.match)
        return enter_team_score(files, section, change);
    if (change.match_result.len && !match_changes_are_usual(edit->event) &&
        change.round != event_play_off_round(edit->event))
        return event_job_usage_error(files->job, MSG_RESULT_IS_OF_MATCH, change.match_result);

    bool ok = listed_games_read(edit, change.round, &before) && apply(section, &change) &&
              listed_games_read(edit, change.round, &after);
    if (ok) {
        tell_games(files, section, &change, &before, &after);
        match_changes_report_stages(edit, change.round);
    }
    free(before.items);
    free(after.items);
    return ok;
}

static void refuse_no_game(struct event_edit *edit, int player, int round)
{
    const struct event *event = edit->event;
    enum entry_kind kind = event_entry(event, player, round).kind;

    if (round > event_paired_rounds(event) && round != event_play_off_round(event))
        event_job_fail(edit->job, FINDING_REFUSED_CHANGE, edit->name, MSG_RESULT_ROUND_NOT_PAIRED,
                       round);
    else if (entry_kind_is_bye(kind))
        event_job_fail(edit->job, FINDING_REFUSED_CHANGE, edit->name, MSG_RESULT_PLAYER_HAS_BYE,
                       PLAYER_LABEL(event, player), round, entry_kind_name(kind));
    else
        event_job_fail(edit->job, FINDING_REFUSED_CHANGE, edit->name, MSG_RESULT_PLAYER_HAS_NO_GAME,
                       PLAYER_LABEL(event, player), round);
}

/* The player's only game, or the only one without a result. NULL after a refusal. */
static const struct listed_game *find_game(struct event_edit *edit, int player, int round,
                                           const struct listed_games *listed)
{
    const struct listed_game *first = NULL, *open = NULL;
    int count = 0, open_count = 0;

    for (size_t i = listed->count; i-- > 0;) {
        const struct listed_game *game = &listed->items[i];

        if (game->white != player && game->black != player)
            continue;
        first = game;
        open = game->is_out ? game : open;
        count++;
        open_count += game->is_out;
    }
    if (count == 1 || open_count == 1)
        return open ? open : first;
    if (first)
        event_job_fail(edit->job, FINDING_USAGE, edit->name, MSG_RESULT_WHICH_GAME,
                       PLAYER_LABEL(edit->event, player), round, first->board,
                       (open ? open : first)->part);
    else
        refuse_no_game(edit, player, round);
    return NULL;
}

bool enter_result_of_player(struct event_files *files, struct event_change change)
{
    struct found_player player;
    struct listed_games listed;

    if (!event_files_find_player(files, change.player, &player))
        return false;

    struct event_edit *edit = &player.section->edit;
    int round = listed_games_round(edit->event, &change);
    const struct listed_game *game = listed_games_read(edit, round, &listed)
                                         ? find_game(edit, player.number, MAX(round, 1), &listed)
                                         : NULL;
    if (game) {
        listed_game_name(game, &change);
        if (game->black == player.number)
            change.outcome.result = result_reversed(change.outcome.result);
        /* Several games are adjourned as a board. */
        if (change.kind == CHANGE_ADJOURN) {
            change.match = 0;
            change.board = game->board;
        }
    }

    bool ok = game && enter_result_at_board(files, player.section, change);
    free(listed.items);
    return ok;
}
