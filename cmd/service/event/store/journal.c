#include "cmd/service/event/store/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "formats/io/path.h"
#include "formats/io/replace.h"
#include "lib/base/array.h"
#include "lib/base/text.h"

MESSAGE(MSG_JOURNAL_UNREADABLE, "cannot read the journal: {cause}");
MESSAGE(MSG_JOURNAL_EMPTY, "the journal has no earlier version of this file");
MESSAGE(MSG_JOURNAL_DAMAGED, "the earlier version in the journal is damaged");

#define FIRST_LINE "arbiter journal 1\n"

enum {
    MAX_HEADING_BYTES = 1024,
    OWNER_ACCESS = S_IRUSR | S_IWUSR,
    GROUP_ACCESS = S_IRGRP | S_IWGRP,
    OTHERS_ACCESS = S_IROTH | S_IWOTH,
};

/* An entry, and where it lies. */
struct located_entry {
    struct journal_entry entry; /* its `bytes_at` is 0 for no entry */
    off_t end;
};

static void close_keeping_errno(int fd)
{
    int error = errno;

    close(fd);
    errno = error;
}

/* A link of that name is not followed, since it could lead to any file. */
static int open_journal(const char *path, int flags, mode_t mode)
{
    char *target = path_follow(path);
    char *name = target ? path_beside(target, "%s.journal", path_base(target)) : NULL;
    int fd = name ? open(name, flags | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, mode) : -1;

    free(name);
    free(target);
    return fd;
}

/* An entry may have no note, or one in a form that we do not know. */
static struct journal_note parse_note(struct slice rest)
{
    struct journal_note note = {.file_count = 1};
    struct slice kind, files, lines, user;
    int64_t file_count, log_lines;

    if (!slice_word(&rest, &kind) || !slice_word(&rest, &files) || !slice_word(&rest, &lines) ||
        !slice_word(&rest, &user) || !slice_to_int(files, 1, INT32_MAX, &file_count) ||
        !slice_to_int(lines, 0, INT32_MAX, &log_lines))
        return note;
    note = (struct journal_note){slice_is(kind, "undo"), (int)file_count, (int)log_lines};
    user = text_clip(user, sizeof(note.user) - 1);
    rest = text_clip(slice_trim(rest), sizeof(note.summary) - 1);
    snprintf(note.user, sizeof(note.user), "%.*s", SLICE_ARG(user));
    snprintf(note.summary, sizeof(note.summary), "%.*s", SLICE_ARG(rest));
    return note;
}

static void write_note(const struct journal_note *note, struct buffer *out)
{
    buffer_printf(out, " %s %d %d %s%s", note->is_undo ? "undo" : "do", MAX(note->file_count, 1),
                  note->log_lines, *note->user ? note->user : "?", *note->summary ? " " : "");
    text_add_printable(out, slice_of(note->summary));
}

static bool parse_heading(struct slice line, struct journal_entry *out)
{
    struct slice time;

    if (!slice_skip(&line, "change ") || !slice_word(&line, &time) ||
        !slice_to_int(time, -INT64_MAX, INT64_MAX, &out->time_ms) ||
        !digest_parse(&line, &out->before) || !digest_parse(&line, &out->after))
        return false;
    out->note = parse_note(line);
    return true;
}

/* Leaves out->entry.bytes_at at 0 unless a whole entry starts at `at`. False with errno set. */
static bool read_entry(int fd, off_t at, off_t journal_size, struct located_entry *out)
{
    char head[MAX_HEADING_BYTES];
    ssize_t got = pread(fd, head, sizeof(head), at);
    const char *line_end = got > 0 ? memchr(head, '\n', (size_t)got) : NULL;

    *out = (struct located_entry){0};
    if (line_end && parse_heading(slice_between(head, line_end), &out->entry)) {
        off_t bytes_at = at + (line_end - head) + 1;

        if ((off_t)out->entry.before.size < journal_size - bytes_at) {
            out->entry.bytes_at = bytes_at;
            out->end = bytes_at + (off_t)out->entry.before.size + 1;
        }
    }
    return got >= 0;
}

/*
 * Finds the last entry that counts while the file is `present`. Without one, out->end is where the
 * first belongs, or 0 if the first line is still to be written. Fails on a journal of another
 * format.
 */
