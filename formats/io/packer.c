#include "formats/io/packer.h"

#include <errno.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "formats/io/file_stream.h"
#include "formats/io/loader/libarchive.h"
#include "formats/io/path.h"
#include "formats/io/replace.h"
#include "formats/io/utf8_locale.h"
#include "lib/base/array.h"

MESSAGE(MSG_ARCHIVE_NOT_MADE, "the archive cannot be made");
MESSAGE(MSG_NO_TEMPORARY_FILE,
        "no temporary file can be made; set TMPDIR to a folder that takes one");

struct packer {
    struct archive *archive;
    struct output_packing packing;
    int fd;
    int write_errno;
    bool is_open;
    bool is_abandoned;
    char *member;   /* the name of the one that is being gathered */
    int scratch_fd; /* its bytes: a header needs their count */
    int64_t member_bytes;
    struct message cause; /* of the last failure */
};

#define TAR (&libarchive.write_set_format_pax_restricted)

/* In the order in which they are taken off a name. */
static const struct {
    const char *ending;
    packer_choice format;
    packer_choice filter;
} endings[] = {
    {".gz", NULL, &libarchive.write_add_filter_gzip},
    {".bz2", NULL, &libarchive.write_add_filter_bzip2},
    {".xz", NULL, &libarchive.write_add_filter_xz},
    {".zst", NULL, &libarchive.write_add_filter_zstd},
    {".zstd", NULL, &libarchive.write_add_filter_zstd},
    {".tgz", TAR, &libarchive.write_add_filter_gzip},
    {".tbz2", TAR, &libarchive.write_add_filter_bzip2},
    {".txz", TAR, &libarchive.write_add_filter_xz},
    {".tzst", TAR, &libarchive.write_add_filter_zstd},
    {".tar", TAR, NULL},
    {".zip", &libarchive.write_set_format_zip, NULL},
    {".7z", &libarchive.write_set_format_7zip, NULL},
};

struct output_packing packer_packing_of(const char *path)
{
    struct output_packing packing = {.stem = slice_of(path_base(path))};

    for (size_t i = 0; i < ARRAY_LEN(endings) && !packing.format; i++) {
        size_t len = strlen(endings[i].ending);
        struct slice stem = packing.stem;

        if (stem.len <= len || (packing.filter && endings[i].filter) ||
            !slice_is_caseless(slice_drop(stem, stem.len - len), endings[i].ending))
            continue;
        packing.stem.len -= len;
        packing.format = endings[i].format;
        if (endings[i].filter)
            packing.filter = endings[i].filter;
    }
    return packing;
}

static la_ssize_t take_block(struct archive *archive, void *context, const void *data, size_t len)
{
    struct packer *packer = context;

    (void)archive;
    /* libarchive frees a filter only when it can close it, so a failed write is not reported to it.
     */
    if (!packer->is_abandoned && !packer->write_errno &&
        !write_whole(packer->fd, (struct slice){data, len}))
        packer->write_errno = errno;
    return (la_ssize_t)len;
}

struct packer *packer_new(int fd, const struct output_packing *packing)
{
    struct packer *packer = calloc(1, sizeof(*packer));
    struct archive *archive = packer ? libarchive.write_new() : NULL;

    if (!archive) {
        free(packer);
        return NULL;
    }
    *packer = (struct packer){.archive = archive, .packing = *packing, .fd = fd, .scratch_fd = -1};
    return packer;
}

void packer_free(struct packer *packer)
{
    if (!packer)
        return;
    packer->is_abandoned = true;
    libarchive.write_free(packer->archive);
    if (packer->scratch_fd >= 0)
        close(packer->scratch_fd);
    free(packer->member);
    free(packer);
}

static const struct message *system_failure(struct packer *packer, int error)
{
    system_cause(&packer->cause, strerror(error));
    return &packer->cause;
}

