#include "formats/sheet/rating_scan.h"

#include <stdio.h>

#include "formats/sheet/date_cell.h"
#include "formats/sheet/list_cells.h"
#include "formats/sheet/rating_columns.h"
#include "formats/sheet/rating_list.h"
#include "formats/sheet/rating_scan_rows.h"
#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/players/name.h"

MESSAGE(MSG_SCAN_BAD_RATING, "{name}: '{text}' under '{heading}' is no rating");
MESSAGE(MSG_SCAN_BAD_BIRTH, "{name}: the birth date '{text}' is not understood, and is left out");
PLURAL_MESSAGE(MSG_SCAN_MORE_DAMAGED, "{count} more line could not be read in full",
               "{count:,} more lines could not be read in full");

enum {
    MAX_DAMAGED_LINES_NAMED = 5,
    MAX_HELD_ROWS = 10000,
    FIRST_DAY_COUNT = 10000, /* in 1927; a smaller number is a year */
    LAST_DAY_COUNT = 73050,
};

struct rating_scan {
    const struct rating_scan_request *request;
    struct rating_list *list;
    struct rating_columns columns;
    size_t damaged_lines;
    struct player_list held;
    struct sheet_target target;
};

bool rating_scan_wants(struct rating_scan *scan, const struct person *person)
{
    return list_search_wants(scan->request->search, person);
}

void rating_scan_start_table(struct sheet_table *t)
{
    struct rating_scan *scan = t->target->scan;
    enum rating_speed speed = RATING_SPEED_COUNT;

    if (!rating_speed_named_in(slice_of(scan->request->file_name), &speed))
        rating_speed_named_in(slice_of(scan->request->outer_name), &speed);
    scan->columns = rating_columns_find(&t->header, speed, scan->list);
}

void rating_scan_damaged_line(struct sheet_table *t, size_t line, struct person person,
                              const struct message_code *cause)
{
    struct rating_scan *scan = t->target->scan;

    if (scan->damaged_lines++ < MAX_DAMAGED_LINES_NAMED)
        sheet_table_report(t, SEVERITY_WARNING, FINDING_SKIPPED_ROW, line, cause);
    list_search_offer(scan->request->search,
                      &(struct rating_entry){scan->list, line, person, .is_damaged = true});
}

static void read_ratings(struct sheet_table *t, const struct sheet_row *row,
                         struct rating_entry *entry)
{
    struct rating_scan *scan = t->target->scan;

    for (enum rating_speed speed = 0; speed < RATING_SPEED_COUNT; speed++) {
        cell_to_int(sheet_row_get(row, scan->columns.k_factors[speed]), EVENT_MAX_K_FACTOR,
                    &entry->k_factors[speed]);
        for (enum rating_kind kind = 0; kind < RATING_KIND_COUNT; kind++) {
            size_t column = scan->columns.ratings[kind][speed];
            struct slice text = sheet_row_get(row, column);

            if (text.len == 0 || cell_to_rating(text, &entry->ratings[kind][speed]))
                continue;
            if (!entry->is_damaged && scan->damaged_lines++ < MAX_DAMAGED_LINES_NAMED)
                sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_SHEET, row->line,
                                   MSG_SCAN_BAD_RATING, entry->person.name, text,
                                   header_heading(&t->header, column));
            entry->is_damaged = true;
        }
    }
}

static enum player_title title_in(struct slice text)
{
    char word[8];

    snprintf(word, sizeof(word), "%.*s", SLICE_ARG(text));
    return text.len ? player_title_parse(word) : TITLE_NONE;
}

/* A year, a date, or a spreadsheet's count of days. Zeros are no date. */
static bool read_date(struct slice text, enum date_order order, struct date *out)
{
    int number;

    if (cell_to_int(text, LAST_DAY_COUNT, &number))
        *out = number < FIRST_DAY_COUNT ? (struct date){number} : date_of_serial(number, false);
    else if (!date_parse_in_order(text, order, out) && !date_take_iso(&text, out))
        return slice_starts(text, "00") || cell_says_none(text);
    return out->year == 0 || (out->year >= EARLIEST_LISTED_YEAR &&
                              out->year <= LATEST_LISTED_YEAR && date_is_in_calendar(*out));
}

static void read_birth(struct sheet_table *t, const struct sheet_row *row, struct person *person)
{
    static const enum date_order orders[] = {DATE_ORDER_UNKNOWN, DATE_ORDER_DAY_FIRST,
                                             DATE_ORDER_MONTH_FIRST};

    for (size_t i = 0; i < ARRAY_LEN(orders); i++) {
        struct slice text =
            date_cell_without_time(header_cell(&t->header, row, (enum column_role)(ROLE_BORN + i)));

        if (text.len == 0 || read_date(text, orders[i], &person->born))
            continue;
        person->born = (struct date){0};
        if (t->target->scan->damaged_lines++ < MAX_DAMAGED_LINES_NAMED)
            sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_DATE, row->line, MSG_SCAN_BAD_BIRTH,
                               person->name, text);
    }
}

/* FIDE's own letters are told quickly. */
static char read_sex(struct slice text)
{
    if (slice_is(text, "F"))
        return 'w';
    return (char)(text.len ? cell_to_sex(text, SEX_LETTERS_USUAL) : 0);
}

