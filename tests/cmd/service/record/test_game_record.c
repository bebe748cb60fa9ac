/* A game that is built and changed in memory. */
#include "cmd/service/record/game_record.h"
#include "lib/base/random.h"
#include "tests/cmd/service/sample_record.h"
#include "tests/suites.h"

START_TEST(a_game_is_played_and_adjudicated)
{
    static const char *const moves[] = {"f3", "e5", "g2g4", "Qh4"};
    struct game_record game = {0};
    struct ruling ruling;
    struct finding why;
    bool overruled;

    ck_assert(game_record_start(&game, game_default(), NULL, &why));
    for (size_t i = 0; i < ARRAY_LEN(moves); i++)
        ck_assert(game_record_play(&game, slice_of(moves[i]), &why));
    ck_assert(game_record_adjudicate(&game, &ruling, &overruled, &why));
    ck_assert(ruling.reason == REASON_CHECKMATE && !overruled);
    assert_contains(game_record_text(&game), "1. f3 e5 2. g4 Qh4# 0-1");
    ck_assert(!game_record_play(&game, SLICE("a3"), &why));
    ck_assert_int_eq(why.code, FINDING_GAME_OVER);
    game_record_free(&game);
}
END_TEST

START_TEST(a_refused_change_changes_nothing)
{
    static const char text[] = "[Result \"*\"]\n\n1. e4 *\n";
    struct game_record game = {0};
    struct finding why;

    ck_assert(game_record_read(&game, slice_of(text), NULL, &why));
    ck_assert(!game_record_play(&game, SLICE("Ke7"), &why) && why.code == FINDING_ILLEGAL_MOVE);
    ck_assert(!game_record_set_tag(&game, "Result", "won", &why) && why.code == FINDING_BAD_RESULT);
    ck_assert(!game_record_set_tag(&game, "a tag", "x", &why) && why.code == FINDING_BAD_TAG);
    ck_assert(!game_record_set_tag(&game, "Rules", "none", &why) && why.code == FINDING_BAD_RULES);
    ck_assert_str_eq(game_record_text(&game), text);
    game_record_free(&game);
}
END_TEST

static void assert_same_as_read_anew(const struct game_record *game)
{
    const struct reading *kept = game_record_reading(game);
    struct game_record again = {0};
    struct buffer fens[2] = {{0}};
    struct finding why;

    ck_assert(game_record_read(&again, slice_of(game_record_text(game)), NULL, &why));

    const struct reading *read = game_record_reading(&again);

    ck_assert(kept->sound && read->sound && kept->game == read->game);
    ck_assert(slice_equal(kept->record->text, read->record->text));
    assert_slice(kept->record->closing_result, "*");
    ck_assert_uint_eq(kept->fault_token, read->fault_token);
    ck_assert_mem_eq(kept->record->tokens, read->record->tokens,
                     read->record->token_count * sizeof(struct token));
    ck_assert_uint_eq(kept->line.count, read->line.count);
    ck_assert_mem_eq(kept->move_tokens, read->move_tokens, read->line.count * sizeof(uint32_t));
    kept->game->ops->write_fen(&kept->line.end, &fens[0]);
    read->game->ops->write_fen(&read->line.end, &fens[1]);
    ck_assert_str_eq(buffer_string(&fens[0]), buffer_string(&fens[1]));
    buffer_free(&fens[0]);
    buffer_free(&fens[1]);
    game_record_free(&again);
}

/* False when the game is over. */
static bool play_at_random(struct game_record *game, struct random *random)
{
    const struct position *end = &game_record_reading(game)->line.end;
    struct move moves[MAX_MOVES];
    size_t count = end->game->ops->list_moves(end, moves);
    struct buffer words = {0};
    struct finding why;

    if (count)
        end->game->ops->write_move(end, moves[random_below(random, count)], (struct notation){0},
                                   &words);
    else
        buffer_add_string(&words, random_below(random, 4) ? "card 2" : "card swap");

    bool is_played = game_record_play(game, buffer_slice(&words), &why);

    ck_assert(is_played || !count);
    buffer_free(&words);
    return is_played;
}

START_TEST(a_move_is_appended_as_if_all_were_read_anew)
{
    struct random random = {(uint64_t)_i};
    struct game_record game = {0};
    struct finding why;
    size_t readings = 0, plies = 0;

    ck_assert(game_record_start(&game, games[_i], NULL, &why));
    for (const char *text = NULL; plies < 200 && play_at_random(&game, &random); plies++) {
        assert_same_as_read_anew(&game);
        readings += game_record_text(&game) != text;
        text = game_record_text(&game);
    }
    ck_assert_uint_ge(plies, 20);
    ck_assert_uint_le(readings, 10);
    game_record_free(&game);
}
END_TEST

void add_game_record_tests(TCase *tc)
{
    for (int i = 0; games[i]; i++)
        tcase_add_loop_test(tc, a_move_is_appended_as_if_all_were_read_anew, i, i + 1);
    tcase_add_test(tc, a_game_is_played_and_adjudicated);
    tcase_add_test(tc, a_refused_change_changes_nothing);
}
