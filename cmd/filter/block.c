#include "cmd/filter/block.h"

#include <stdlib.h>

MESSAGE(MSG_SOURCE_NOT_A_RECORD, "this is {what}, not a PGN or PDN record");
MESSAGE(MSG_SOURCE_PASSED_OVER, "this is {what}, not a PGN or PDN record; it is passed over");

void block_find_previous_kind(const struct block *block, size_t first, size_t end,
                              struct previous_kind *previous_kind)
{
    for (size_t i = end; i-- > first;)
        if (block->scan.pieces[i].status == SCAN_GAME &&
            kind_remember(&block->scan.pieces[i].record, previous_kind))
            return;
}

void block_add_rule_name(struct buffer *names, const char *name)
{
    for (size_t at = 0; at < names->len; at += strlen(names->data + at) + 1)
        if (strcmp(names->data + at, name) == 0)
            return;
    buffer_add(names, (struct slice){name, strlen(name) + 1});
}

void block_refuse_source(struct block *block, const struct message_code *what_it_is)
{
    finding_set(&block->source_finding, FINDING_NOT_A_RECORD,
                block->must_hold_games ? MSG_SOURCE_NOT_A_RECORD : MSG_SOURCE_PASSED_OVER,
                what_it_is);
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
