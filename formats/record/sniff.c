#include "formats/record/sniff.h"

#include "formats/io/output.h"

MESSAGE(MSG_SOURCE_IS_SPREADSHEET, "a spreadsheet");
MESSAGE(MSG_SOURCE_IS_BINARY, "a binary file");
MESSAGE(MSG_SOURCE_IS_PAGE, "a web page");

enum {
    SEARCHED_PAGE_BYTES = 16 << 20
};

bool sniff_sees_tag(struct source *source)
{
    struct slice head = slice_trim(source_peek(source));

    return !source_is_workbook(source) && head.len > 1 && head.data[0] == '[' &&
           (ascii_is_letter(head.data[1]) || (unsigned char)head.data[1] > 0x7f);
}

/* Whether there is something like `[White "`, perhaps with the quote as an entity. */
static bool has_tag_pair(struct slice text)
{
    for (const char *open; (open = slice_find(text, "["));) {
        text = slice_between(open + 1, slice_end(text));

        struct slice name = slice_run(&text, ascii_is_letter, true);
        if (name.len > 2 && name.data[0] <= 'Z' && slice_skip(&text, " ") &&
            (slice_starts(text, "\"") || slice_starts(text, "&")))
            return true;
    }
    return false;
}

/* Styles and scripts would be read as games: `h1 {…}` is a move with a comment. */
static bool is_page_without_games(struct source *source)
{
    if (!slice_starts(slice_trim(source_peek(source)), "<"))
        return false;

    struct slice page = source_peek_far(source, SEARCHED_PAGE_BYTES);
    return (slice_has_caseless(page, "<style") || slice_has_caseless(page, "<script")) &&
           !has_tag_pair(page);
}

const struct message_code *sniff_other_file(struct source *source)
{
    if (source_is_workbook(source))
        return MSG_SOURCE_IS_SPREADSHEET;
    if (sniff_sees_tag(source))
        return NULL;

    struct slice head = source_peek(source);
    if (head.len && memchr(head.data, '\0', head.len))
        return MSG_SOURCE_IS_BINARY;
    return is_page_without_games(source) ? MSG_SOURCE_IS_PAGE : NULL;
}

bool sniff_must_hold_games(const struct source *source)
{
    struct slice extension = output_extension(source_name(source));

    return source_was_named(source) || slice_is_caseless(extension, "pgn") ||
           slice_is_caseless(extension, "pdn");
}
