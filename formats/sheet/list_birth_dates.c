/* Reads the birth dates of a list. Day is told from month by the whole column. */

#include "formats/sheet/date_cell.h"
#include "formats/sheet/list_cells.h"
#include "formats/sheet/table.h"
#include "lib/base/text.h"

MESSAGE(MSG_SHEET_BAD_BIRTH_DATE,
        "{name}: the birth date '{text}' is not understood, and is left out; write it as "
        "2012-05-31 or 2012");
PLURAL_MESSAGE(
    MSG_SHEET_DAY_OR_MONTH,
    "nothing tells day from month in {count} birth date, '{text}', which stays as it "
    "was typed; say --column '{heading}=born-dmy' or '{heading}=born-mdy'",
    "nothing tells day from month in {count} birth dates, such as '{text}', which "
    "stay as they were typed; say --column '{heading}=born-dmy' or '{heading}=born-mdy'");
MESSAGE(MSG_SHEET_SERIAL_BIRTH_DATES,
        "birth dates such as '{text}' are read as a spreadsheet's count of days from 1900, which "
        "makes that {date}");

enum {
    FIRST_BIRTH_YEAR = 1750,
    LAST_BIRTH_YEAR = 2200,
    FIRST_SERIAL = 10000, /* in 1927; a shorter number could be a year */
    LAST_SERIAL = 73050,  /* the end of 2099 */
};

struct birth_reader {
    struct sheet_table *table;
    size_t column;
    enum date_order order;
    size_t ambiguous_count, first_ambiguous_row;
    bool has_told_of_serials;
};

static struct slice date_text(const struct birth_reader *r, size_t row)
{
    struct slice text = player_list_cell(&r->table->list, row, r->column);

    /* Russian for "year of birth". */
    if (slice_ends(text, "г.р."))
        text = slice_trim(slice_take(text, text.len - strlen("г.р.")));
    return date_cell_without_time(text);
}

/* The order that the user has stated, or the heading, or else the dates themselves. */
static enum date_order find_order(const struct birth_reader *r, enum column_role role)
{
    struct slice heading = header_heading(&r->table->header, r->column);
    unsigned shown = DATE_ORDER_UNKNOWN;

    if (role != ROLE_BORN)
        return role == ROLE_BORN_DAY_FIRST ? DATE_ORDER_DAY_FIRST : DATE_ORDER_MONTH_FIRST;
    if (slice_has_caseless(heading, "dd/mm") || slice_has_caseless(heading, "dd-mm-y"))
        shown |= DATE_ORDER_DAY_FIRST;
    if (slice_has_caseless(heading, "mm/dd/y") || slice_has_caseless(heading, "mm-dd-y"))
        shown |= DATE_ORDER_MONTH_FIRST;
    for (size_t row = 0; row < r->table->list.row_count; row++)
        shown |= date_order_shown(date_text(r, row));
    return (enum date_order)shown;
}

static struct date read_serial(struct birth_reader *r, size_t row, int serial)
{
    struct date date = date_of_serial(serial, false);
    struct buffer *written = &r->table->list.scratch;

    if (r->has_told_of_serials)
        return date;
    r->has_told_of_serials = true;
    buffer_clear(written);
    date_write_report(date, written);
    sheet_table_report(r->table, SEVERITY_WARNING, FINDING_BAD_DATE, r->table->list.rows[row].line,
                       MSG_SHEET_SERIAL_BIRTH_DATES, date_text(r, row), buffer_slice(written));
    return date;
}

static bool read_date(struct birth_reader *r, size_t row, struct date *out)
{
    struct slice text = date_text(r, row), rest = text;
    int number;

    if (date_cell_has_odd_sign(text))
        return false;
    if (cell_to_int(text, LAST_SERIAL, &number) && number < FIRST_SERIAL)
        *out = (struct date){.year = number};
    else if (cell_to_int(text, LAST_SERIAL, &number) &&
             slice_run(&rest, ascii_is_digit, true).len > 2)
        *out = read_serial(r, row, number);
    else if (!date_parse_in_order(text, r->order, out) &&
             !(text.len == strlen("YYYYMMDD") && date_take_iso(&rest, out) && rest.len == 0))
        return false;
    if (date_is_ambiguous(text, r->order) && r->ambiguous_count++ == 0)
        r->first_ambiguous_row = row;
    return out->year >= FIRST_BIRTH_YEAR && out->year <= LAST_BIRTH_YEAR &&
           date_is_in_calendar(*out);
}

/* A date stays as it was typed, if that says the same without its column. */
static const char *store_date(const struct birth_reader *r, struct slice typed, struct date date)
{
    struct buffer *text = &r->table->list.scratch;
    struct date alone = {0};

    buffer_clear(text);
    if (!date.month && !date.day && !date_is_ambiguous(typed, r->order))
        buffer_add_int(text, date.year);
    else if (date_parse(typed, &alone) && date_compare(alone, date) == 0)
        player_list_add_words(text, typed);
    else
        date_write_report(date, text);
    return event_text(r->table->target->players, buffer_string(text), text->len);
}

/* Spreadsheets and FIDE write an unknown date as zeros. */
static bool says_no_date(struct slice text)
{
    size_t zeros = 0;

    while (zeros < text.len && strchr("0./-,", text.data[zeros]))
        zeros++;
    return zeros == text.len || cell_says_none(text);
}

static enum column_role find_role(struct sheet_header *h)
{
    enum column_role found = ROLE_BORN;

    for (enum column_role role = ROLE_BORN_DAY_FIRST; role <= ROLE_BORN_MONTH_FIRST; role++) {
        if (header_has(h, role)) {
            h->columns[found] = NO_COLUMN;
            found = role;
        }
    }
    return found;
}

void list_birth_dates_read(struct sheet_table *t)
{
    enum column_role role = find_role(&t->header);
    struct birth_reader r = {t, t->header.columns[role]};

    r.order = find_order(&r, role);
    for (size_t row = 0; row < t->list.row_count; row++) {
        struct player *player = &t->target->players->players[t->list.rows[row].player];
        struct slice text = date_text(&r, row);
        struct date date;

        if (text.len && read_date(&r, row, &date))
            player->born = store_date(&r, text, date);
        else if (!says_no_date(text))
            sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_DATE, t->list.rows[row].line,
                               MSG_SHEET_BAD_BIRTH_DATE, player->name, text);
    }
    if (r.ambiguous_count)
        sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_DATE,
                           t->list.rows[r.first_ambiguous_row].line, MSG_SHEET_DAY_OR_MONTH,
                           r.ambiguous_count, date_text(&r, r.first_ambiguous_row),
                           header_heading(&t->header, r.column));
}
