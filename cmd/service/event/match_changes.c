#include "cmd/service/event/match_changes.h"

#include "cmd/service/event/rank_matches.h"
#include "lib/base/array.h"
#include "lib/event_edit/match_amend.h"
#include "lib/pairing/next_stage.h"
#include "lib/pairing/systems.h"

MESSAGE(
    MSG_MATCH_CHANGES_ONE_GAME,
    "--result: '{result}' is the score of a match; a board takes the result of one game, unless "
    "the event has --games N, and --score that of a team match");
MESSAGE(MSG_MATCH_CHANGES_GAME_AND_MATCH,
        "--result: '{result}' is the result of a match, so it goes to a board and not to one game");
MESSAGE(MSG_MATCH_CHANGES_BAD_SCORE, "--score: that is no score of a match, such as 1.5-0.5");
MESSAGE(MSG_MATCH_CHANGES_ADJOURNS_BOARD,
        "--adjourned takes a board, and holds for all its games that have no result");
MESSAGE(MSG_MATCH_CHANGES_TEAM_PLAY_OFF, "--play-off is for events of players, not of teams");
MESSAGE(MSG_MATCH_CHANGES_NEXT_STAGE,
        "round {round}, board {board} is level: game {game} is next, {stage}, {white} – {black}");
MESSAGE(MSG_MATCH_CHANGES_PLAY_OFF_STAGE,
        "play-off {board}: game {game} is next, {stage}, {white} – {black}");
MESSAGE(MSG_MATCH_CHANGES_PLAY_OFF_DECIDED, "play-off {board} is decided");
MESSAGE(MSG_MATCH_CHANGES_PLAY_OFF_LEVEL,
        "play-off {board} is level after its last stage; --stages can add more");

bool match_changes_are_usual(const struct event *event)
{
    return event->matches.games > 1 ||
           (event->matches.stages.count && pairing_system_of(event)->eliminates);
}

bool match_changes_concern(const struct event *event, const struct event_change *change, int round)
{
    bool has_games =
        match_changes_are_usual(event) || (round && round == event_play_off_round(event));

    if (change->kind == CHANGE_RESULT || change->kind == CHANGE_SCORE)
        return has_games || change->match_result.len;
    return change->kind == CHANGE_PLAY_OFF ||
           (change->kind == CHANGE_ADJOURN && has_games && change->match);
}

static bool add_play_off(struct event_edit *edit, const struct event_change *change)
{
    int players[PLAY_OFF_MAX_PLAYERS + 1] = {0};
    size_t count = MIN(change->lineup_count, ARRAY_LEN(players));
    struct finding why;

    if (event_is_for_teams(edit->event))
        return event_job_usage_error(edit->job, MSG_MATCH_CHANGES_TEAM_PLAY_OFF);
    for (size_t i = 0; i < count; i++)
        if (!(players[i] = event_edit_find_player(edit, change->lineup[i])))
            return false;
    return match_amend_add_play_off(edit->event, players, count, &why) ||
           event_edit_refuse(edit, &why);
}

static bool enter_score(struct event *event, struct board_number board, struct match_outcome score,
                        struct finding *why)
{
    const event_points half = EVENT_POINT / 2, *points = score.score;

    if (score.kind == MATCH_UNPLAYED)
        return match_amend_whole(event, board, (struct outcome){RESULT_NONE}, why);
    if (score.kind == MATCH_FORFEITED) {
        enum result win = result_win_for(points[WHITE] ? WHITE : BLACK);

        return match_amend_whole(
            event, board,
            (struct outcome){points[WHITE] || points[BLACK] ? win : RESULT_BOTH_LOSE, true}, why);
    }
    if (points[WHITE] % half || points[BLACK] % half)
        return finding_set(why, FINDING_USAGE, MSG_MATCH_CHANGES_BAD_SCORE);
    return match_amend_score(
        event, board,
        (struct half_points){(int)(points[WHITE] / half), (int)(points[BLACK] / half)}, why);
}

/* Where a team event has MATCH/BOARD, this has BOARD/GAME. */
static bool enter_result(struct event *event, const struct event_change *change, int round,
                         struct finding *why)
{
    struct board_number board = {round, change->match ? change->match : change->board};
    struct result_list list;
    struct half_points score;

