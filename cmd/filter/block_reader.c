#include "cmd/filter/block_reader.h"

#include "formats/record/sniff.h"

/* A block, its tokens and its output should fit a core's own cache. */
enum {
    BLOCK_BYTES = 192 << 10
};

bool block_reader_open(struct block_reader *r)
{
    r->source = input_next(r->input);
    r->source_count++;
    r->is_unread = true;
    buffer_clear(&r->tail);
    return r->source;
}

/* Whether the line at `at` looks like a game's first. */
static bool seems_to_start_game(struct slice text, size_t at)
{
    struct slice line = slice_drop(text, at);
    size_t before = at;

    if (line.len < 2 ||
        !((line.data[0] == '[' && ascii_is_letter(line.data[1])) || slice_starts(line, "1.")))
        return false;
    while (before && ascii_is_space(text.data[before - 1]))
        before--;
    return before && text.data[before - 1] != ']';
}

/* Just after a line end, or 0. A carriage return at the very end may still get its line feed. */
static size_t find_cut(struct slice text, bool is_paused)
{
    size_t last_line = 0;

    for (size_t at = text.len - slice_ends(text, "\r"); at > 0; at--) {
        if (!ascii_is_line_end(text.data[at - 1]))
            continue;
        if (is_paused || seems_to_start_game(text, at))
            return at;
        last_line = last_line ? last_line : at;
    }
    return last_line;
}

static void read_text(struct block_reader *r, struct block *block)
{
    struct buffer *text = &block->text;

    buffer_add(text, buffer_slice(&r->tail));
    buffer_clear(&r->tail);

    enum source_status status = source_read(r->source, BLOCK_BYTES, text);
    block->is_last = status == SOURCE_END || status == SOURCE_FAILED;
    block->edge = status == SOURCE_END ? EDGE_END : EDGE_PAUSE;
    if (status == SOURCE_FAILED)
        block->source_finding = *source_failure(r->source);
    if (block->is_last)
        return;

    size_t cut = find_cut(buffer_slice(text), status == SOURCE_PAUSED);
    if (cut == 0) {
        block->edge = EDGE_MORE;
        return;
    }
    buffer_add(&r->tail, slice_drop(buffer_slice(text), cut));
    text->len = cut;
}

void block_reader_read(struct block_reader *r, struct block *block)
{
    const char *name = source_name(r->source);
    const struct message_code *other = r->is_unread ? sniff_other_file(r->source) : NULL;

    block->source = r->source_count;
    block->is_standard_input = source_is_standard_input(r->source);
    block->must_hold_games = sniff_must_hold_games(r->source);
    block->source_finding.code = FINDING_NONE;
    block->is_last = true;
    block->edge = EDGE_END;
    buffer_clear(&block->text);
    buffer_clear(&block->file);
    buffer_add_string(&block->file, name);

    if (other)
        block_refuse_source(block, other);
    else
        read_text(r, block);
    r->is_unread = false;
    block->progress = input_progress(r->input);
    block->failed = !buffer_pad(&block->text) || block->text.failed || r->tail.failed;
    if (block->is_last)
        r->source = NULL;
}
