#include "lib/event_edit/game_import.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/event_edit/board_results.h"
#include "lib/event_edit/game_order.h"
#include "lib/pairing/next_stage.h"

MESSAGE(MSG_GAME_IMPORT_NO_SUCH_GAME, "the board has no game {game}");
MESSAGE(MSG_GAME_IMPORT_OTHER_GAME, "game {game} of the board is {white} – {black}");
MESSAGE(MSG_GAME_IMPORT_OTHER_FIRST_PLAYER,
        "{player} has White in game 1, and so comes first in the row and in each of its results");
MESSAGE(MSG_GAME_IMPORT_NO_STAGE_GAME, "no {stage} game with these colours is due on the board");
MESSAGE(MSG_GAME_IMPORT_SCORE_OF_STAGE, "a stage takes the result of each game, and no score");
MESSAGE(MSG_GAME_IMPORT_OTHER_STAGE, "game {game} of the board is no {stage} game");
MESSAGE(MSG_GAME_IMPORT_NO_ROOM, "the board has no further game with these colours");
MESSAGE(MSG_GAME_IMPORT_UNCLEAR,
        "it could be game {earlier} of the board, which has its result, or game {later}; a tag "
        "MatchGame or a column match_game says which");
MESSAGE(MSG_GAME_IMPORT_LIST_TOO_LONG, "the match has {games} games, and the cell has more; a "
                                       "stage takes a row of its own, with its match_stage");
MESSAGE(MSG_GAME_IMPORT_OTHER_SCORE, "the event has the score {score}; --score corrects it");
MESSAGE(MSG_GAME_IMPORT_SCORE_IN_PLAY_OFF, "a play-off takes a row for each game");
MESSAGE(MSG_GAME_IMPORT_COLOURS_TAKEN,
        "round {round}: {white} has White in game {game}, as reported here, and not {black}");

enum {
    NO_GAME = -1,
    UNCLEAR_GAME = -2, /* an error has said why */
};

/* The work on one board. */
struct board_import {
    struct event *event;
    struct reported_games *reported;
    const struct sink *sink;
    struct board_place at;
    const struct located_game *end;
    const struct reported_game **givers; /* by game: the first report that was taken for it */
    size_t giver_count, giver_capacity;
    struct origin refused_row; /* the last one of several games, which gets only one error */
};

static void refuse_with(struct board_import *b, const struct located_game *game,
                        struct finding *why)
{
    why->severity = SEVERITY_ERROR;
    why->place = origin_place(game->report->origin);
    sink_take(b->sink, why);
    reported_games_drop(b->reported, game->report, DROPPED_UNPLACED);
}

static int refuse(struct board_import *b, const struct located_game *game,
                  struct message_view cause)
{
    const struct origin *row = &game->report->origin;

    if (b->refused_row.input != row->input || b->refused_row.line != row->line)
        import_refuse(b->reported, game->report, cause, b->sink);
    if (reported_game_is_of_match_row(game->report))
        b->refused_row = *row;
    reported_games_drop(b->reported, game->report, DROPPED_UNPLACED);
    return UNCLEAR_GAME;
}

static bool is_finished(const struct located_game *game)
{
    return !event_game_is_out(&game->report->result);
}

static const struct reported_game *giver_of(const struct board_import *b, int index)
{
    return (size_t)index < b->giver_count ? b->givers[index] : NULL;
}

static void note_giver(struct board_import *b, int index, const struct reported_game *report)
{
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): an array of pointers */
    if (!ARRAY_RESERVE(b->givers, b->giver_capacity, (size_t)index + 1) || !b->givers) {
        event_out_of_memory(b->event);
        return;
    }
    while (b->giver_count <= (size_t)index)
        b->givers[b->giver_count++] = NULL;
    if (!b->givers[index])
        b->givers[index] = report;
}

/* A stage begins with the colours that were drawn at the board, which need not be those listed. */
static bool opens_stage(const struct board_import *b, const struct located_game *game, int index)
{
    int stage = board_games_get(b->event, b->at, index).stage;

    for (int i = 0; stage && i < board_games_count(b->event, b->at); i++) {
        struct play_off_game other = board_games_get(b->event, b->at, i);

        if (other.stage == stage && event_game_is_between(&other.game, game->players) &&
            (!event_game_is_out(&other.game) || (i < index && !game->number)))
            return false;
    }
    return stage != 0;
}

static const struct message_code *reported_stage(const struct located_game *game)
{
    return stage_name((enum stage_kind)(game->report->stage - 1));
}

/* A report that names no stage may be of any. */
static bool fits_stage(const struct board_import *b, const struct located_game *game, int index)
{
    int stage = board_games_get(b->event, b->at, index).stage;

    return !game->report->stage ||
           (stage &&
            (int)stages_get(&b->event->matches.stages, stage).kind + 1 == game->report->stage);
}

static bool could_be(const struct board_import *b, const struct located_game *game, int index)
{
    struct event_game listed = board_games_get(b->event, b->at, index).game;

    return event_game_is_between(&listed, game->players) && fits_stage(b, game, index) &&
           (listed.players[WHITE] == game->players[WHITE] ||
            game->report->result.flags[WHITE] & GAME_NO_COLOUR || opens_stage(b, game, index));
}

