/* Any file, packed or wide, is read to an end, and a failure always has a cause. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "formats/io/input.h"
#include "formats/io/replace.h"

enum {
    MAX_TEXT_BYTES = 1 << 18
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* On a damaged 7z, libarchive asks for memory by the terabyte, which the fuzzer forbids. */
    if (size && memmem(data, size, "7z\xbc", 3))
        return 0;

    int fd = memfd_create("input", 0);
    char name[32];
    const char *path = name;
    struct buffer text = {0};

    if (fd < 0 || !write_whole(fd, (struct slice){(const char *)data, size}))
        abort();
    snprintf(name, sizeof(name), "/dev/fd/%d", fd);

    struct input *input = input_new(&path, 1, NULL);
    for (struct source *source; (source = input_next(input)); buffer_clear(&text)) {
        source_peek(source);
        if (!source_read_all(source, MAX_TEXT_BYTES, &text) &&
            message_is_empty(&source_failure(source)->message))
            abort();
    }
    input_free(input);
    buffer_free(&text);
    close(fd);
    return 0;
}
