/* One game of a PGN or PDN file, as a view of its bytes. It knows syntax, and no game's rules. */
#ifndef FORMATS_RECORD_RECORD_H
#define FORMATS_RECORD_RECORD_H

#include "lib/base/buffer.h"
#include "lib/base/colour.h"
#include "lib/base/finding.h"

enum {
    MAX_RECORD_BYTES = 16 << 20,
    MAX_VARIATION_DEPTH = 1000,
    MAX_TAGS = 1000,
    MAX_TAG_NAME_BYTES = 255,
    MAX_SHOWN_NAME_BYTES = 100,
};

/* The line that ends the records, or the rows, of a run that failed. */
#define INCOMPLETE_MARK "%arbiter incomplete"

struct tag {
    struct slice name;
    struct slice value; /* with its escapes undone */
    struct slice whole; /* as written, from bracket to bracket */
};

/* Move numbers are not tokens. */
enum token_type {
    TOKEN_MOVE,      /* anything shaped like one; with its check sign, without its `!?` */
    TOKEN_NULL_MOVE, /* `--`, `Z0` */
    TOKEN_COMMENT,   /* `{…}`, or `;` or `%` to the end of the line */
    TOKEN_GLYPH,     /* `$1`, `!?`, `(?)`, `+=`, `(=)` */
    TOKEN_OPEN,      /* of a variation; the scanner gives each its TOKEN_CLOSE, if need be empty */
    TOKEN_CLOSE,
    TOKEN_SETUP, /* PDN's `/FEN "…"/` */
    TOKEN_STRAY, /* a word that is none of these */
};

struct token {
    uint32_t offset; /* in the record's text */
    uint32_t len;
    enum token_type type;
};

struct record {
    /* UTF-8, with the blank lines that follow the game. BUFFER_PADDING more bytes are readable. */
    struct slice text;
    const struct tag *tags;
    size_t tag_count;
    const struct token *tokens;
    size_t token_count;
    struct slice closing_result; /* the result after the moves; if empty, it is where one belongs */
    bool has_moves;
    bool is_plain;         /* every token is a move or a comment */
    const char *bad_tag;   /* the first tag that is not as the standard writes it, or NULL */
    bool has_open_comment; /* the last comment is never closed */
    bool has_mark;         /* text between games that holds INCOMPLETE_MARK */
    bool may_repeat_tag;   /* two names have one hash */
    uint64_t tag_names[4]; /* a bit for the hash of each name */
};

/* Below 256, and blind to case. `name` is not empty. */
static inline unsigned tag_name_hash(struct slice name)
{
    unsigned first = (unsigned char)name.data[0] | 0x20U;
    unsigned last = (unsigned char)name.data[name.len - 1] | 0x20U;

    return (first * 29 + last * 7 + (unsigned)name.len * 53) % 256;
}

/* The last tag of that name, whatever its case, or NULL. */
const struct tag *record_find_tag(const struct record *record, struct slice name);

bool tag_is(const struct tag *tag, struct slice name);

/* Empty if the tag is missing. */
static inline struct slice record_tag(const struct record *record, const char *name)
{
    struct slice wanted = {name, strlen(name)};
    unsigned hash = wanted.len ? tag_name_hash(wanted) : 0;
    const struct tag *tag =
        record->tag_names[hash / 64] >> hash % 64 & 1 ? record_find_tag(record, wanted) : NULL;

    return tag ? tag->value : (struct slice){0};
}

static inline struct slice record_token(const struct record *record, size_t index)
{
    return (struct slice){record->text.data + record->tokens[index].offset,
                          record->tokens[index].len};
}

/* record_tag() for the callbacks of a set-up and a table, which know no record. */
struct slice record_look_up(const void *record, const char *name);

/* The White or Black tag, cut to a length that can be shown. Empty if it names nobody. */
struct slice record_player_name(const struct record *record, enum colour player);

/* The FEN tag; empty if it gives no position. */
struct slice record_fen(const struct record *record);

/* What a comment token says, without its delimiters. */
struct slice record_comment(const struct record *record, size_t index);

/* The FEN of a set-up token. */
struct slice record_setup(const struct record *record, size_t index);

/* The number written just before a token, or 0. */
uint32_t record_number_before(const struct record *record, size_t index);

/* The index of the TOKEN_CLOSE that answers the TOKEN_OPEN at `open`. */
size_t record_variation_end(const struct record *record, size_t open);

/* Moves past the next `[%name value]` in *rest, a comment's text. The value is trimmed. */
bool comment_next_command(struct slice *rest, struct slice *name, struct slice *value);

/* Adds `[Name "value"]`, escaped and on one line, without a line end. */
void tag_write(struct slice name, struct slice value, struct buffer *out);

/* The same with "\n" after it. */
void tag_write_line(struct slice name, struct slice value, struct buffer *out);

/* A letter, then letters, digits and underscores. */
bool tag_name_is_valid(struct slice name);

/* Neither empty, nor "?" for unknown, nor "-" for none. */
bool tag_value_is_given(struct slice value);

/* "\n", "\r\n" or "\r", as the record's first line ends. */
const char *record_line_end(const struct record *record);

#endif