static bool are_two_games(const struct board_import *b, const struct reported_game *report,
                          const struct reported_game *earlier)
{
    return !import_is_repeated(b->reported, report, earlier) ||
           reported_games_are_listed_apart(report, earlier);
}

/* Whether the game's file has at least `count` games with its colours, from this one on. */
static bool file_has_games(const struct board_import *b, const struct located_game *game, int count)
{
    for (const struct located_game *other = game; other < b->end && count > 0; other++)
        count -= other->report->origin.input == game->report->origin.input &&
                 (other->players[WHITE] == game->players[WHITE] ||
                  game->report->result.flags[WHITE] & GAME_NO_COLOUR);
    return count == 0;
}

/* For a report that gives no number: the one game that it can be. */
static int choose_game(struct board_import *b, const struct located_game *game)
{
    const struct reported_game *report = game->report;
    int earlier = NO_GAME, open = NO_GAME, candidates = 0;

    for (int i = 0; i < board_games_count(b->event, b->at); i++) {
        const struct reported_game *giver = giver_of(b, i);
        struct event_game listed = board_games_get(b->event, b->at, i).game;
        int *first = event_game_is_known(&listed) ? &earlier : &open;

        if (!could_be(b, game, i) || (giver && are_two_games(b, report, giver)))
            continue;
        if (giver && giver->plies && report->plies)
            return i;
        candidates++;
        *first = *first == NO_GAME ? i : *first;
    }
    if (earlier == NO_GAME || open == NO_GAME)
        return MAX(earlier, open);
    if (!event_play_off(b->event, b->at.round, b->at.player) && file_has_games(b, game, candidates))
        return MIN(earlier, open);
    if (!is_finished(game))
        return NO_GAME;
    return refuse(b, game, MESSAGE_OF(MSG_GAME_IMPORT_UNCLEAR, earlier + 1, open + 1));
}

static int find_numbered_game(struct board_import *b, const struct located_game *game)
{
    int index = game->number - 1,
        length = event_match_games(b->event, b->at.round, b->at.player).count;
    bool exists = index < board_games_count(b->event, b->at);

    /* A list does not say who had White in the games of a stage. */
    if (reported_game_is_of_match_row(game->report) && index >= length)
        return refuse(b, game,
                      length ? MESSAGE_OF(MSG_GAME_IMPORT_LIST_TOO_LONG, length)
                             : MESSAGE_OF(MSG_GAME_IMPORT_SCORE_IN_PLAY_OFF));
    if (exists && could_be(b, game, index))
        return index;
    if (!is_finished(game))
        return NO_GAME;
    if (!exists)
        return refuse(b, game, MESSAGE_OF(MSG_GAME_IMPORT_NO_SUCH_GAME, game->number));

    struct event_game listed = board_games_get(b->event, b->at, index).game;
    if (reported_game_is_of_match_row(game->report))
        return refuse(
            b, game,
            MESSAGE_OF(
                MSG_GAME_IMPORT_OTHER_FIRST_PLAYER,
                PLAYER_LABEL(b->event, board_games_get(b->event, b->at, 0).game.players[WHITE])));
    if (!fits_stage(b, game, index))
        return refuse(b, game,
                      MESSAGE_OF(MSG_GAME_IMPORT_OTHER_STAGE, game->number, reported_stage(game)));
    return refuse(b, game,
                  MESSAGE_OF(MSG_GAME_IMPORT_OTHER_GAME, game->number,
                             PLAYER_LABEL(b->event, listed.players[WHITE]),
                             PLAYER_LABEL(b->event, listed.players[BLACK])));
}

/* The reported result, in the colours of `listed`. */
static struct event_game with_result(struct event_game listed, const struct located_game *game)
{
    const struct event_game *result = &game->report->result;

    for (enum colour side = WHITE; side <= BLACK; side++) {
        enum colour own = event_game_side(&listed, game->players[side]);

        listed.kinds[own] = result->kinds[side];
        listed.flags[own] = result->flags[side] & GAME_UNRATED;
    }
    return listed;
}

static void compare_result(struct board_import *b, const struct located_game *game, int index)
{
    struct event_game kept = board_games_get(b->event, b->at, index).game;
    struct event_game given = with_result(kept, game);
    const struct reported_game *giver = giver_of(b, index);

    if (memcmp(kept.kinds, given.kinds, sizeof(kept.kinds)) != 0)
        import_warn_of_conflict(b->event, b->at.round, &kept, game->report, giver, b->sink);
    if (giver)
        reported_games_drop(b->reported, game->report, DROPPED_DUPLICATE);
}

