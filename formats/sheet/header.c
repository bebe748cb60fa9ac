#include "formats/sheet/header.h"

#include <assert.h>

#include "formats/sheet/game_layout.h"
#include "formats/sheet/list_headings.h"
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

uint64_t heading_key(struct slice heading)
{
    char plain[MAX_HEADING_BYTES];

    if (heading.len == 0 || heading.len > sizeof(plain))
        return 0;
    for (size_t i = 0; i < heading.len; i++) {
        char c = heading.data[i];

        plain[i] = (char)(c && strchr("_:*#/()[]?", c) ? ' ' : c);
    }
    return name_keys((struct slice){plain, heading.len}).of[NAME_LETTERS];
}

bool heading_is_one_of(struct slice text, const char *words)
{
    uint64_t key = heading_key(text);
    struct slice rest = slice_of(words), word;

    while (slice_split(&rest, '|', &word)) {
        if (heading_key(word) == key)
            return true;
    }
    return false;
}

void known_headings_init(struct known_headings *known, const struct sheet_target *target)
{
    known->count = 0;
    known->choices = target->columns;
    known->reads_squads = target->reads_squads;
    known->section_key = heading_key(slice_of(target->section));
    for (enum column_role role = 0; role < ROLE_COUNT; role++) {
        struct slice rest = slice_of(headings[role]), word;

        while (slice_split(&rest, '|', &word)) {
            if (word.len == 0)
                continue;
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

bool role_is_for(enum column_role role, enum sheet_kind kind)
{
    return role >= ROLE_SECTION_NAME || (role < ROLE_FULL_NAME) == (kind == SHEET_GAMES);
}

/* The index among the known words, or their count. */
static size_t find_word(const struct known_headings *known, struct slice heading)
{
    uint64_t key = heading_key(heading);
    size_t word = key ? 0 : known->count;

    while (word < known->count && known->words[word].key != key)
        word++;
    return word;
}

/* "Club / School" is known by its parts, if they mean the same. */
static size_t find_parts(const struct known_headings *known, struct slice heading)
{
    size_t first = known->count;
    struct slice part;

    while (slice_split(&heading, '/', &part)) {
        size_t word = find_word(known, part);

        if (word == known->count ||
            (first < known->count && known->words[word].role != known->words[first].role))
            return known->count;
        first = MIN(first, word);
    }
    return first;
}

static bool is_opening_bracket(char c)
{
    return c == '(' || c == '[';
}

/* Tries the whole heading, then what stands before a bracket, then its parts. */
static size_t find_heading(const struct known_headings *known, struct slice heading)
{
    size_t word = find_word(known, heading);
    struct slice remark = heading, front = slice_run(&remark, is_opening_bracket, false);

    if (word == known->count && heading_is_of_another_person(remark))
        return word;
    if (word == known->count && remark.len)
        word = find_word(known, front);
    if (word == known->count && slice_find(front, "/"))
        word = find_parts(known, front);
    return word;
}

/* The same for a form's question, such as "What is your rating?". It asks about a player. */
static size_t find_question(const struct known_headings *known, struct slice heading)
{
    char room[MAX_HEADING_BYTES];
    struct slice remark = heading, front = slice_run(&remark, is_opening_bracket, false);

    if (front.len > sizeof(room) || heading_is_of_another_person(remark))
        return known->count;

    struct slice subject = heading_subject(front, room);
    size_t word = subject.len ? find_heading(known, subject) : known->count;
    return word < known->count && role_is_for(known->words[word].role, SHEET_PLAYERS)
               ? word
               : known->count;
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

/* Gives the column to `role`, unless one with an earlier word has it. */
static void offer(struct sheet_header *h, size_t words[ROLE_COUNT], size_t column,
                  enum column_role role, size_t word)
{
    h->of[column].meaning = (uint8_t)role;
    if (!header_has(h, role) || (word < words[role] && !h->of[h->columns[role]].choice)) {
        h->columns[role] = column;
        words[role] = word;
    }
}

static void choose(struct sheet_header *h, size_t column, struct column_choices choices,
                   size_t index)
{
    enum column_role role = (enum column_role)choices.items[index].role;

    for (; h->width <= column; h->width++)
        h->of[h->width].meaning = ROLE_NONE;
    for (enum column_role other = 0; other < ROLE_SECTION; other++) {
        if (h->columns[other] == column)
            h->columns[other] = NO_COLUMN;
    }
    h->of[column].meaning = (uint8_t)role;
    h->of[column].choice = (uint16_t)(index + 1);
    h->of[column].is_accounted = role == ROLE_NONE;
    if (role != ROLE_NONE)
        h->columns[role] = column;
}

/* The first column that has the heading of a choice, or NO_COLUMN. */
static size_t column_headed(const struct sheet_row *row, size_t from,
                            const struct column_choice *choice)
{
    uint64_t key = heading_key(choice->column);

    for (size_t column = from; column < row->count; column++) {
        struct slice heading = sheet_row_get(row, column);

        if (key ? heading_key(heading) == key : slice_equal(heading, choice->column))
            return column;
    }
    return NO_COLUMN;
}

static void choose_by_heading(struct sheet_header *h, struct column_choices choices,
                              const struct sheet_row *row)
{
    for (size_t i = 0; i < choices.count; i++) {
        const struct column_choice *choice = &choices.items[i];
        size_t column = column_headed(row, 0, choice);

        /* Each mention of a heading that stands twice takes the next column. */
        for (; column != NO_COLUMN; column = column_headed(row, column + 1, choice)) {
            if (h->of[column].choice)
                continue;
            choose(h, column, choices, i);
            h->known += choice->position == 0;
            if (choice->role != ROLE_NONE)
                break;
        }
    }
}

static bool has_role(const struct sheet_header *h, size_t column)
{
    enum column_role role = header_meaning(h, column);

    return role != ROLE_NONE && h->columns[role] == column;
}

/* A position means nothing in a sheet of the other kind, so it spares what that one needs. */
static bool fits_by_position(const struct sheet_header *h, const struct column_choice *choice)
{
    if (choice->role == ROLE_NONE)
        return !has_role(h, choice->position - 1);
    return h->kind == SHEET_UNKNOWN || role_is_for((enum column_role)choice->role, h->kind);
}

static void choose_by_position(struct sheet_header *h, struct column_choices choices,
                               const struct sheet_row *row)
{
    bool had_kind = h->kind != SHEET_UNKNOWN;

    for (size_t i = 0; i < choices.count; i++) {
        const struct column_choice *choice = &choices.items[i];

        if (choice->position && column_headed(row, 0, choice) == NO_COLUMN &&
            fits_by_position(h, choice))
            choose(h, choice->position - 1, choices, i);
    }
    h->kind = kind_of(h);
    h->is_by_position = !had_kind && h->kind != SHEET_UNKNOWN;
}

static void find_known_headings(struct sheet_header *h, const struct known_headings *known,
                                const struct sheet_row *row, size_t words[ROLE_COUNT])
{
    for (size_t column = 0; column < row->count; column++) {
        struct slice heading = sheet_row_get(row, column);

        if (known->section_key && heading_key(heading) == known->section_key &&
            !header_has(h, ROLE_SECTION))
            h->columns[ROLE_SECTION] = column;
        if (h->of[column].choice)
            continue;

        size_t word = find_heading(known, heading);
        if (word < known->count) {
            offer(h, words, column, known->words[word].role, word);
            h->known++;
        } else if ((word = find_question(known, heading)) < known->count) {
            offer(h, words, column, known->words[word].role, known->count + word);
            h->known++;
        }
    }
}

/* "First" and "Last" are names only together. */
static void find_first_and_last(struct sheet_header *h, const struct sheet_row *row,
                                size_t words[ROLE_COUNT])
{
    size_t first = column_headed(row, 0, &(struct column_choice){SLICE("first")});
    size_t last = first == NO_COLUMN
                      ? NO_COLUMN
                      : column_headed(row, 0, &(struct column_choice){SLICE("last")});

    if (last == NO_COLUMN || h->of[first].choice || h->of[last].choice)
        return;
    offer(h, words, first, ROLE_FIRST_NAME, 0);
    offer(h, words, last, ROLE_LAST_NAME, 0);
    h->known += 2;
}

/* "Rating (FIDE)" was taken for "Rating" so far, and "Elo Okt" for nothing. */
static void find_loose_ratings(struct sheet_header *h, const struct known_headings *known,
                               size_t words[ROLE_COUNT])
{
    for (size_t column = 0; column < h->width; column++) {
        struct slice heading = header_heading(h, column);
        enum column_role was = header_meaning(h, column);

        if (h->of[column].choice || find_word(known, heading) < known->count)
            continue;

        enum column_role role = heading_rating_role(heading);
        if (role == ROLE_NONE || role == was)
            continue;
        if (has_role(h, column))
            h->columns[was] = NO_COLUMN;
        h->of[column].is_loose = was == ROLE_NONE;
        offer(h, words, column, role, known->count);
    }
    for (size_t column = 0; column < h->width; column++) {
        if (header_meaning(h, column) != ROLE_NONE && !header_has(h, header_meaning(h, column)))
            h->columns[header_meaning(h, column)] = column;
    }
}

struct sheet_header header_read(const struct known_headings *known, const struct sheet_row *row)
{
    struct sheet_header header = {.width = row->count};
    size_t words[ROLE_COUNT] = {0};

    for (enum column_role role = 0; role < ROLE_COUNT; role++)
        header.columns[role] = NO_COLUMN;
    for (size_t column = 0; column < row->count; column++)
        header.of[column].meaning = ROLE_NONE;
    choose_by_heading(&header, known->choices, row);
    find_known_headings(&header, known, row, words);
    if (kind_of(&header) == SHEET_UNKNOWN)
        find_first_and_last(&header, row, words);
    if (kind_of(&header) == SHEET_UNKNOWN && known->reads_squads &&
        header_has(&header, ROLE_CLUB)) {
        header.of[header.columns[ROLE_CLUB]].meaning = ROLE_FULL_NAME;
        header_assign(&header, ROLE_FULL_NAME, header.columns[ROLE_CLUB]);
    }
    header.kind = kind_of(&header);
    keep_headings(&header, row);
    if (header.known)
        choose_by_position(&header, known->choices, row);
    game_layout_recognise(&header);
    if (header.kind == SHEET_PLAYERS)
        find_loose_ratings(&header, known, words);
    if (!header_has(&header, ROLE_SECTION) && known->section_key == heading_key(SLICE("section")))
        header.columns[ROLE_SECTION] = header.columns[ROLE_SECTION_NAME];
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

bool header_is_unread(const struct sheet_header *h, size_t column)
{
    if (!h->of[column].has_values || h->of[column].is_accounted)
        return false;
    for (enum column_role role = 0; role < ROLE_COUNT; role++) {
        if (h->columns[role] == column && role != ROLE_SECTION_NAME && role_is_for(role, h->kind))
            return false;
    }
    return true;
}

void header_note_values(struct sheet_header *h, const struct sheet_row *row)
{
    for (size_t column = 0; column < row->count; column++) {
        if (!h->of[column].has_values && row->spans[column].len)
            h->of[column].has_values = sheet_row_get(row, column).len != 0;
    }
    if (!header_has(h, ROLE_SECTION_NAME) || h->has_several_sections)
        return;

    uint64_t section = heading_key(header_cell(h, row, ROLE_SECTION_NAME));
    if (!h->first_section)
        h->first_section = section;
    h->has_several_sections = section && section != h->first_section;
}

bool header_is_ours(const struct sheet_header *h)
{
    return header_has(h, ROLE_PLIES) || header_has(h, ROLE_VALID) ||
           (header_has(h, ROLE_WHITE_POINTS) &&
            (header_has(h, ROLE_KIND) || header_has(h, ROLE_REASON)));
}
