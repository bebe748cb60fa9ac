#include "formats/trf/own_match_records.h"

#include "formats/trf/match_columns.h"
#include "lib/event/append.h"
#include "lib/event/reported/match_result.h"

MESSAGE(MSG_TRF_BAD_GAME_COUNT, "a match has from 1 to {most} games");
MESSAGE(MSG_TRF_BAD_MATCH_POINTS,
        "expected the points of a win, a draw and a loss, in an event with a record 'games'");
MESSAGE(MSG_TRF_BAD_MATCH_SCORE, "the player's games in that round cannot give this score");
MESSAGE(MSG_TRF_BAD_PLAY_OFF,
        "a play-off has from 2 to {most} players, who are in no other of that round");
MESSAGE(MSG_TRF_NO_PLAY_OFF_RECORD, "no record 'play-off' before this has both players");
MESSAGE(MSG_TRF_THE_STAGE, "the stage");
MESSAGE(MSG_TRF_BAD_STAGE, "the event has no such stage, or it is out of order");
MESSAGE(MSG_TRF_BAD_PLAY_OFF_RESULT, "expected the results of White and Black, such as W L or ? ?");
MESSAGE(MSG_TRF_MISPLACED_PLAY_OFF, "the play-off of player {player} in round {round} follows "
                                    "neither a match of its players nor the last round");

void own_read_games(const struct own_input *in)
{
    int64_t games;

    if (slice_to_int(slice_trim(in->value), 1, MATCH_MAX_GAMES, &games))
        in->reader->event->matches.games = (int)games;
    else
        line_fail(in->line, in->line->text.data, MSG_TRF_BAD_GAME_COUNT, MATCH_MAX_GAMES);
}

void own_write_games(struct own_writer *w, struct own_line own)
{
    if (w->event->matches.games == 1)
        return;
    own_line_start(w, own);
    buffer_printf(w->out, " %d\n", w->event->matches.games);
}

void own_read_stages(const struct own_input *in)
{
    struct message why;

    if (!stages_parse(in->value, &in->reader->event->matches.stages, &why))
        line_fail(in->line, in->line->text.data, &why);
}

void own_write_stages(struct own_writer *w, struct own_line own)
{
    if (w->event->matches.stages.count == 0)
        return;
    own_line_start(w, own);
    buffer_add_char(w->out, ' ');
    stages_write(&w->event->matches.stages, w->out);
    buffer_add_char(w->out, '\n');
}

void own_read_match_points(const struct own_input *in)
{
    struct match_rules *rules = &in->reader->event->matches;

    if (rules->games == 1 || !match_points_parse(slice_trim(in->value), &rules->points))
        line_fail(in->line, in->line->text.data, MSG_TRF_BAD_MATCH_POINTS);
}

void own_write_match_points(struct own_writer *w, struct own_line own)
{
    if (!w->event->matches.points.scores_whole)
        return;
    own_line_start(w, own);
    buffer_add_char(w->out, ' ');
    match_points_write(&w->event->matches.points, w->out);
    buffer_add_char(w->out, '\n');
}

/* The cells of both players for each game, with the record's player first. False if one lacks. */
static bool find_cells(const struct own_input *in, int count,
                       struct trf_cell *cells[][COLOUR_COUNT])
{
    const struct trf_player_records *records = &in->reader->players;
    const struct event *event = in->reader->event;

    for (int i = 0; i < count; i++) {
        int column = trf_first_column(event, in->own.round) + i;
        struct trf_cell *own = trf_player_records_cell(records, in->own.player->number, column);

        cells[i][WHITE] = own;
        cells[i][BLACK] =
            own && own->opponent ? trf_player_records_cell(records, own->opponent, column) : NULL;
        if (!cells[i][BLACK] || cells[i][BLACK]->opponent != in->own.player->number)
            return false;
    }
    return true;
}

static bool fit_cells(const struct own_input *in, struct half_points score)
{
    struct trf_cell *cells[MATCH_MAX_GAMES][COLOUR_COUNT];
    struct event_game games[MATCH_MAX_GAMES];
    int count = in->reader->event->matches.games, player = in->own.player->number;

    if (half_points_win_early(score, count))
        count = (score.own + score.other) / 2;
    if (!find_cells(in, count, cells))
        return false;
    for (int i = 0; i < count; i++)
        games[i] = (struct event_game){{player}, {cells[i][WHITE]->kind, cells[i][BLACK]->kind}};
    if (!match_games_fit_score(games, count, player, score))
        return false;
    for (int i = 0; i < count; i++) {
        for (enum colour side = WHITE; side <= BLACK; side++) {
            cells[i][side]->kind = games[i].kinds[side];
            cells[i][side]->from_score |= event_game_is_from_score(&games[i]);
            cells[i][side]->adjourned = false;
        }
    }
    return true;
}

void own_read_match_score(const struct own_input *in)
{
    struct half_points score;

    if (!match_score_parse(slice_trim(in->value), &score) || !fit_cells(in, score))
        line_fail(in->line, in->line->text.data, MSG_TRF_BAD_MATCH_SCORE);
}