static void enter_result(struct board_import *b, const struct located_game *game, int index)
{
    struct play_off_game listed = board_games_get(b->event, b->at, index);
    const int *players = game->players;
    struct finding why;

    if (listed.game.players[WHITE] != players[WHITE] &&
        !(game->report->result.flags[WHITE] & GAME_NO_COLOUR)) {
        play_off_swap_colours(event_play_off(b->event, b->at.round, b->at.player), listed.stage,
                              players[WHITE], players[BLACK]);
        sink_report(b->sink, SEVERITY_NOTE, FINDING_EVENT_NOTE, origin_place(game->report->origin),
                    MSG_GAME_IMPORT_COLOURS_TAKEN, b->at.round,
                    PLAYER_LABEL(b->event, players[WHITE]), index + 1,
                    PLAYER_LABEL(b->event, players[BLACK]));
        listed = board_games_get(b->event, b->at, index);
    }
    if (!board_results_set_game(b->event, b->at, index, with_result(listed.game, game), &why))
        refuse_with(b, game, &why);
}

static void import_game(struct board_import *b, const struct located_game *game)
{
    if (!board_games_are_out(b->event, b->at))
        next_stage_update_board(b->event, b->at, NULL);

    int index = game->number ? find_numbered_game(b, game) : choose_game(b, game);
    if (index == NO_GAME && is_finished(game))
        refuse(b, game,
               game->report->stage ? MESSAGE_OF(MSG_GAME_IMPORT_NO_STAGE_GAME, reported_stage(game))
                                   : MESSAGE_OF(MSG_GAME_IMPORT_NO_ROOM));
    if (index < 0)
        return;

    struct event_game listed = board_games_get(b->event, b->at, index).game;
    if (is_finished(game) && event_game_is_known(&listed))
        compare_result(b, game, index);
    else if (is_finished(game))
        enter_result(b, game, index);
    /* An empty row keeps its game's place, so that the rows below it get theirs. */
    if (is_finished(game) || (game->report->source == REPORT_SHEET && !game->number))
        note_giver(b, index, game->report);
    if (game->report->unsound && !reported_games_count(b->reported, game->report))
        event_out_of_memory(b->event);
}

/* A score stands in the reports as the games of one row. Returns the report after those. */
static const struct located_game *import_score(struct board_import *b,
                                               const struct located_game *first)
{
    const struct origin *row = &first->report->origin;
    const struct located_game *game = first;
    struct board_place at = {b->at.round, first->players[WHITE]};
    struct event_entry entry = event_entry(b->event, at.player, at.round);
    struct event_game results[MATCH_MAX_GAMES];
    struct match_games given = {results, 0};
    struct finding why;

    do {
        results[given.count++] =
            with_result(event_game_new(game->players[WHITE], game->players[BLACK]), game);
    } while (++game < b->end && given.count < MATCH_MAX_GAMES &&
             game->report->origin.input == row->input && game->report->origin.line == row->line &&
             game->number > game[-1].number);

    struct half_points score = match_games_score(given, at.player);
    struct half_points kept =
        match_games_score(event_match_games(b->event, at.round, at.player), at.player);
    struct outcome forfeit = {score.own + score.other ? result_win_for(score.own ? WHITE : BLACK)
                                                      : RESULT_BOTH_LOSE,
                              true};
    bool is_forfeit = entry_kind_is_forfeit(results->kinds[WHITE]);
    bool differs = is_forfeit ? entry_is_forfeit(entry) &&
                                    (!kept.own != !score.own || !kept.other != !score.other)
                              : entry.is_from_score && kept.own != score.own;

    if (!entry.opponent)
        refuse(b, first, MESSAGE_OF(MSG_GAME_IMPORT_SCORE_IN_PLAY_OFF));
    else if (differs)
        refuse(b, first, MESSAGE_OF(MSG_GAME_IMPORT_OTHER_SCORE, half_points_text(kept).text));
    else if (is_forfeit ? !board_results_forfeit(b->event, at, forfeit, &why)
                        : !board_results_set_score(b->event, at, score, &why))
        refuse_with(b, first, &why);
    return game;
}

static void import_board(struct board_import *b, const struct located_game *game)
{
    struct finding why;

    b->giver_count = 0;
    board_results_reopen(b->event, b->at, NULL);
    while (game < b->end && !b->event->failed) {
        if (game->report->is_from_score && game->report->stage)
            refuse(b, game++, MESSAGE_OF(MSG_GAME_IMPORT_SCORE_OF_STAGE));
        else if (game->report->is_from_score)
            game = import_score(b, game);
        else
            import_game(b, game++);
    }
    if (!next_stage_update_board(b->event, b->at, &why))
        refuse_with(b, b->end - 1, &why);
}

void game_import(struct event *event, struct reported_games *reported, struct located_game *located,
                 size_t count, const struct sink *sink)
{
    struct board_import b = {event, reported, sink, .end = located};

    game_order_sort(located, count);
    /* Of two games, the colours tell which is which. */
    if (event->matches.games > 2 || event->matches.stages.count) {
        game_order_read_rounds(event, located, count);
        game_order_sort(located, count);
    }
    while (b.end < located + count) {
        const struct located_game *first = b.end;

        b.at = first->board;
        while (b.end < located + count && b.end->board.round == b.at.round &&
               b.end->board.player == b.at.player)
            b.end++;
        import_board(&b, first);
    }
    free((void *)b.givers);
}
