/* Both clocks over a game, as SVG that stands alone and fetches nothing. */
#ifndef FORMATS_RENDER_CLOCK_CLOCK_PLOT_H
#define FORMATS_RENDER_CLOCK_CLOCK_PLOT_H

#include "formats/record/times/timing.h"

/* Whether the time left is known after any move, or a flag fell by the times. */
bool clock_plot_has_data(const struct timing *timing);

/* Adds the plot of one game that has data, for clock_plot_place(). */
void clock_plot_game(const struct timing *timing, const struct reading *reading,
                     const struct catalogue *catalogue, struct buffer *out);

/* A picture is its beginning, each game's plot placed by its index from 0, and its end. */
void clock_plot_begin(size_t count, const struct catalogue *catalogue, struct buffer *out);
void clock_plot_place(struct slice plot, size_t index, struct buffer *out);
void clock_plot_end(struct buffer *out);

#endif