/* NULL after a step that went well. */
static const struct message *step_failure(struct packer *packer, bool succeeded)
{
    if (packer->write_errno)
        return system_failure(packer, packer->write_errno);
    if (succeeded)
        return NULL;

    const char *cause = libarchive.error_string(packer->archive);
    if (cause)
        system_cause(&packer->cause, cause);
    else
        message_set(&packer->cause, MSG_ARCHIVE_NOT_MADE);
    return &packer->cause;
}

static bool open_archive(struct packer *packer)
{
    struct archive *archive = packer->archive;
    const struct output_packing *packing = &packer->packing;

    if (packer->is_open)
        return true;
    if ((packing->format ? *packing->format : libarchive.write_set_format_raw)(archive) !=
        ARCHIVE_OK)
        return false;
    if (packing->filter && (*packing->filter)(archive) != ARCHIVE_OK)
        return false;
    /* The same text gives the same bytes. */
    if (packing->filter == &libarchive.write_add_filter_gzip)
        libarchive.write_set_filter_option(archive, "gzip", "timestamp", NULL);
    libarchive.write_set_bytes_in_last_block(archive, 1);
    packer->is_open = libarchive.write_open(archive, packer, NULL, take_block, NULL) == ARCHIVE_OK;
    return packer->is_open;
}

static bool write_header(struct packer *packer)
{
    struct archive_entry *entry = libarchive.entry_new();

    if (!entry)
        return false;

    locale_t previous = utf8_locale_enter();
    libarchive.entry_set_pathname(entry, packer->member);
    libarchive.entry_set_mode(entry, AE_IFREG | 0644);
    libarchive.entry_set_mtime(entry, time(NULL), 0);
    if (packer->packing.format)
        libarchive.entry_set_size(entry, packer->member_bytes);

    bool written =
        open_archive(packer) && libarchive.write_header(packer->archive, entry) >= ARCHIVE_WARN;
    utf8_locale_leave(previous);
    libarchive.entry_free(entry);
    return written;
}

static const struct message *write_data(struct packer *packer, struct slice bytes)
{
    return step_failure(packer, !bytes.len ||
                                    libarchive.write_data(packer->archive, bytes.data, bytes.len) ==
                                        (la_ssize_t)bytes.len);
}

/* Moves the member that has been gathered into the archive. */
static const struct message *end_member(struct packer *packer)
{
    char block[STREAM_BLOCK_BYTES];

    if (!packer->member || !packer->packing.format)
        return NULL;

    const struct message *cause = step_failure(packer, write_header(packer));
    for (int64_t at = 0; !cause && at < packer->member_bytes;) {
        size_t size = (size_t)MIN(packer->member_bytes - at, (int64_t)sizeof(block));
        ssize_t got = pread(packer->scratch_fd, block, size, at);

        if (got <= 0)
            return system_failure(packer, got ? errno : EIO);
        cause = write_data(packer, (struct slice){block, (size_t)got});
        at += got;
    }
    return cause;
}

const struct message *packer_begin_member(struct packer *packer, const char *name)
{
    const struct message *cause = end_member(packer);

    if (cause)
        return cause;
    free(packer->member);
    packer->member = strdup(name);
    packer->member_bytes = 0;
    if (!packer->member)
        return system_failure(packer, ENOMEM);
    if (!packer->packing.format)
        return step_failure(packer, write_header(packer));
    if (packer->scratch_fd < 0 && (packer->scratch_fd = file_open_scratch()) < 0) {
        message_set(&packer->cause, MSG_NO_TEMPORARY_FILE);
        return &packer->cause;
    }
    return lseek(packer->scratch_fd, 0, SEEK_SET) == 0 ? NULL : system_failure(packer, errno);
}

const struct message *packer_write(struct packer *packer, struct slice bytes)
{
    if (!packer->packing.format)
        return write_data(packer, bytes);
    packer->member_bytes += (int64_t)bytes.len;
    return write_whole(packer->scratch_fd, bytes) ? NULL : system_failure(packer, errno);
}

const struct message *packer_finish(struct packer *packer)
{
    const struct message *cause = end_member(packer);

    return cause ? cause
                 : step_failure(packer, libarchive.write_close(packer->archive) == ARCHIVE_OK);
}
