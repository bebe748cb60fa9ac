/* The library, through arbiter.h alone. */
#include "cmd/api/arbiter.h"
#include "tests/formats/io/files.h"
#include "tests/suites.h"

static struct arbiter_error error;

static void play(struct arbiter_game *game, const char *moves)
{
    struct slice rest = slice_of(moves);

    for (struct slice move; slice_split(&rest, ',', &move);) {
        char text[32] = "";

        memcpy(text, move.data, move.len);
        ck_assert_msg(arbiter_game_play(game, text, &error), "%s: %s", text, error.message);
    }
}

static struct arbiter_game *parse(const char *text)
{
    struct arbiter_game *game = arbiter_game_parse(text, strlen(text), &error);

    ck_assert_msg(game, "%s", error.message);
    return game;
}

START_TEST(plays_a_game_to_its_ruling)
{
    struct arbiter_game *game = arbiter_game_new("chess", NULL, &error);
    struct arbiter_ruling ruling;

    play(game, "f2f3,e5,g4");
    ck_assert(!arbiter_game_play(game, "Ke6", &error));
    ck_assert_str_eq(error.code, "illegal-move");
    ck_assert(!arbiter_game_play(game, "Qh4 1-0", &error));
    play(game, "Qh4");
    ck_assert_uint_eq(arbiter_game_plies(game), 4);
    ck_assert_str_eq(arbiter_game_move(game, 4), "Qh4#");
    ck_assert(!arbiter_game_move(game, 0) && !arbiter_game_move(game, 5));
    ck_assert_str_eq(arbiter_game_legal_moves(game), "");
    ck_assert_str_eq(arbiter_game_fen(game, 1),
                     "rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR b KQkq - 0 1");
    ck_assert(arbiter_game_adjudicate(game, &ruling, &error) && ruling.end_ply == 4);
    ck_assert_str_eq(ruling.reason, "checkmate");
    ck_assert_str_eq(arbiter_game_result(game), "0-1");
    ck_assert_ptr_nonnull(strstr(arbiter_game_text(game), "\n1. f3 e5 2. g4 Qh4# 0-1\n"));
    ck_assert(!arbiter_game_play(game, "a3", &error));
    ck_assert_str_eq(error.code, "game-over");
    arbiter_game_free(game);
}
END_TEST

static const struct {
    const char *kind, *moves;
    size_t plies;
} openings[] = {
    {"chess960", "e4,e5", 2},
    {"russian", "c3-d4,f6-e5,d4:f6", 3},
    {"brazilian", "c3-d4", 1},
    {"international", "32-28,19-23,28x19", 3},
    {"english", "11-15,22-18,15x22", 3},
    {"cardchess", "card 2,e4,Bc4,card freeze,a6,freeze c4", 3},
};

START_TEST(plays_every_kind)
{
    struct arbiter_game *game = arbiter_game_new(openings[_i].kind, NULL, &error);

    ck_assert_msg(game, "%s", error.message);
    play(game, openings[_i].moves);
    ck_assert_msg(arbiter_game_is_sound(game, &error), "%s", error.message);
    ck_assert_str_eq(arbiter_game_kind(game), openings[_i].kind);
    ck_assert_uint_eq(arbiter_game_plies(game), openings[_i].plies);
    arbiter_game_free(game);
}
END_TEST

static const char *const unfinished[] = {
    "1. e4 e5 2. Nf3",
    "1. e4 e5 2. Nf3*",
    "1. e4 e5 2. Nf3 ; a comment",
    "1. e4 e5 2. Sf3 *",
    "1. e4 e5 2. Nf3 {never closed",
    "1. e4 e5 2. Nf3 (2. f4 exf4",
    "1. e4 e5 2. Nf3 (2. f4 *",
};

START_TEST(goes_on_from_any_record)
{
    struct arbiter_game *game = parse(unfinished[_i]);

    play(game, "b8c6");
    ck_assert_msg(arbiter_game_plies(game) == 4, "%s", arbiter_game_text(game));
    arbiter_game_free(game);
}
END_TEST

START_TEST(refuses_what_cannot_start)
{
    ck_assert_ptr_null(arbiter_game_new("go", NULL, &error));
    ck_assert_str_eq(error.code, "unsupported-game");
    ck_assert_ptr_null(arbiter_game_new("chess", "8/8/8/8/8/8/8/8 w - - 0 1", &error));
    ck_assert_str_eq(error.code, "bad-setup");
    ck_assert_ptr_null(arbiter_game_parse("", 0, &error));
    ck_assert_str_eq(error.code, "not-a-record");
    ck_assert(!arbiter_clock_new("-", NULL) && !arbiter_clock_new("soon", NULL));
    ck_assert(!arbiter_event_new("chess", ARBITER_DUTCH, 0, NULL));
    ck_assert(!arbiter_event_parse("001 x", 5, NULL));
}
END_TEST

