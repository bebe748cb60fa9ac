#include "formats/io/wide_encoding.h"

#include <errno.h>
#include <stdio.h>

#include "lib/base/array.h"

MESSAGE(MSG_WIDE_TEXT_TRUNCATED, "the {encoding} text is truncated: it ends inside a character");
MESSAGE(MSG_ICONV_LACKS_ENCODING, "this system's iconv cannot read {encoding}");

enum {
    SNIFF_BYTES = 512,
    MAX_NAME_BYTES = 64,
    MAX_GROWTH = 4,      /* bytes of UTF-8 for one byte of any encoding */
    MAX_HELD_BYTES = 64, /* of UTF-8 that a decoder holds back, or makes of one byte */
};

#define REPLACEMENT_UTF8 "\xef\xbf\xbd"

struct wide_stream {
    struct stream stream;
    const char *name;
    iconv_t decoder;
    size_t unit_bytes;
    struct buffer text; /* decoded */
    size_t text_taken;
};

/* Whether most units are ASCII or Cyrillic, none is a control, and some have a zero half. */
static bool looks_like_utf16(struct slice head, size_t high_half)
{
    size_t units = MIN(head.len, (size_t)SNIFF_BYTES) / 2;
    size_t ascii = 0;
    size_t cyrillic = 0;

    for (size_t i = 0; i < units; i++) {
        char high = head.data[2 * i + high_half];
        char low = head.data[2 * i + 1 - high_half];

        if (high == 0 && (unsigned char)low < ' ' && !ascii_is_space(low) && low != 0x1a)
            return false;
        ascii += high == 0;
        cyrillic += high == 4;
    }
    return ascii >= 2 && 2 * (ascii + cyrillic) > units;
}

const char *wide_sniff(struct slice head)
{
    if (slice_equal(slice_take(head, 4), SLICE("\xff\xfe\0\0")))
        return "UTF-32LE";
    if (slice_equal(slice_take(head, 4), SLICE("\0\0\xfe\xff")))
        return "UTF-32BE";
    if (slice_starts(head, "\xff\xfe"))
        return "UTF-16LE";
    if (slice_starts(head, "\xfe\xff"))
        return "UTF-16BE";
    if (!head.len || !memchr(head.data, 0, MIN(head.len, (size_t)SNIFF_BYTES)))
        return NULL;
    return looks_like_utf16(head, 1) ? "UTF-16LE" : looks_like_utf16(head, 0) ? "UTF-16BE" : NULL;
}

static bool open_exactly(const char *name, iconv_t *out)
{
    *out = iconv_open("UTF-8", name);
    return (intptr_t)*out != -1;
}

bool wide_open_decoder(const char *name, iconv_t *out)
{
    char usual[MAX_NAME_BYTES];
    size_t prefix = strcspn(name, "0123456789");
    bool latin = slice_is_caseless(slice_take(slice_of(name), prefix), "latin-");

    if (!*name || strchr(name, '/'))
        return false;
    snprintf(usual, sizeof(usual), "%s%s", latin ? "LATIN" : "CP", name + prefix);
    return open_exactly(name, out) || open_exactly(usual, out);
}

/* Decodes `raw` into the stream's text, and returns what is left: the start of a character. */
static struct slice decode(struct wide_stream *wide, struct slice raw)
{
    struct buffer *text = &wide->text;

    while (raw.len && buffer_reserve(text, MAX_GROWTH * raw.len + MAX_HELD_BYTES)) {
        char *in = (char *)raw.data;
        char *out = text->data + text->len;
        size_t room = text->capacity - text->len;
        bool whole = iconv(wide->decoder, &in, &raw.len, &out, &room) != (size_t)-1;

        raw.data = in;
        text->len = (size_t)(out - text->data);
        if (whole || errno == EINVAL)
            break;
        if (errno == EILSEQ) {
            buffer_add_string(text, REPLACEMENT_UTF8);
            raw = slice_drop(raw, wide->unit_bytes);
        }
    }
    return raw;
}

/*
 * Some decoders, as that of TCVN, hold a letter back until they see whether an accent follows.
 * False if none was held.
 */
static bool flush_decoder(struct wide_stream *wide)
{
    char held[MAX_HELD_BYTES];
    char *out = held;
    size_t room = sizeof(held);

    iconv(wide->decoder, NULL, NULL, &out, &room);
    buffer_add(&wide->text, slice_between(held, out));
    return out != held;
}

/* Editors and shells that know nothing of the encoding leave one such byte at the end. */
static bool is_stray_end(struct slice left)
{
    return left.len == 0 || (left.len == 1 && strchr("\n\x1a\xff", left.data[0]));
}

static enum source_status decode_more(struct wide_stream *wide, int timeout_ms)
{
    struct stream *below = wide->stream.below;

    buffer_clear(&wide->text);
    wide->text_taken = 0;
    for (size_t left = 0; !wide->text.len;) {
        struct slice raw =
            left ? stream_peek(below, left + 1, timeout_ms) : stream_refill(below, timeout_ms);

        if (raw.len > left) {
            left = decode(wide, raw).len;
            stream_skip(below, raw.len - left);
        } else if (below->state == SOURCE_MORE) {
            return SOURCE_PAUSED;
        } else if (!flush_decoder(wide)) {
            if (below->state == SOURCE_END && is_stray_end(raw))
                return SOURCE_END;
            return stream_fail(below->failure, FINDING_TRUNCATED_FILE, MSG_WIDE_TEXT_TRUNCATED,
                               wide->name);
        }
        if (wide->text.failed)
            return stream_fail_memory(below->failure);
    }
    return SOURCE_MORE;
}

static enum source_status read_wide(struct stream *stream, char *data, size_t *size, int timeout_ms)
{
    struct wide_stream *wide = (struct wide_stream *)stream;

    if (wide->text_taken == wide->text.len) {
        enum source_status status = decode_more(wide, timeout_ms);

        if (status != SOURCE_MORE)
            return status;
    }
    *size = MIN(*size, wide->text.len - wide->text_taken);
    memcpy(data, wide->text.data + wide->text_taken, *size);
    wide->text_taken += *size;
    return SOURCE_MORE;
}

static void close_wide(struct stream *stream)
{
    struct wide_stream *wide = (struct wide_stream *)stream;

    if (wide->name)
        iconv_close(wide->decoder);
    buffer_free(&wide->text);
}

struct stream *wide_stream_new(struct stream *below, const char *name)
{
    static const struct stream_ops ops = {read_wide, close_wide};
    struct wide_stream *wide = stream_new_layer(sizeof(*wide), &ops, below);

    if (!wide)
        return NULL;
    wide->unit_bytes = strstr(name, "-32") ? 4 : strstr(name, "-16") ? 2 : 1;
    if (wide_open_decoder(name, &wide->decoder))
        wide->name = name;
    else
        wide->stream.state =
            stream_fail(below->failure, FINDING_UNREADABLE_FILE, MSG_ICONV_LACKS_ENCODING, name);
    return &wide->stream;
}