static void read_details(struct sheet_table *t, const struct sheet_row *row,
                         struct rating_entry *entry)
{
    const struct sheet_header *h = &t->header;
    struct slice flag = sheet_row_get(row, t->target->scan->columns.flag);
    enum player_title title = title_in(header_cell(h, row, ROLE_TITLE));
    enum player_title womens_title = title_in(header_cell(h, row, ROLE_WOMENS_TITLE));

    entry->title = MAX(title, womens_title);
    entry->club = header_cell(h, row, ROLE_CLUB);
    entry->is_inactive = slice_is(flag, "i") || slice_is(flag, "wi");
    read_birth(t, row, &entry->person);
    entry->person.sex = read_sex(header_cell(h, row, ROLE_SEX));
    if (!entry->person.sex && (womens_title || slice_is(flag, "w") || slice_is(flag, "wi")))
        entry->person.sex = 'w';
    person_set_federation(&entry->person, header_cell(h, row, ROLE_FEDERATION));
}

/* A spreadsheet may show an id as 1,503,014, which `room` takes plainly, or as 1.5E+06, which is
 * none. */
static struct slice read_id(struct slice text, char room[static 16])
{
    struct slice id = id_trim(text), rest = id;
    int number;

    if (slice_run(&rest, ascii_is_digit, true).len == id.len)
        return id;
    if (cell_to_int(text, INT32_MAX, &number))
        return (struct slice){room, (size_t)snprintf(room, 16, "%d", number)};
    return slice_has_caseless(id, "e+") ? (struct slice){0} : id;
}

static void offer_row(struct sheet_table *t, const struct sheet_row *row)
{
    struct rating_scan *scan = t->target->scan;
    char id[16], national_id[16];
    struct rating_entry entry = {
        scan->list,
        row->line,
        {player_row_name(t, row), read_id(sheet_row_get(row, scan->columns.id), id),
         read_id(sheet_row_get(row, scan->columns.national_id), national_id)},
    };

    if (t->list.scratch.failed) {
        sheet_table_out_of_memory(t, row->line);
    } else if (rating_scan_wants(scan, &entry.person)) {
        read_ratings(t, row, &entry);
        read_details(t, row, &entry);
        list_search_offer(scan->request->search, &entry);
    }
}

void rating_scan_read_held_rows(struct sheet_table *t)
{
    struct player_list *held = &t->target->scan->held;
    struct sheet_header *h = &t->header;
    size_t column = h->columns[ROLE_FIDE];
    struct sheet_row *row = &t->abreast.whole;

    if (held->row_count == 0)
        return;
    list_columns_settle_bare_fide(h, held);
    if (h->columns[ROLE_FIDE_RATING] == column)
        h->of[column].meaning = ROLE_FIDE_RATING;
    rating_scan_start_table(t);
    for (size_t i = 0; i < held->row_count && !t->stopped; i++) {
        player_list_restore_row(held, i, row);
        if (row->text.failed)
            sheet_table_out_of_memory(t, row->line);
        else
            offer_row(t, row);
    }
    held->row_count = held->cell_count = 0;
    buffer_clear(&held->text);
}

void rating_scan_row(struct sheet_table *t, const struct sheet_row *row)
{
    struct player_list *held = &t->target->scan->held;

    if (!header_has(&t->header, ROLE_FIDE))
        offer_row(t, row);
    else if (!player_list_keep_row(held, row, row->count, 0))
        sheet_table_out_of_memory(t, row->line);
    else if (held->row_count == MAX_HELD_ROWS)
        rating_scan_read_held_rows(t);
}

/* The readers want an event for the players, which stays empty. */
static bool start(struct rating_scan *scan, bool is_fide)
{
    const struct rating_scan_request *request = scan->request;
    struct slice name = text_clip(slice_of(request->file_name), sizeof(scan->list->name) - 1);

    list_search_start_list(request->search);
    *scan->list = (struct rating_list){.is_fide = is_fide};
    snprintf(scan->list->name, sizeof(scan->list->name), "%.*s", SLICE_ARG(name));
    scan->target = (struct sheet_target){request->input, request->sink, event_new(), .scan = scan,
                                         .columns = request->columns};
    return scan->target.players || sink_out_of_memory(request->sink);
}

static bool finish(struct rating_scan *scan, struct sheet_contents contents)
{
    const struct rating_scan_request *request = scan->request;

    if (scan->damaged_lines > MAX_DAMAGED_LINES_NAMED)
        sink_report(request->sink, SEVERITY_WARNING, FINDING_SKIPPED_ROW,
                    (struct place){.file = request->input}, MSG_SCAN_MORE_DAMAGED,
                    scan->damaged_lines - MAX_DAMAGED_LINES_NAMED);
    if (list_search_failed(request->search))
        sink_out_of_memory(request->sink);
    player_list_free(&scan->held);
    event_free(scan->target.players);
    return contents.lists != 0;
}

bool rating_scan_source(struct source *source, const struct encoding *encoding,
                        const struct rating_scan_request *request, struct rating_list *out)
{
    struct rating_scan scan = {request, out};

    return start(&scan, !source_is_workbook(source) && rating_list_sniff(source_peek(source))) &&
           finish(&scan, sheet_read(source, encoding, &scan.target));
}

bool rating_scan_text(struct slice text, const struct rating_scan_request *request,
                      struct rating_list *out)
{
    struct rating_scan scan = {request, out};

    return start(&scan, rating_list_sniff(text)) &&
           finish(&scan, out->is_fide ? rating_list_read_text(text, &scan.target)
                                      : sheet_read_text(text, &scan.target));
}