START_TEST(tags_steer_the_ruling)
{
    struct arbiter_game *game = parse("1. e4 {[%emt 0:00:05]} e5 {[%emt 0:02:00]} 0-1");
    struct arbiter_ruling ruling;

    ck_assert(!arbiter_game_set_tag(game, "Rules", "nonsense", &error));
    ck_assert(!arbiter_game_set_tag(game, "Result", "3-7", &error));
    ck_assert(!arbiter_game_set_tag(game, "two words", "", &error));
    ck_assert(arbiter_game_set_tag(game, "White", "A \"B\"", &error));
    ck_assert_str_eq(arbiter_game_tag(game, "White"), "A \"B\"");
    ck_assert(arbiter_game_set_tag(game, "White", NULL, &error) &&
              !arbiter_game_tag(game, "White"));
    ck_assert(arbiter_game_set_tag(game, "TimeControl", "1m", &error));
    ck_assert(arbiter_game_adjudicate(game, &ruling, &error) && ruling.overruled);
    ck_assert_str_eq(ruling.reason, "timeout");
    ck_assert_str_eq(ruling.result, "1-0");
    arbiter_game_free(game);
}
END_TEST

START_TEST(reads_on_after_a_failed_file)
{
    const char *const members[] = {
        "1.pgn",     "[White \"A\"]\n[Black \"B\"]\n1. e4 1-0\n\n%arbiter incomplete\n",
        "notes.txt", "Dear all, the hall opens at nine.\n",
        "2.pgn",     "[White \"M\xfcller\"]\n[Black \"A\"]\n1. e5 0-1",
        NULL,
    };
    struct arbiter_reader *reader = arbiter_reader_new("a.zip", &error);
    struct arbiter_game *list[2];
    struct arbiter_game *none;

    files_pack("a.zip", members);
    ck_assert(arbiter_reader_next(reader, &list[0], &error) == ARBITER_READ_GAME);
    ck_assert(arbiter_reader_next(reader, &none, &error) == ARBITER_READ_FAILED);
    ck_assert_str_eq(error.code, "incomplete-input");
    ck_assert(arbiter_reader_next(reader, &list[1], &error) == ARBITER_READ_GAME);
    ck_assert_str_eq(arbiter_reader_file(reader), "a.zip/2.pgn");
    ck_assert(arbiter_reader_next(reader, &none, &error) == ARBITER_READ_END);
    arbiter_reader_free(reader);
    ck_assert_str_eq(arbiter_game_tag(list[1], "White"), "Müller");
    ck_assert(!arbiter_game_is_sound(list[1], NULL));

    struct arbiter_standings *standings = arbiter_rank_games(list, 2, NULL, &error);
    arbiter_game_free(list[0]);
    arbiter_game_free(list[1]);
    ck_assert_str_eq(arbiter_standings_row(standings, 0)->name, "A");
    ck_assert(arbiter_standings_row(standings, 0)->points == 2);
    ck_assert_int_eq(arbiter_standings_row(standings, 2)->rank, 2);
    ck_assert_ptr_null(arbiter_standings_row(standings, 3));
    arbiter_standings_free(standings);
}
END_TEST

START_TEST(a_named_file_must_hold_games)
{
    struct arbiter_reader *reader = arbiter_reader_new("a", &error);
    struct arbiter_game *game;

    files_put("a", SLICE("Dear all, the hall opens at nine.\n"));
    ck_assert(arbiter_reader_next(reader, &game, &error) == ARBITER_READ_FAILED);
    ck_assert_str_eq(error.code, "not-a-record");
    arbiter_reader_free(reader);
}
END_TEST

START_TEST(a_forfeit_is_of_its_events_kind)
{
    struct arbiter_reader *reader = arbiter_reader_new("a", &error);
    struct arbiter_game *game;

    files_put("a", SLICE("[Event \"E\"]\n1. c3-d4 f6-e5 2. d4:f6 2-0\n\n[Event \"E\"]\n1-0\n"));
    for (int i = 0; i < 2; i++) {
        ck_assert(arbiter_reader_next(reader, &game, &error) == ARBITER_READ_GAME);
        ck_assert_str_eq(arbiter_game_kind(game), "russian");
        arbiter_game_free(game);
    }
    arbiter_reader_free(reader);
}
END_TEST

START_TEST(runs_a_clock)
{
    struct arbiter_clock *clock = arbiter_clock_new("5m+2s", &error);

    ck_assert(arbiter_clock_press(clock, ARBITER_WHITE, 7000));
    ck_assert_int_eq(arbiter_clock_left_ms(clock, ARBITER_WHITE, 0), 295000);
    ck_assert_int_eq(arbiter_clock_left_ms(clock, ARBITER_BLACK, 1000), 299000);
    ck_assert(!arbiter_clock_press(clock, ARBITER_BLACK, INT64_MAX));
    ck_assert(!arbiter_clock_press(clock, ARBITER_BLACK, 0));
    ck_assert_int_eq(arbiter_clock_left_ms(clock, ARBITER_BLACK, 0), 0);
    arbiter_clock_free(clock);
}
END_TEST

