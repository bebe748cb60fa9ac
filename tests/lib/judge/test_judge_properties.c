/* Seeded: the judge, with all its short cuts, agrees with a test of every position in turn. */
#include <stdlib.h>

#include "tests/lib/judge/judged_game.h"
#include "tests/suites.h"

enum {
    GAMES = 150,
    MOST_PLIES = 90,
};

/* Half the time a move is taken back if it can be, so that positions recur. */
static void play_at_random(struct line *line, struct random *r, size_t plies)
{
    struct move moves[MAX_MOVES];

    for (size_t count;
         line->count < plies && (count = line->end.game->ops->list_moves(&line->end, moves));) {
        struct move move = moves[random_below(r, count)];

        if (line->count >= 2 && random_below(r, 2))
            for (size_t i = 0; i < count; i++)
                if (moves[i].to == line->moves[line->count - 2].from)
                    move = moves[i];
        ck_assert(line_play(line, move));
    }
}

/* The FEN without its counters says what a repetition must agree in. */
static char *identity_of(const struct position *pos)
{
    struct buffer fen = {0};
    size_t len = 0;

    pos->game->ops->write_fen(pos, &fen);
    for (int spaces = 0; len < fen.len && (spaces += fen.data[len] == ' ') < 4;)
        len++;

    char *identity = slice_copy(slice_take(buffer_slice(&fen), len));
    buffer_free(&fen);
    return identity;
}

static bool is_dead(struct judge *judge, const struct judged_game *d, const struct position *pos)
{
    return d->rules.dead_position == DEAD_NO_MATE &&
           judge_can_win(judge, pos, WHITE).answer == WIN_IMPOSSIBLE &&
           judge_can_win(judge, pos, BLACK).answer == WIN_IMPOSSIBLE;
}

static enum reason plain_reason(struct judge *judge, const struct judged_game *d,
                                const struct position *pos, int times, int quiet)
{
    static const enum reason endings[] = {REASON_UNFINISHED, REASON_CHECKMATE, REASON_STALEMATE,
                                          REASON_NO_PIECES, REASON_NO_MOVES};
    enum ending ending = position_result(pos).ending;

    if (ending != ENDING_NONE)
        return endings[ending];
    if (is_dead(judge, d, pos))
        return REASON_DEAD_POSITION;
    if (times == d->rules.repetition_draw)
        return REASON_THREEFOLD;
    if (d->rules.move_draw_plies &&
        position_turn(pos).reversible_plies >= (uint32_t)d->rules.move_draw_plies)
        return REASON_FIFTY_MOVES;
    return quiet == d->rules.quiet_plies ? REASON_QUIET_PLIES : REASON_UNFINISHED;
}

static struct ruling plain_ruling(struct judge *judge, const struct judged_game *d)
{
    char *seen[MOST_PLIES + 1];
    struct line_cursor cursor;
    struct ruling ruling = {0};
    int quiet = 0;

    line_seek(&cursor, &d->line, 0);
    do {
        size_t ply = ruling.end_ply = cursor.ply;
        int times = 0;

        if (ply)
            quiet = d->line.moves[ply - 1].flags & (MOVE_CAPTURE | MOVE_PROMOTION) ? 0 : quiet + 1;
        seen[ply] = identity_of(&cursor.position);
        for (size_t i = 0; i <= ply; i++)
            times += strcmp(seen[i], seen[ply]) == 0;
        ruling.reason = plain_reason(judge, d, &cursor.position, times, quiet);
    } while (ruling.reason == REASON_UNFINISHED && line_step(&cursor));
    for (size_t i = 0; i <= ruling.end_ply; i++)
        free(seen[i]);
    return ruling;
}

#define SHORT_COUNTS "fide repetition-draw=3 move-draw=24 quiet-plies=40"

static const struct {
    const struct game *game;
    const char *rules, *fen;
    enum reason met; /* by some game, or the test would show nothing */
} starts[] = {
    {&chess_game, SHORT_COUNTS " dead-position=off", NULL, REASON_QUIET_PLIES},
    {&chess_game, SHORT_COUNTS " dead-position=off", "r3k2r/3p4/8/4P3/8/8/8/R3K2R b KQkq - 9 1",
     REASON_FIFTY_MOVES},
    {&chess_game, SHORT_COUNTS, "8/8/8/3k4/3q4/3Q4/3K4/8 w - -", REASON_DEAD_POSITION},
    {&russian_game, "shashki repetition-draw=3 quiet-plies=14", "W:WKc1,Ke1,h2:BKb8,h8",
     REASON_THREEFOLD},
};

START_TEST(the_earliest_ending_is_found)
{
    struct random r = {(uint64_t)_i};
    struct judge *judge = judge_new(NULL);
    int met = 0;

    for (int game = 0; game < GAMES; game++) {
        struct judged_game d;

        judged_game_open(&d, starts[_i].game, starts[_i].rules, starts[_i].fen);
        play_at_random(&d.line, &r, random_below(&r, MOST_PLIES));

        struct ruling got = judged_game_judge(&d, NULL), expected = plain_ruling(judge, &d);
        ck_assert_msg(got.reason == expected.reason && got.end_ply == expected.end_ply,
                      "game %d: %s at %zu, not %s at %zu", game, reason_name(got.reason),
                      got.end_ply, reason_name(expected.reason), expected.end_ply);
        met += got.reason == starts[_i].met;
        judged_game_close(&d);
    }
    ck_assert_int_gt(met, 0);
    judge_free(judge);
}
END_TEST

void add_judge_properties_tests(TCase *tc)
{
    tcase_add_loop_test(tc, the_earliest_ending_is_found, 0, ARRAY_LEN(starts));
}
