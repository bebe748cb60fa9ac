#include "formats/record/sniff.h"

#include "formats/io/output.h"

MESSAGE(MSG_SOURCE_IS_SPREADSHEET, "a spreadsheet");
MESSAGE(MSG_SOURCE_IS_BINARY, "a binary file");

bool sniff_sees_tag(struct source *source)
{
    struct slice head = slice_trim(source_peek(source));

    return !source_is_workbook(source) && head.len > 1 && head.data[0] == '[' &&
           (ascii_is_letter(head.data[1]) || (unsigned char)head.data[1] > 0x7f);
}

const struct message_code *sniff_other_file(struct source *source)
{
    if (source_is_workbook(source))
        return MSG_SOURCE_IS_SPREADSHEET;
    if (sniff_sees_tag(source))
        return NULL;

    struct slice head = source_peek(source);
    return head.len && memchr(head.data, '\0', head.len) ? MSG_SOURCE_IS_BINARY : NULL;
}

bool sniff_must_hold_games(const struct source *source)
{
    struct slice extension = output_extension(source_name(source));

    return source_was_named(source) || slice_is_caseless(extension, "pgn") ||
           slice_is_caseless(extension, "pdn");
}
