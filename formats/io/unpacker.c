#include "formats/io/unpacker.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "formats/io/document_parts.h"
#include "formats/io/encoding.h"
#include "formats/io/file_stream.h"
#include "formats/io/loader/libarchive.h"
#include "formats/io/skipped_members.h"
#include "formats/io/system_files.h"
#include "formats/io/utf8_locale.h"
#include "lib/base/array.h"

MESSAGE(MSG_PACKED_DATA_NEEDS_MEMORY,
        "the {packing} data is damaged, or needs more memory than there is");
MESSAGE(MSG_ARCHIVE_HAS_PASSWORD, "it is locked with a password: unpack the archive first");
MESSAGE(MSG_PACKING_UNSUPPORTED, "cannot unpack this kind of {packing} ({cause}): unpack it first");
MESSAGE(MSG_ZIP_INDEX_DAMAGED, "the zip's index is damaged");
MESSAGE(MSG_SPARSE_FILE, "it is a sparse file, not text");

enum {
    SURVEYED_MEMBERS = 32,
    ZIP_END_BYTES = 22,
    ZIP_END_COUNT_AT = 10,
    SEEK_BLOCK_BYTES = 4096, /* after a seek, often only a header is wanted */
};

struct unpacker {
    struct archive *archive;
    const struct packing *packing;
    struct stream *stream;
    struct finding *failure;
    bool has_lost_index; /* it lies past the end */
    bool has_sought;
    bool is_over;
    bool has_skipped_work;
    struct skipped_members skipped;
    char block[STREAM_BLOCK_BYTES];
};

struct member_name {
    struct slice path;
    struct slice link_target; /* empty unless it is a hard link */
};

struct member_stream {
    struct stream stream;
    struct unpacker *unpacker;
    struct slice unread; /* of libarchive's last block */
    int64_t offset;
};

static la_ssize_t give_block(struct archive *archive, void *context, const void **block)
{
    struct unpacker *u = context;
    size_t size = u->has_sought ? SEEK_BLOCK_BYTES : sizeof(u->block);

    u->has_sought = false;
    *block = u->block;
    if (stream_read(u->stream, u->block, &size, STREAM_WAIT) == SOURCE_FAILED) {
        libarchive.set_error(archive, EIO, "read error");
        return ARCHIVE_FATAL;
    }
    return (la_ssize_t)size;
}

static la_int64_t seek(struct archive *archive, void *context, la_int64_t offset, int whence)
{
    struct unpacker *u = context;
    int64_t position = file_stream_seek(u->stream, offset, whence);

    u->has_sought = true;
    if (position >= 0)
        return position;
    u->has_lost_index = true;
    libarchive.set_error(archive, EIO, "seek error");
    return ARCHIVE_FATAL;
}

static enum source_status fail_truncated(struct unpacker *u)
{
    return stream_fail(u->failure, FINDING_TRUNCATED_FILE, MSG_PACKED_DATA_TRUNCATED,
                       u->packing->name);
}

/* libarchive has no code for this, and for some formats no words. */
static bool is_cut(const struct unpacker *u, struct slice cause)
{
    return u->has_lost_index || !cause.len || slice_has_caseless(cause, "truncated") ||
           (u->stream->state == SOURCE_END && u->packing->kind != PACKING_ZIP &&
            !slice_has_caseless(cause, "crc"));
}

static enum source_status fail(struct unpacker *u)
{
    struct slice cause = slice_trim(slice_of(libarchive.error_string(u->archive)));

    if (libarchive.error_number(u->archive) == ENOMEM)
        return stream_fail(u->failure, FINDING_UNREADABLE_FILE, MSG_PACKED_DATA_NEEDS_MEMORY,
                           u->packing->name);
    if (slice_has_caseless(cause, "passphrase") || slice_has_caseless(cause, "encrypted"))
        return stream_fail(u->failure, FINDING_UNREADABLE_FILE, MSG_ARCHIVE_HAS_PASSWORD);
    if (slice_has_caseless(cause, "unsupported") || slice_has_caseless(cause, "too much memory"))
        return stream_fail(u->failure, FINDING_UNREADABLE_FILE, MSG_PACKING_UNSUPPORTED,
                           u->packing->name, cause);
    if (is_cut(u, cause))
        return fail_truncated(u);
    return stream_fail(u->failure, FINDING_UNREADABLE_FILE, MSG_PACKED_DATA_DAMAGED,
                       u->packing->name, cause);
}

