/* The `### arbiter` lines: comments to other programs, and to us what the columns cannot hold. */
#ifndef FORMATS_TRF_OWN_RECORDS_H
#define FORMATS_TRF_OWN_RECORDS_H

#include "lib/base/buffer.h"
#include "lib/event/event.h"

/* What describes the whole event. */
void trf_write_own_header(const struct event *event, struct buffer *out);
/* What describes players and rounds. */
void trf_write_own_details(const struct event *event, struct buffer *out);

/* Adds the first `count` point values, as an XXS record has them. */
void trf_write_point_keys(const struct point_system *points, size_t count, struct buffer *out);

/* Adds text that must stay on its line. */
void trf_write_text(struct slice text, struct buffer *out);

#endif
