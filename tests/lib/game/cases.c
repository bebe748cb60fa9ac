#include "tests/lib/game/cases.h"

#include "tests/suites.h"

static void assert_said(struct buffer *said, const char *input, const char *expected)
{
    ck_assert_msg(slice_is(buffer_slice(said), expected), "%s: got \"%s\", not \"%s\"", input,
                  buffer_string(said), expected);
    buffer_free(said);
}

struct move legal_move(const struct position *pos, struct slice text, enum letters letters)
{
    struct finding why;
    struct move move;

    ck_assert_msg(pos->game->ops->read_move(pos, text, letters, &move, &why), "%.*s: %s",
                  SLICE_ARG(text), finding_text(&why, &catalogue_english).text);
    return move;
}

struct position position_after(const struct game *game, const char *fen, const char *moves)
{
    struct position pos;
    struct finding why;
    struct slice text;

    ck_assert_msg(position_setup(&pos, game, &(struct setup){.fen = slice_of(fen)}, &why), "%s: %s",
                  fen, finding_text(&why, &catalogue_english).text);
    for (struct slice rest = slice_of(moves); slice_split(&rest, ',', &text);)
        position_play(&pos, legal_move(&pos, text, LETTERS_ENGLISH));
    return pos;
}

void assert_move_case(const struct game *game, const struct move_case *row)
{
    struct position pos = position_after(game, row->fen, NULL);
    struct slice rest = slice_of(row->moves), text;
    struct buffer said = {0};
    struct finding why;
    struct move move;
    bool legal;

    while (slice_split(&rest, ',', &text) && rest.data)
        position_play(&pos, legal_move(&pos, text, row->letters));
    legal = game->ops->read_move(&pos, text, row->letters, &move, &why);
    if (legal)
        game->ops->write_move(&pos, move, (struct notation){0}, &said);
    else
        buffer_printf(&said, "%s: %s", finding_code_name(why.code),
                      finding_text(&why, &catalogue_english).text);
    assert_said(&said, row->moves, row->expected);
    ck_assert(game->ops->read_move(&pos, text, row->letters, &move, NULL) == legal);
}

static void add_warning(void *context, const struct finding *finding)
{
    buffer_printf(context, "%s: ", finding_text(finding, &catalogue_english).text);
}

void assert_fen_case(const struct game *game, const struct fen_case *row)
{
    struct buffer said = {0};
    struct sink warnings = {add_warning, &said};
    struct setup setup = {.fen = slice_of(row->fen), .warnings = &warnings};
    struct position pos;
    struct finding why;

    if (position_setup(&pos, game, &setup, &why)) {
        game->ops->write_fen(&pos, &said);
    } else {
        ck_assert_int_eq(why.code, FINDING_BAD_SETUP);
        buffer_add_string(&said, finding_text(&why, &catalogue_english).text);
    }
    assert_said(&said, row->fen, row->expected);
}

void assert_spelling(const struct position *pos, const char *text, struct notation notation,
                     const char *expected)
{
    struct buffer said = {0};

    pos->game->ops->write_move(pos, legal_move(pos, slice_of(text), LETTERS_ENGLISH), notation,
                               &said);
    assert_said(&said, text, expected);
}
