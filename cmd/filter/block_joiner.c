#include "cmd/filter/block_joiner.h"

#include "cmd/filter/opening_forfeit.h"

MESSAGE(MSG_SOURCE_IS_PROSE, "text with no game in it");
MESSAGE(MSG_SOURCE_IS_EMPTY, "the file is empty");

enum {
    MAX_PREAMBLE_BYTES = 1 << 20, /* of text before a source's first game */
    SMALL_BYTES = 256 << 10,
};

static void exchange(struct buffer *a, struct buffer *b)
{
    struct buffer kept = *a;

    *a = *b;
    *b = kept;
}

/* Scanning a long game anew only when it has doubled keeps the time linear. */
static bool is_worth_scanning(const struct block_joiner *j, const struct block *block)
{
    return block->is_last || j->left.len < SMALL_BYTES || j->left.len >= 2 * j->scanned_len ||
           j->left.len > MAX_RECORD_BYTES;
}

/* False if there is nothing to scan yet. */
static bool join(struct block_joiner *j, struct block *block, struct scanner *scanner,
                 struct slice *rest)
{
    buffer_add(&j->left, buffer_slice(&block->text));
    block->failed |= !buffer_pad(&j->left) || j->left.failed;
    if (block->failed || !is_worth_scanning(j, block))
        return false;
    exchange(&j->left, &block->text);
    buffer_clear(&j->left);
    *rest = buffer_slice(&block->text);
    block->scan = scanner_all(scanner, rest, block->edge);
    return true;
}

static bool has_only_gaps(const struct scan_result *scan)
{
    for (size_t i = 0; i < scan->count; i++)
        if (scan->pieces[i].status != SCAN_GAP)
            return false;
    return true;
}

static bool has_words(const struct scan_result *scan)
{
    for (size_t i = 0; i < scan->count; i++)
        if (scan->pieces[i].record.token_count || slice_find(scan->pieces[i].record.text, "{"))
            return true;
    return false;
}

static bool is_too_long_to_hold(const struct block *block, struct slice rest)
{
    return block->text.len - rest.len > MAX_PREAMBLE_BYTES;
}

/* No number of blank lines shows that no game will follow. */
static bool is_preamble(const struct block *block, struct slice rest)
{
    return has_only_gaps(&block->scan) &&
           (block->is_last || !is_too_long_to_hold(block, rest) || has_words(&block->scan));
}

/* Text before the first game is held back until a game shows that the source is a record. */
static void hold_preamble(struct block_joiner *j, struct block *block, struct slice *rest)
{
    bool is_over = block->is_last || is_too_long_to_hold(block, *rest);

    if (is_over && has_words(&block->scan) && block->source_finding.code == FINDING_NONE)
        block_refuse_source(block, MSG_SOURCE_IS_PROSE);
    /* A filter that kept no game leaves an empty pipe, but an empty file is a failed export. */
    if (is_over && slice_trim(buffer_slice(&block->text)).len == 0 &&
        block->source_finding.code == FINDING_NONE && !block->is_standard_input) {
        finding_set(&block->source_finding, FINDING_NOT_A_RECORD, MSG_SOURCE_IS_EMPTY);
        block->source_finding.severity = SEVERITY_WARNING;
    }
    j->has_given_up = is_over;
    block->scan.count = 0;
    *rest = buffer_slice(&block->text);
}

/* Leaves a forfeit for the next block, if a game there may tell its kind. */
static void hold_forfeit(const struct block_joiner *j, struct block *block, struct slice *rest)
{
    size_t settled = opening_forfeit_settled_pieces(&block->scan, j->previous_kind);

    if (settled == block->scan.count)
        return;
    *rest = slice_between(block->scan.pieces[settled].source, slice_end(*rest));
    block->scan.count = settled;
}

void block_joiner_confirm(struct block_joiner *j, struct block *block, struct scanner *scanner,
                          struct slice rest)
{
    if (block->source != j->source) {
        *j = (struct block_joiner){.source = block->source, .left = j->left};
        buffer_clear(&j->left);
    }
    if (j->has_given_up)
        block->source_finding.code = FINDING_NONE;
    if (j->has_given_up || (j->left.len && !join(j, block, scanner, &rest))) {
        block->scan.count = 0;
        return;
    }

    bool has_more = !block->is_last && block->scan.status != SCAN_FAILED;
    if (j->games == 0 && !opening_forfeit_of_source(&block->scan, &j->previous_kind) && has_more) {
        block->scan.count = 0;
        buffer_add(&j->left, buffer_slice(&block->text));
        j->scanned_len = j->left.len;
        block->failed |= j->left.failed;
        return;
    }
    block->games_before = j->games;
    block->lines_before = j->lines;
    block->previous_kind = j->previous_kind;
    block_find_previous_kind(block, 0, block->scan.count, &j->previous_kind);
    if (has_more)
        hold_forfeit(j, block, &rest);
    block->opens_source = j->games == 0 && j->lines == 0;
    for (size_t i = 0; i < block->scan.count; i++) {
        j->games += block->scan.pieces[i].status == SCAN_GAME;
        j->lines += block->scan.pieces[i].line_ends;
    }
    if (block->scan.status == SCAN_FAILED) {
        block->source_finding = *scanner_failure(scanner);
        block->source_finding.place = (struct place){.line = j->lines + 1};
        j->has_given_up = true;
    } else if (j->games == 0 && is_preamble(block, rest)) {
        j->lines = block->lines_before;
        hold_preamble(j, block, &rest);
    }
    if (!j->has_given_up)
        buffer_add(&j->left, rest);
    j->scanned_len = j->left.len;
    block->failed |= j->left.failed;
}
