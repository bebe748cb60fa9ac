/*
 * A cell is the ten columns that a player's record gives to one round. A game stands in the cells
 * of both its players, and in a file the two may disagree. So the reader keeps cells until it has
 * verified them, and only then makes the event's rounds. The writer makes them anew.
 */
#ifndef FORMATS_TRF_CELL_H
#define FORMATS_TRF_CELL_H

#include "formats/trf/line.h"
#include "lib/base/buffer.h"

enum {
    TRF_FIRST_ROUND_COLUMN = 92,
    TRF_CELL_WIDTH = 10,
};

/* All zeros is a blank cell. */
struct trf_cell {
    uint16_t opponent;
    uint8_t kind;      /* enum entry_kind */
    unsigned seat : 2; /* enum seat */
    bool unrated : 1, unopposed : 1;

    /* From our own records. */
    bool adjourned : 1, advances : 1, from_score : 1;
    int board;
};

/* `columns` is the part of `line` that starts with the cell. A fault is left in `line`. */
struct trf_cell trf_cell_read(struct trf_line *line, const struct trf_line *columns, int round);

/* Adds the columns of a player's entry, with the two blanks before them. */
void trf_cell_write(struct event_entry entry, struct buffer *out);

/* The letter in the result column; '?' for a result that is not in. */
char trf_cell_letter(struct trf_cell cell);

static inline bool trf_cell_was_paired(struct trf_cell cell)
{
    return cell.opponent != 0 || cell.kind == ENTRY_PAIRING_BYE;
}

/* One of W D L + - U F H Z, by which the records 240 and 299 name a kind of result. */
char trf_kind_letter(enum entry_kind kind);
/* ENTRY_BLANK for any other letter. */
enum entry_kind trf_letter_kind(char letter);

#endif
