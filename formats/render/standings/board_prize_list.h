/* Writes the board prizes of team events. */
#ifndef FORMATS_RENDER_STANDINGS_BOARD_PRIZE_LIST_H
#define FORMATS_RENDER_STANDINGS_BOARD_PRIZE_LIST_H

#include "formats/render/standings/report.h"
#include "lib/standings/board_prizes.h"

/* For the section of each of the report's tables. False for an unknown field, or a failed workbook.
 */
bool board_prizes_write(const struct standings_report *report,
                        const struct board_prize_rules *rules, struct buffer *out,
                        struct finding *why);

#endif
