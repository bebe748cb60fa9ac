/* Working out which game a record holds. */
#include "formats/record/kind.h"
#include "formats/record/single_record.h"
#include "tests/suites.h"

static const struct {
    const char *text, *guesses;
} untagged[] = {
    {"[White \"Tal\"]\n\n1-0", ""},
    {"1. e4 e5 *", "chess russian"},
    {"1. c3-d4 f6-g5 *", "russian chess"},
    {"{[%card 2]} 1. e4 *", "cardchess"},
    {"1. 11-15 23-19 *", "english international russian"},
    {"1. 32-28 18-23 2. 33-29 *", "international english russian"},
    {"[FEN \"W:Wc3:Bf6\"]\n\n*", "russian"},
    {"[FEN \"W:W22:B11\"]\n\n1. c3-d4 *", "russian"},
    {"[FEN \"W:W22:B11\"]\n\n*", "english international russian"},
    {"[FEN \"W:W45:B11\"]\n\n*", "international english russian"},
    {"[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"]\n\n*", "chess"},
    {"[FEN \"rk5r/8/8/8/8/8/8/RK5R w HAha - 0 1\"]\n\n*", "chess960 chess"},
};

START_TEST(an_untagged_record_is_tried_as_the_likeliest_games)
{
    const struct game *guesses[MAX_KIND_GUESSES];
    struct single_record single = {0};
    struct buffer names = {0};

    buffer_add_string(&single.text, untagged[_i].text);
    ck_assert(single_record_read(&single, NULL));

    size_t count = kind_guesses(&single.record, guesses);
    for (size_t i = 0; i < count; i++)
        buffer_printf(&names, "%s%s", i ? " " : "", guesses[i]->name);
    ck_assert_str_eq(buffer_string(&names), untagged[_i].guesses);
    buffer_free(&names);
    single_record_free(&single);
}
END_TEST

START_TEST(the_guesses_have_room_for_every_game_that_fits_a_clue)
{
    size_t count = 0;

    for (const struct game *const *game = games; *game; game++)
        count += (*game)->likelihoods[_i] != LIKELIHOOD_NONE;
    ck_assert_uint_ge(count, 1);
    ck_assert_uint_le(count, MAX_KIND_GUESSES);
}
END_TEST

void add_kind_tests(TCase *tc)
{
    tcase_add_loop_test(tc, an_untagged_record_is_tried_as_the_likeliest_games, 0,
                        ARRAY_LEN(untagged));
    tcase_add_loop_test(tc, the_guesses_have_room_for_every_game_that_fits_a_clue, 0, CLUE_COUNT);
}
