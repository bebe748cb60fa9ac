/* play_plain may decline any move, but must never take one that read_move would read otherwise. */
#include "lib/game/game.h"
#include "tests/suites.h"

enum {
    GAMES = 12,
    PLIES = 160,
    TEXT_SIZE = 64,
};

struct played_game {
    struct position start, end;
    char texts[PLIES][TEXT_SIZE];
    struct slice slices[PLIES];
    struct move moves[PLIES];
    size_t count;
};

static void assert_same_position(const struct position *a, const struct position *b)
{
    struct buffer fens[2] = {{0}};

    a->game->ops->write_fen(a, &fens[0]);
    b->game->ops->write_fen(b, &fens[1]);
    ck_assert_str_eq(buffer_string(&fens[0]), buffer_string(&fens[1]));
    ck_assert_uint_eq(position_turn(a).number, position_turn(b).number);
    if (a->game->family == FAMILY_CHESS) {
        ck_assert_uint_eq(a->chess.en_passant, b->chess.en_passant);
        ck_assert_mem_eq(a->chess.king_has_moved, b->chess.king_has_moved, COLOUR_COUNT);
    }
    buffer_free(&fens[0]);
    buffer_free(&fens[1]);
}

static bool is_identical(struct move a, struct move b)
{
    return move_equal(a, b) && a.piece == b.piece && a.flags == b.flags && a.player == b.player;
}

static void play_at_random(struct played_game *p, const struct game *game, struct random *chance)
{
    struct buffer text = {0};
    struct move legal[MAX_MOVES];
    size_t count;

    if (game->draw_start)
        game->draw_start(chance, &text);
    ck_assert(position_setup(&p->start, game, &(struct setup){.fen = buffer_slice(&text)}, NULL));
    p->end = p->start;
    for (p->count = 0; p->count < PLIES && (count = game->ops->list_moves(&p->end, legal));
         p->count++) {
        p->moves[p->count] = legal[random_below(chance, count)];
        buffer_clear(&text);
        game->ops->write_move(&p->end, p->moves[p->count], (struct notation){0}, &text);
        p->slices[p->count] =
            (struct slice){memcpy(p->texts[p->count], text.data, text.len), text.len};
        position_play(&p->end, p->moves[p->count]);
    }
    buffer_free(&text);
}

/* The other moves of the game are mostly illegal here, each for a reason of its own. */
static void try_every_text(const struct played_game *p, const struct position *pos)
{
    for (size_t i = 0; i < p->count; i++) {
        struct position quick = *pos;
        struct move fast, slow;

        if (pos->game->ops->play_plain(&quick, &p->slices[i], 1, &fast) &&
            !(pos->game->ops->read_move(pos, p->slices[i], LETTERS_ENGLISH, &slow, NULL) &&
              is_identical(fast, slow)))
            ck_abort_msg("the fast path takes %.*s", SLICE_ARG(p->slices[i]));
    }
}

static size_t replay_in_runs(const struct played_game *p)
{
    struct position quick = p->start, slow = p->start;
    struct move moves[PLIES];
    size_t taken = 0;

    for (size_t ply = 0; ply < p->count;) {
        size_t run = quick.game->ops->play_plain(&quick, p->slices + ply, p->count - ply, moves);

        for (size_t i = 0; i < run; i++) {
            try_every_text(p, &slow);
            if (!is_identical(moves[i], p->moves[ply]))
                ck_abort_msg("%.*s is misread", SLICE_ARG(p->slices[ply]));
            position_play(&slow, p->moves[ply++]);
        }
        assert_same_position(&quick, &slow);
        taken += run;
        if (ply < p->count) {
            position_play(&quick, p->moves[ply]);
            position_play(&slow, p->moves[ply++]);
        }
    }
    return taken;
}

START_TEST(the_fast_path_agrees_with_the_slow)
{
    static struct played_game p;
    struct random chance = {7};

    for (const struct game *const *game = games; *game; game++) {
        for (int i = 0; i < GAMES && (*game)->ops->play_plain; i++) {
            play_at_random(&p, *game, &chance);
            ck_assert_uint_gt(replay_in_runs(&p), p.count / 2);
        }
    }
}
END_TEST

void add_fast_path_tests(TCase *tc)
{
    tcase_add_test(tc, the_fast_path_agrees_with_the_slow);
}
