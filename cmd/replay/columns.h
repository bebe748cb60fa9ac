/* What `replay` shows of a record as rows or as boards in text, and the summary under them. */
#ifndef CMD_REPLAY_COLUMNS_H
#define CMD_REPLAY_COLUMNS_H

#include "cmd/filter/filter.h"
#include "cmd/replay/options.h"

extern const struct tool_table replay_table;

/* Both show the position after `ply` half-moves, or all up to it; none unless it was `found`. */
void replay_add_rows(struct job *job, const struct replay_options *own, bool found, size_t ply);
void replay_add_text(struct job *job, const struct replay_options *own, bool found, size_t ply);

/* `game_count` is how many were asked for. */
void replay_summarize(const struct filter_summary *summary, size_t game_count);

#endif
