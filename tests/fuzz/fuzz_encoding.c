/* Whatever the bytes, recoding gives UTF-8, keeps the ASCII, and changes nothing a second time. */
#include <stdlib.h>

#include "formats/io/encoding.h"
#include "lib/base/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static size_t count_ascii(struct slice s)
{
    size_t count = 0;

    for (size_t i = 0; i < s.len; i++)
        count += (unsigned char)s.data[i] < 0x80;
    return count;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct slice bytes = {(const char *)data, size};
    struct buffer once = {0};
    struct buffer twice = {0};

    encoding_recode(bytes, NULL, &once);

    struct slice text = buffer_slice(&once);
    encoding_recode_name(text, &twice);
    if (!text_is_utf8(text) || count_ascii(text) != count_ascii(bytes) ||
        !slice_equal(text, buffer_slice(&twice)))
        abort();
    buffer_free(&once);
    buffer_free(&twice);
    return 0;
}
