/* Reads the cells of a list into its players. A cell that cannot be read gives no value. */
#include <stdio.h>

#include "formats/sheet/list_cells.h"
#include "formats/sheet/table.h"
#include "lib/base/array.h"
#include "lib/players/name.h"

MESSAGE(MSG_SHEET_BAD_RATING,
        "{name}: '{text}' is no rating; leave the cell empty for an unrated player");
MESSAGE(MSG_SHEET_FAILED_RATING, "{name}: '{text}' is a failed formula, and counts as unrated");
MESSAGE(MSG_SHEET_BAD_CLUB, "{name}: '{text}' is no club, and is left out");
MESSAGE(MSG_SHEET_BAD_NATIONAL_RATING, "{name}: '{text}' is no national rating, and is left out");
MESSAGE(MSG_SHEET_BAD_SEX, "{name}: the sex '{text}' is not understood; write m or w");
MESSAGE(MSG_SHEET_BAD_TITLE, "{name}: '{text}' is no title, and is left out; write GM, IM, WFM...");
MESSAGE(MSG_SHEET_BAD_FEDERATION,
        "{name}: '{text}' is no federation, and is left out; write a code such as NOR");
MESSAGE(MSG_SHEET_BAD_ID, "{name}: '{text}' is no id, and is left out");
MESSAGE(MSG_SHEET_BAD_K_FACTOR, "{name}: '{text}' is no K factor, and is left out");
MESSAGE(MSG_SHEET_BAD_POINTS, "{name}: '{text}' is no score, and counts as 0");
MESSAGE(MSG_SHEET_BAD_RANK, "{name}: '{text}' is no rank, and is left out");

enum {
    TITLE_COLUMNS = 3 /* in a report file */
};

struct details_reader {
    struct sheet_table *table;
    enum sex_letters sex_letters;
    size_t row;
    struct player *player;
};

static struct slice cell(const struct details_reader *r, enum column_role role)
{
    return player_list_cell(&r->table->list, r->row, r->table->header.columns[role]);
}

static bool is_date(const struct details_reader *r, enum column_role role)
{
    return player_list_cell_is_date(&r->table->list, r->row, r->table->header.columns[role]);
}

static void report(const struct details_reader *r, enum severity severity,
                   const struct message_code *code, enum column_role role)
{
    sheet_table_report(r->table, severity, FINDING_BAD_SHEET, r->table->list.rows[r->row].line,
                       code, r->player->name, cell(r, role));
}

/* Warns of a cell that was not understood, unless it says that there is no value. */
static void pass_over(const struct details_reader *r, const struct message_code *code,
                      enum column_role role)
{
    if (!cell_says_none(cell(r, role)) || cell_is_formula_error(cell(r, role)))
        report(r, SEVERITY_WARNING, code, role);
}

static const char *store_text(const struct details_reader *r, struct slice text)
{
    struct buffer *words = &r->table->list.scratch;

    if (name_is_unknown(text))
        return "";
    buffer_clear(words);
    player_list_add_words(words, text);
    return event_text(r->table->target->players, buffer_string(words), words->len);
}

static void read_ratings(const struct details_reader *r)
{
    struct player *player = r->player;

    if (is_date(r, ROLE_RATING) || !cell_to_rating(cell(r, ROLE_RATING), &player->rating))
        report(r, SEVERITY_FATAL, MSG_SHEET_BAD_RATING, ROLE_RATING);
    else if (cell_is_formula_error(cell(r, ROLE_RATING)))
        report(r, SEVERITY_WARNING, MSG_SHEET_FAILED_RATING, ROLE_RATING);
    if (!cell_to_rating(cell(r, ROLE_NATIONAL_RATING), &player->national_rating) ||
        cell_is_formula_error(cell(r, ROLE_NATIONAL_RATING)))
        pass_over(r, MSG_SHEET_BAD_NATIONAL_RATING, ROLE_NATIONAL_RATING);
    if (!cell_to_int(cell(r, ROLE_K_FACTOR), EVENT_MAX_K_FACTOR, &player->k_factor))
        pass_over(r, MSG_SHEET_BAD_K_FACTOR, ROLE_K_FACTOR);
}

/* Asked for their id, people paste the address of their page at FIDE. */
static struct slice without_profile_address(struct slice text)
{
    static const char address[] = "ratings.fide.com/profile/";
    const char *found = slice_find(text, address);

    if (!found)
        return text;

    struct slice rest = slice_between(found + strlen(address), slice_end(text));
    struct slice id = slice_run(&rest, ascii_is_digit, true);
    return id.len && (rest.len == 0 || slice_starts(rest, "/")) ? id : text;
}

/* A national id may have letters. A spreadsheet shows a long one as 1.4E+07, which is none. */
static const char *read_id(const struct details_reader *r, enum column_role role)
{
    struct slice text = without_profile_address(cell(r, role)), id = id_trim(text);
    char plain[16];
    int number;

    if (cell_to_int(text, INT32_MAX, &number)) {
        snprintf(plain, sizeof(plain), "%d", number);
        return store_text(r, slice_of(number ? plain : ""));
    }
    if (id.len && role != ROLE_FIDE_ID && !is_date(r, role) && !slice_has_caseless(id, "e+"))
        return store_text(r, id);

    struct slice after_digits = id;
    slice_run(&after_digits, ascii_is_digit, true);
    if (id.len && after_digits.len == 0)
        return store_text(r, id);
    if (!slice_is(text, "-1"))
        pass_over(r, MSG_SHEET_BAD_ID, role);
    return "";
}

