#include "formats/record/step.h"

bool step_set_up(const struct reading *reading, struct slice fen, struct position *out,
                 const struct sink *sink, struct finding *why)
{
    struct setup setup = {
        .fen = fen,
        .king_lands_anywhere = reading->rules->king_lands_anywhere,
        .tag = record_look_up,
        .record = reading->record,
        .warnings = sink,
    };

    return position_setup(out, reading->game, &setup, why);
}

enum command_status step_commands(struct position *pos, struct slice comment, struct finding *why)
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
