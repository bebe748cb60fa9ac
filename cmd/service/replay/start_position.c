#include "cmd/service/replay/start_position.h"

#include "lib/game/perft.h"

MESSAGE(MSG_PATHS_DEPEND_ON_CARDS, "in {game} the move paths depend on the cards");

bool start_position_read(const char *fen, const struct reading_options *options,
                         struct single_record *out, const struct sink *sink)
{
    const struct finding *fault = &out->reading.fault;

    tag_write(slice_of(fen ? "FEN" : "Event"), slice_of(fen), &out->text);
    /* The second reading is the one that gives the warnings. */
    if (!single_record_read(out, options) ||
        !reading_read(&out->reading, &out->record, options, sink))
        return sink_out_of_memory(sink);
    if (!out->reading.has_line)
        sink_report(sink, SEVERITY_FATAL, fault->code, (struct place){0}, &fault->message);
    return out->reading.has_line;
}

bool start_position_has_paths(const struct position *position, const struct sink *sink)
{
    if (!position->game->ops->cards)
        return true;
    sink_report(sink, SEVERITY_FATAL, FINDING_USAGE, (struct place){0}, MSG_PATHS_DEPEND_ON_CARDS,
                position->game->title);
    return false;
}

size_t start_position_divide_paths(const struct position *position, int depth,
                                   struct first_move_paths out[MAX_MOVES])
{
    struct move moves[MAX_MOVES];
    size_t count = position->game->ops->list_moves(position, moves);

    for (size_t i = 0; i < count; i++) {
        struct position next = *position;

        position_play(&next, moves[i]);
        out[i] = (struct first_move_paths){moves[i], position_perft(&next, depth - 1)};
    }
    return count;
}
