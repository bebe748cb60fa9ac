/* Time controls as people write them: "G/90;d5", "90'+30\"", or a whole sentence. */
#ifndef LIB_CLOCK_CONTROL_PROSE_H
#define LIB_CLOCK_CONTROL_PROSE_H

#include "lib/clock/control.h"

/* For control_parse(). False if some number finds no place; *out is then unspecified. */
bool prose_read_control(struct slice text, struct control *out);

/* The first word of `text` that means nothing to us; empty if there is none. */
struct slice prose_find_strange_word(struct slice text);

#endif
