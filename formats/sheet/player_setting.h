/* One detail of a player as somebody types it: KEY=VALUE, with the value as a list would have it.
 */
#ifndef FORMATS_SHEET_PLAYER_SETTING_H
#define FORMATS_SHEET_PLAYER_SETTING_H

#include "lib/base/finding.h"
#include "lib/event/event.h"

struct player_setting {
    struct slice key, value; /* borrowed */
};

/* Whether the key is one of a player's own details. Any other is that of a field. */
bool player_setting_is_detail(struct slice key);

/* The detail that a key which is none may have been meant for, or NULL. */
const char *player_setting_nearest(struct slice key);

/* An empty value takes the detail away. False, with nothing changed, for one that cannot be read.
 */
bool player_setting_apply(struct event *event, struct player *player, struct player_setting setting,
                          struct finding *why);

/* Adds the present value. */
void player_setting_add_value(const struct player *player, struct slice key, struct buffer *out);

#endif
