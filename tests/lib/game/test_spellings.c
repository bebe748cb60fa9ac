/* In random games of every kind, each move survives every notation and each position its FEN. */
#include "tests/lib/game/random_game.h"
#include "tests/suites.h"

enum {
    KIND_COUNT = 7,
    GAMES = 25,
    MAX_PLIES = 200,
};

static void check_move(const struct position *pos, struct move move, struct notation notation,
                       struct buffer *text)
{
    const struct game_ops *ops = pos->game->ops;
    enum letters letters = notation.style == STYLE_UCI ? LETTERS_ENGLISH : notation.letters;
    struct position quick = *pos;
    struct move read;

    buffer_clear(text);
    ops->write_move(pos, move, notation, text);
    buffer_pad(text);
    if (!ops->read_move(pos, buffer_slice(text), letters, &read, NULL) || !move_equal(read, move) ||
        read.flags != move.flags)
        ck_abort_msg("%s in %s letters is misread", buffer_string(text), letters_name(letters));
    if (letters == LETTERS_ENGLISH && ops->play_plain &&
        ops->play_plain(&quick, &(struct slice){text->data, text->len}, 1, &read) &&
        !move_equal(read, move))
        ck_abort_msg("the fast path misreads %s", buffer_string(text));
}

static void check_position(const struct position *pos, struct buffer *fen)
{
    const struct game_ops *ops = pos->game->ops;
    struct move moves[MAX_MOVES];
    struct position read;

    buffer_clear(fen);
    ops->write_fen(pos, fen);
    if (!position_setup(&read, pos->game, &(struct setup){.fen = buffer_slice(fen)}, NULL) ||
        (!ops->cards && ops->hash(&read) != ops->hash(pos)))
        ck_abort_msg("%s is misread", buffer_string(fen));
    if (ops->count_moves && ops->count_moves(pos) != ops->list_moves(pos, moves))
        ck_abort_msg("the moves of %s are miscounted", buffer_string(fen));
}

START_TEST(moves_and_positions_survive)
{
    struct random chance = {(uint64_t)_i};
    struct buffer text = {0};
    struct move move;

    ck_assert_ptr_null(games[KIND_COUNT]);
    for (int game = 0; game < GAMES; game++) {
        struct position pos = random_start(games[_i], &chance, &text);

        for (int ply = 0; ply < MAX_PLIES && random_move(&pos, &chance, &text, &move); ply++) {
            for (enum move_style style = STYLE_STANDARD; style <= STYLE_NUMERIC; style++)
                for (enum letters letters = 0; letters < LETTERS_COUNT; letters++)
                    check_move(&pos, move, (struct notation){style, letters}, &text);
            position_play(&pos, move);
            check_position(&pos, &text);
        }
    }
    buffer_free(&text);
}
END_TEST

void add_spellings_tests(TCase *tc)
{
    tcase_add_loop_test(tc, moves_and_positions_survive, 0, KIND_COUNT);
}
