/* A crosstable as the results of an event that is kept elsewhere. Private to this folder. */
#ifndef FORMATS_SHEET_CROSSTABLE_GAMES_H
#define FORMATS_SHEET_CROSSTABLE_GAMES_H

#include "formats/sheet/sheet.h"

/* Gives the target each game, and each bye that is worth points. False if that stops it. */
bool crosstable_games_report(const struct sheet_event *read, const struct sheet_target *target);

#endif
