/* Match cards as a page, with a column for each team. Private to this folder. */
#ifndef FORMATS_RENDER_PAIRING_MATCH_CARD_PAGE_H
#define FORMATS_RENDER_PAIRING_MATCH_CARD_PAGE_H

#include "formats/render/pairing/report.h"
#include "lib/pairing/team_view.h"

/* Cards in text have these words too. */
MESSAGE(MSG_CARD_BOARD_HEADING, "Board");
MESSAGE(MSG_CARD_EVENT, "{event} – ");
MESSAGE(MSG_CARD_MATCH, "Match {number}: {first} – {second}");
MESSAGE(MSG_CARD_DETAIL, ", {detail}");
MESSAGE(MSG_CARD_RESTS, "{team} rests");
MESSAGE(MSG_CARD_BYE, "{team} has the bye");

/* out->failed tells of a lack of memory. */
void match_card_page_write(const struct pairing_report *report, const struct team_view *view,
                           struct buffer *out);

#endif
