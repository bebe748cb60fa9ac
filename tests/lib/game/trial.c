#include "tests/lib/game/trial.h"

#include "tests/suites.h"

static void assert_said(struct buffer *said, const char *input, const char *expected)
{
    ck_assert_msg(slice_is(buffer_slice(said), expected), "%s: got \"%s\", not \"%s\"", input,
                  buffer_string(said), expected);
    buffer_free(said);
}

struct move trial_legal_move(const struct position *pos, struct slice text, enum letters letters)
{
    struct finding why;
    struct move move;

    ck_assert_msg(pos->game->ops->read_move(pos, text, letters, &move, &why), "%.*s: %s",
                  SLICE_ARG(text), LEGACY_TEXT(&why));
    return move;
}

struct position trial_position(const struct game *game, const char *fen, const char *moves)
{
    struct position pos;
    struct finding why;
    struct slice text;

    ck_assert_msg(position_setup(&pos, game, &(struct setup){.fen = slice_of(fen)}, &why), "%s: %s",
                  fen, LEGACY_TEXT(&why));
    for (struct slice rest = slice_of(moves); slice_split(&rest, ',', &text);)
        position_play(&pos, trial_legal_move(&pos, text, LETTERS_ENGLISH));
    return pos;
}

void trial_move(const struct game *game, const struct move_trial *trial)
{
    struct position pos = trial_position(game, trial->fen, NULL);
    struct slice rest = slice_of(trial->moves), text;
    struct buffer said = {0};
    struct finding why;
    struct move move;
    bool legal;

    while (slice_split(&rest, ',', &text) && rest.data)
        position_play(&pos, trial_legal_move(&pos, text, trial->letters));
    legal = game->ops->read_move(&pos, text, trial->letters, &move, &why);
    if (legal)
        game->ops->write_move(&pos, move, (struct notation){0}, &said);
    else
        buffer_printf(&said, "%s: %s", finding_code_name(why.code), LEGACY_TEXT(&why));
    assert_said(&said, trial->moves, trial->expected);
    ck_assert(game->ops->read_move(&pos, text, trial->letters, &move, NULL) == legal);
}

static void add_warning(void *context, const struct finding *finding)
{
    buffer_printf(context, "%s: ", LEGACY_TEXT(finding));
}

void trial_fen(const struct game *game, const struct fen_trial *trial)
{
    struct buffer said = {0};
    struct sink warnings = {add_warning, &said};
    struct setup setup = {.fen = slice_of(trial->fen), .warnings = &warnings};
    struct position pos;
    struct finding why;

    if (position_setup(&pos, game, &setup, &why)) {
        game->ops->write_fen(&pos, &said);
    } else {
        ck_assert_int_eq(why.code, FINDING_BAD_SETUP);
        buffer_add_string(&said, LEGACY_TEXT(&why));
    }
    assert_said(&said, trial->fen, trial->expected);
}

void trial_spelling(const struct position *pos, const char *text, struct notation notation,
                    const char *expected)
{
    struct buffer said = {0};

    pos->game->ops->write_move(pos, trial_legal_move(pos, slice_of(text), LETTERS_ENGLISH),
                               notation, &said);
    assert_said(&said, text, expected);
}
