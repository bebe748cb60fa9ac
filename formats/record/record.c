#include "formats/record/record.h"

#include "lib/base/text.h"

#include "formats/record/word.h"

const struct tag *record_find_tag(const struct record *record, struct slice name)
{
    unsigned hash = name.len ? tag_name_hash(name) : 0;

    if (!(record->tag_names[hash / 64] >> hash % 64 & 1))
        return NULL;
    for (size_t i = record->tag_count; i--;)
        if (record->tags[i].name.len == name.len && tag_is(&record->tags[i], name))
            return &record->tags[i];
    return NULL;
}

bool tag_is(const struct tag *tag, struct slice name)
{
    if (tag->name.len != name.len)
        return false;
    for (size_t i = 0; i < name.len; i++)
        if (tag->name.data[i] != name.data[i] &&
            ascii_lower(tag->name.data[i]) != ascii_lower(name.data[i]))
            return false;
    return true;
}

struct slice record_comment(const struct record *record, size_t index)
{
    struct slice text = record_token(record, index);

    if (text.data[0] == '{' && text.data[text.len - 1] == '}')
        text.len--;
    return slice_drop(text, 1);
}

struct slice record_setup(const struct record *record, size_t index)
{
    struct slice rest = record_token(record, index);
    struct slice fen = {0};

    slice_split(&rest, '"', &fen);
    slice_split(&rest, '"', &fen);
    return fen;
}

uint32_t record_number_before(const struct record *record, size_t index)
{
    const char *floor = index ? slice_end(record_token(record, index - 1)) : record->text.data;
    const char *end = record_token(record, index).data;
    int64_t number;

    while (end > floor && (ascii_is_space(end[-1]) || end[-1] == '.'))
        end--;

    const char *begin = end;
    while (begin > floor && ascii_is_digit(begin[-1]))
        begin--;
    return slice_to_int(slice_between(begin, end), 0, UINT32_MAX, &number) ? (uint32_t)number : 0;
}

size_t record_variation_end(const struct record *record, size_t open)
{
    for (size_t i = open, depth = 0;; i++) {
        depth += record->tokens[i].type == TOKEN_OPEN;
        depth -= record->tokens[i].type == TOKEN_CLOSE;
        if (depth == 0)
            return i;
    }
}

bool comment_next_command(struct slice *rest, struct slice *name, struct slice *value)
{
    const char *end = slice_end(*rest);
    const char *p = rest->data;

    for (; end - p > 2 && (p[0] != '[' || p[1] != '%'); p++)
        continue;
    if (end - p <= 2)
        return false;

    const char *name_end = p + 2;
    while (name_end < end && *name_end != ']' && !ascii_is_space(*name_end))
        name_end++;

    const char *close = memchr(name_end, ']', (size_t)(end - name_end));
    if (!close)
        return false;
    *name = slice_between(p + 2, name_end);
    *value = slice_trim(slice_between(name_end, close));
    *rest = slice_between(close + 1, end);
    return true;
}

void tag_write(struct slice name, struct slice value, struct buffer *out)
{
    buffer_add_char(out, '[');
    buffer_add(out, name);
    buffer_add_string(out, " \"");
    for (size_t i = 0; i < value.len; i++) {
        char c = value.data[i];

        if (c == '"' || c == '\\')
            buffer_add_char(out, '\\');
        buffer_add_char(out, (char)((unsigned char)c < ' ' ? ' ' : c));
    }
    buffer_add_string(out, "\"]");
}

const char *record_line_end(const struct record *record)
{
    const char *end = find_line_end(record->text.data, slice_end(record->text));

    if (end == slice_end(record->text) || *end == '\n')
        return "\n";
    return end[1] == '\n' ? "\r\n" : "\r";
}

void tag_write_line(struct slice name, struct slice value, struct buffer *out)
{
    tag_write(name, value, out);
    buffer_add_char(out, '\n');
}

bool tag_name_is_valid(struct slice name)
{
    for (size_t i = 0; i < name.len; i++)
        if (!ascii_is_letter(name.data[i]) &&
            (i == 0 || (!ascii_is_digit(name.data[i]) && name.data[i] != '_')))
            return false;
    return name.len > 0;
}

bool tag_value_is_given(struct slice value)
{
    return value.len && !slice_is(value, "?") && !slice_is(value, "-");
}

struct slice record_look_up(const void *record, const char *name)
{
    return record_tag(record, name);
}

struct slice record_player_name(const struct record *record, enum colour player)
{
    const char *tag = colour_title(player);
    struct slice name = slice_trim(record_tag(record, tag));

    /* [White "White"] says no more than [White "?"]. */
    if (slice_is(name, "?") || slice_is(name, tag))
        return SLICE("");
    return text_clip(name, MAX_SHOWN_NAME_BYTES);
}

struct slice record_fen(const struct record *record)
{
    struct slice fen = record_tag(record, "FEN");

    fen = fen.len ? slice_trim(fen) : fen;
    return tag_value_is_given(fen) ? fen : (struct slice){0};
}