static bool find_last(int fd, struct digest present, struct located_entry *out)
{
    struct slice first_line = SLICE(FIRST_LINE);
    struct located_entry previous = {0}, next;
    char head[sizeof(FIRST_LINE) - 1];
    ssize_t got = pread(fd, head, sizeof(head), 0);
    off_t size = lseek(fd, 0, SEEK_END);

    *out = (struct located_entry){0};
    if (got < 0 || size < 0)
        return false;
    if (!slice_equal((struct slice){head, (size_t)got}, slice_take(first_line, (size_t)got))) {
        errno = ENOTSUP;
        return false;
    }
    if ((size_t)got < first_line.len)
        return true;
    for (out->end = got;; previous = *out, *out = next) {
        if (!read_entry(fd, out->end, size, &next))
            return false;
        if (!next.entry.bytes_at)
            break;
    }
    if (out->entry.bytes_at && digest_equal(out->entry.before, present))
        *out = previous;
    return true;
}

/* The permissions that let nobody into the journal who is kept out of the file. */
static mode_t widest_mode(const struct stat *journal, const struct stat *file)
{
    mode_t everybody = file->st_mode & file->st_mode >> 3 & OTHERS_ACCESS;

    if (journal->st_gid == file->st_gid)
        return OWNER_ACCESS | (file->st_mode & (GROUP_ACCESS | OTHERS_ACCESS));
    return OWNER_ACCESS | everybody << 3 | everybody;
}

/* In a shared folder, somebody else may have made the journal. */
static bool owner_may_read(const struct stat *journal, const struct stat *file)
{
    return journal->st_uid == file->st_uid || journal->st_uid == geteuid() ||
           (file->st_mode & S_IROTH) ||
           ((file->st_mode & S_IRGRP) && journal->st_gid == file->st_gid);
}

/* Only root may give a file away. If neither works, widest_mode() allows for that. */
static bool copy_owner(int fd, const struct stat *file)
{
    return fchown(fd, file->st_uid, file->st_gid) == 0 || fchown(fd, (uid_t)-1, file->st_gid) == 0;
}

/*
 * An empty journal gets the file's owner and permissions. One with entries can only lose
 * permissions, since those were written for fewer readers.
 */
static bool restrict_access(int fd, const char *path)
{
    struct stat journal, file;

    if (fstat(fd, &journal) != 0)
        return false;
    errno = EPERM;
    if (!S_ISREG(journal.st_mode) || journal.st_nlink != 1)
        return false;
    if (stat(path, &file) != 0)
        return errno == ENOENT;
    if (journal.st_size == 0 && copy_owner(fd, &file) && fstat(fd, &journal) != 0)
        return false;

    mode_t had = journal.st_mode & DEFFILEMODE, widest = widest_mode(&journal, &file);
    mode_t wanted = journal.st_size ? had & widest : widest;
    if (wanted != had && fchmod(fd, wanted) != 0 && (had & ~widest))
        return false;
    errno = EPERM;
    return owner_may_read(&journal, &file);
}

static bool write_entry(int fd, off_t at, const struct journal_entry *entry, struct slice earlier)
{
    struct buffer heading = {0};

    buffer_printf(&heading, "%schange %" PRId64 " ", at ? "" : FIRST_LINE, entry->time_ms);
    digest_write(entry->before, &heading);
    buffer_add_char(&heading, ' ');
    digest_write(entry->after, &heading);
    write_note(&entry->note, &heading);
    buffer_add_char(&heading, '\n');

    bool ok = !heading.failed && ftruncate(fd, at) == 0 && lseek(fd, at, SEEK_SET) == at &&
              write_whole(fd, buffer_slice(&heading)) && write_whole(fd, earlier) &&
              write_whole(fd, SLICE("\n")) && (fsync(fd) == 0 || errno == EINVAL);
    int error = heading.failed ? ENOMEM : errno;
    buffer_free(&heading);
    /* On a full disk, half an entry would take the room that the file itself needs. */
    if (!ok && ftruncate(fd, at) == 0)
        errno = error;
    return ok;
}