/*
 * Federations have titles of their own, so an unknown one is kept as text. Other programs would
 * read "GM elect" by its first columns, though.
 */
static const char *read_title(const struct details_reader *r, enum column_role role)
{
    struct slice text = cell(r, role);
    enum title_kind kind = cell_title_kind(text);
    char front[TITLE_COLUMNS + 1];

    if (kind == TITLE_KIND_CHESS || kind == TITLE_KIND_LETTER)
        return store_text(r, text);
    if (cell_says_none(text))
        return "";
    snprintf(front, sizeof(front), "%.*s", SLICE_ARG(slice_take(text, TITLE_COLUMNS)));
    if (kind == TITLE_KIND_UNKNOWN && player_title_parse(front) == TITLE_NONE)
        return store_text(r, text);
    pass_over(r, MSG_SHEET_BAD_TITLE, role);
    return "";
}

/* A report file has room for one title, which is the higher. */
static void read_titles_and_sex(const struct details_reader *r)
{
    struct player *player = r->player;
    const char *womens_title = read_title(r, ROLE_WOMENS_TITLE);
    struct slice sex = cell(r, ROLE_SEX);

    player->title = read_title(r, ROLE_TITLE);
    if (!*player->title || player_title_parse(womens_title) > player_title_parse(player->title))
        player->title = womens_title;
    if (sex.len)
        player->sex = cell_to_sex(sex, r->sex_letters);
    else if (player_title_parse(womens_title) != TITLE_NONE)
        player->sex = 'w';
    if (!player->sex)
        pass_over(r, MSG_SHEET_BAD_SEX, ROLE_SEX);
}

/* A code or a country's name. */
static const char *read_federation(const struct details_reader *r)
{
    struct slice text = cell(r, ROLE_FEDERATION);
    bool is_name = true;

    for (size_t i = 0; i < text.len; i++)
        is_name &= (unsigned char)text.data[i] >= 0x80 || ascii_is_letter(text.data[i]) ||
                   (i > 0 && strchr(" .,'-()&", text.data[i]));
    if (is_name)
        return text.len > strlen("NOR") && cell_says_none(text) ? "" : store_text(r, text);
    if (!slice_is(text, "0"))
        pass_over(r, MSG_SHEET_BAD_FEDERATION, ROLE_FEDERATION);
    return "";
}

static const char *read_club(const struct details_reader *r, const char *club_above)
{
    struct slice text = cell(r, ROLE_CLUB);
    bool is_ditto = slice_is(text, "\"") || slice_is(text, "〃") || slice_is(text, "-\"-");

    if (is_ditto && *club_above)
        return club_above;
    if (!is_ditto && !cell_is_formula_error(text))
        return store_text(r, text);
    report(r, SEVERITY_WARNING, MSG_SHEET_BAD_CLUB, ROLE_CLUB);
    return "";
}

/* A ranking leaves the rank out where it is that of the row above. */
static void read_standing(const struct details_reader *r, int rank_above)
{
    struct player *player = r->player;

    player->has_stated_points = true;
    if (!cell_to_points(cell(r, ROLE_POINTS), &player->stated_points))
        pass_over(r, MSG_SHEET_BAD_POINTS, ROLE_POINTS);
    if (cell_says_none(cell(r, ROLE_RANK)))
        player->rank = rank_above;
    else if (!cell_to_ordinal(cell(r, ROLE_RANK), &player->rank))
        pass_over(r, MSG_SHEET_BAD_RANK, ROLE_RANK);
}

static enum sex_letters find_sex_letters(const struct sheet_table *t)
{
    size_t column = t->header.columns[ROLE_SEX];
    struct slice heading = header_heading(&t->header, column);
    bool is_spanish = heading_is_one_of(heading, "sexo|género");

    for (size_t row = 0; row < t->list.row_count; row++) {
        struct slice text = player_list_cell(&t->list, row, column);

        if (slice_is_caseless(text, "h") || (is_spanish && slice_is_caseless(text, "v")))
            return SEX_LETTERS_SPANISH;
    }
    return heading_is_one_of(heading, "geslacht") ? SEX_LETTERS_DUTCH : SEX_LETTERS_USUAL;
}

void list_details_read(struct sheet_table *t)
{
    const struct sheet_header *h = &t->header;
    struct details_reader r = {t, find_sex_letters(t)};
    const char *club_above = "";
    int rank_above = 0;

    for (; r.row < t->list.row_count; r.row++) {
        struct player *player = &t->target->players->players[t->list.rows[r.row].player];

        r.player = player;
        player->list_line = t->list.rows[r.row].line;
        read_ratings(&r);
        read_titles_and_sex(&r);
        player->id = read_id(&r, header_has(h, ROLE_FIDE_ID) ? ROLE_FIDE_ID : ROLE_ID);
        if (header_has(h, ROLE_NATIONAL_ID)) {
            const char *id = read_id(&r, ROLE_NATIONAL_ID);

            player->national_id = *id ? id : NULL;
        }
        player->federation = read_federation(&r);
        player->club = club_above = read_club(&r, club_above);
        player->is_numbered = cell_to_ordinal(cell(&r, ROLE_STARTING_NUMBER), &player->number);
        if (header_has(h, ROLE_POINTS))
            read_standing(&r, rank_above);
        rank_above = player->rank;
    }
}
