#include "formats/io/packing.h"

#include "formats/io/compression/decoder.h"
#include "formats/io/loader/libarchive.h"
#include "lib/base/array.h"

enum {
    TAR_BLOCK_BYTES = 512,
    TAR_CHECKSUM_AT = 148,
    TAR_CHECKSUM_BYTES = 8,
    MIN_SNIFF_BYTES = 4, /* the longest byte-order mark */
};

#define MAGIC(literal)               \
    {                                \
        literal, sizeof(literal) - 1 \
    }

static const struct packing packings[] = {
    {"gzip", PACKING_COMPRESSED, MAGIC("\x1f\x8b"), NULL, &gzip_decoder},
    {"bzip2", PACKING_COMPRESSED, MAGIC("BZh"), NULL, &bzip2_decoder},
    {"xz", PACKING_COMPRESSED, MAGIC("\xfd\x37zXZ"), NULL, &xz_decoder},
    {"zstd", PACKING_COMPRESSED, MAGIC("\x28\xb5\x2f\xfd"), NULL, &zstd_decoder},
    {"zip", PACKING_ZIP, MAGIC("PK\3\4"), &libarchive.read_support_format_zip_seekable},
    {"zip", PACKING_ZIP, MAGIC("PK\5\6"), &libarchive.read_support_format_zip_seekable},
    {"zip", PACKING_ZIP, MAGIC("PK00PK"), &libarchive.read_support_format_zip_seekable},
    {"7z", PACKING_INDEXED, MAGIC("7z\xbc\xaf\x27\x1c"), &libarchive.read_support_format_7zip},
};

static const struct packing tar = {"tar", PACKING_TAR, {0}, &libarchive.read_support_format_tar};

static const struct packing skippable_zstd = {"zstd", PACKING_COMPRESSED, {0}, NULL, &zstd_decoder};

/* Such a frame has one of sixteen magic numbers, 0x184D2A50 to 0x184D2A5F (RFC 8878, 3.1.2). */
static bool is_skippable_frame(struct slice head)
{
    return slice_starts(slice_drop(head, 1), "\x2a\x4d\x18") && (head.data[0] & 0xf0) == 0x50;
}

/* The oldest tar has no magic, but each has a checksum in octal. */
static bool is_tar(struct slice head)
{
    if (head.len < TAR_BLOCK_BYTES || !memchr(head.data, 0, TAR_BLOCK_BYTES))
        return false;

    unsigned stated = 0;
    unsigned sum = 0;

    for (size_t i = 0; i < TAR_BLOCK_BYTES; i++) {
        unsigned char byte = (unsigned char)head.data[i];
        bool in_checksum = i >= TAR_CHECKSUM_AT && i < TAR_CHECKSUM_AT + TAR_CHECKSUM_BYTES;

        if (in_checksum && byte >= '0' && byte <= '7')
            stated = 8 * stated + byte - '0';
        sum += in_checksum ? ' ' : byte;
    }
    return sum == stated;
}

static const struct packing *find_by_magic(struct slice head)
{
    if (is_skippable_frame(head))
        return &skippable_zstd;
    for (size_t i = 0; i < ARRAY_LEN(packings); i++) {
        if (slice_equal(slice_take(head, packings[i].magic.len), packings[i].magic))
            return &packings[i];
    }
    return NULL;
}

static bool is_undecided(struct slice head)
{
    if (head.len < MIN_SNIFF_BYTES)
        return true;
    for (size_t i = 0; i < ARRAY_LEN(packings); i++) {
        struct slice magic = packings[i].magic;

        if (head.len < magic.len && slice_equal(head, slice_take(magic, head.len)))
            return true;
    }
    /* A name in a tar header is padded with zeros, which never pair up in UTF-16 text. */
    return head.len < TAR_BLOCK_BYTES && memmem(head.data, head.len, "\0\0\0\0", 4) &&
           !find_by_magic(head);
}

const struct packing *packing_sniff(struct stream *stream)
{
    struct slice head = {0};

    do {
        stream_peek(stream, head.len + 1, STREAM_WAIT);
        head = stream_peek(stream, TAR_BLOCK_BYTES, 0);
    } while (stream->state == SOURCE_MORE && is_undecided(head));

    return is_tar(head) ? &tar : find_by_magic(head);
}
