/* Names the withdrawn beside standings that do not mark them. */
#ifndef CMD_SERVICE_EVENT_WITHDRAWN_NOTE_H
#define CMD_SERVICE_EVENT_WITHDRAWN_NOTE_H

#include "lib/standings/standings.h"

/* A note for each section that has any. */
void withdrawn_note_report(const struct standings *standings, const struct sink *sink);

#endif
