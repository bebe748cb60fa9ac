/* What the parts of the report's writer share. */
#ifndef FORMATS_TRF_WRITER_H
#define FORMATS_TRF_WRITER_H

#include "lib/base/buffer.h"
#include "lib/event/event.h"

/* Adds users' text for one line: with its accents composed, and without control characters. */
void trf_write_text(struct slice text, struct buffer *out);
/* The same, cut or padded to `width` characters. */
void trf_write_padded(struct slice text, int width, bool to_right, struct buffer *out);
/* Ends a line with a list of starting numbers. */
void trf_write_numbers(const struct number_list *list, struct buffer *out);
/* Ends a line with the first `count` point values, as an XXS record has them. */
void trf_write_point_keys(const struct point_system *points, size_t count, struct buffer *out);

/* With one decimal, as other programs expect, where that is exact and fits in `width`. */
struct points_text trf_points_text(event_points points, size_t width);

/* Starts a record that is laid out like 001, and goes as far as the date of birth. */
void trf_write_details(const char *code, const struct player *player, struct buffer *out);

/* The records 001, and 240 for players. */
void trf_write_players(const struct event *event, struct buffer *out);
/* The records 310, 013, 240 for teams, 320, 300, 330 and 362. */
void trf_write_teams(const struct event *event, struct buffer *out);

/* Record 132, if the event has a schedule. The other rounds keep the days that the file gave. */
void trf_write_round_days(const struct event *event, struct buffer *out);

#endif
