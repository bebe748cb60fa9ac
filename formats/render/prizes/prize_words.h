/* Amounts, places and sums in words. Private to this folder. */
#ifndef FORMATS_RENDER_PRIZES_PRIZE_WORDS_H
#define FORMATS_RENDER_PRIZES_PRIZE_WORDS_H

#include "formats/render/prizes/prize_report.h"

/* The awards of one player. */
struct winner {
    const struct prize_list *list;
    const struct prize_award *awards;
    size_t count;
};

/* The winner whose first award is at `index` of the list's. */
struct winner winner_at(const struct prize_list *list, size_t index);

money_cents winner_amount(const struct winner *winner);

/* The two add parallel lists, such as "all + juniors; women" and "2–4 + 1; 1". */
void winner_write_categories(const struct winner *winner, struct buffer *out);
void winner_write_places(const struct winner *winner, struct buffer *out);

void winner_write_trophies(const struct winner *winner, struct buffer *out);

/* Adds how each of the awards was worked out. */
void winner_write_sharing(const struct winner *winner, const struct catalogue *catalogue,
                          struct buffer *out);

#endif
