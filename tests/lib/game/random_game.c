#include "tests/lib/game/random_game.h"

#include "lib/game/cards.h"
#include "tests/suites.h"

struct position random_start(const struct game *game, struct random *chance, struct buffer *fen)
{
    struct position pos;

    buffer_clear(fen);
    if (game->draw_start)
        game->draw_start(chance, fen);
    ck_assert(position_setup(&pos, game, &(struct setup){.fen = buffer_slice(fen)}, NULL));
    return pos;
}

static bool give_command(struct position *pos, struct random *chance, struct buffer *record)
{
    struct buffer choices = {0};
    struct slice rest, line, chosen = {0}, name;

    pos->game->ops->cards->list_choices(pos, &choices);
    rest = buffer_slice(&choices);
    for (uint64_t seen = 1; slice_split(&rest, '\n', &line) && line.len; seen++)
        if (random_below(chance, seen) == 0)
            chosen = line;

    bool found = chosen.len;
    if (found) {
        buffer_printf(record, "{[%%%.*s]} ", SLICE_ARG(chosen));
        slice_word(&chosen, &name);
        ck_assert(pos->game->ops->command(pos, name, slice_trim(chosen), NULL) == COMMAND_DONE);
    }
    buffer_free(&choices);
    return found;
}

bool random_move(struct position *pos, struct random *chance, struct buffer *record,
                 struct move *out)
{
    struct move moves[MAX_MOVES];
    size_t count;

    while ((count = pos->game->ops->list_moves(pos, moves)) == 0)
        if (!pos->game->ops->cards || !give_command(pos, chance, record))
            return false;
    *out = moves[random_below(chance, count)];
    return true;
}
