/*
 * The files that tournament managers exchange with the pairing engines JaVaFo and bbpPairings.
 * After a write, out->failed tells of a lack of memory.
 */
#ifndef FORMATS_ENGINE_ENGINE_FILES_H
#define FORMATS_ENGINE_ENGINE_FILES_H

#include "lib/base/buffer.h"
#include "lib/pairing/check.h"
#include "lib/simulation/simulation.h"

/* The name without its folder and its extension, by which the engines call an event. */
struct slice engine_file_stem(const char *path);

/* How many boards the round has, and a line for each. */
void engine_write_pairs(const struct event *event, int round, struct buffer *out);

/* A round's heading, and under it the boards that differ. */
void engine_write_check(struct slice event_name, int round, const struct round_check *check,
                        struct buffer *out);

/* The arbiter's checklist of a round that is paired. */
void engine_write_checklist(const struct event *event, int round, struct buffer *out);

/* Reads the generator's Key=Value lines over *simulation. A fault has its line in *why. */
bool engine_read_settings(struct slice text, struct simulation *simulation, struct finding *why);

#endif
