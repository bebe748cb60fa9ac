/* The routes of a move, jump by jump. */
#include "lib/game/route.h"
#include "tests/lib/game/cases.h"
#include "tests/lib/game/random_game.h"
#include "tests/suites.h"

enum {
    ROOM = 16,
    MOST_PLIES = 150,
};

#define RING "W:Wc1:Bb2,b4,d4,d2"

/* A jump is its landing square, after the square of what it takes in brackets. */
static const struct {
    const char *name;
    const struct game *game;
    const char *fen, *move, *routes;
} cases[] = {
    {"a step in chess", &chess_game, NULL, "Nf3", "g1 f3"},
    {"castling ends on the king's square", &chess_game, "4k3/8/8/8/8/8/8/4K2R w K", "O-O", "e1 g1"},
    {"en passant", &chess_game, "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", "e5 (d5)d6"},
    {"a step in draughts", &russian_game, NULL, "c3-d4", "c3 d4"},
    {"two jumps", &russian_game, "W:Wa1:Bb2,d4,h8", "a1:e5", "a1 (b2)c3 (d4)e5"},
    {"a ring, either way round", &russian_game, RING, "c1:a3:c5:e3:c1",
     "c1 (d2)e3 (d4)c5 (b4)a3 (b2)c1; c1 (b2)a3 (b4)c5 (d4)e3 (d2)c1"},
    {"a king's landings between two pieces", &russian_game, "W:WKa1:Bb2,f6,h8", "a1:g7",
     "a1 (b2)c3 (f6)g7; a1 (b2)d4 (f6)g7; a1 (b2)e5 (f6)g7"},
};

static void write_square(const struct game *game, int square, struct buffer *out)
{
    struct point point = game->ops->locate(game, square);

    buffer_printf(out, "%c%d", 'a' + point.file, point.rank + 1);
}

static void write_route(const struct game *game, const struct route *route, struct buffer *out)
{
    write_square(game, route->from, out);
    for (size_t i = 0; i < route->jump_count; i++) {
        buffer_add_char(out, ' ');
        if (route->jumps[i].taken != NOTHING_TAKEN) {
            buffer_add_char(out, '(');
            write_square(game, route->jumps[i].taken, out);
            buffer_add_char(out, ')');
        }
        write_square(game, route->jumps[i].to, out);
    }
}

START_TEST(these_are_all_the_routes)
{
    struct position pos = position_after(cases[_i].game, cases[_i].fen, NULL);
    struct move move = legal_move(&pos, slice_of(cases[_i].move), LETTERS_ENGLISH);
    struct route routes[ROOM];
    size_t count = route_list(&pos, move, routes, ROOM);
    struct buffer text = {0};

    for (size_t i = 0; i < count; i++) {
        buffer_add_string(&text, i ? "; " : "");
        write_route(pos.game, &routes[i], &text);
    }
    ck_assert_msg(slice_is(buffer_slice(&text), cases[_i].routes), "%s: %s", cases[_i].name,
                  buffer_string(&text));
    ck_assert_uint_eq(route_list(&pos, move, routes, 1), 1);
    buffer_free(&text);
}
END_TEST

static void assert_routes_fit(const struct position *pos, struct move move)
{
    struct move_squares squares = pos->game->ops->move_squares(pos->game, move);
    struct route routes[ROOM];
    size_t count = route_list(pos, move, routes, ROOM);

    ck_assert_uint_gt(count, 0);
    for (const struct route *route = routes; route < routes + count; route++) {
        struct square_set taken = {0};

        for (size_t i = 0; i < route->jump_count; i++)
            if (route->jumps[i].taken != NOTHING_TAKEN)
                square_set_add(&taken, route->jumps[i].taken);
        ck_assert(route->from == squares.from &&
                  route->jumps[route->jump_count - 1].to == squares.to &&
                  square_set_equal(taken, squares.taken));
    }
}

START_TEST(in_every_game_a_route_has_the_ends_and_the_captures_of_its_move)
{
    struct random chance = {(uint64_t)_i};
    struct buffer record = {0};

    for (const struct game *const *game = games; *game; game++) {
        buffer_clear(&record);

        struct position pos = random_start(*game, &chance, &record);
        struct move move;

        for (int ply = 0; ply < MOST_PLIES && random_move(&pos, &chance, &record, &move); ply++) {
            assert_routes_fit(&pos, move);
            position_play(&pos, move);
        }
    }
    buffer_free(&record);
}
END_TEST

void add_route_tests(TCase *tc)
{
    tcase_add_loop_test(tc, these_are_all_the_routes, 0, ARRAY_LEN(cases));
    tcase_add_loop_test(tc, in_every_game_a_route_has_the_ends_and_the_captures_of_its_move, 0, 5);
}
