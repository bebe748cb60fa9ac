/* A FEN on the first line and a move on each further one, read as every game reads them. */
#include "lib/game/diagram.h"
#include "tests/fuzz/require.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Whatever is read is legal, and reads the same once we have written it. */
static void try_move(struct position *pos, struct slice text, struct notation notation,
                     struct buffer *scratch)
{
    const struct game_ops *ops = pos->game->ops;
    struct slice rest = text, name;
    struct move move, again;
    struct finding why;

    if (ops->command && slice_word(&rest, &name) &&
        ops->command(pos, name, slice_trim(rest), &why) != COMMAND_IGNORED)
        return;
    if (!ops->read_move(pos, text, notation.letters, &move, &why)) {
        require(!message_is_empty(&why.message));
        return;
    }
    require(is_listed(pos, move));
    buffer_clear(scratch);
    ops->write_move(pos, move, notation, scratch);
    require(ops->read_move(pos, buffer_slice(scratch), notation.letters, &again, NULL));
    require(move_equal(move, again));
    position_play(pos, move);
}

static void try_game(const struct game *game, struct slice text, struct notation notation,
                     struct buffer *scratch)
{
    struct slice fen = {0}, line;
    struct position pos, again;
    struct diagram diagram;
    struct finding why;

    slice_split(&text, '\n', &fen);
    if (!position_setup(&pos, game, &(struct setup){.fen = fen}, &why))
        return;
    while (slice_split(&text, '\n', &line))
        try_move(&pos, line, notation, scratch);
    diagram_make(&diagram, &pos, NULL);
    buffer_clear(scratch);
    game->ops->write_fen(&pos, scratch);
    require(position_setup(&again, game,
                           &(struct setup){.fen = buffer_slice(scratch), .unchecked = true}, NULL));
    require(game->ops->cards || game->ops->hash(&again) == game->ops->hash(&pos));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct slice text = {(const char *)data, size};
    struct buffer scratch = {0};

    for (const struct game *const *game = games; *game; game++) {
        try_game(*game, text, (struct notation){STYLE_STANDARD}, &scratch);
        try_game(*game, text, (struct notation){STYLE_LONG, size % LETTERS_COUNT}, &scratch);
    }
    buffer_free(&scratch);
    return 0;
}
