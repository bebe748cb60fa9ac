/* Decides by their cells what the columns of a list hold, where the headings leave it open. */
#include "formats/sheet/list_cells.h"
#include "formats/sheet/list_headings.h"
#include "formats/sheet/table.h"

MESSAGE(MSG_SHEET_TWO_KINDS_OF_RATING,
        "both ratings are kept: '{first}' seeds the players, and '{national}' those who have none "
        "there; --column '{national}=rating' uses that alone");
MESSAGE(MSG_SHEET_ONE_OF_SEVERAL_RATINGS,
        "the ratings are read from '{read}', not from '{unread}'; --column '{unread}=rating' "
        "takes those");
MESSAGE(MSG_SHEET_BAD_STARTING_NUMBER,
        "the column '{heading}' gives no starting numbers, because '{text}' is none");
MESSAGE(MSG_SHEET_STARTING_NUMBER_TWICE,
        "the column '{heading}' gives no starting numbers, because {number} stands in it twice");

enum {
    LOWEST_LIKELY_RATING = 100,
    HIGHEST_LIKELY_RATING = 4000,
    LOWEST_FIDE_ID = 10000,
    MAX_STARTING_NUMBER = 9999,
};

/* Of the cells of a column that say anything, how many pass a test and how many fail it. */
struct cell_counts {
    size_t passed, failed;
};

static struct cell_counts count_cells(const struct player_list *list, size_t column,
                                      bool (*test)(struct slice))
{
    struct cell_counts counts = {0};

    for (size_t row = 0; row < list->row_count; row++) {
        struct slice text = player_list_cell(list, row, column);

        if (text.len && test(text))
            counts.passed++;
        else if (!slice_is(text, "0") && !cell_says_none(text))
            counts.failed++;
    }
    return counts;
}

static bool most_cells_are(const struct player_list *list, size_t column,
                           bool (*test)(struct slice))
{
    struct cell_counts counts = count_cells(list, column, test);

    return counts.passed && counts.passed >= counts.failed;
}

static bool is_likely_rating(struct slice text)
{
    int rating;

    return cell_to_rating(text, &rating) && rating >= LOWEST_LIKELY_RATING &&
           rating <= HIGHEST_LIKELY_RATING;
}

static bool is_likely_fide_id(struct slice text)
{
    int id;

    return cell_to_int(text, INT32_MAX, &id) && id >= LOWEST_FIDE_ID;
}

static bool is_chess_title(struct slice text)
{
    return cell_title_kind(text) == TITLE_KIND_CHESS;
}

static bool is_form_of_address(struct slice text)
{
    return cell_title_kind(text) == TITLE_KIND_ADDRESS;
}

static bool is_sex(struct slice text)
{
    return cell_to_sex(text, SEX_LETTERS_USUAL) != 0;
}

static bool is_score(struct slice text)
{
    int points;

    return cell_to_points(text, &points) && points != 0;
}

static bool is_chosen(const struct sheet_header *h, enum column_role role)
{
    return header_has(h, role) && h->of[h->columns[role]].choice;
}

static void leave_unread(struct sheet_header *h, enum column_role role)
{
    h->columns[role] = NO_COLUMN;
}

static struct slice heading_of(const struct sheet_header *h, enum column_role role)
{
    return header_heading(h, h->columns[role]);
}

static int rating_at(const struct sheet_table *t, size_t row, size_t column)
{
    int rating = 0;

    cell_to_rating(player_list_cell(&t->list, row, column), &rating);
    return rating;
}

void list_columns_settle_bare_fide(struct sheet_header *h, const struct player_list *rows)
{
    size_t column = h->columns[ROLE_FIDE];

    leave_unread(h, ROLE_FIDE);
    if (!header_has(h, ROLE_FIDE_RATING) && most_cells_are(rows, column, is_likely_rating))
        h->columns[ROLE_FIDE_RATING] = column;
    else if (!header_has(h, ROLE_FIDE_ID) && most_cells_are(rows, column, is_likely_fide_id))
        h->columns[ROLE_FIDE_ID] = column;
}

/* Of the columns whose loose headings mean `role`, keeps the first that holds ratings. */
static void check_loose_rating(struct sheet_table *t, enum column_role role)
{
    struct sheet_header *h = &t->header;

    if (!header_has(h, role) || !h->of[h->columns[role]].is_loose)
        return;
    leave_unread(h, role);
    for (size_t column = 0; column < h->width && !header_has(h, role); column++) {
        if (header_meaning(h, column) == role && most_cells_are(&t->list, column, is_likely_rating))
            h->columns[role] = column;
    }
}

/* Whether the rating in use says nothing that FIDE's and the national one do not. */
static bool rating_follows_from_both(const struct sheet_table *t)
{
    const size_t *columns = t->header.columns;

    for (size_t row = 0; row < t->list.row_count; row++) {
        struct slice text = player_list_cell(&t->list, row, columns[ROLE_RATING]);
        int fide = rating_at(t, row, columns[ROLE_FIDE_RATING]), used;

        if (!cell_to_rating(text, &used) ||
            used != (fide ? fide : rating_at(t, row, columns[ROLE_NATIONAL_RATING])))
            return false;
    }
    return true;
}

