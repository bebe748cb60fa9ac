#include "formats/sheet/prize_sheet.h"

#include <stdlib.h>

#include "formats/sheet/header.h"
#include "formats/sheet/plain_rows.h"
#include "formats/sheet/prize_cells.h"
#include "formats/sheet/prize_header.h"
#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/players/name.h"
#include "lib/standings/category.h"

MESSAGE(MSG_PRIZE_SHEET_NO_HEADER,
        "a sheet of prizes needs a header with the columns category, place and amount");
MESSAGE(MSG_PRIZE_SHEET_EMPTY, "the sheet has no prizes");
MESSAGE(MSG_PRIZE_SHEET_TOO_MANY, "a sheet has at most {limit:,} prizes");
MESSAGE(MSG_PRIZE_SHEET_COLUMN_TWICE,
        "the column '{heading}' means the same as one before it; give each prize a row");
MESSAGE(MSG_PRIZE_SHEET_UNREAD_COLUMN, "the column '{heading}' is not read");
MESSAGE(MSG_PRIZE_SHEET_SPLIT_CELL,
        "'{text}' seems to be the rest of a cell with a comma in it; put that cell in quotes");
MESSAGE(MSG_PRIZE_SHEET_NO_HEADING, "'{text}' stands in a column without a heading");
MESSAGE(MSG_PRIZE_SHEET_NO_PRIZE, "the row has neither an amount nor a trophy, and is passed over");
MESSAGE(MSG_PRIZE_SHEET_TOTAL, "the row is a total, and is passed over");
MESSAGE(MSG_PRIZE_SHEET_BAD_PLACE, "'{text}' is no place; write it as 1, 1st or 4-6");
MESSAGE(MSG_PRIZE_SHEET_BAD_AMOUNT,
        "'{text}' is no clear amount; write it as 1250 or 1250.50, or put it in a column 'trophy'");
MESSAGE(MSG_PRIZE_SHEET_DOUBTFUL_MARK, "in '{text}' the '{mark}' may stand before thousands or "
                                       "before decimals; write it as 1250 or 1.25");
MESSAGE(MSG_PRIZE_SHEET_BAD_CURRENCY, "'{text}' is no currency; write it as € or EUR");
MESSAGE(MSG_PRIZE_SHEET_CURRENCIES,
        "this amount is in {currency} and an earlier one in {earlier}, so they cannot be compared");
MESSAGE(MSG_PRIZE_SHEET_NO_CATEGORY,
        "the category is empty, and the place does not follow on from the row above; write 'all' "
        "for the main prizes");
MESSAGE(MSG_PRIZE_SHEET_NO_SECTION,
        "the section is empty, and the place does not follow on from the row above; name it, or "
        "write 'all' if each section has the prize");

enum {
    MAX_TEXT_BYTES = 200, /* of a cell that is quoted */
    MAX_FAULTS = 20,
    MAX_SPLIT_DIGITS = 3,
};

/* What the sheet shows of a full stop or a comma in its amounts. */
struct mark_evidence {
    bool is_decimal;
    const char *lone_amount; /* the first in which it stands alone before three digits */
    size_t lone_line;
    const char *odd_amount; /* the first of those that a spreadsheet may have divided out */
    size_t odd_line;
};

struct prize_sheet {
    struct prize_fund *fund;
    const struct sink *client_sink;
    struct sink sink;
    size_t faults;

    struct prize_header header;
    struct sheet_row headings;
    bool has_header, had_header;
    struct intern unread_columns;
    struct prize above;           /* its `category` is NULL in the first row */
    bool follows_unknown_heading; /* a row without a prize has stood between that and this */
    struct mark_evidence full_stop, comma;
};

static void count_fault(void *context, const struct finding *finding)
{
    struct prize_sheet *sheet = context;

    sheet->faults += finding->severity == SEVERITY_FATAL;
    sink_take(sheet->client_sink, finding);
}

static bool refuse(struct prize_sheet *sheet, size_t line, struct message_view cause)
{
    sink_report_view(&sheet->sink, SEVERITY_FATAL, FINDING_BAD_SHEET, (struct place){.line = line},
                     cause);
    return false;
}

static const char *keep(struct prize_sheet *sheet, struct slice text)
{
    const char *kept = prize_fund_string(sheet->fund, text);

    if (!kept)
        sink_out_of_memory(&sheet->sink);
    return kept ? kept : "";
}

static struct slice cell(const struct prize_sheet *sheet, const struct sheet_row *row,
                         enum prize_column column)
{
    return name_trim(sheet_row_get(row, sheet->header.columns[column]));
}

