#include "formats/io/file_stream.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/io/replace.h"

MESSAGE(MSG_CANNOT_READ, "cannot read: {cause}");
MESSAGE(MSG_CANNOT_SPOOL_ARCHIVE,
        "cannot keep a copy of the archive in {folder}: {cause}; set TMPDIR to another folder");
MESSAGE(MSG_PIPED_ARCHIVE_TOO_LARGE,
        "a zip or 7z on a pipe or in another archive is limited to {most} GiB; save it as a file");

enum {
    PIPE_BYTES = 1024 * 1024,
    MAX_SPOOL_GIB = 4,
};

struct file_stream {
    struct stream stream;
    int fd;
    bool regular;
    int64_t start; /* in the file; the other two count from here */
    int64_t position;
    int64_t size;
};

static enum source_status fail_to_read(struct finding *failure)
{
    return stream_fail(failure, FINDING_UNREADABLE_FILE, MSG_CANNOT_READ, strerror(errno));
}

static enum source_status read_file(struct stream *stream, char *data, size_t *size, int timeout_ms)
{
    struct file_stream *file = (struct file_stream *)stream;

    for (;;) {
        struct pollfd ready = {.fd = file->fd, .events = POLLIN};
        int events = file->regular ? 1 : poll(&ready, 1, timeout_ms);

        if (events == 0)
            return SOURCE_PAUSED;

        ssize_t got = events > 0 ? read(file->fd, data, *size) : -1;
        if (got >= 0) {
            file->position += got;
            *size = (size_t)got;
            return got ? SOURCE_MORE : SOURCE_END;
        }
        if (errno != EINTR && errno != EAGAIN)
            return fail_to_read(stream->failure);
    }
}

static void close_file(struct stream *stream)
{
    close(((struct file_stream *)stream)->fd);
}

static const struct stream_ops file_ops = {read_file, close_file};

struct stream *file_stream_new(int fd, struct finding *failure)
{
    struct file_stream *file = stream_new(sizeof(*file), &file_ops, failure);
    struct stat status = {0};

    if (!file) {
        close(fd);
        return NULL;
    }
    file->fd = fd;
    file->regular = fstat(fd, &status) == 0 && S_ISREG(status.st_mode);
    if (file->regular) {
        file->start = lseek(fd, 0, SEEK_CUR);
        file->size = status.st_size - file->start;
    }
#ifdef F_SETPIPE_SZ
    /* A wider pipe spares a pipeline most of its task switches. */
    if (S_ISFIFO(status.st_mode))
        fcntl(fd, F_SETPIPE_SZ, PIPE_BYTES);
#endif
    return &file->stream;
}

bool file_stream_can_seek(const struct stream *stream)
{
    return stream->ops == &file_ops && ((const struct file_stream *)stream)->regular;
}

int64_t file_stream_seek(struct stream *stream, int64_t offset, int whence)
{
    struct file_stream *file = (struct file_stream *)stream;
    int64_t unread = (int64_t)stream_peek(stream, 0, 0).len;
    int64_t from = whence == SEEK_SET   ? 0
                   : whence == SEEK_END ? file->size
                                        : file->position - unread;

    if (stream->state == SOURCE_FAILED || offset < -from || offset > file->size - from ||
        lseek(file->fd, file->start + from + offset, SEEK_SET) < 0)
        return -1;
    stream_skip(stream, (size_t)unread);
    stream->state = SOURCE_MORE;
    file->position = from + offset;
    return file->position;
}

double file_stream_progress(const struct stream *stream)
{
    while (stream->below)
        stream = stream->below;
    if (!file_stream_can_seek(stream))
        return -1;

    const struct file_stream *file = (const struct file_stream *)stream;
    return file->position < file->size ? (double)file->position / (double)file->size : 1;
}

static const char *scratch_folder(void)
{
    const char *folder = getenv("TMPDIR");

    return folder && *folder ? folder : "/tmp";
}

int file_open_scratch(void)
{
    char path[PATH_MAX];

    snprintf(path, sizeof(path), "%s/.arbiter-XXXXXX", scratch_folder());

    int fd = mkostemp(path, O_CLOEXEC);
    if (fd >= 0)
        unlink(path);
    return fd;
}

FILE *file_fopen_scratch(void)
{
    int fd = file_open_scratch();
    FILE *file = fd < 0 ? tmpfile() : fdopen(fd, "w+");

    if (!file && fd >= 0)
        close(fd);
    return file;
}

static void fail_to_spool(struct finding *failure)
{
    stream_fail(failure, FINDING_UNREADABLE_FILE, MSG_CANNOT_SPOOL_ARCHIVE, scratch_folder(),
                strerror(errno));
}

static bool copy_to(struct stream *stream, int fd)
{
    int64_t room = (int64_t)MAX_SPOOL_GIB << 30;

    for (struct slice block; (block = stream_peek(stream, STREAM_BLOCK_BYTES, STREAM_WAIT)).len;) {
        room -= (int64_t)block.len;
        if (room < 0) {
            stream_fail(stream->failure, FINDING_LIMIT, MSG_PIPED_ARCHIVE_TOO_LARGE, MAX_SPOOL_GIB);
            return false;
        }
        if (!write_whole(fd, block)) {
            fail_to_spool(stream->failure);
            return false;
        }
        stream_skip(stream, block.len);
    }
    return stream->state == SOURCE_END && lseek(fd, 0, SEEK_SET) == 0;
}

struct stream *file_stream_spool(struct stream *stream)
{
    struct stream *copy = NULL;
    int fd = file_open_scratch();

    if (fd < 0)
        fail_to_spool(stream->failure);
    else if (copy_to(stream, fd))
        copy = file_stream_new(fd, stream->failure);
    else
        close(fd);
    stream_free(stream);
    return copy;
}