/* The role whose column gives each player's `rating`; ROLE_RATING also if there is none. */
static enum column_role main_rating(struct sheet_table *t)
{
    struct sheet_header *h = &t->header;

    if (is_chosen(h, ROLE_RATING) || is_chosen(h, ROLE_FIDE_RATING))
        return is_chosen(h, ROLE_RATING) ? ROLE_RATING : ROLE_FIDE_RATING;
    if (header_has(h, ROLE_RATING) && header_has(h, ROLE_FIDE_RATING)) {
        if (rating_follows_from_both(t))
            header_account_for(h, h->columns[ROLE_RATING]);
        else if (heading_is_one_of(heading_of(h, ROLE_RATING), "rating|rtg"))
            return ROLE_RATING;
    }
    if (header_has(h, ROLE_FIDE_RATING) || header_has(h, ROLE_RATING))
        return header_has(h, ROLE_FIDE_RATING) ? ROLE_FIDE_RATING : ROLE_RATING;
    if (header_has(h, ROLE_NATIONAL_RATING))
        return is_chosen(h, ROLE_NATIONAL_RATING) ? ROLE_RATING : ROLE_NATIONAL_RATING;
    return ROLE_SPEED_RATING;
}

static bool have_same_ratings(const struct sheet_table *t, size_t one, size_t other)
{
    for (size_t row = 0; row < t->list.row_count; row++) {
        if (rating_at(t, row, one) != rating_at(t, row, other))
            return false;
    }
    return true;
}

/* Warns where nothing but their order has decided between two columns of ratings. */
static void warn_of_rival_ratings(struct sheet_table *t)
{
    struct sheet_header *h = &t->header;
    size_t read = h->columns[ROLE_RATING];

    for (size_t column = 0; column < h->width && !is_chosen(h, ROLE_RATING); column++) {
        if (column == read || h->of[column].is_accounted ||
            header_meaning(h, column) != header_meaning(h, read) ||
            slice_equal(header_heading(h, column), header_heading(h, read)) ||
            !most_cells_are(&t->list, column, is_likely_rating) ||
            have_same_ratings(t, column, read))
            continue;
        sheet_table_report(t, SEVERITY_WARNING, FINDING_UNREAD_COLUMN, 0,
                           MSG_SHEET_ONE_OF_SEVERAL_RATINGS, header_heading(h, read),
                           header_heading(h, column));
        header_account_for(h, column);
    }
}

/* Leaves ROLE_RATING, and ROLE_NATIONAL_RATING if the list has that beside it. */
static void settle_ratings(struct sheet_table *t)
{
    struct sheet_header *h = &t->header;

    for (enum column_role role = ROLE_RATING; role <= ROLE_SPEED_RATING; role++)
        check_loose_rating(t, role);
    header_assign(h, ROLE_RATING, h->columns[main_rating(t)]);
    leave_unread(h, ROLE_FIDE_RATING);
    leave_unread(h, ROLE_SPEED_RATING);
    if (!header_has(h, ROLE_RATING))
        return;
    warn_of_rival_ratings(t);
    if (!header_has(h, ROLE_NATIONAL_RATING) || is_chosen(h, ROLE_NATIONAL_RATING))
        return;

    struct cell_counts national =
        count_cells(&t->list, h->columns[ROLE_NATIONAL_RATING], is_likely_rating);
    /* A column "USCF" or "ECF" may hold members' numbers. */
    if (national.failed > national.passed)
        leave_unread(h, ROLE_NATIONAL_RATING);
    else if (national.passed)
        sheet_table_report(t, SEVERITY_NOTE, FINDING_EVENT_NOTE, 0, MSG_SHEET_TWO_KINDS_OF_RATING,
                           heading_of(h, ROLE_RATING), heading_of(h, ROLE_NATIONAL_RATING));
}

/* Leaves ROLE_FIDE_ID or ROLE_ID for each player's `id`, and perhaps ROLE_NATIONAL_ID. */
static void settle_ids(struct sheet_header *h)
{
    if (!header_has(h, ROLE_FIDE_ID) || !header_has(h, ROLE_ID))
        return;
    if (is_chosen(h, ROLE_ID))
        leave_unread(h, ROLE_FIDE_ID);
    else if (header_has(h, ROLE_NATIONAL_ID))
        leave_unread(h, ROLE_ID);
    else
        header_assign(h, ROLE_NATIONAL_ID, h->columns[ROLE_ID]);
}

/* "Title" may head Mr and Mrs, or M and F; and chess-results gives titles no heading. */
static void settle_titles(struct sheet_table *t)
{
    struct sheet_header *h = &t->header;
    const struct player_list *list = &t->list;
    size_t titled = h->columns[ROLE_TITLE];

    if (!is_chosen(h, ROLE_TITLE) && count_cells(list, titled, is_chess_title).passed == 0 &&
        (count_cells(list, titled, is_form_of_address).passed ||
         count_cells(list, titled, is_sex).passed == list->row_count))
        leave_unread(h, ROLE_TITLE);
    for (size_t column = 0; column < h->width && !header_has(h, ROLE_TITLE); column++) {
        bool is_free = header_meaning(h, column) == ROLE_TITLE ||
                       heading_is_placeholder(header_heading(h, column));

        if (is_free && column != titled && !h->of[column].choice &&
            most_cells_are(list, column, is_chess_title))
            h->columns[ROLE_TITLE] = column;
    }
}

