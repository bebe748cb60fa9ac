#include "cmd/service/event/store/digest.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

#define FNV_OFFSET UINT64_C(0xcbf29ce484222325)
#define FNV_PRIME UINT64_C(0x100000001b3)

enum {
    READ_SIZE = 1 << 14,
    HASH_DIGITS = 16,
};

static void add_bytes(struct digest *digest, struct slice bytes)
{
    uint64_t hash = digest->hash;

    for (size_t i = 0; i < bytes.len; i++)
        hash = (hash ^ (unsigned char)bytes.data[i]) * FNV_PRIME;
    digest->hash = hash;
    digest->size += bytes.len;
}

struct digest digest_of(struct slice bytes)
{
    struct digest digest = {.exists = true, .hash = FNV_OFFSET};

    add_bytes(&digest, bytes);
    return digest;
}

static bool read_to_end(int fd, struct digest *out, struct buffer *copy)
{
    char block[READ_SIZE];

    *out = digest_of(SLICE(""));
    for (ssize_t got; (got = read(fd, block, sizeof(block))) != 0;) {
        struct slice bytes = {block, got > 0 ? (size_t)got : 0};

        if (got < 0 && errno != EINTR)
            return false;
        add_bytes(out, bytes);
        if (copy)
            buffer_add(copy, bytes);
    }
    errno = ENOMEM;
    return !copy || !copy->failed;
}

bool digest_read_file(const char *path, struct digest *out, struct buffer *copy)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);

    *out = (struct digest){0};
    if (fd < 0)
        return errno == ENOENT;

    bool ok = read_to_end(fd, out, copy);
    int error = errno;
    close(fd);
    errno = error;
    return ok;
}

bool digest_equal(struct digest a, struct digest b)
{
    return a.exists == b.exists && a.size == b.size && a.hash == b.hash;
}

void digest_write(struct digest digest, struct buffer *out)
{
    if (digest.exists)
        buffer_printf(out, "%" PRIu64 ":%016" PRIx64, digest.size, digest.hash);
    else
        buffer_add_string(out, "none");
}

bool digest_parse(struct slice *text, struct digest *out)
{
    static const char digits[] = "0123456789abcdef";
    struct slice word, size_text;
    int64_t size;

    *out = (struct digest){0};
    if (!slice_word(text, &word))
        return false;
    if (slice_is(word, "none"))
        return true;
    if (!slice_split(&word, ':', &size_text) || !slice_to_int(size_text, 0, INT64_MAX, &size) ||
        word.len != HASH_DIGITS)
        return false;
    *out = (struct digest){.exists = true, .size = (uint64_t)size};
    for (size_t i = 0; i < word.len; i++) {
        const char *digit = memchr(digits, word.data[i], sizeof(digits) - 1);

        if (!digit)
            return false;
        out->hash = out->hash << 4 | (uint64_t)(digit - digits);
    }
    return true;
}
