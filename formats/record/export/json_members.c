#include "formats/record/export/json_members.h"

#include "formats/io/escape.h"

void json_member_separate(struct buffer *out)
{
    if (out->len && out->data[out->len - 1] != '[' && out->data[out->len - 1] != '{')
        buffer_add_char(out, ',');
}

void json_member_key(struct buffer *out, const char *key)
{
    json_member_separate(out);
    buffer_add_char(out, '"');
    buffer_add_string(out, key);
    buffer_add_string(out, "\":");
}

void json_member_text(struct buffer *out, const char *key, struct slice text)
{
    json_member_key(out, key);
    if (text.len)
        escape_json(out, text);
    else
        buffer_add_string(out, "null");
}

void json_member_int(struct buffer *out, const char *key, int64_t value)
{
    json_member_key(out, key);
    buffer_add_int(out, value);
}

/* No FEN has a character that needs an escape. */
void json_member_fen(struct buffer *out, const char *key, const struct position *pos)
{
    if (!pos) {
        json_member_text(out, key, (struct slice){0});
        return;
    }
    json_member_key(out, key);
    buffer_add_char(out, '"');
    pos->game->ops->write_fen(pos, out);
    buffer_add_char(out, '"');
}
