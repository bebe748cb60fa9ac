/* A card for each player, which is folded to stand on the table and reads from both sides. */
#ifndef FORMATS_RENDER_PAPER_PLACE_CARDS_H
#define FORMATS_RENDER_PAPER_PLACE_CARDS_H

#include "formats/render/paper/paper.h"

enum place_card_order {
    CARDS_BY_NUMBER, /* these two are for all who have not withdrawn, whatever the rounds */
    CARDS_BY_NAME,
    CARDS_BY_BOARD, /* for those who play in the rounds, with their boards */
};

void place_cards_write(const struct paper *paper, enum place_card_order order);

#endif
