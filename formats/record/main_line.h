/* Plays a record's main line under one guess at its game and its piece letters. */
#ifndef FORMATS_RECORD_MAIN_LINE_H
#define FORMATS_RECORD_MAIN_LINE_H

#include "formats/record/reading.h"

/*
 * From the reading's record, game, rules and letters, fills in its line and its fault. Warnings
 * about the set-up go to `sink`, which may be NULL. False when out of memory.
 */
bool main_line_play(struct reading *reading, const struct sink *sink);

/* For a sound record that gains a token: makes room for it beforehand, and then plays it. */
bool main_line_reserve_token(struct reading *reading);
void main_line_play_last_token(struct reading *reading);

#endif
