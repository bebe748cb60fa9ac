#include "formats/record/token_effect.h"

static bool fits_first_move(const struct reading *reading, const struct setup *setup,
                            struct position *out)
{
    const struct record *record = reading->record;
    struct finding why;
    struct move move;
    size_t i = 0;

    while (i < record->token_count && record->tokens[i].type != TOKEN_MOVE)
        i++;
    return i < record->token_count && position_setup(out, reading->game, setup, &why) &&
           reading->game->ops->read_move(out, record_token(record, i), reading->letters, &move,
                                         &why);
}

/* Where the FEN does not say who moves, the first move may fit one side alone. */
static void settle_turn(const struct reading *reading, struct setup *setup, struct buffer *settled)
{
    bool is_chess = reading->game->family == FAMILY_CHESS;
    struct slice fen = setup->fen;
    struct buffer tried[2] = {{0}};
    bool fits[2];

    if (is_chess ? slice_find(fen, " ") != NULL : !slice_starts(fen, "?"))
        return;
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        struct setup quiet = *setup;
        struct position position;

        if (is_chess)
            buffer_printf(&tried[colour], "%.*s %c", SLICE_ARG(fen), "wb"[colour]);
        else
            buffer_printf(&tried[colour], "%c%.*s", "WB"[colour], SLICE_ARG(slice_drop(fen, 1)));
        quiet.fen = buffer_slice(&tried[colour]);
        quiet.warnings = NULL;
        fits[colour] = !tried[colour].failed && fits_first_move(reading, &quiet, &position);
    }
    if (fits[WHITE] != fits[BLACK])
        buffer_add(settled, buffer_slice(&tried[fits[BLACK]]));
    if (settled->len)
        setup->fen = buffer_slice(settled);
    buffer_free(&tried[WHITE]);
    buffer_free(&tried[BLACK]);
}

bool token_set_up(const struct reading *reading, struct slice fen, struct position *out,
                  const struct sink *sink, struct finding *why)
{
    struct setup setup = {
        .fen = fen,
        .king_lands_anywhere = reading->rules->king_lands_anywhere,
        .tag = record_look_up,
        .record = reading->record,
        .warnings = sink,
    };
    struct buffer settled = {0};

    if (!fen.len)
        return position_setup(out, reading->game, &setup, why);
    /* One in mid-game has other moves after it. */
    if (fen.data == record_fen(reading->record).data)
        settle_turn(reading, &setup, &settled);

    bool is_set = position_setup(out, reading->game, &setup, why);
    buffer_free(&settled);
    return is_set;
}

enum command_status token_run_commands(struct position *pos, struct slice comment,
                                       struct finding *why)
{
    const struct game_ops *ops = pos->game->ops;
    enum command_status status = COMMAND_IGNORED;
    struct slice name, value;

    while (ops->command && status != COMMAND_REFUSED &&
           comment_next_command(&comment, &name, &value)) {
        enum command_status next = ops->command(pos, name, value, why);

        status = next == COMMAND_IGNORED ? status : next;
    }
    return status;
}