static bool has_heading(const struct sheet_header *h, const char *headings)
{
    for (size_t column = 0; column < h->width; column++) {
        if (heading_is_one_of(header_heading(h, column), headings))
            return true;
    }
    return false;
}

bool list_is_exported(const struct sheet_header *h)
{
    size_t name = h->columns[ROLE_NAME];

    return has_heading(h, "rtgi|rtgn|eloint|elonat") ||
           (name != NO_COLUMN && name > 1 && heading_is_placeholder(header_heading(h, name - 1)) &&
            has_heading(h, "no|nr|ном|sno|snr|nri|no ini|rk"));
}

/* Whether each row has a number of its own. If not, says why. */
static bool holds_numbers(struct sheet_table *t, size_t column)
{
    struct slice heading = header_heading(&t->header, column);
    bool is_taken[MAX_STARTING_NUMBER + 1] = {0};

    for (size_t row = 0; row < t->list.row_count; row++) {
        struct slice text = player_list_cell(&t->list, row, column);
        size_t line = t->list.rows[row].line;
        int number = 0;

        if (cell_to_ordinal(text, &number) && !is_taken[number]) {
            is_taken[number] = true;
            continue;
        }
        if (!t->header.of[column].has_values)
            return false;
        if (number)
            sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_SHEET, line,
                               MSG_SHEET_STARTING_NUMBER_TWICE, heading, number);
        else
            sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_SHEET, line,
                               MSG_SHEET_BAD_STARTING_NUMBER, heading, text);
        header_account_for(&t->header, column);
        return false;
    }
    return true;
}

static bool counts_the_rows(const struct player_list *list, size_t column)
{
    for (size_t row = 0; row < list->row_count; row++) {
        int number;

        if (!cell_to_ordinal(player_list_cell(list, row, column), &number) ||
            (size_t)number != row + 1)
            return false;
    }
    return true;
}

static bool ratings_fall(const struct sheet_table *t)
{
    size_t column = t->header.columns[ROLE_RATING];

    for (size_t row = 1; row < t->list.row_count; row++) {
        if (rating_at(t, row, column) >= rating_at(t, row - 1, column))
            return false;
    }
    return true;
}

/*
 * "No." gives starting numbers in the exports of other programs. In a typed list it mostly counts
 * the entries, which is worth no note if the ratings give the same numbers.
 */
static void settle_numbers(struct sheet_table *t)
{
    struct sheet_header *h = &t->header;
    size_t bare = h->columns[ROLE_NUMBER];

    leave_unread(h, ROLE_NUMBER);
    if (bare != NO_COLUMN && !header_has(h, ROLE_STARTING_NUMBER)) {
        bool is_count = counts_the_rows(&t->list, bare);

        if (list_is_exported(h) || (!is_count && has_heading(h, "rtg")))
            h->columns[ROLE_STARTING_NUMBER] = bare;
        else if (is_count && ratings_fall(t))
            header_account_for(h, bare);
    }
    if (header_has(h, ROLE_STARTING_NUMBER) && !holds_numbers(t, h->columns[ROLE_STARTING_NUMBER]))
        leave_unread(h, ROLE_STARTING_NUMBER);
}

/* A list is a ranking if somebody has points. Ranks are read only beside them. */
static void settle_ranking(struct sheet_table *t)
{
    struct sheet_header *h = &t->header;

    if (!header_has(h, ROLE_POINTS) && header_has(h, ROLE_RESULT))
        header_assign(h, ROLE_POINTS, h->columns[ROLE_RESULT]);
    if (!header_has(h, ROLE_POINTS) && header_has(h, ROLE_RANK))
        header_assign(h, ROLE_POINTS, h->columns[ROLE_FIRST_TIEBREAK]);
    leave_unread(h, ROLE_FIRST_TIEBREAK);

    struct cell_counts scores = count_cells(&t->list, h->columns[ROLE_POINTS], is_score);
    if (scores.passed && scores.passed >= scores.failed)
        return;
    if (scores.failed == 0)
        header_account_for(h, h->columns[ROLE_POINTS]);
    leave_unread(h, ROLE_POINTS);
    leave_unread(h, ROLE_RANK);
}

void list_columns_settle(struct sheet_table *t)
{
    struct sheet_header *h = &t->header;

    list_columns_settle_bare_fide(h, &t->list);
    settle_ratings(t);
    settle_ids(h);
    settle_titles(t);
    settle_numbers(t);
    settle_ranking(t);
    if (t->list.has_other_name)
        leave_unread(h, ROLE_NAME);
    for (enum column_role role = ROLE_NAME;
         t->list.has_unread_name_parts && role <= ROLE_FIRST_NAME; role++)
        leave_unread(h, role);
}