static bool take_currency(struct prize_sheet *sheet, struct slice currency, size_t line)
{
    const char *earlier = sheet->fund->currency;

    if (!currency.len)
        return true;
    if (earlier && !slice_is(currency, earlier))
        return refuse(sheet, line, MESSAGE_OF(MSG_PRIZE_SHEET_CURRENCIES, currency, earlier));
    sheet->fund->currency = keep(sheet, currency);
    return true;
}

static void start_table(struct prize_sheet *sheet, const struct sheet_row *row)
{
    sheet->header = prize_header_read(row);
    sheet->has_header = sheet->had_header = true;
    sheet_row_copy(&sheet->headings, row);
    take_currency(sheet, sheet->header.currency, row->line);
    if (sheet->header.repeated < SHEET_MAX_COLUMNS)
        refuse(
            sheet, row->line,
            MESSAGE_OF(MSG_PRIZE_SHEET_COLUMN_TWICE, sheet_row_get(row, sheet->header.repeated)));
}

/* Such as the 000 of $1,000, or the 50 € of 12,50 €. */
static bool may_end_amount(struct slice text)
{
    size_t digits = slice_run(&text, ascii_is_digit, true).len;

    return digits && digits <= MAX_SPLIT_DIGITS &&
           (!text.len || text.data[0] == '.' || money_currency(text).len);
}

static bool check_other_cells(struct prize_sheet *sheet, const struct sheet_row *row,
                              char separator)
{
    for (size_t column = 0; column < row->count; column++) {
        enum prize_column meaning = prize_header_meaning(&sheet->header, column);
        struct slice text = text_clip(sheet_row_get(row, column), MAX_TEXT_BYTES);
        struct slice heading = sheet_row_get(&sheet->headings, column);
        bool is_free = meaning == PRIZE_TROPHY || meaning == PRIZE_COLUMN_COUNT;
        bool follows_amount =
            column == sheet->header.columns[PRIZE_AMOUNT] + 1 && cell(sheet, row, PRIZE_AMOUNT).len;

        if (separator == ',' && text.len &&
            (column >= sheet->headings.count ||
             (is_free && follows_amount && may_end_amount(text))))
            return refuse(sheet, row->line, MESSAGE_OF(MSG_PRIZE_SHEET_SPLIT_CELL, text));
        if (meaning != PRIZE_COLUMN_COUNT || !text.len ||
            (heading.len && intern_find(&sheet->unread_columns, heading) != INTERN_NONE))
            continue;
        intern_add(&sheet->unread_columns, heading);
        sink_report(&sheet->sink, heading.len ? SEVERITY_NOTE : SEVERITY_WARNING,
                    FINDING_UNREAD_COLUMN, (struct place){.line = row->line},
                    heading.len ? MSG_PRIZE_SHEET_UNREAD_COLUMN : MSG_PRIZE_SHEET_NO_HEADING,
                    heading.len ? heading : text);
    }
    return true;
}

static void note_marks(struct prize_sheet *sheet, const struct written_money *money,
                       struct slice text, size_t line)
{
    struct mark_evidence *lone = money->lone_mark == '.' ? &sheet->full_stop : &sheet->comma;

    sheet->full_stop.is_decimal |= money->decimal_mark == '.';
    sheet->comma.is_decimal |= money->decimal_mark == ',';
    if (money->lone_mark && !lone->lone_amount) {
        lone->lone_amount = keep(sheet, text);
        lone->lone_line = line;
    }
    if (money->lone_mark && !lone->odd_amount && !money->currency.len &&
        money->cents / MONEY_UNIT % 10) {
        lone->odd_amount = keep(sheet, text);
        lone->odd_line = line;
    }
}

/* 1.250 is money with a mark for thousands, but 333.333 may be a third of 1000. */
static void check_mark(struct prize_sheet *sheet, char mark, const struct mark_evidence *own,
                       const struct mark_evidence *other)
{
    if (own->lone_amount && own->is_decimal)
        refuse(sheet, own->lone_line,
               MESSAGE_OF(MSG_PRIZE_SHEET_DOUBTFUL_MARK, own->lone_amount, mark));
    else if (own->odd_amount && !other->is_decimal)
        refuse(sheet, own->odd_line,
               MESSAGE_OF(MSG_PRIZE_SHEET_DOUBTFUL_MARK, own->odd_amount, mark));
}

static bool read_amount(struct prize_sheet *sheet, const struct sheet_row *row,
                        struct amount_cell *out)
{
    struct slice text = cell(sheet, row, PRIZE_AMOUNT), currency = cell(sheet, row, PRIZE_CURRENCY);

