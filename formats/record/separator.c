#include "formats/record/separator.h"

struct record_end record_end_of(const struct record *record, bool has_result)
{
    bool is_game = record->tag_count || record->token_count;
    bool lacks_result =
        is_game && !has_result && record->closing_result.data && !record->closing_result.len;

    return (struct record_end){
        .in_comment = record->has_open_comment && (!has_result || record->closing_result.len),
        .lacks_result = lacks_result,
        .lacks_moves = !record->has_moves,
        .in_line = !ascii_is_line_end(record->text.data[record->text.len - 1]),
    };
}

void separator_write(struct record_end end, struct slice next, struct buffer *out)
{
    bool tags_part_them = slice_starts(next, "[") && !end.lacks_moves;

    if (end.in_comment)
        buffer_add_char(out, '}');
    if (end.in_comment || end.in_line)
        buffer_add_string(out, "\n\n");
    /* The Result tag, if there is one, still says how the game ended. */
    if (end.lacks_result && !tags_part_them && next.len)
        buffer_add_string(out, "*\n\n");
}
