/* The keys of the verb `results`, from standard input. */
#ifndef CMD_EVENT_RESULT_KEYS_H
#define CMD_EVENT_RESULT_KEYS_H

#include "lib/base/message.h"
#include "lib/base/result.h"

MESSAGE(MSG_RESULT_KEYS_LEGEND, "1 White won   0 Black won   = or 5 draw   * no result\n"
                                "+ White won by forfeit   - Black won by forfeit   f both forfeit\n"
                                "space or s skip   b back   q quit\n");

enum key_kind {
    KEY_RESULT,
    KEY_SKIP,
    KEY_BACK,
    KEY_QUIT, /* also the end of the input */
    KEY_UNKNOWN,
    KEY_WRITTEN_RESULT, /* such as 1-0, which must not be taken for three keys */
    KEY_UNREADABLE,     /* errno says why */
};

struct result_key {
    enum key_kind kind;
    struct outcome outcome;
    struct slice text; /* valid until the next key is read */
};

/* Set `is_terminal`; the rest starts as zeros. */
struct key_reader {
    bool is_terminal;

    char bytes[4096];
    struct slice unread;
    bool is_in_word;
    size_t line_ends; /* how many have been read */
};

/* Waits for the next key. Blanks mean nothing, but for a terminal's space bar. */
struct result_key result_keys_next(struct key_reader *reader);

#endif
