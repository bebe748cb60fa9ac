/* Why a player has that opponent and that colour, as a report for people. For any system. */
#ifndef FORMATS_RENDER_PAIRING_EXPLANATION_TEXT_H
#define FORMATS_RENDER_PAIRING_EXPLANATION_TEXT_H

#include "lib/base/catalogue.h"
#include "lib/event/event.h"

/* `round` is paired. out->failed tells of a lack of memory. */
void explanation_text_write(const struct event *event, int round, const struct player *player,
                            const struct catalogue *catalogue, bool colour, struct buffer *out);

#endif
