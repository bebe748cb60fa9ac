#include "cmd/filter/block.h"

#include <stdlib.h>

void block_find_precedent(const struct block *block, size_t first, size_t end,
                          struct previous_kind *previous_kind)
{
    for (size_t i = end; i-- > first;)
        if (block->scan.pieces[i].status == SCAN_GAME &&
            kind_remember(&block->scan.pieces[i].record, previous_kind))
            return;
}

void block_note_rules(struct buffer *names, const char *name)
{
    for (size_t at = 0; at < names->len; at += strlen(names->data + at) + 1)
        if (strcmp(names->data + at, name) == 0)
            return;
    buffer_add(names, (struct slice){name, strlen(name) + 1});
}

void block_refuse_source(struct block *block, const char *what_it_is)
{
    legacy_finding_set(&block->source_finding, FINDING_NOT_A_RECORD,
                       "this is %s, not a PGN or PDN record%s", what_it_is,
                       block->must_hold_games ? "" : "; it is passed over");
    block->source_finding.severity = block->must_hold_games ? SEVERITY_FATAL : SEVERITY_WARNING;
}

void block_free(struct block *block)
{
    buffer_free(&block->file);
    buffer_free(&block->text);
    free(block->results);
    buffer_free(&block->output);
    buffer_free(&block->notes);
    buffer_free(&block->findings);
    buffer_free(&block->rules);
}
