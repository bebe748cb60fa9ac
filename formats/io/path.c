#include "formats/io/path.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "lib/base/buffer.h"

enum {
    MAX_LINKS = 40
};

const char *path_base(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

/* Hands the buffer's memory over. */
static char *finish(struct buffer *path)
{
    buffer_add_char(path, '\0');
    if (!path->failed)
        return path->data;
    buffer_free(path);
    errno = ENOMEM;
    return NULL;
}

char *path_follow(const char *path)
{
    struct buffer at = {0};
    char target[PATH_MAX];

    buffer_add_string(&at, path);
    for (int links = 0; links < MAX_LINKS; links++) {
        const char *link = buffer_string(&at);
        ssize_t len = readlink(link, target, sizeof(target));

        if (len <= 0)
            return finish(&at);
        at.len = target[0] == '/' ? 0 : (size_t)(path_base(link) - link);
        buffer_add(&at, (struct slice){target, (size_t)len});
    }
    buffer_free(&at);
    errno = ELOOP;
    return NULL;
}

char *path_beside(const char *path, const char *format, ...)
{
    struct buffer beside = {0};
    va_list args;

    buffer_add(&beside, slice_between(path, path_base(path)));
    buffer_add_string(&beside, ".arbiter-");
    va_start(args, format);
    buffer_vprintf(&beside, format, args);
    va_end(args);
    return finish(&beside);
}

char *path_folder(const char *path)
{
    struct slice folder = slice_between(path, path_base(path));

    return slice_copy(folder.len ? folder : SLICE("."));
}

char *path_join(const char *folder, struct slice name)
{
    struct buffer joined = {0};

    buffer_add_string(&joined, folder);
    if (!slice_ends(slice_of(folder), "/"))
        buffer_add_char(&joined, '/');
    buffer_add(&joined, name);
    return finish(&joined);
}

void path_sync_folder(const char *path)
{
    char *folder = path_folder(path);
    int fd = folder ? open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;

    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
    free(folder);
}

bool path_is_same_file(const char *a, const char *b)
{
    struct stat x, y;

    return stat(a, &x) == 0 && stat(b, &y) == 0 && S_ISREG(x.st_mode) && stat_is_same_file(&x, &y);
}

bool path_is_open_as(const char *path, int fd)
{
    struct stat x, y;

    return fstat(fd, &x) == 0 && S_ISREG(x.st_mode) && stat(path, &y) == 0 &&
           stat_is_same_file(&x, &y);
}

static bool stat_folder(const char *path, struct stat *out)
{
    char *folder = path_folder(path);
    bool ok = folder && stat(folder, out) == 0;

    free(folder);
    return ok;
}

bool path_is_same_target(const char *a, const char *b)
{
    char *first = path_follow(a), *second = path_follow(b);
    struct stat x, y;
    bool is_same = path_is_same_file(a, b) ||
                   (first && second && strcmp(path_base(first), path_base(second)) == 0 &&
                    stat_folder(first, &x) && stat_folder(second, &y) && stat_is_same_file(&x, &y));

    free(first);
    free(second);
    return is_same;
}

static bool read_alike(FILE *a, FILE *b)
{
    char x[BUFSIZ], y[BUFSIZ];
    size_t got;

    do {
        got = fread(x, 1, sizeof(x), a);
        if (fread(y, 1, sizeof(y), b) != got || memcmp(x, y, got) != 0)
            return false;
    } while (got == sizeof(x));
    return !ferror(a) && !ferror(b);
}

bool path_has_same_bytes(const char *a, const char *b)
{
    struct stat x, y;

    if (stat(a, &x) != 0 || stat(b, &y) != 0 || !S_ISREG(x.st_mode) || !S_ISREG(y.st_mode) ||
        x.st_size != y.st_size)
        return false;

    FILE *first = fopen(a, "re"), *second = fopen(b, "re");
    bool is_same = first && second && read_alike(first, second);
    if (first)
        (void)fclose(first);
    if (second)
        (void)fclose(second);
    return is_same;
}

void system_cause(struct message *out, const char *text)
{
    char first[] = {ascii_lower(*text), '\0'};

    message_set(out, MSG_VERBATIM, first);
    message_append(out, MSG_VERBATIM, text + (*text != '\0'));
}

bool path_fail(struct finding *why, const struct message_code *code, const char *path,
               const struct message *cause)
{
    struct message system;

    system_cause(&system, strerror(errno));
    finding_set(why, FINDING_WRITE_FAILED, code, path, cause ? cause : &system);
    if (why)
        why->severity = SEVERITY_FATAL;
    return false;
}
