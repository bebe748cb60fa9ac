/* Tournament report files: TRF-16, JaVaFo's and bbpPairings' extensions, and TRF-26. */
#ifndef FORMATS_TRF_TRF_H
#define FORMATS_TRF_TRF_H

#include "lib/base/buffer.h"
#include "lib/base/finding.h"
#include "lib/base/slice.h"
#include "lib/event/event.h"

enum {
    TRF_MAX_PLAYERS = 9999,
    TRF_MAX_TEAMS = 999,
    TRF_MAX_BYTES = 128 << 20,
    TRF_MAX_LINES = 8000000, /* that are not blank */
    TRF_FORMAT = 2,          /* the newest `### arbiter format` that we can write */
};

/* Whether the start of a file looks like a report: it has a player record or a known header. */
bool trf_sniff(struct slice bytes);

/*
 * Reads a whole file of UTF-8 text, in which a line that is not UTF-8 counts as Latin-1.
 * Every fault goes to `sink` with its line and column. NULL when one of them is fatal; else the
 * caller frees the event.
 */
struct event *trf_read(struct slice bytes, const struct sink *sink);

/*
 * Appends the event to `out`. What the columns cannot hold goes into `### arbiter` lines, which
 * trf_read() takes back. False, with a finding, when a report cannot hold the event, when what was
 * written does not read back, or when the event came from a format that we do not know. Nothing is
 * appended then.
 */
bool trf_write(const struct event *event, struct buffer *out, const struct sink *sink);

/* The format that a report says it has, or 1. It works also on one that trf_read() refuses. */
int64_t trf_format(struct slice bytes);

/*
 * False, with the reason in *why, for a format above TRF_FORMAT. Such a file may hold what we do
 * not understand, and must be neither rewritten nor replaced.
 */
bool trf_knows_format(int64_t format, struct finding *why);

/* The lines of the log that the event's file had, in turn. *index starts at 0. */
bool trf_next_log_line(const struct event *event, size_t *index, struct slice *out);

/* Makes trf_write() add JaVaFo's records, as it does for a file that came with them. */
void trf_use_javafo_records(struct event *event);

#endif
