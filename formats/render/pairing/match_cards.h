/* A card for each match of teams, with its boards. Private to this folder. */
#ifndef FORMATS_RENDER_PAIRING_MATCH_CARDS_H
#define FORMATS_RENDER_PAIRING_MATCH_CARDS_H

#include "formats/render/pairing/report.h"
#include "lib/pairing/team_view.h"

/* As text, as a page to print, or as a workbook that is read back once it is filled in. */
bool match_cards_write(const struct pairing_report *report, const struct team_view *view,
                       struct buffer *out, struct finding *why);

#endif