static bool open_archive(struct unpacker *u, int (*enable)(struct archive *archive))
{
    libarchive.read_free(u->archive);
    u->archive = libarchive.read_new();
    /* Anything but OK means that libarchive would run another program. */
    if (!u->archive || enable(u->archive) != ARCHIVE_OK)
        return false;
    if (u->packing->kind == PACKING_TAR) {
        libarchive.read_set_options(u->archive, "read_concatenated_archives,!mac-ext");
    } else {
        file_stream_seek(u->stream, 0, SEEK_SET);
        libarchive.read_set_seek_callback(u->archive, seek);
    }
    return libarchive.read_open(u->archive, u, NULL, give_block, NULL) == ARCHIVE_OK;
}

/* A zip that has lost its index is read from the front, so that its whole games are not lost. */
static bool start(struct unpacker *u)
{
    if (open_archive(u, *u->packing->enable))
        return true;
    u->has_lost_index = u->packing->kind == PACKING_ZIP;
    if (u->has_lost_index && open_archive(u, libarchive.read_support_format_zip_streamable))
        return true;
    if (u->archive)
        fail(u);
    else
        stream_fail_memory(u->failure);
    return false;
}

static struct unpacker *borrow(struct stream *stream, const struct packing *packing,
                               struct finding *failure)
{
    if (!libarchive_load(failure))
        return NULL;

    struct unpacker *u = calloc(1, sizeof(*u));
    if (!u) {
        stream_fail_memory(failure);
        return NULL;
    }
    u->packing = packing;
    u->stream = stream;
    u->failure = failure;
    if (start(u))
        return u;
    u->stream = NULL;
    unpacker_free(u);
    return NULL;
}

struct unpacker *unpacker_new(struct stream *stream, const struct packing *packing)
{
    struct unpacker *u = borrow(stream, packing, stream->failure);

    if (!u)
        stream_free(stream);
    return u;
}

void unpacker_free(struct unpacker *u)
{
    if (!u)
        return;
    libarchive.read_free(u->archive);
    stream_free(u->stream);
    skipped_members_free(&u->skipped);
    free(u);
}

const struct stream *unpacker_stream(const struct unpacker *u)
{
    return u->stream;
}

/* libarchive takes a tar that stops between two members for a whole one. */
static bool lacks_tar_end(struct unpacker *u)
{
    return u->packing->kind == PACKING_TAR &&
           libarchive.filter_bytes(u->archive, 0) == libarchive.read_header_position(u->archive);
}

/* It also passes over a damaged start of a zip's index, whose last record counts the members. */
static bool lacks_zip_members(struct unpacker *u)
{
    if (u->packing->kind != PACKING_ZIP ||
        file_stream_seek(u->stream, -ZIP_END_BYTES, SEEK_END) < 0)
        return false;

    struct slice end = stream_peek(u->stream, ZIP_END_BYTES, STREAM_WAIT);
    if (end.len < ZIP_END_BYTES || !slice_starts(end, "PK\5\6"))
        return false;

    const unsigned char *field = (const unsigned char *)end.data + ZIP_END_COUNT_AT;
    int count = field[0] | field[1] << 8;
    return count < UINT16_MAX && libarchive.file_count(u->archive) < count;
}

static struct archive_entry *next_entry(struct unpacker *u)
{
    struct archive_entry *entry;

    if (u->is_over)
        return NULL;

    int status = libarchive.read_next_header(u->archive, &entry);
    if (status == ARCHIVE_OK || status == ARCHIVE_WARN)
        return entry;
    u->is_over = true;
    if (status != ARCHIVE_EOF)
        fail(u);
    else if (u->has_lost_index || lacks_tar_end(u))
        fail_truncated(u);
    else if (lacks_zip_members(u))
        stream_fail(u->failure, FINDING_UNREADABLE_FILE, MSG_ZIP_INDEX_DAMAGED);
    return NULL;
}

static struct slice without_leading_dots(const char *path)
{
    struct slice name = slice_of(path);

    while (slice_skip(&name, "./"))
        continue;
    return name;
}

static struct stream *open_member(struct unpacker *u, struct finding *failure);

/* A fault of the member alone matters only once a link asks for it. */
static void keep_skipped(struct unpacker *u, struct slice name)
{
    struct finding ignored = {0};
    struct stream *member = open_member(u, &ignored);

    if (member)
        skipped_members_add(&u->skipped, name, member);
    stream_free(member);
}

