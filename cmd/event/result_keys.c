#include "cmd/event/result_keys.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

#include "lib/base/array.h"
#include "lib/base/text.h"

enum {
    LOOKAHEAD_BYTES = 16,
    SEQUENCE_WAIT_MS = 50, /* for the rest of what one key of a terminal sends */
};

static const struct {
    const char *text;
    enum key_kind kind;
    struct outcome outcome;
    bool needs_terminal;
} keys[] = {
    {"1", KEY_RESULT, {RESULT_WHITE_WINS}},
    {"0", KEY_RESULT, {RESULT_BLACK_WINS}},
    {"=", KEY_RESULT, {RESULT_DRAW}},
    {"5", KEY_RESULT, {RESULT_DRAW}},
    {"½", KEY_RESULT, {RESULT_DRAW}},
    {"+", KEY_RESULT, {RESULT_WHITE_WINS, true}},
    {"-", KEY_RESULT, {RESULT_BLACK_WINS, true}},
    {"f", KEY_RESULT, {RESULT_BOTH_LOSE, true}},
    {"*", KEY_RESULT, {RESULT_NONE}},
    {"s", KEY_SKIP},
    {"b", KEY_BACK},
    {"q", KEY_QUIT},
    {"\b", KEY_BACK},
    {"\x7f", KEY_BACK},
    {" ", KEY_SKIP, .needs_terminal = true},
    {"\033[B", KEY_SKIP, .needs_terminal = true}, /* the arrows down and up */
    {"\033[A", KEY_BACK, .needs_terminal = true},
    {"\004", KEY_QUIT, .needs_terminal = true},
};

/* As read() answers. */
static ssize_t read_more(struct key_reader *reader)
{
    size_t kept = reader->unread.len;
    ssize_t count;

    if (kept)
        memmove(reader->bytes, reader->unread.data, kept);
    do
        count = read(STDIN_FILENO, reader->bytes + kept, sizeof(reader->bytes) - kept);
    while (count < 0 && errno == EINTR);
    reader->unread = (struct slice){reader->bytes, kept + (size_t)MAX(count, 0)};
    return count;
}

static void look_ahead(struct key_reader *reader)
{
    bool is_sequence = reader->is_terminal && slice_starts(reader->unread, "\033");

    while (reader->unread.len < LOOKAHEAD_BYTES &&
           poll(&(struct pollfd){STDIN_FILENO, POLLIN}, 1, is_sequence ? SEQUENCE_WAIT_MS : 0) >
               0 &&
           read_more(reader) > 0)
        continue;
}

/* One character, or one escape sequence: the 5 that Page Up sends is no draw. */
static size_t key_length(const struct key_reader *reader)
{
    struct slice rest = reader->unread;

    if (reader->is_terminal && (slice_skip(&rest, "\033[") || slice_skip(&rest, "\033O"))) {
        while (rest.len && text_next(&rest) < '@')
            continue;
    } else if (text_next(&rest) == '\033' && reader->is_terminal && rest.len) {
        text_next(&rest);
    }
    return reader->unread.len - rest.len;
}

static bool is_written_result(struct slice word)
{
    struct outcome outcome;
    int half_points[COLOUR_COUNT];

    return word.len >= strlen("1-0") &&
           (result_parse(word, &outcome) || (word.len <= strlen("½-½") && slice_find(word, "½") &&
                                             result_parse_scores(word, half_points)));
}

static struct result_key key_of(const struct key_reader *reader, struct slice text)
{
    for (size_t i = 0; i < ARRAY_LEN(keys); i++)
        if (slice_is_caseless(text, keys[i].text) &&
            (reader->is_terminal || !keys[i].needs_terminal))
            return (struct result_key){keys[i].kind, keys[i].outcome, text};
    return (struct result_key){KEY_UNKNOWN, .text = text};
}

struct result_key result_keys_next(struct key_reader *reader)
{
    for (;;) {
        ssize_t count = reader->unread.len ? 1 : read_more(reader);

        if (count <= 0)
            return (struct result_key){count < 0 ? KEY_UNREADABLE : KEY_QUIT};
        look_ahead(reader);

        struct slice rest = slice_take(reader->unread, LOOKAHEAD_BYTES);
        struct slice word = slice_run(&rest, ascii_is_space, false);
        if (!reader->is_terminal && !reader->is_in_word && is_written_result(word))
            return (struct result_key){KEY_WRITTEN_RESULT, .text = word};

        struct result_key key = key_of(reader, slice_take(reader->unread, key_length(reader)));
        rest = key.text;
        reader->unread = slice_drop(reader->unread, key.text.len);
        reader->line_ends += slice_is(key.text, "\n");
        reader->is_in_word =
            !slice_is(key.text, BYTE_ORDER_MARK) && !text_is_space(text_next(&rest));
        if (key.kind != KEY_UNKNOWN || reader->is_in_word)
            return key;
    }
}
