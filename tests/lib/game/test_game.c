/* What a game answers for itself. */
#include "lib/game/cards.h"
#include "lib/game/tablebase.h"
#include "tests/lib/game/cases.h"
#include "tests/suites.h"

static const struct {
    const char *name;
    const struct game *game;
    const char *fen, *moves;
    struct board_result end;
    bool in_check, must_capture;
} states[] = {
    {"the start", &chess_game},
    {"a check", &chess_game, NULL, "e4,f5,Qh5", .in_check = true},
    {"a capture in chess is a choice", &chess_game, NULL, "e4,d5"},
    {"mate",
     &chess_game,
     NULL,
     "f3,e5,g4,Qh4",
     {ENDING_CHECKMATE, WHITE, RESULT_BLACK_WINS},
     .in_check = true},
    {"stalemate",
     &chess_game,
     "7k/5Q2/8/8/8/8/8/K7 b",
     NULL,
     {ENDING_STALEMATE, BLACK, RESULT_DRAW}},
    {"a check in card chess", &cardchess_game, "R3k3/8/8/8/8/8/8/4K3 b", .in_check = true},
    {"a capture in draughts", &russian_game, "W:Wa1:Bb2", .must_capture = true},
    {"the last piece taken",
     &russian_game,
     "W:Wa1:Bb2",
     "a1:c3",
     {ENDING_NO_PIECES, BLACK, RESULT_WHITE_WINS}},
    {"blocked", &russian_game, "W:Wa1:Bb2,c3", NULL, {ENDING_NO_MOVES, WHITE, RESULT_BLACK_WINS}},
};

START_TEST(the_state_of_a_position)
{
    struct position pos = position_after(states[_i].game, states[_i].fen, states[_i].moves);
    struct board_result end = position_result(&pos), due = states[_i].end;

    ck_assert_msg(end.ending == due.ending && end.player == due.player && end.result == due.result,
                  "%s: the ending", states[_i].name);
    ck_assert_msg(position_in_check(&pos) == states[_i].in_check, "%s: check", states[_i].name);
    ck_assert_msg(position_must_capture(&pos) == states[_i].must_capture, "%s: capture",
                  states[_i].name);
}
END_TEST

START_TEST(every_game_describes_its_board_and_its_pieces)
{
    for (const struct game *const *game = games; *game; game++) {
        struct position pos = position_after(*game, NULL, NULL);
        struct square_set all = (*game)->ops->pieces(&pos, WHITE, ANY_PIECE);
        int by_kind = 0, last = 0;

        for (enum piece piece = PAWN; piece < NO_PIECE; piece++) {
            int count = position_count_pieces(&pos, WHITE, piece);

            ck_assert(count == 0 || game_has_piece(*game, piece));
            by_kind += count;
        }
        ck_assert_int_eq(by_kind, square_set_count(all));
        while (!square_set_is_empty(all))
            last = square_set_pop(&all);
        ck_assert_int_lt(last, (*game)->square_limit);
        ck_assert_int_le((*game)->square_limit, MAX_SQUARES);
    }
}
END_TEST

START_TEST(each_choice_of_a_game_is_its_name)
{
    struct slice choices = slice_of(GAME_CHOICES), choice;

    for (const struct game *const *game = games; *game; game++) {
        ck_assert(slice_split(&choices, '|', &choice));
        assert_slice(choice, (*game)->name);
    }
    ck_assert(!slice_split(&choices, '|', &choice));
}
END_TEST

START_TEST(a_fen_may_show_its_game)
{
    ck_assert_ptr_eq(game_of_fen(SLICE("r3k2r/8/8/8/8/8/8/R3K2R w KQkq")), &chess_game);
    ck_assert_ptr_eq(game_of_fen(SLICE("1rk4r/8/8/8/8/8/8/1RK4R w HBhb")), &chess960_game);
    ck_assert_ptr_eq(game_of_fen(SLICE("no FEN")), game_default());
}
END_TEST

START_TEST(a_tablebase_is_told_the_whole_position)
{
    struct position few = position_after(&chess_game, "4k3/8/8/3pP3/8/8/8/4K2R w K d6 0 9", NULL);
    struct position many = position_after(&chess_game, NULL, NULL);
    struct tablebase_query query;

    ck_assert(!chess_game.ops->tablebase_query(&many, &query));
    ck_assert(chess_game.ops->tablebase_query(&few, &query));
    ck_assert_uint_eq(query.piece_count, 5);
    ck_assert(query.pieces[2].square == 35 && query.pieces[2].piece == PAWN &&
              query.pieces[2].colour == BLACK);
    ck_assert_int_eq(query.en_passant, 43);
    ck_assert(query.may_castle && query.is_reachable && query.turn == WHITE);
}
END_TEST

static struct slice dealt_hand(const void *record, const char *name)
{
    (void)record;
    return slice_of(strcmp(name, "WhiteHand") == 0 ? "swap 1 2 1" : NULL);
}

static struct position dealt_position(void)
{
    struct position pos;

    ck_assert(position_setup(&pos, &cardchess_game, &(struct setup){.tag = dealt_hand}, NULL));
    return pos;
}

START_TEST(a_hand_is_listed_if_the_record_shows_it)
{
    struct position cards = dealt_position(), chess = position_after(&chess_game, NULL, NULL);
    struct hand hand = position_hand(&cards, WHITE);
    struct buffer text = {0};

    hand_write(&hand, &text);
    ck_assert_str_eq(buffer_string(&text), "1 1 2 swap");
    ck_assert_uint_eq(position_hand(&cards, BLACK).count, 0);
    ck_assert_uint_eq(position_hand(&chess, WHITE).count, 0);
    buffer_free(&text);
}
END_TEST

START_TEST(a_refusal_at_the_table_holds_nothing_of_the_hand)
{
    const struct game_ops *ops = cardchess_game.ops;
    struct position pos = dealt_position();
    struct finding why;

    ck_assert_int_eq(ops->command(&pos, SLICE("card"), SLICE("3"), &why), COMMAND_REFUSED);

    struct finding_text in_a_record = finding_text(&why, &catalogue_english);
    ck_assert_str_eq(in_a_record.text, "the card 3 is not in the hand, which holds 1 1 2 swap");
    ck_assert_int_eq(ops->cards->seat_command(&pos, SLICE("card"), SLICE("3"), &why),
                     COMMAND_REFUSED);
    ck_assert_ptr_null(slice_find((struct slice){why.message.bytes, why.message.size}, "swap"));
    ck_assert_int_eq(ops->cards->seat_command(&pos, SLICE("card"), SLICE("2"), &why), COMMAND_DONE);
    ck_assert_int_eq(ops->cards->due_action(&pos), DUE_MOVE);
}
END_TEST

void add_game_tests(TCase *tc)
{
    tcase_add_loop_test(tc, the_state_of_a_position, 0, ARRAY_LEN(states));
    tcase_add_test(tc, every_game_describes_its_board_and_its_pieces);
    tcase_add_test(tc, each_choice_of_a_game_is_its_name);
    tcase_add_test(tc, a_fen_may_show_its_game);
    tcase_add_test(tc, a_tablebase_is_told_the_whole_position);
    tcase_add_test(tc, a_hand_is_listed_if_the_record_shows_it);
    tcase_add_test(tc, a_refusal_at_the_table_holds_nothing_of_the_hand);
}