    if (!amount_cell_parse(text, out))
        return refuse(sheet, row->line,
                      MESSAGE_OF(MSG_PRIZE_SHEET_BAD_AMOUNT, text_clip(text, MAX_TEXT_BYTES)));
    if (currency.len && !money_currency(currency).len)
        return refuse(sheet, row->line, MESSAGE_OF(MSG_PRIZE_SHEET_BAD_CURRENCY, currency));
    note_marks(sheet, &out->money, text, row->line);
    return take_currency(sheet, out->money.currency, row->line) &&
           take_currency(sheet, money_currency(currency), row->line);
}

/* A category may begin with "section=NAME", in place of the column. */
static bool read_category(struct prize_sheet *sheet, const struct sheet_row *row,
                          struct prize *prize)
{
    struct slice text = cell(sheet, row, PRIZE_CATEGORY), section = cell(sheet, row, PRIZE_SECTION);
    struct category category;
    struct finding why;

    if (!section.len && slice_is_caseless(slice_take(text, strlen("section=")), "section=")) {
        text = slice_drop(text, strlen("section="));
        slice_split(&text, ',', &section);
        text = text.len ? slice_trim(text) : SLICE("all");
    }
    prize->section = keep(sheet, slice_trim(section));
    prize->group = keep(sheet, cell(sheet, row, PRIZE_GROUP));
    prize->category = keep(sheet, text);
    return !text.len || category_parse(text, &category, &why) ||
           refuse(sheet, row->line, MESSAGE_OF(&why.message));
}

static bool is_empty_or(const char *own, const char *above)
{
    return !*own || player_field_keys_equal(slice_of(own), slice_of(above));
}

/* People leave out what the row above has said. A `place` of 0 was left out too. */
static bool fill_from_above(struct prize_sheet *sheet, struct prize *prize)
{
    const struct prize *above = &sheet->above;
    bool is_alike = above->category && is_empty_or(prize->category, above->category) &&
                    is_empty_or(prize->section, above->section) &&
                    is_empty_or(prize->group, above->group);

    if (sheet->follows_unknown_heading && !*prize->category)
        return refuse(sheet, prize->line, MESSAGE_OF(MSG_PRIZE_SHEET_NO_CATEGORY));
    sheet->follows_unknown_heading = false;
    if (prize->place == 0)
        prize->place = is_alike ? above->place + 1 : 1;
    if (is_alike && prize->place > above->place) {
        prize->group = *prize->group || *prize->category ? prize->group : above->group;
        prize->section = above->section;
        prize->category = above->category;
        return true;
    }
    if (!*prize->category && above->category && !category_is_everybody(slice_of(above->category)))
        return refuse(sheet, prize->line, MESSAGE_OF(MSG_PRIZE_SHEET_NO_CATEGORY));
    if (!*prize->section && above->category && *above->section)
        return refuse(sheet, prize->line, MESSAGE_OF(MSG_PRIZE_SHEET_NO_SECTION));
    prize->category = *prize->category ? prize->category : "all";
    return true;
}

static void add_prize(struct prize_sheet *sheet, struct prize prize, money_cents amount,
                      struct slice trophy)
{
    if (!amount && !trophy.len)
        return;
    if (sheet->fund->count == PRIZE_FUND_MAX_PRIZES) {
        sink_report(&sheet->sink, SEVERITY_FATAL, FINDING_LIMIT, (struct place){.line = prize.line},
                    MSG_PRIZE_SHEET_TOO_MANY, PRIZE_FUND_MAX_PRIZES);
        sheet->faults = MAX_FAULTS;
        return;
    }
    prize.amount = amount;
    prize.trophy = keep(sheet, trophy);
    if (heading_is_one_of(slice_of(prize.section), "all|each|every|all sections"))
        prize.section = "";
    if (!prize_fund_add(sheet->fund, &prize))
        sink_out_of_memory(&sheet->sink);
}

/* A tick in the column gives what its heading names. */
static struct slice read_trophy(const struct prize_sheet *sheet, const struct sheet_row *row)
{
    struct slice text = cell(sheet, row, PRIZE_TROPHY);

    if (prize_cell_is_blank(text))
        return (struct slice){0};
    if (heading_is_one_of(text, "x|yes|y|true|1|ja|да") || slice_is(text, "✓"))
        return cell(sheet, &sheet->headings, PRIZE_TROPHY);
    return text;
}