/* A hard link is read only in the place of a member that was passed over. */
static bool is_to_be_read(struct unpacker *u, struct archive_entry *entry, struct member_name *name)
{
    name->path = without_leading_dots(libarchive.entry_pathname(entry));
    name->link_target = without_leading_dots(libarchive.entry_hardlink(entry));

    bool is_skipped = path_is_passed_over(name->path);
    if (name->link_target.len)
        return !is_skipped && path_is_passed_over(name->link_target) &&
               skipped_members_is_unread(&u->skipped, name->link_target);
    if (libarchive.entry_filetype(entry) != AE_IFREG)
        return false;
    if (is_skipped && u->packing->kind == PACKING_TAR)
        keep_skipped(u, name->path);
    u->has_skipped_work |= is_skipped && !path_is_desktop_litter(name->path);
    return !is_skipped;
}

/* The name is valid until the next call. */
static bool next_file(struct unpacker *u, struct member_name *name)
{
    locale_t previous = utf8_locale_enter();
    struct archive_entry *entry;

    while ((entry = next_entry(u)) && !is_to_be_read(u, entry, name))
        continue;
    utf8_locale_leave(previous);
    return entry != NULL;
}

enum archive_contents unpacker_classify(struct stream *stream, const struct packing *packing)
{
    struct finding ignored = {0};
    struct unpacker *u = borrow(stream, packing, &ignored);
    struct document_parts parts = {0};
    size_t count = 0;

    if (!u)
        return CONTENTS_MANY;
    for (struct member_name member; count < SURVEYED_MEMBERS && next_file(u, &member); count++)
        document_parts_note(&parts, member.path);
    u->stream = NULL;
    unpacker_free(u);
    file_stream_seek(stream, 0, SEEK_SET);
    if (packing->kind == PACKING_ZIP && (parts.has_xl_folder || parts.has_types))
        return parts.has_xl_folder || parts.has_workbook ? CONTENTS_WORKBOOK : CONTENTS_DOCUMENT;
    return count == 1 && ignored.code == FINDING_NONE ? CONTENTS_ONE : CONTENTS_MANY;
}

/* libarchive's own archive_read_data() would drop the bytes that it has when it meets a fault. */
static enum source_status next_block(struct member_stream *member)
{
    struct unpacker *u = member->unpacker;
    const void *data = NULL;
    size_t len = 0;
    la_int64_t offset = 0;
    int status = libarchive.read_data_block(u->archive, &data, &len, &offset);

    if (status == ARCHIVE_EOF)
        return SOURCE_END;
    if (status != ARCHIVE_OK) {
        u->is_over = status == ARCHIVE_FATAL || u->stream->state == SOURCE_FAILED;
        return fail(u);
    }
    if (len && offset != member->offset)
        return stream_fail(member->stream.failure, FINDING_UNREADABLE_FILE, MSG_SPARSE_FILE);
    member->offset += (int64_t)len;
    member->unread = (struct slice){data, len};
    return SOURCE_MORE;
}

/*
 * libarchive cannot be asked not to wait, so the stream below is asked. libarchive may have a
 * member's first bytes at hand; of a tar, it then gives all that it has.
 */
static bool would_wait(const struct member_stream *member, int timeout_ms)
{
    struct stream *below = member->unpacker->stream;

    return timeout_ms != STREAM_WAIT && member->offset > 0 &&
           member->unpacker->packing->kind == PACKING_TAR &&
           !stream_refill(below, timeout_ms).len && below->state == SOURCE_MORE;
}

static enum source_status read_member(struct stream *stream, char *data, size_t *size,
                                      int timeout_ms)
{
    struct member_stream *member = (struct member_stream *)stream;

    while (!member->unread.len) {
        if (would_wait(member, timeout_ms))
            return SOURCE_PAUSED;

        enum source_status status = next_block(member);

        if (status != SOURCE_MORE)
            return status;
    }
    *size = MIN(*size, member->unread.len);
    memcpy(data, member->unread.data, *size);
    member->unread = slice_drop(member->unread, *size);
    return SOURCE_MORE;
}

static struct stream *open_member(struct unpacker *u, struct finding *failure)
{
    static const struct stream_ops ops = {read_member, NULL};
    struct member_stream *member = stream_new(sizeof(*member), &ops, failure);

    if (!member)
        return NULL;
    member->unpacker = u;
    return &member->stream;
}

struct stream *unpacker_next(struct unpacker *u, struct buffer *name)
{
    struct member_name member;

    if (!next_file(u, &member))
        return NULL;
    encoding_recode_name(member.path.len ? member.path : SLICE("?"), name);
    if (member.link_target.len)
        return skipped_members_open(&u->skipped, member.link_target, u->failure);
    return open_member(u, u->failure);
}

bool unpacker_is_over(const struct unpacker *u)
{
    return u->is_over;
}

bool unpacker_has_skipped_work(const struct unpacker *u)
{
    return u->has_skipped_work;
}
