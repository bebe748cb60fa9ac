#include "formats/sheet/header.h"

#include <assert.h>

#include "lib/base/array.h"
#include "lib/players/name.h"

enum {
    MAX_HEADING_BYTES = 96
};

static const char *const headings[ROLE_COUNT] = {
#define COLUMN(role, field, words) [ROLE_##role] = (words),
#include "formats/sheet/game_columns.def"
#include "formats/sheet/list_columns.def"
#undef COLUMN
};

/* Leaves out what follows a bracket, and takes other punctuation for spaces. */
static uint64_t heading_key(struct slice heading)
{
    char plain[MAX_HEADING_BYTES];
    size_t len = 0;

    if (heading.len == 0 || heading.len > sizeof(plain))
        return 0;
    for (; len < heading.len && (len == 0 || heading.data[len] != '('); len++) {
        char c = heading.data[len];

        plain[len] = (char)(c && strchr("_:*#/", c) ? ' ' : c);
    }
    return name_keys((struct slice){plain, len}).of[NAME_LETTERS];
}

void known_headings_init(struct known_headings *known, const struct sheet_target *target)
{
    known->count = 0;
    known->section_key = heading_key(slice_of(target->section));
    for (enum column_role role = 0; role < ROLE_COUNT; role++) {
        struct slice rest = slice_of(headings[role]), word;

        while (slice_split(&rest, '|', &word)) {
            assert(known->count < MAX_HEADING_WORDS);
            known->words[known->count].key = heading_key(word);
            known->words[known->count++].role = role;
        }
    }
}

static enum sheet_kind kind_of(const struct sheet_header *h)
{
    if ((header_has(h, ROLE_WHITE) || header_has(h, ROLE_WHITE_NUMBER)) &&
        (header_has(h, ROLE_BLACK) || header_has(h, ROLE_BLACK_NUMBER)))
        return SHEET_GAMES;
    if (header_has(h, ROLE_FULL_NAME) || header_has(h, ROLE_NAME) || header_has(h, ROLE_LAST_NAME))
        return SHEET_PLAYERS;
    return SHEET_UNKNOWN;
}

static bool mentions_rating(struct slice heading)
{
    static const char *const words[] = {"rating", "elo", "rtg", "рейтинг", "wertung", "dwz"};

    for (size_t i = 0; i < ARRAY_LEN(words); i++) {
        if (name_abbreviates(slice_of(words[i]), heading))
            return true;
    }
    return false;
}

static void keep_headings(struct sheet_header *header, const struct sheet_row *row)
{
    size_t used = 0;

    for (size_t column = 0; column < row->count; column++) {
        struct slice heading = sheet_row_get(row, column);
        size_t len = MIN(heading.len, MIN((size_t)MAX_HEADING_BYTES, sizeof(header->text) - used));

        while (len && len < heading.len && (heading.data[len] & 0xc0) == 0x80)
            len--;
        if (len)
            memcpy(header->text + used, heading.data, len);
        header->of[column].heading_start = (uint16_t)used;
        header->of[column].heading_len = (uint8_t)len;
        used += len;
    }
}

struct sheet_header header_read(const struct known_headings *known, const struct sheet_row *row)
{
    struct sheet_header header = {.width = row->count};
    size_t chosen_words[ROLE_COUNT] = {0};

    for (enum column_role role = 0; role < ROLE_COUNT; role++)
        header.columns[role] = NO_COLUMN;
    for (size_t column = 0; column < row->count; column++) {
        uint64_t key = heading_key(sheet_row_get(row, column));
        size_t word = 0;

        header.of[column].meaning = ROLE_NONE;
        if (key && key == known->section_key && !header_has(&header, ROLE_SECTION))
            header.columns[ROLE_SECTION] = column;
        while (key && word < known->count && known->words[word].key != key)
            word++;
        if (!key || word == known->count)
            continue;

        enum column_role role = known->words[word].role;
        header.of[column].meaning = (uint8_t)role;
        header.known++;
        if (!header_has(&header, role) || word < chosen_words[role]) {
            header.columns[role] = column;
            chosen_words[role] = word;
        }
    }
    header.kind = kind_of(&header);
    keep_headings(&header, row);
    for (size_t column = 0;
         header.kind == SHEET_PLAYERS && !header_has(&header, ROLE_RATING) && column < row->count;
         column++)
        header.has_unread_ratings |= mentions_rating(sheet_row_get(row, column));
    return header;
}

struct slice header_heading(const struct sheet_header *h, size_t column)
{
    if (column >= h->width)
        return (struct slice){0};
    return (struct slice){h->text + h->of[column].heading_start, h->of[column].heading_len};
}

bool header_equal(const struct sheet_header *a, const struct sheet_header *b)
{
    for (size_t column = 0; column < MAX(a->width, b->width); column++) {
        if (!slice_equal(header_heading(a, column), header_heading(b, column)))
            return false;
    }
    return a->width == b->width;
}

void header_assign(struct sheet_header *h, enum column_role role, size_t column)
{
    for (enum column_role other = 0; other < ROLE_COUNT; other++) {
        if (h->columns[other] == column)
            h->columns[other] = NO_COLUMN;
    }
    h->columns[role] = column;
}

void header_note_values(struct sheet_header *h, const struct sheet_row *row)
{
    for (size_t column = 0; column < row->count; column++) {
        if (!h->of[column].has_values && row->spans[column].len)
            h->of[column].has_values = sheet_row_get(row, column).len != 0;
    }
}

bool header_is_ours(const struct sheet_header *h)
{
    return header_has(h, ROLE_PLIES) || header_has(h, ROLE_VALID) ||
           (header_has(h, ROLE_WHITE_POINTS) &&
            (header_has(h, ROLE_KIND) || header_has(h, ROLE_REASON)));
}
