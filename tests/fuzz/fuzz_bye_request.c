/* Requests for byes. The first line is a column's heading, and each further line is a cell. */
#include "formats/io/encoding.h"
#include "formats/sheet/bye_request.h"
#include "lib/event/round.h"
#include "tests/fuzz/require.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_request(const struct bye_request *request)
{
    require(entry_kind_is_bye(request->kind) && request->count <= BYE_REQUEST_MAX_ROUNDS);
    for (size_t i = 0; i < request->count; i++) {
        require(request->rounds[i] >= 1 && request->rounds[i] <= EVENT_MAX_ROUNDS);
        for (size_t k = 0; k < i; k++)
            require(request->rounds[k] != request->rounds[i]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer text = {0};
    struct bye_request request;

    encoding_recode((struct slice){(const char *)data, size}, NULL, &text);

    struct slice rest = buffer_slice(&text), heading = {0};
    slice_split(&rest, '\n', &heading);

    bool asks_for_byes = bye_request_is_heading(heading);
    for (struct slice cell; slice_split(&rest, '\n', &cell);) {
        if (asks_for_byes && bye_request_parse(heading, cell, &request))
            check_request(&request);
        if (bye_request_parse_words(cell, &request))
            check_request(&request);
    }
    buffer_free(&text);
    return 0;
}