    if (!match_changes_are_usual(event) && round != event_play_off_round(event))
        return finding_set(why, FINDING_USAGE, MSG_MATCH_CHANGES_ONE_GAME, change->match_result);
    if (change->kind == CHANGE_SCORE)
        return enter_score(event, board, change->score, why);
    if (change->match && change->match_result.len)
        return finding_set(why, FINDING_USAGE, MSG_MATCH_CHANGES_GAME_AND_MATCH,
                           change->match_result);
    if (result_list_parse(change->match_result, &list))
        return match_amend_games(event, board, &list, why);
    if (match_score_parse(change->match_result, &score))
        return match_amend_score(event, board, score, why);
    if (change->match)
        return match_amend_game(event, board, change->board, change->outcome, why);
    return match_amend_whole(event, board, change->outcome, why);
}

bool match_changes_apply(struct event_edit *edit, const struct event_change *change, int round)
{
    struct finding why;

    if (change->kind == CHANGE_PLAY_OFF)
        return add_play_off(edit, change);
    if (change->kind == CHANGE_ADJOURN)
        return event_job_usage_error(edit->job, MSG_MATCH_CHANGES_ADJOURNS_BOARD);
    return enter_result(edit->event, change, round, &why) || event_edit_refuse(edit, &why);
}

static bool scores_give_points(const struct event *event, struct finding *why)
{
    const struct point_system *points = &event->points;

    for (int round = 1; (size_t)round <= event->round_count; round++) {
        const struct round_pairings *players = &event_round(event, round)->of[COMPETITOR_PLAYER];

        for (size_t i = 0; i < players->match_count; i++) {
            const int *numbers = players->matches[i].competitors;

            if (match_games_sum_is_open(event_match_games(event, round, numbers[WHITE]),
                                        points->win, points->draw, points->loss))
                return finding_set(why, FINDING_REFUSED_CHANGE, MSG_MATCH_SUM_IS_OPEN,
                                   PLAYER_LABEL(event, numbers[WHITE]),
                                   PLAYER_LABEL(event, numbers[BLACK]));
        }
    }
    return true;
}

bool match_changes_finish(struct event_edit *edit)
{
    const struct match_rules *rules = &edit->event->matches;
    struct finding why;

    return (next_stage_update(edit->event, &why) &&
            (rules->games == 1 || rules->points.scores_whole ||
             scores_give_points(edit->event, &why))) ||
           event_edit_refuse(edit, &why);
}

void match_changes_report_stages(struct event_edit *edit, int round)
{
    const struct event *event = edit->event;
    const struct stages *stages = &event->matches.stages;
    bool is_for_places = round == event_play_off_round(event);
    const struct play_off *play_off;

    for (int board = 1; (play_off = event_play_off_on_board(event, round, board)); board++) {
        const struct play_off_game *next = play_off_next_game(play_off);

        if (!next && is_for_places)
            event_job_report(edit->job, SEVERITY_NOTE, FINDING_EVENT_NOTE, edit->name,
                             play_off_is_decided(play_off, stages)
                                 ? MSG_MATCH_CHANGES_PLAY_OFF_DECIDED
                                 : MSG_MATCH_CHANGES_PLAY_OFF_LEVEL,
                             board);
        if (!next)
            continue;

        const struct message_code *stage = stage_name(stages_get(stages, next->stage).kind);
        int white = next->game.players[WHITE], black = next->game.players[BLACK];
        int game = event_match_games(event, round, white).count + (int)(next - play_off->games) + 1;
        if (is_for_places)
            event_job_report(edit->job, SEVERITY_NOTE, FINDING_EVENT_NOTE, edit->name,
                             MSG_MATCH_CHANGES_PLAY_OFF_STAGE, board, game, stage,
                             PLAYER_LABEL(event, white), PLAYER_LABEL(event, black));
        else
            event_job_report(edit->job, SEVERITY_NOTE, FINDING_EVENT_NOTE, edit->name,
                             MSG_MATCH_CHANGES_NEXT_STAGE, round,
                             event_entry(event, white, round).board, game, stage,
                             PLAYER_LABEL(event, white), PLAYER_LABEL(event, black));
    }
}
