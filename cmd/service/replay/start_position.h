/* A position that no record holds: that of a FEN, or the start of a game. */
#ifndef CMD_SERVICE_REPLAY_START_POSITION_H
#define CMD_SERVICE_REPLAY_START_POSITION_H

#include "formats/record/single_record.h"

/*
 * Makes *out, which is all zeros, a record of no moves from `fen`, or from the start if that is
 * NULL. So it tells its kind and follows the rule set as any record does. False after a fatal
 * finding.
 */
bool start_position_read(const char *fen, const struct reading_options *options,
                         struct single_record *out, const struct sink *sink);

/* Whether the position's move paths can be counted. If not, that is a fatal finding. */
bool start_position_has_paths(const struct position *position, const struct sink *sink);

struct first_move_paths {
    struct move move;
    uint64_t paths;
};

/* Counts the paths of `depth` half-moves, 1 or more, by first move. Returns the count of moves. */
size_t start_position_divide_paths(const struct position *position, int depth,
                                   struct first_move_paths out[MAX_MOVES]);

#endif
