/*
 * Walks a record's moves, comments and variations as a well-formed series of items, from which the
 * PGN, JSON and viewer output is written.
 */
#ifndef FORMATS_RECORD_EXPORT_MOVETEXT_H
#define FORMATS_RECORD_EXPORT_MOVETEXT_H

#include "formats/record/export/strip.h"

enum movetext_item_type {
    ITEM_MOVE,
    ITEM_NULL_MOVE, /* in a variation */
    ITEM_FILLER,    /* the `--` between two moves of one colour, where the game has such turns */
    ITEM_GLYPH,     /* only after a move, and before that move's variations */
    ITEM_COMMENT,   /* also stray words, and signs that cannot be glyphs */
    ITEM_OPEN,      /* only after a move, and only if a move follows */
    ITEM_CLOSE,
    ITEM_SETUP,
    ITEM_UNPLAYED, /* the rest of a line that has a fault, as it is written */
};

/* Valid during the visit. */
struct movetext_item {
    enum movetext_item_type type;
    struct slice text; /* on one line, and without controls */
    bool on_main_line;
    bool is_quoted;   /* it was no comment of this line, so no command in it holds here */
    struct turn turn; /* of the three kinds of move */
    const struct position *before; /* of a move or a null move */
    const struct move *move;
    int glyph;
    const struct finding *fault; /* of what is unplayed; may be NULL in a variation */
    bool ends_line;              /* what is unplayed is not just a variation of this line */
};

/* What to make of a record. All zeros is the standard form, with nothing left out. */
struct export_style {
    struct notation notation;
    unsigned strip; /* enum strip */
    bool is_pdn3;   /* held to what PDN 3.0 asks of a writer; export_record() decides it */
};

/* Adds a FEN. In PDN 3.0 it names its squares as the moves do. */
void export_write_fen(const struct position *position, const struct export_style *style,
                      struct buffer *out);

/* Calls `visit` for each item in order. False when out of memory. */
bool movetext_walk(const struct reading *reading, const struct export_style *rendering,
                   void (*visit)(void *context, const struct movetext_item *item), void *context);

/* The part of a record's text between its tags and its closing result. */
struct slice movetext_range(const struct record *record);

/* Adds the legal moves of the main line, with a space between them. */
void movetext_write_main_line(const struct line *line, struct notation notation,
                              struct buffer *out);

#endif
