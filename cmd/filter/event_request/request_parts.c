#include "cmd/filter/event_request/request_parts.h"

#include <stdlib.h>

#include "lib/base/array.h"

void request_free(struct parsed_request *parsed)
{
    for (size_t i = 0; i < parsed->block_count; i++)
        free(parsed->blocks[i]);
    free((void *)parsed->blocks);
}

void *request_allocate(struct parsed_request *parsed, size_t count, size_t size)
{
    void *block = NULL;

    if (ARRAY_RESERVE(parsed->blocks, parsed->block_capacity, parsed->block_count + 1))
        block = parsed->blocks[parsed->block_count++] = calloc(MAX(count, 1), size);
    parsed->failed |= !block;
    return block;
}

const struct message *request_keep_message_view(struct parsed_request *parsed,
                                                struct message_view view)
{
    struct message *message = request_allocate(parsed, 1, sizeof(*message));

    message_set_view(message, view);
    return message;
}
