/* Cuts text into records. One scanner serves PGN and PDN, and allocates nothing per token. */
#ifndef FORMATS_RECORD_SCANNER_H
#define FORMATS_RECORD_SCANNER_H

#include "formats/io/encoding.h"
#include "formats/record/record.h"

struct scanner;

enum scan_status {
    SCAN_GAME,
    /*
     * Text between games. It has no tags, and a token for each line of prose: TOKEN_MOVE if a
     * numbered move stands in it, else TOKEN_STRAY.
     */
    SCAN_GAP,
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

struct scanned_record {
    enum scan_status status; /* a game, a gap or a mark */
    struct record record;
    const char *source; /* where it stands in the text, even if the record is a recoded copy */
    size_t line_ends;
};

struct scan_result {
    const struct scanned_record *pieces;
    size_t count;
    enum scan_status status; /* why there are no more */
};

/* The same for as many as *rest holds. */
struct scan_result scanner_all(struct scanner *scanner, struct slice *rest, enum scan_edge edge);

/* A fatal finding. */
const struct finding *scanner_failure(const struct scanner *scanner);

#endif
