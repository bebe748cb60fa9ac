/* FIDE's rating lists, in text and in XML. */
#include "formats/sheet/rating_list.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct sheet_target target = {"fuzz", NULL, event_new()};
    struct buffer text = {0};

    encoding_recode((struct slice){(const char *)data, size}, NULL, &text);
    if (rating_list_sniff(buffer_slice(&text)))
        rating_list_read_text(buffer_slice(&text), &target);
    buffer_free(&text);
    event_free(target.players);
    return 0;
}
