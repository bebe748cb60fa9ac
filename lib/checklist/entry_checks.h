/* The checklist on who plays: byes on request, and late entries. */
#ifndef LIB_CHECKLIST_ENTRY_CHECKS_H
#define LIB_CHECKLIST_ENTRY_CHECKS_H

#include "lib/checklist/fide_mode.h"

enum {
    CHECKLIST_FROZEN_FROM_ROUND = 4 /* once it is paired, the starting numbers are to stay */
};

#define CHECKLIST_BAR_FIELD "half-byes"

MESSAGE(MSG_CHECKLIST_BARRED_FROM_BYE, "{player} is barred from half-point byes");

/* Whether the key is half-byes, in any of its spellings. */
bool checklist_is_bar_field(struct slice key);

/* By the field half-byes=no. As the arbiter sets it, it holds under any rules. */
bool checklist_bars_half_byes(const struct player *player);

/* The player has just been given a bye in `round`. */
void checklist_review_bye(struct event *event, int number, int round, const struct sink *sink);

/* The player has just entered, and anybody with a higher number has moved down. */
void checklist_review_late_entry(struct event *event, int number, const struct sink *sink);

#endif
