/* Keeps the columns of a list that are not read as its players' fields. */
#include "formats/sheet/bye_request.h"
#include "formats/sheet/list_headings.h"
#include "formats/sheet/table.h"
#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/event/player_details.h"
#include "lib/players/player_field.h"

MESSAGE(MSG_SHEET_KEPT_AS_TEXT,
        "the column '{heading}' is kept only as text; --column HEADING=FIELD reads or ignores it");

enum {
    MAX_FIELDS = 24,
    MAX_FIELD_BYTES = 200,
    PHONE_DIGITS = 7,
};

static bool is_private_heading(struct slice heading)
{
    static const char *const parts[] = {
        "mail",    "phone",   "mobile", "handy",     "telef",   "address", "adres", "direccion",
        "street",  "strasse", "postc",  "zip",       "plz",     "iban",    "bank",  "passport",
        "contact", "kontakt", "medic",  "allerg",    "comment", "remark",  "notes", "bemerk",
        "paid",    "payment", "fee",    "timestamp", "телефон", "почта",   "адрес", "паспорт",
    };
    struct buffer folded = {0};
    bool is_private =
        heading_is_of_another_person(heading) || heading_is_one_of(heading, "tel|note");

    text_add_folded(&folded, heading);
    for (size_t i = 0; i < ARRAY_LEN(parts) && !is_private; i++)
        is_private = slice_find(buffer_slice(&folded), parts[i]) != NULL;
    is_private |= folded.failed;
    buffer_free(&folded);
    return is_private;
}

/* An address for mail, or a number as long as a telephone's. */
static bool is_private_cell(struct slice text)
{
    size_t digits = 0;

    for (size_t i = 0; i < text.len; i++)
        digits += ascii_is_digit(text.data[i]);
    return slice_find(text, "@") || (digits >= PHONE_DIGITS && !slice_find(text, ","));
}

/* An event's file is sent to federations and put on the web, so it must not hold such things. */
static bool is_private(const struct sheet_table *t, size_t column)
{
    for (size_t row = 0; row < t->list.row_count; row++)
        if (is_private_cell(player_list_cell(&t->list, row, column)))
            return true;
    return is_private_heading(header_heading(&t->header, column));
}

static void keep_column(struct sheet_table *t, size_t column, struct slice key)
{
    struct event *list = t->target->players;

    for (size_t row = 0; row < t->list.row_count; row++) {
        struct slice text = player_list_cell(&t->list, row, column);

        if (text.len || player_field_may_mean_club(key))
            player_details_set_field(list, &list->players[t->list.rows[row].player], key,
                                     text_clip(text, MAX_FIELD_BYTES));
    }
}

static bool is_worth_keeping(const struct sheet_table *t, size_t column)
{
    enum column_role meaning = header_meaning(&t->header, column);
    /* A school beside a club is another thing, though either may stand for the club. */
    bool repeats_a_detail =
        meaning >= ROLE_FULL_NAME && meaning < ROLE_SECTION_NAME && meaning != ROLE_CLUB;

    return !repeats_a_detail && !heading_is_placeholder(header_heading(&t->header, column)) &&
           !is_private(t, column);
}

static bool is_used(const struct intern *used, struct slice heading)
{
    for (size_t i = 0; used && i < used->count; i++)
        if (player_field_keys_equal(used->items[i], heading))
            return true;
    return false;
}

void list_fields_keep(struct sheet_table *t)
{
    struct sheet_header *h = &t->header;
    size_t kept = 0;

    if (header_has(h, ROLE_SECTION))
        keep_column(t, h->columns[ROLE_SECTION], slice_of(t->target->section));
    for (size_t column = 0; column < h->width; column++) {
        struct slice heading = header_heading(h, column);

        if (!header_is_unread(h, column))
            continue;
        if (t->target->makes_entries && bye_request_is_heading(heading)) {
            keep_column(t, column, heading);
            header_account_for(h, column);
        } else if (kept < MAX_FIELDS && is_worth_keeping(t, column)) {
            keep_column(t, column, heading);
            kept++;

            bool is_wanted = is_used(t->target->used_fields, heading);
            if (header_meaning(h, column) == ROLE_SECTION_NAME && h->has_several_sections &&
                !is_wanted)
                continue;
            if (!is_wanted && t->target->makes_entries)
                sheet_table_report(t, SEVERITY_NOTE, FINDING_UNREAD_COLUMN, 0,
                                   MSG_SHEET_KEPT_AS_TEXT, heading);
            if (is_wanted || t->target->makes_entries)
                header_account_for(h, column);
        }
    }
}