static bool is_total(const struct sheet_row *row)
{
    size_t column = 0;

    while (column < row->count && !sheet_row_get(row, column).len)
        column++;
    return heading_is_one_of(sheet_row_get(row, column),
                             "total|totals|subtotal|sum|in all|prize fund|total prize fund|summe|"
                             "gesamt|итого|всего");
}

static void read_prizes(struct prize_sheet *sheet, const struct sheet_row *row)
{
    struct slice places = cell(sheet, row, PRIZE_PLACE), trophy = read_trophy(sheet, row);
    struct prize prize = {.line = row->line};
    struct amount_cell amount;
    int last = 0;

    if (places.len && !prize_places_parse(places, &prize.place, &last)) {
        refuse(sheet, row->line,
               MESSAGE_OF(MSG_PRIZE_SHEET_BAD_PLACE, text_clip(places, MAX_TEXT_BYTES)));
        return;
    }
    if (!read_category(sheet, row, &prize) || !fill_from_above(sheet, &prize))
        return;
    sheet->above = prize;
    sheet->above.place = MAX(prize.place, last);
    if (!read_amount(sheet, row, &amount))
        return;
    for (; prize.place <= sheet->above.place && sheet->faults < MAX_FAULTS; prize.place++) {
        add_prize(sheet, prize, amount.money.cents, (struct slice){0});
        add_prize(sheet, prize, 0, amount.trophy);
        add_prize(sheet, prize, 0, trophy);
    }
}

/* A line that only names a category heads the rows below, whose own cell may then be empty. */
static void pass_over(struct prize_sheet *sheet, const struct sheet_row *row)
{
    struct slice text = cell(sheet, row, PRIZE_CATEGORY);
    struct prize heading = {0};
    struct category category;

    if (sheet_row_filled(row) == 1 && text.len && category_parse(text, &category, NULL) &&
        read_category(sheet, row, &heading) && !(sheet->above.category && *sheet->above.section)) {
        sheet->above = heading;
        sheet->follows_unknown_heading = false;
        return;
    }
    sheet->follows_unknown_heading |= text.len != 0;
    sink_report(&sheet->sink, SEVERITY_WARNING, FINDING_SKIPPED_ROW,
                (struct place){.line = row->line}, MSG_PRIZE_SHEET_NO_PRIZE);
}

static int count_headings(const struct sheet_row *row)
{
    return prize_header_read(row).known;
}

static void take_row(void *context, const struct sheet_row *row, char separator)
{
    struct prize_sheet *sheet = context;

    if (sheet->faults >= MAX_FAULTS)
        return;
    if (count_headings(row))
        start_table(sheet, row);
    else if (!sheet->has_header)
        return;
    else if (is_total(row))
        sink_report(&sheet->sink, SEVERITY_NOTE, FINDING_SKIPPED_ROW,
                    (struct place){.line = row->line}, MSG_PRIZE_SHEET_TOTAL);
    else if (!cell(sheet, row, PRIZE_AMOUNT).len && !cell(sheet, row, PRIZE_TROPHY).len)
        pass_over(sheet, row);
    else if (check_other_cells(sheet, row, separator))
        read_prizes(sheet, row);
}

static bool end_table(void *context)
{
    struct prize_sheet *sheet = context;
    bool had_header = sheet->has_header;

    sheet->has_header = false;
    sheet->above = (struct prize){0};
    return had_header;
}

bool prize_sheet_read(struct source *source, const struct encoding *encoding,
                      struct prize_fund *fund, const struct sink *sink)
{
    struct prize_sheet *sheet = calloc(1, sizeof(*sheet));

    if (!sheet)
        return sink_out_of_memory(sink);
    sheet->fund = fund;
    sheet->client_sink = sink;
    sheet->sink = (struct sink){count_fault, sheet};
    plain_rows_read(source, encoding,
                    &(struct row_reader){count_headings, take_row, end_table, sheet}, &sheet->sink);
    check_mark(sheet, '.', &sheet->full_stop, &sheet->comma);
    check_mark(sheet, ',', &sheet->comma, &sheet->full_stop);
    if (sheet->headings.text.failed)
        sink_out_of_memory(&sheet->sink);
    if (!sheet->faults && fund->count == 0)
        refuse(sheet, 0,
               MESSAGE_OF(sheet->had_header ? MSG_PRIZE_SHEET_EMPTY : MSG_PRIZE_SHEET_NO_HEADER));

    bool ok = sheet->faults == 0;
    buffer_free(&sheet->headings.text);
    intern_free(&sheet->unread_columns);
    free(sheet);
    return ok;
}
