/* The scanner's searches through many bytes at once. Each may read 64 bytes past the text's end. */
#ifndef FORMATS_RECORD_BYTE_SEARCH_H
#define FORMATS_RECORD_BYTE_SEARCH_H

#include "lib/base/slice.h"

enum {
    WINDOW_BYTES = 64
};

/* A bit for each byte of a window of movetext. */
struct move_window {
    uint64_t breaks; /* white space and dots */
    uint64_t dots;
    uint64_t digits;
    uint64_t odd; /* neither a break, a letter, a digit nor one of + # = - : */
};

/* The same for a window that starts at a tag. */
struct tag_window {
    uint64_t letters;
    uint64_t stops; /* quotes, backslashes and controls */
};

struct text_summary {
    size_t line_ends; /* LF, CRLF or a bare CR */
    bool is_ascii;
};

struct byte_ops {
    struct move_window (*moves)(const char *window);
    struct tag_window (*tag)(const char *window);
    /* The first closing brace, quote or NUL. */
    const char *(*comment_stop)(const char *text);
    struct text_summary (*summarize)(struct slice text);
};

extern const struct byte_ops portable_byte_ops;

/* The fastest that this processor can run. */
const struct byte_ops *byte_ops_best(void);

#endif
