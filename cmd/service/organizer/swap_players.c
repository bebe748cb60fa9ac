#include "cmd/service/organizer/swap_players.h"

#include <stdlib.h>

#include "cmd/service/event/rounds.h"
#include "cmd/service/organizer/listed_games.h"
#include "lib/event/board_games.h"
#include "lib/event_edit/amend.h"

MESSAGE(MSG_SWAP_NOTHING_PAIRED, "no round is paired");
MESSAGE(MSG_SWAP_TEAMS, "in a team event, 'arbiter pairing --lineup' says who sits where");
MESSAGE(MSG_SWAP_OTHER_ROUND, "only the present round can be changed, which is round {round}");
MESSAGE(MSG_SWAP_TWO_SECTIONS, "{player} is in {section}, and {other} in {other_section}");
MESSAGE(MSG_SWAP_NAMED_TWICE, "{player} is named twice");
MESSAGE(
    MSG_SWAP_NOT_PAIRED,
    "{player} is not paired in round {round}; 'arbiter pairing --pair A:B' can give them a game");
MESSAGE(MSG_SWAP_BYE_HAS_NO_COLOUR, "{player} has the bye in round {round}, and so no colour");
MESSAGE(MSG_SWAP_BOTH_HAVE_BYES, "both have a bye in round {round}");
MESSAGE(MSG_SWAP_ADJOURNED, "the game of {player} in round {round} is adjourned");
MESSAGE(MSG_SWAP_NOW_PLAY, "{game}, in place of {white} – {black}");
MESSAGE(MSG_SWAP_NOW_BYE, "round {round}: {player} has the bye, in place of {other}");

static bool can_change(struct event_edit *edit)
{
    if (event_is_for_teams(edit->event))
        return event_job_fail(edit->job, FINDING_REFUSED_CHANGE, edit->name, MSG_SWAP_TEAMS);
    return rounds_present(edit->event) ||
           event_job_fail(edit->job, FINDING_REFUSED_CHANGE, edit->name, MSG_SWAP_NOTHING_PAIRED);
}

static bool refuse_player(struct event_edit *edit, const struct message_code *reason, int player)
{
    return event_job_fail(edit->job, FINDING_REFUSED_CHANGE, edit->name, reason,
                          PLAYER_LABEL(edit->event, player), rounds_present(edit->event));
}

/* The player's next game, or else the last; with the bye, the player alone; else nobody. */
static struct board board_of(const struct event *event, int player)
{
    const struct board_place at = {rounds_present(event), player};
    struct board board = {0};

    for (int i = 0; i < board_games_count(event, at); i++) {
        struct event_game game = board_games_get(event, at, i).game;

        if (game.players[WHITE] != player && game.players[BLACK] != player)
            continue;
        board = (struct board){game.players[WHITE], game.players[BLACK]};
        if (event_game_is_out(&game))
            break;
    }
    if (event_entry(event, player, at.round).kind == ENTRY_PAIRING_BYE)
        board.white = player;
    return board;
}

static bool find_board(struct event_edit *edit, int player, struct board *out)
{
    *out = board_of(edit->event, player);
    if (event_entry(edit->event, player, rounds_present(edit->event)).adjourned)
        return refuse_player(edit, MSG_SWAP_ADJOURNED, player);
    return out->white || refuse_player(edit, MSG_SWAP_NOT_PAIRED, player);
}

static bool tell_board(struct event_files *files, struct event_section *section, struct board was,
                       struct board is)
{
    const struct event *event = section->edit.event;
    int round = rounds_present(event);
    struct listed_games listed;

    if (!is.black) {
        event_files_tell(files, section, MSG_SWAP_NOW_BYE, round, PLAYER_LABEL(event, is.white),
                         PLAYER_LABEL(event, was.white));
        return true;
    }

    bool ok = listed_games_read(&section->edit, round, &listed);
    for (size_t i = 0; ok && i < listed.count; i++) {
        const struct listed_game *game = &listed.items[i];
        struct message name;

        if (game->white != is.white || game->black != is.black || !game->is_out)
            continue;
        listed_game_describe(event, game, &name);
        event_files_tell(files, section, MSG_SWAP_NOW_PLAY, &name, PLAYER_LABEL(event, was.white),
                         PLAYER_LABEL(event, was.black));
        break;
    }
    free(listed.items);
    return ok;
}

