/* Cuts the text of a piece list into its parts. Private to piece_list.c. */
#ifndef LIB_GAME_PIECE_LIST_WORDS_H
#define LIB_GAME_PIECE_LIST_WORDS_H

#include "lib/game/piece_list.h"

enum {
    MAX_LIST_PARTS = 4 * MAX_LISTED_PIECES
};

enum list_part_type {
    PART_NOTHING, /* "and", "on" */
    PART_SIDE,    /* "White", or the w of "wKg1" */
    PART_TO_MOVE,
    PART_VERSUS,    /* "/", "vs" */
    PART_SEMICOLON, /* or a line end */
    PART_PIECE,
    PART_PIECES, /* "pawns", which holds for all the squares that follow */
    PART_SQUARE,
    PART_COUNT, /* the 2 of "2N" */
};

struct list_part {
    enum list_part_type type;
    int value;                   /* the colour, the piece, the count, or the end of "31-35" */
    struct listed_square square; /* of PART_SQUARE */
};

struct list_parts {
    struct list_part items[MAX_LIST_PARTS];
    size_t count;
};

bool list_parts_read(struct slice text, struct list_parts *out, struct finding *why);

MESSAGE(MSG_PIECES_TOO_MANY, "the list has more than {limit} pieces");

#endif