/* The lower starting number wins every game. */
static void play_round(struct arbiter_event *event, int round)
{
    int white, black;

    ck_assert_msg(arbiter_event_pair(event, &error), "%s", error.message);
    for (int board = 1; arbiter_event_board(event, round, board, &white, &black); board++)
        ck_assert(
            arbiter_event_set_result(event, round, board, white < black ? "1-0" : "0-1", NULL));
}

START_TEST(boards_count_from_one_whatever_numbers_they_carry)
{
    static const char text[] = "001    1      Ada\n001    2      Bram\n142 1\n"
                               "### arbiter first-board 21\n";
    struct arbiter_event *event = arbiter_event_parse(text, strlen(text), &error);

    play_round(event, 1);
    ck_assert(!arbiter_event_set_result(event, 1, 21, "1-0", &error));
    ck_assert_ptr_nonnull(strstr(arbiter_event_text(event, &error), "round 1, board 21: result"));
    arbiter_event_free(event);
}
END_TEST

START_TEST(pairs_and_ranks_an_event)
{
    static const char *const names[] = {"Ada", "Bram", "Cleo", "Dov"};
    struct arbiter_event *event = arbiter_event_new("chess", ARBITER_DUTCH, 2, &error);
    int white, black;

    for (int i = 0; i < 4; i++)
        ck_assert(arbiter_event_add_player(event, names[i], 2000 - i, &error));
    play_round(event, 1);
    ck_assert(arbiter_event_board(event, 1, 1, &white, &black) && white * black == 3);
    ck_assert(!arbiter_event_add_player(event, "Eve", 0, &error));
    ck_assert(!arbiter_event_set_result(event, 1, 3, "1-0", &error));
    ck_assert(!arbiter_event_set_result(event, 0, 0, "1-0", &error));

    const char *text = arbiter_event_text(event, &error);
    struct arbiter_event *copy = arbiter_event_parse(text, strlen(text), &error);
    arbiter_event_free(event);
    play_round(copy, 2);
    ck_assert(!arbiter_event_pair(copy, &error) && arbiter_event_rounds(copy) == 2);
    ck_assert_str_eq(error.code, "event-finished");
    ck_assert_str_eq(arbiter_event_player(copy, 4), "Dov");
    ck_assert_ptr_null(arbiter_rank_event(copy, "XYZ", &error));
    ck_assert_str_eq(error.code, "bad-tiebreak");

    struct arbiter_standings *standings = arbiter_rank_event(copy, "PS", &error);
    const struct arbiter_standing *second = arbiter_standings_row(standings, 1);
    arbiter_event_free(copy);
    ck_assert(second->number == 2 && second->points == 1 && second->tiebreak_count == 1);
    ck_assert_str_eq(second->tiebreak_codes[0], "PS");
    ck_assert(second->tiebreaks[0] == 2);
    arbiter_standings_free(standings);
}
END_TEST

START_TEST(moves_are_told_in_any_order_and_after_a_change)
{
    static const char text[] = "1. e4 e5 2. Nf3 *";
    struct arbiter_game *game = arbiter_game_parse(text, sizeof text - 1, NULL);

    ck_assert_str_eq(arbiter_game_move(game, 2), "e5");
    ck_assert_str_eq(arbiter_game_move(game, 3), "Nf3");
    ck_assert_str_eq(arbiter_game_move(game, 1), "e4");
    ck_assert(arbiter_game_play(game, "b8c6", NULL) && arbiter_game_play(game, "f3e5", NULL));
    ck_assert_str_eq(arbiter_game_move(game, 5), "Nxe5");
    ck_assert(arbiter_game_set_tag(game, "White", "Ada", NULL));
    ck_assert(arbiter_game_play(game, "c6e5", NULL));
    ck_assert_str_eq(arbiter_game_move(game, 6), "Nxe5");
    ck_assert_str_eq(arbiter_game_fen(game, 1),
                     "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
    assert_holds(slice_of(arbiter_game_text(game)), "1. e4 e5 2. Nf3 Nc6 3. Nxe5 Nxe5 *");
    arbiter_game_free(game);
}
END_TEST

void add_api_tests(TCase *tc)
{
    tcase_add_test(tc, moves_are_told_in_any_order_and_after_a_change);
    tcase_add_checked_fixture(tc, files_enter, files_leave);
    tcase_add_test(tc, plays_a_game_to_its_ruling);
    tcase_add_loop_test(tc, plays_every_kind, 0, ARRAY_LEN(openings));
    tcase_add_loop_test(tc, goes_on_from_any_record, 0, ARRAY_LEN(unfinished));
    tcase_add_test(tc, refuses_what_cannot_start);
    tcase_add_test(tc, tags_steer_the_ruling);
    tcase_add_test(tc, reads_on_after_a_failed_file);
    tcase_add_test(tc, a_named_file_must_hold_games);
    tcase_add_test(tc, a_forfeit_is_of_its_events_kind);
    tcase_add_test(tc, runs_a_clock);
    tcase_add_test(tc, pairs_and_ranks_an_event);
    tcase_add_test(tc, boards_count_from_one_whatever_numbers_they_carry);
}
