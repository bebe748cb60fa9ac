/* Random annotated games of every kind survive the export form in every notation and language. */
#include "formats/record/export/export.h"
#include "formats/record/kind.h"
#include "formats/record/single_record.h"
#include "tests/lib/game/random_game.h"
#include "tests/suites.h"

enum {
    KIND_COUNT = 7,
    GAMES = 8,
    MAX_PLIES = 160,
    MAX_DEPTH = 3,
};

static void add_line(struct position *pos, int plies, int depth, struct random *chance,
                     struct buffer *out)
{
    static const char *const notes[] = {"$1 ", "{a few words} ", "{[%clk 1:02:03]} ", "!? "};
    struct move move;

    for (int ply = 0; ply < plies && random_move(pos, chance, out, &move); ply++) {
        struct position before = *pos;

        pos->game->ops->write_move(pos, move, (struct notation){0}, out);
        buffer_add_char(out, ' ');
        position_play(pos, move);
        if (random_below(chance, 6) == 0)
            buffer_add_string(out, notes[random_below(chance, ARRAY_LEN(notes))]);
        if (depth < MAX_DEPTH && random_below(chance, 12) == 0) {
            buffer_add_char(out, '(');
            add_line(&before, 4, depth + 1, chance, out);
            buffer_add_string(out, ") ");
        }
    }
}

/* Returns the final position. */
static struct position add_game(const struct game *game, struct random *chance, struct buffer *out)
{
    struct buffer fen = {0};
    struct position pos = random_start(game, chance, &fen);

    if (game->tag_value)
        buffer_printf(out, "[%s \"%s\"]\n", kind_tag(game), game->tag_value);
    if (fen.len)
        buffer_printf(out, "[FEN \"%s\"]\n", buffer_string(&fen));
    add_line(&pos, MAX_PLIES, 0, chance, out);
    buffer_add_string(out, "*\n");
    buffer_free(&fen);
    return pos;
}

static void rewrite(const struct single_record *from, struct notation notation,
                    struct single_record *to)
{
    buffer_clear(&to->text);
    export_record(&from->reading, &(struct export_style){notation}, EXPORT_WIDTH, NULL, &to->text);
    ck_assert(single_record_read(to, NULL));
    ck_assert_msg(to->reading.sound, "%s: %.2000s",
                  finding_text(&to->reading.fault, &catalogue_english).text,
                  buffer_string(&to->text));
}

START_TEST(a_game_survives)
{
    const struct game *game = games[_i];
    int languages = game->family == FAMILY_CHESS ? LETTERS_COUNT : 1;
    struct single_record original = {0}, standard = {0}, foreign = {0}, back = {0};
    struct random chance = {(uint64_t)_i};

    for (int i = 0; i < GAMES; i++) {
        buffer_clear(&original.text);

        struct position end = add_game(game, &chance, &original.text);
        ck_assert(single_record_read(&original, NULL));
        rewrite(&original, (struct notation){0}, &standard);
        ck_assert_ptr_eq(standard.reading.game, game);
        ck_assert(game->ops->hash(&standard.reading.line.end) == game->ops->hash(&end));
        for (enum move_style style = STYLE_STANDARD; style <= STYLE_NUMERIC; style++) {
            for (int letters = 0; letters < languages; letters++) {
                rewrite(&standard, (struct notation){style, (enum letters)letters}, &foreign);
                rewrite(&foreign, (struct notation){0}, &back);
                ck_assert_msg(slice_equal(buffer_slice(&back.text), buffer_slice(&standard.text)),
                              "%.1500s\nbecame\n%.1500s", buffer_string(&foreign.text),
                              buffer_string(&back.text));
            }
        }
    }
    single_record_free(&original);
    single_record_free(&standard);
    single_record_free(&foreign);
    single_record_free(&back);
}
END_TEST

void add_round_trip_tests(TCase *tc)
{
    tcase_add_loop_test(tc, a_game_survives, 0, KIND_COUNT);
}
