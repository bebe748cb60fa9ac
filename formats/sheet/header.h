/* What the columns of a table hold, by their headings in five languages. */
#ifndef FORMATS_SHEET_HEADER_H
#define FORMATS_SHEET_HEADER_H

#include "formats/sheet/row.h"

/* Where a role has one for each colour, Black's follows White's. */
enum column_role {
    ROLE_WHITE,
    ROLE_BLACK,
    ROLE_WHITE_NUMBER,
    ROLE_BLACK_NUMBER,
    ROLE_WHITE_ID,
    ROLE_BLACK_ID,
    ROLE_WHITE_DRAUGHTS_ID,
    ROLE_BLACK_DRAUGHTS_ID,
    ROLE_WHITE_RATING,
    ROLE_BLACK_RATING,
    ROLE_WHITE_TITLE,
    ROLE_BLACK_TITLE,
    ROLE_WHITE_FEDERATION,
    ROLE_BLACK_FEDERATION,
    ROLE_WHITE_TEAM,
    ROLE_BLACK_TEAM,
    ROLE_WHITE_POINTS,
    ROLE_BLACK_POINTS,
    ROLE_RESULT,
    ROLE_ROUND,
    ROLE_BOARD,
    ROLE_EVENT,
    ROLE_SITE,
    ROLE_DATE,
    ROLE_KIND,
    ROLE_RULES,
    ROLE_PLAYED,
    ROLE_PLIES,
    ROLE_REASON,
    ROLE_VALID,

    ROLE_FULL_NAME,
    ROLE_NAME, /* the whole name, or the part that has no column of its own */
    ROLE_LAST_NAME,
    ROLE_FIRST_NAME,
    ROLE_RATING,
    ROLE_ID,
    ROLE_TITLE,
    ROLE_FEDERATION,
    ROLE_SEX,
    ROLE_BORN,
    ROLE_CLUB,
    ROLE_K_FACTOR,

    ROLE_SECTION, /* the column that the caller names */
    ROLE_COUNT,
};

enum sheet_kind {
    SHEET_UNKNOWN,
    SHEET_PLAYERS,
    SHEET_GAMES,
};

enum {
    NO_COLUMN = SHEET_MAX_COLUMNS,
    MAX_HEADING_WORDS = 512,
};

struct sheet_header {
    enum sheet_kind kind;
    size_t columns[ROLE_COUNT]; /* NO_COLUMN for a role that has none */
    bool has_unread_ratings;    /* a list has no column of ratings, but a heading speaks of them */
    size_t width;
    int known; /* how many headings have a meaning */
};

/* The headings, made ready for looking up. */
struct known_headings {
    struct {
        uint64_t key;
        enum column_role role;
    } words[MAX_HEADING_WORDS];
    size_t count;
    uint64_t section_key;
};

/* `section` is the heading of ROLE_SECTION, or NULL. */
void known_headings_init(struct known_headings *known, const char *section);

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

/* Whether one of our tools wrote the table, a row for each record. */
bool header_is_ours(const struct sheet_header *header);

#endif
