#include "formats/io/escape.h"

#include <ctype.h>

#include "lib/base/text.h"

static bool is_printable_ascii(char c)
{
    return c >= ' ' && c <= '~';
}

static const char *markup_entity(uint32_t character)
{
    switch (character) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return "&quot;";
    case '\'':
        return "&#39;";
    default:
        return NULL;
    }
}

void escape_markup(struct buffer *out, struct slice text)
{
    while (text.len) {
        uint32_t character = text_next(&text);
        const char *entity = markup_entity(character);

        if (entity)
            buffer_add_string(out, entity);
        else if (character == '\t' || character == '\n' || character == '\r')
            buffer_add_char(out, (char)character);
        else if (!text_is_terminal_control(character))
            text_add_character(out, character);
        else if (!text_is_direction_mark(character))
            text_add_character(out, TEXT_REPLACEMENT); /* XML has no way to write most of them */
    }
}

/* "_x0041_", which a spreadsheet reads as "A". */
static bool starts_with_workbook_escape(struct slice text)
{
    if (text.len < strlen("_x0041_") || !slice_skip(&text, "_x"))
        return false;
    for (size_t i = 0; i < 4; i++)
        if (!isxdigit((unsigned char)text.data[i]))
            return false;
    return text.data[4] == '_';
}

void escape_workbook(struct buffer *out, struct slice text)
{
    struct buffer printable = {0};

    text_add_printable(&printable, text);
    for (text = buffer_slice(&printable); text.len; text = slice_drop(text, 1)) {
        if (starts_with_workbook_escape(text))
            buffer_add_string(out, "_x005F");
        buffer_add_char(out, text.data[0]);
    }
    out->failed |= printable.failed;
    buffer_free(&printable);
}

static void add_json_character(struct buffer *out, uint32_t character)
{
    if (character == '"' || character == '\\') {
        buffer_add_char(out, '\\');
        buffer_add_char(out, (char)character);
    } else if (character == '\n') {
        buffer_add_string(out, "\\n");
    } else if (character == '<' || text_is_terminal_control(character)) {
        buffer_add_string(out, "\\u");
        for (int shift = 12; shift >= 0; shift -= 4)
            buffer_add_char(out, "0123456789abcdef"[character >> shift & 0xf]);
    } else {
        text_add_character(out, character);
    }
}

static bool is_plain_in_json(char c)
{
    return is_printable_ascii(c) && c != '"' && c != '\\' && c != '<';
}

void escape_json(struct buffer *out, struct slice text)
{
    buffer_add_char(out, '"');
    while (text.len) {
        size_t plain = 0;

        while (plain < text.len && is_plain_in_json(text.data[plain]))
            plain++;
        buffer_add(out, slice_take(text, plain));
        text = slice_drop(text, plain);
        if (text.len)
            add_json_character(out, text_next(&text));
    }
    buffer_add_char(out, '"');
}

bool escape_is_number(struct slice text)
{
    slice_skip(&text, "-");

    bool starts_with_zero = slice_starts(text, "0");
    size_t digits = slice_run(&text, ascii_is_digit, true).len;

    if (digits == 0 || (starts_with_zero && digits > 1))
        return false;
    if (slice_skip(&text, ".") && slice_run(&text, ascii_is_digit, true).len == 0)
        return false;
    return text.len == 0;
}

/* Apostrophes in front count for nothing, so that a cell which has its own survives reading back.
 */
static bool is_formula(struct slice cell)
{
    static const uint32_t full_width_offset = 0xfee0;

    for (struct slice rest = cell; rest.len;) {
        uint32_t first = text_next(&rest);

        if (first == '\'' || text_is_space(first) || text_is_direction_mark(first))
            continue;
        if (first > full_width_offset)
            first -= full_width_offset;
        return first == '=' || first == '+' || first == '@' ||
               (first == '-' && !escape_is_number(cell));
    }
    return false;
}

/* Half the world's spreadsheets split at semicolons. */
static bool needs_quotes(struct slice cell)
{
    for (size_t i = 0; i < cell.len; i++)
        if (cell.data[i] == ',' || cell.data[i] == '"' || cell.data[i] == ';')
            return true;
    return false;
}

void escape_csv(struct buffer *out, struct slice text)
{
    bool quoted = needs_quotes(text);
    struct slice part;

    if (quoted)
        buffer_add_char(out, '"');
    if (is_formula(text))
        buffer_add_char(out, '\'');
    if (!quoted) {
        text_add_printable(out, text);
        return;
    }
    for (bool first = true; slice_split(&text, '"', &part); first = false) {
        if (!first)
            buffer_add_string(out, "\"\"");
        text_add_printable(out, part);
    }
    buffer_add_char(out, '"');
}

struct slice unescape_csv_formula(struct slice cell)
{
    struct slice rest = cell;

    return slice_skip(&rest, "'") && is_formula(rest) ? rest : cell;
}

static bool is_plain_for_shell(char c)
{
    return ascii_is_letter(c) || ascii_is_digit(c) || (unsigned char)c >= 0x80 ||
           (c && strchr("./_+-:", c));
}

void escape_shell(struct buffer *out, struct slice word)
{
    struct slice rest = word;

    if (word.len && slice_run(&rest, is_plain_for_shell, true).len == word.len) {
        buffer_add(out, word);
        return;
    }
    buffer_add_char(out, '\'');
    for (size_t i = 0; i < word.len; i++)
        buffer_add(out, word.data[i] == '\'' ? SLICE("'\\''") : (struct slice){&word.data[i], 1});
    buffer_add_char(out, '\'');
}