void own_write_match_score(struct own_writer *w, struct own_line own)
{
    int number = own.player->number;

    if (!own.entry->is_from_score || number > own.entry->opponent)
        return;

    struct match_games games = event_match_games(w->event, own.round, number);
    own_line_write_text(w, own, slice_of(half_points_text(match_games_score(games, number)).text));
}

void own_read_play_off(const struct own_input *in)
{
    struct event *event = in->reader->event;
    struct play_off read = {0};
    struct slice rest = in->value, word = {0};
    bool is_sound = true;

    while (is_sound && slice_word(&rest, &word)) {
        const struct player *player = reader_player(in->reader, in->line, word);

        is_sound = player && read.player_count < PLAY_OFF_MAX_PLAYERS &&
                   play_off_index_of(&read, player->number) < 0 &&
                   !event_play_off(event, in->own.round, player->number);
        if (is_sound)
            read.players[read.player_count++] = player->number;
    }
    if (is_sound && read.player_count > 1)
        event_add_play_off(event, in->own.round, read.players, read.player_count);
    else
        line_fail(in->line, in->line->text.data, MSG_TRF_BAD_PLAY_OFF, PLAY_OFF_MAX_PLAYERS);
}

void own_write_play_offs(struct own_writer *w, struct own_line own)
{
    const struct play_off *play_off;

    for (int board = 1; (play_off = event_play_off_on_board(w->event, own.round, board)); board++) {
        own_line_start(w, own);
        for (int i = 0; i < play_off->player_count; i++)
            buffer_printf(w->out, " %d", play_off->players[i]);
        buffer_add_char(w->out, '\n');
    }
}

/* ENTRY_BLANK for a word that is no result of a game. */
static enum entry_kind kind_of(struct slice word)
{
    enum entry_kind kind = word.len == 1 ? trf_letter_kind(word.data[0]) : ENTRY_BLANK;

    if (slice_is(word, "?"))
        return ENTRY_PENDING;
    return entry_kind_is_bye(kind) ? ENTRY_BLANK : kind;
}

static bool has_sound_result(const struct event_game *game)
{
    struct half_points score =
        match_games_score((struct match_games){game, 1}, game->players[WHITE]);

    return game->kinds[WHITE] != ENTRY_BLANK && game->kinds[BLACK] != ENTRY_BLANK &&
           event_game_is_out(game) == (game->kinds[BLACK] == ENTRY_PENDING) &&
           score.own + score.other <= 2;
}

void own_read_play_off_game(const struct own_input *in)
{
    struct event *event = in->reader->event;
    struct trf_line *line = in->line;
    struct slice rest = in->value;
    struct play_off_game read = {0};
    int *players = read.game.players;

    for (enum colour side = WHITE; side <= BLACK; side++)
        players[side] = line_starting_number(line, line_word(&rest));
    read.stage = line_number(line, line_word(&rest), MATCH_MAX_STAGE_NUMBER, MSG_TRF_THE_STAGE);
    for (enum colour side = WHITE; side <= BLACK; side++)
        read.game.kinds[side] = (uint8_t)kind_of(line_word(&rest));

    struct play_off *play_off = event_play_off(event, in->own.round, players[WHITE]);
    if (!play_off || players[WHITE] == players[BLACK] ||
        play_off_index_of(play_off, players[BLACK]) < 0) {
        line_fail(line, line->text.data, MSG_TRF_NO_PLAY_OFF_RECORD);
        return;
    }

    int before = play_off->game_count ? play_off->games[play_off->game_count - 1].stage : 0;
    if (!stages_get(&event->matches.stages, read.stage).games || read.stage < before ||
        read.stage > before + 1)
        line_fail(line, line->text.data, MSG_TRF_BAD_STAGE);
    else if (!has_sound_result(&read.game))
        line_fail(line, line->text.data, MSG_TRF_BAD_PLAY_OFF_RESULT);
    else if (APPEND(play_off->games, play_off->game_count))
        play_off->games[play_off->game_count - 1] = read;
    else
        event_out_of_memory(event);
}

void own_write_play_off_games(struct own_writer *w, struct own_line own)
{
    const struct play_off *play_off;

    for (int board = 1; (play_off = event_play_off_on_board(w->event, own.round, board)); board++) {
        for (size_t i = 0; i < play_off->game_count; i++) {
            const struct event_game *game = &play_off->games[i].game;

            own_line_start(w, own);
            buffer_printf(w->out, " %d %d %d %c %c\n", game->players[WHITE], game->players[BLACK],
                          play_off->games[i].stage, trf_kind_letter(game->kinds[WHITE]),
                          trf_kind_letter(game->kinds[BLACK]));
        }
    }
}

void trf_verify_play_offs(struct trf_reader *r)
{
    const struct event *event = r->event;
    int last = event_paired_rounds(event);

    for (size_t i = 0; i < event->play_off_count; i++) {
        const struct play_off *play_off = &event->play_offs[i];
        int opponent = event_entry(event, play_off->players[0], play_off->round).opponent;
        bool follows_match = play_off->player_count == 2 && opponent == play_off->players[1];

        if (!follows_match && (last == 0 || play_off->round != last + 1))
            reader_fail(r, (struct place){0}, MSG_TRF_MISPLACED_PLAY_OFF, play_off->players[0],
                        play_off->round);
    }
}
