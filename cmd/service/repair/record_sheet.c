#include "cmd/service/repair/record_sheet.h"

struct slice record_sheet_number(const struct record *record, size_t token)
{
    const char *floor = token ? slice_end(record_token(record, token - 1)) : record->text.data;
    const char *end = record_token(record, token).data;
    const char *begin = end;

    while (begin > floor) {
        if (ascii_is_space(begin[-1]) || begin[-1] == '.')
            begin--;
        else if (slice_ends(slice_between(floor, begin), "…"))
            begin -= strlen("…");
        else
            break;
    }
    if (begin == floor || !ascii_is_digit(begin[-1]))
        return slice_between(end, end);
    while (begin > floor && ascii_is_digit(begin[-1]))
        begin--;
    return slice_between(begin, end);
}

/* Whether such a number is that of a second half-move. */
static bool is_second_half_move(struct slice number)
{
    return slice_find(number, "..") || slice_find(number, "…");
}

static struct sheet_entry entry_at(const struct record *record, size_t token)
{
    bool is_second = is_second_half_move(record_sheet_number(record, token));

    return (struct sheet_entry){record_token(record, token),
                                is_second ? 0 : record_number_before(record, token)};
}

bool record_sheet_read(struct record_sheet *record_sheet, const struct reading *reading)
{
    const struct record *record = reading->record;
    size_t count = 0;

    if (reading->sound || !reading->has_line || reading->fault.place.ply == 0)
        return false;
    for (size_t i = 0; i < record->token_count; i++) {
        enum token_type type = record->tokens[i].type;

        if (type == TOKEN_OPEN)
            i = record_variation_end(record, i);
        if (type == TOKEN_SETUP && count)
            return false;
        if (type != TOKEN_MOVE && type != TOKEN_NULL_MOVE)
            continue;
        if (count == MAX_SHEET_ENTRIES)
            return false;
        record_sheet->tokens[count] = i;
        record_sheet->entries[count++] = entry_at(record, i);
    }
    record_sheet->record = record;
    record_sheet->sheet =
        (struct scoresheet){reading->line.start, reading->letters, reading->recorded.result,
                            record_sheet->entries, count};
    return true;
}
