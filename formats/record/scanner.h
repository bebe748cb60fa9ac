/* Cuts text into records. One scanner serves PGN and PDN, and allocates nothing per token. */
#ifndef FORMATS_RECORD_SCANNER_H
#define FORMATS_RECORD_SCANNER_H

#include "formats/input/encoding.h"
#include "formats/record/record.h"

struct scanner;

enum scan_status {
    SCAN_GAME,
    SCAN_GAP,    /* text between games; only the record's `text` is set */
    SCAN_MARK,   /* a gap that holds INCOMPLETE_MARK */
    SCAN_MORE,   /* what is left cannot be told from the start of something longer */
    SCAN_END,    /* nothing is left */
    SCAN_FAILED, /* a limit, or no memory; see scanner_failure() */
};

/* What may come after the text that is scanned. */
enum scan_edge {
    EDGE_END,   /* nothing */
    EDGE_MORE,  /* anything */
    EDGE_PAUSE, /* anything, but not soon: a game with its closing result is passed on */
};

/* `page` is the code page of games that are not UTF-8; NULL to find it by content. Borrowed. */
struct scanner *scanner_new(const struct code_page *page);
void scanner_free(struct scanner *scanner);

/*
 * Takes the next game or gap off the front of *rest, after which BUFFER_PADDING bytes of zeros must
 * follow (see buffer_pad). *out is valid until the next call, while those bytes stay.
 */
enum scan_status scanner_next(struct scanner *scanner, struct slice *rest, enum scan_edge edge,
                              struct record *out);

/* Keeps every record valid, not only the last, until the next scanner_forget(). */
void scanner_remember(struct scanner *scanner);

const struct finding *scanner_failure(const struct scanner *scanner);

#endif
