/* Card chess under seeded deals and random play. */
#include "lib/game/cardchess/deck.h"
#include "tests/suites.h"

static const int usual_deck[CARD_KINDS] = {10, 6, 2, 3, 3, 2, 2};

/* From the deal or a shuffle to the empty pile, every card comes into sight exactly once. */
START_TEST(the_dealer_goes_through_the_whole_deck)
{
    struct random chance = {(uint64_t)_i};
    struct buffer hands[COLOUR_COUNT] = {{0}};
    struct deck deck;

    deck_deal(usual_deck, &chance, hands);
    ck_assert(deck_start(&deck, (struct slice[]){buffer_slice(&hands[0]), buffer_slice(&hands[1])},
                         NULL));
    for (int turn = 1; turn <= 100; turn++) {
        enum colour player = turn % 2 ? WHITE : BLACK;

        while (!deck_play(&deck, player, (enum card)random_below(&chance, CARD_KINDS),
                          DISCLOSE_HAND, NULL))
            continue;
        ck_assert(deck_draw(&deck, player, deck_pick(&deck, usual_deck, &chance), NULL));
        for (int card = 0; card < CARD_KINDS && turn % 20 == 0; card++)
            ck_assert_int_eq(deck.seen[card], usual_deck[card]);
    }
    buffer_free(&hands[WHITE]);
    buffer_free(&hands[BLACK]);
}
END_TEST

static void assert_reads_back(const struct position *pos, struct move move,
                              struct notation notation)
{
    struct buffer text = {0};
    struct move again;
    struct finding why;

    pos->game->ops->write_move(pos, move, notation, &text);
    if (!pos->game->ops->read_move(pos, buffer_slice(&text), notation.letters, &again, &why) ||
        !move_equal(move, again))
        ck_abort_msg("%s is not read back", buffer_string(&text));
    buffer_free(&text);
}

START_TEST(random_games_never_stick_and_their_moves_read_back)
{
    const struct game_ops *ops = cardchess_game.ops;
    struct random chance = {(uint64_t)_i};
    struct position pos;

    ck_assert(position_setup(&pos, &cardchess_game, NULL, NULL));
    for (int step = 0; step < 600 && !position_is_over(&pos); step++) {
        struct move moves[MAX_MOVES];
        size_t count = ops->list_moves(&pos, moves);
        struct buffer choices = {0};
        struct slice words[2 * 16], rest;

        if (count) {
            struct move move = moves[random_below(&chance, count)];

            assert_reads_back(&pos, move, (struct notation){STYLE_STANDARD, LETTERS_ENGLISH});
            assert_reads_back(&pos, move, (struct notation){STYLE_UCI, LETTERS_ENGLISH});
            assert_reads_back(&pos, move, (struct notation){STYLE_LONG, LETTERS_DUTCH});
            position_play(&pos, move);
            continue;
        }
        ops->cards->list_choices(&pos, &choices);
        for (rest = buffer_slice(&choices); slice_word(&rest, &words[count]);)
            count++;
        ck_assert_uint_gt(count, 0);
        count = 2 * random_below(&chance, count / 2);
        ck_assert_int_eq(ops->command(&pos, words[count], words[count + 1], NULL), COMMAND_DONE);
        buffer_free(&choices);
    }
}
END_TEST

void add_cardchess_properties_tests(TCase *tc)
{
    tcase_add_loop_test(tc, the_dealer_goes_through_the_whole_deck, 0, 5);
    tcase_add_loop_test(tc, random_games_never_stick_and_their_moves_read_back, 0, 10);
}
