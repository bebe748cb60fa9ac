#include "formats/sheet/text_blocks.h"

#include "lib/base/text.h"

enum {
    CHUNK_BYTES = 256 * 1024
};

static void drop_front(struct buffer *buffer, size_t count)
{
    if (count) {
        memmove(buffer->data, buffer->data + count, buffer->len - count);
        buffer->len -= count;
    }
}

/* How much of `raw` is whole lines, which can be recoded by themselves. */
static size_t whole_lines(const struct buffer *raw)
{
    size_t len = raw->len;

    while (len && raw->data[len - 1] != '\n' && raw->data[len - 1] != '\r')
        len--;
    if (len || raw->len <= SHEET_MAX_ROW_BYTES)
        return len;
    /* XML may be one line. The cut falls before a character. */
    len = text_clip(buffer_slice(raw), raw->len - 1).len;
    return len ? len : raw->len;
}

void text_blocks_read(struct source *source, const struct code_page *page,
                      struct sheet_table *table, text_block_reader *read, void *context)
{
    struct buffer raw = {0}, text = {0};
    enum source_status status = SOURCE_MORE;

    while (status != SOURCE_END && !table->stopped) {
        size_t wanted = raw.len + CHUNK_BYTES;

        do
            status = source_read(source, CHUNK_BYTES, &raw);
        while (status != SOURCE_END && status != SOURCE_FAILED && raw.len < wanted && !raw.failed);
        if (status == SOURCE_FAILED) {
            sink_take(table->target->sink, source_failure(source));
            break;
        }

        struct slice lines = {raw.data, status == SOURCE_END ? raw.len : whole_lines(&raw)};
        if (!page && !text_is_utf8(lines))
            page = encoding_guess(lines);
        encoding_recode(lines, page, &text);
        drop_front(&raw, lines.len);

        struct slice rest = buffer_slice(&text);
        if (raw.failed || text.failed)
            sheet_table_out_of_memory(table, 0);
        else if (rest.len || status == SOURCE_END)
            read(context, &rest, status == SOURCE_END);
        drop_front(&text, text.len - rest.len);
    }
    buffer_free(&raw);
    buffer_free(&text);
}
