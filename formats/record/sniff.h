/* Whether a source is worth scanning for games. The first two peek at its unread start. */
#ifndef FORMATS_RECORD_SNIFF_H
#define FORMATS_RECORD_SNIFF_H

#include "formats/io/source.h"

bool sniff_sees_tag(struct source *source);

/* The words "a spreadsheet", "a binary file" or "a web page"; NULL for what may hold games. */
const struct message_code *sniff_other_file(struct source *source);

/* Whether it was named, or its name says so: then it is a failure if it holds no games. */
bool sniff_must_hold_games(const struct source *source);

#endif