static bool swap_colours(struct event_files *files, struct found_player player)
{
    struct event_edit *edit = &player.section->edit;
    struct board was;

    if (!can_change(edit) || !find_board(edit, player.number, &was))
        return false;
    if (!was.black)
        return refuse_player(edit, MSG_SWAP_BYE_HAS_NO_COLOUR, player.number);

    const struct board is = {was.black, was.white};
    return rounds_set_boards(edit, &is, 1) && tell_board(files, player.section, was, is);
}

bool swap_colours_of_player(struct event_files *files, struct slice player)
{
    struct found_player found;

    return event_files_find_player(files, player, &found) && swap_colours(files, found);
}

bool swap_colours_at_board(struct event_files *files, struct slice section,
                           const struct event_change *place)
{
    struct found_player found = {listed_games_find_section(files, section, place)};
    struct finding why;
    struct board board;

    if (!found.section || !can_change(&found.section->edit))
        return false;

    struct event_edit *edit = &found.section->edit;
    int round = rounds_present(edit->event);
    if (listed_games_round(edit->event, place) != round)
        return event_job_fail(edit->job, FINDING_REFUSED_CHANGE, edit->name, MSG_SWAP_OTHER_ROUND,
                              round);

    const struct play_off *play_off =
        round == event_play_off_round(edit->event)
            ? event_play_off_on_board(edit->event, round, place->board)
            : NULL;
    if (!play_off && !amend_find_board(edit->event, round, place->board, &board, &why))
        return event_edit_refuse(edit, &why);
    found.number = play_off ? play_off->players[0] : board.white;
    return swap_colours(files, found);
}

static struct board with_player(struct board board, int leaving, int coming)
{
    return board.white == leaving ? (struct board){coming, board.black}
                                  : (struct board){board.white, coming};
}

/* The first board that is made takes the lower of the two numbers. */
static bool comes_first(const struct event *event, struct board a, struct board b)
{
    int round = rounds_present(event);

    if (!a.black || !b.black)
        return a.black != 0;
    return event_entry(event, a.white, round).board < event_entry(event, b.white, round).board;
}

static bool exchange(struct event_files *files, struct event_section *section, int a, int b)
{
    struct event_edit *edit = &section->edit;
    struct board of_a, of_b;

    if (!can_change(edit) || !find_board(edit, a, &of_a) || !find_board(edit, b, &of_b))
        return false;
    if (of_a.white == b || of_a.black == b)
        return swap_colours(files, (struct found_player){section, a});
    if (!of_a.black && !of_b.black)
        return event_job_fail(edit->job, FINDING_REFUSED_CHANGE, edit->name,
                              MSG_SWAP_BOTH_HAVE_BYES, rounds_present(edit->event));
    if (!boards_keep_numbers(edit->event, rounds_present(edit->event)))
        return sink_out_of_memory(&edit->job->sink);

    int place_of_a = comes_first(edit->event, of_a, of_b) ? 0 : 1;
    struct board was[2], is[2];
    was[place_of_a] = of_a;
    was[1 - place_of_a] = of_b;
    is[place_of_a] = with_player(of_a, a, b);
    is[1 - place_of_a] = with_player(of_b, b, a);
    return rounds_set_boards(edit, is, 2) && tell_board(files, section, was[0], is[0]) &&
           tell_board(files, section, was[1], is[1]);
}

bool swap_players(struct event_files *files, struct slice first, struct slice second)
{
    struct found_player a, b;

    if (!event_files_find_player(files, first, &a) || !event_files_find_player(files, second, &b))
        return false;
    if (a.section != b.section)
        return event_job_fail(files->job, FINDING_REFUSED_CHANGE, files->path,
                              MSG_SWAP_TWO_SECTIONS, PLAYER_LABEL(a.section->edit.event, a.number),
                              a.section->name, PLAYER_LABEL(b.section->edit.event, b.number),
                              b.section->name);
    if (a.number == b.number)
        return event_job_usage_error(files->job, MSG_SWAP_NAMED_TWICE,
                                     PLAYER_LABEL(a.section->edit.event, a.number));
    return exchange(files, a.section, a.number, b.number);
}
