/* What the columns of a table hold, by their headings. */
#ifndef FORMATS_SHEET_HEADER_H
#define FORMATS_SHEET_HEADER_H

#include "formats/sheet/row.h"
#include "formats/sheet/sheet.h"

/* The headings of a result that is that of a whole match of two players. */
#define MATCH_SCORE_HEADINGS \
    "match score|match result|micro match|счёт матча|счёт микроматча|микроматч"

/*
 * COLUMN(role, field, headings) gives a role its name for `--column`, or "" if it has none, and its
 * headings between bars. Their case, accents, spaces and punctuation do not matter. Of two columns
 * with one role, that with the earlier heading is read.
 */
enum column_role {
#define COLUMN(role, field, headings) ROLE_##role,
#include "formats/sheet/game_columns.def"
#include "formats/sheet/list_columns.def"
#undef COLUMN
    ROLE_SECTION, /* the column that the caller names */
    ROLE_COUNT,
    ROLE_NONE = ROLE_COUNT,
};

enum sheet_kind {
    SHEET_UNKNOWN,
    SHEET_PLAYERS,
    SHEET_GAMES,
};

enum {
    NO_COLUMN = SHEET_MAX_COLUMNS,
    MAX_HEADING_WORDS = 2048,
    MAX_HEADER_TEXT_BYTES = 2048,
};

struct header_column {
    uint8_t meaning;   /* the role that its heading stands for, even if another column has it */
    bool is_accounted; /* see header_account_for() */
    uint16_t choice;   /* which of the user's choices says what it holds, from 1; or 0 */
    bool is_loose;     /* its heading was not known as a whole, so its cells must bear it out */
    bool has_values;   /* in the rows so far */
    uint8_t heading_len;
    uint16_t heading_start;
};

struct sheet_header {
    enum sheet_kind kind;
    size_t columns[ROLE_COUNT]; /* NO_COLUMN for a role that has none */
    bool is_by_position;        /* only columns that the user chose by position give it its kind */
    size_t width;
    int known;                 /* how many headings have a meaning */
    uint64_t first_section;    /* a hash of the first value of ROLE_SECTION_NAME */
    bool has_several_sections; /* another value has followed it */
    struct header_column of[SHEET_MAX_COLUMNS];
    char text[MAX_HEADER_TEXT_BYTES]; /* the headings, as far as they fit */
};

/* The headings, made ready for looking up. */
struct known_headings {
    struct {
        uint64_t key;
        enum column_role role;
    } words[MAX_HEADING_WORDS];
    size_t count;
    uint64_t section_key;
    bool reads_squads; /* a list may then have teams and no players */
    struct column_choices choices;
};

/* Two headings have one key if they differ only in case, accents, spaces and punctuation. */
uint64_t heading_key(struct slice heading);

/* Whether `text` has the key of one of `words`, which stand between bars. */
bool heading_is_one_of(struct slice text, const char *words);

void known_headings_init(struct known_headings *known, const struct sheet_target *target);

struct sheet_header header_read(const struct known_headings *known, const struct sheet_row *row);

static inline bool header_has(const struct sheet_header *header, enum column_role role)
{
    return header->columns[role] != NO_COLUMN;
}

static inline struct slice header_cell(const struct sheet_header *header,
                                       const struct sheet_row *row, enum column_role role)
{
    return sheet_row_get(row, header->columns[role]);
}

/* Whether a table of `kind` reads columns of `role`. */
bool role_is_for(enum column_role role, enum sheet_kind kind);

/* Whether two headers have the same headings in the same places. */
bool header_equal(const struct sheet_header *a, const struct sheet_header *b);

/* The role that a column's heading stands for, or ROLE_NONE. */
static inline enum column_role header_meaning(const struct sheet_header *header, size_t column)
{
    return column < header->width ? header->of[column].meaning : ROLE_NONE;
}

/* A column's heading as it was written, though a long one is cut. Empty if it has none. */
struct slice header_heading(const struct sheet_header *header, size_t column);

/* Reads `role` from `column`, or from none if that is NO_COLUMN. The column loses any other. */
void header_assign(struct sheet_header *header, enum column_role role, size_t column);

/*
 * A column that holds values is named as unread, unless it has a role of its table's kind. This
 * exempts one that is read in another way, or that has been reported already.
 */
static inline void header_account_for(struct sheet_header *header, size_t column)
{
    if (column < SHEET_MAX_COLUMNS)
        header->of[column].is_accounted = true;
}

bool header_is_unread(const struct sheet_header *header, size_t column);

/* Notes which columns hold values, for the note on unread ones. Takes each row that is read. */
void header_note_values(struct sheet_header *header, const struct sheet_row *row);

/* Whether one of our tools wrote the table, a row for each record. */
bool header_is_ours(const struct sheet_header *header);

#endif