bool journal_add(const char *path, const struct journal_entry *entry, struct slice earlier)
{
    struct located_entry last;
    int fd =
        open_journal(path, O_RDWR | O_CREAT, entry->before.exists ? OWNER_ACCESS : DEFFILEMODE);

    if (fd < 0)
        return false;

    bool ok = restrict_access(fd, path) && find_last(fd, entry->before, &last) &&
              write_entry(fd, last.end, entry, earlier);
    if (ok)
        return close(fd) == 0;
    close_keeping_errno(fd);
    return false;
}

static bool fail_to_read(struct finding *why)
{
    return finding_set(why, FINDING_UNREADABLE_FILE, MSG_JOURNAL_UNREADABLE, strerror(errno));
}

static bool read_earlier(int fd, const struct journal_entry *entry, struct buffer *out,
                         struct finding *why)
{
    size_t size = (size_t)entry->before.size;

    if (!buffer_reserve(out, size))
        return finding_out_of_memory(why);

    ssize_t got = pread(fd, out->data, size, entry->bytes_at);
    if (got < 0)
        return fail_to_read(why);
    out->len = (size_t)got;
    return digest_equal(digest_of(buffer_slice(out)), entry->before) ||
           finding_set(why, FINDING_UNREADABLE_FILE, MSG_JOURNAL_DAMAGED);
}

static bool put_back(int fd, const char *path, const struct located_entry *last,
                     struct finding *why)
{
    struct buffer earlier = {0};

    if (!last->entry.before.exists) {
        if (unlink(path) != 0)
            return path_fail(why, MSG_CANNOT_REPLACE, path, NULL);
        path_sync_folder(path);
        return true;
    }

    bool ok = read_earlier(fd, &last->entry, &earlier, why) &&
              replace_file(path, buffer_slice(&earlier), ACCESS_USUAL, why);
    buffer_free(&earlier);
    return ok;
}

static bool restore(int fd, const char *path, struct finding *why)
{
    struct located_entry last;
    struct digest present;

    if (!digest_read_file(path, &present, NULL) || !find_last(fd, present, &last))
        return fail_to_read(why);
    if (!last.entry.bytes_at)
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_JOURNAL_EMPTY);
    if (!digest_equal(last.entry.after, present))
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_JOURNAL_FILE_CHANGED);
    /* Only the very last entry can cease to count, so none may stay behind this one. */
    if (ftruncate(fd, last.end) != 0 || (fsync(fd) != 0 && errno != EINVAL))
        return path_fail(why, MSG_CANNOT_WRITE, path, NULL);
    return put_back(fd, path, &last, why);
}

bool journal_restore(const char *path, struct finding *why)
{
    int fd = open_journal(path, O_RDWR, 0);

    if (fd < 0)
        return errno == ENOENT ? finding_set(why, FINDING_REFUSED_CHANGE, MSG_JOURNAL_EMPTY)
                               : fail_to_read(why);

    bool ok = restore(fd, path, why);
    close(fd);
    return ok;
}

static bool read_entries(int fd, struct journal *out, struct finding *why)
{
    struct located_entry last, next = {.end = sizeof(FIRST_LINE) - 1};

    if (!find_last(fd, out->present, &last))
        return fail_to_read(why);
    while (last.entry.bytes_at && next.end < last.end) {
        if (!read_entry(fd, next.end, last.end, &next))
            return fail_to_read(why);
        if (!next.entry.bytes_at)
            break;
        if (!ARRAY_RESERVE(out->entries, out->capacity, out->count + 1))
            return finding_out_of_memory(why);
        out->entries[out->count++] = next.entry;
    }
    return true;
}

bool journal_read(const char *path, struct journal *out, struct finding *why)
{
    *out = (struct journal){0};
    if (!digest_read_file(path, &out->present, NULL))
        return fail_to_read(why);

    int fd = open_journal(path, O_RDONLY, 0);
    if (fd < 0)
        return errno == ENOENT || fail_to_read(why);

    bool ok = read_entries(fd, out, why);
    close(fd);
    return ok;
}

bool journal_read_earlier(const char *path, const struct journal_entry *entry, struct buffer *out,
                          struct finding *why)
{
    int fd = open_journal(path, O_RDONLY, 0);

    if (fd < 0)
        return fail_to_read(why);

    bool ok = read_earlier(fd, entry, out, why);
    close(fd);
    return ok;
}
