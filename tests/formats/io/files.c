#include "tests/formats/io/files.h"

#include <dirent.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "formats/io/output.h"
#include "formats/io/replace.h"
#include "tests/suites.h"

#define FOLDER_TEMPLATE "/tmp/arbiter-test-XXXXXX"

static char folder[sizeof(FOLDER_TEMPLATE)];
static int home_fd;
static struct buffer summary;

void files_enter(void)
{
    memcpy(folder, FOLDER_TEMPLATE, sizeof(folder));
    home_fd = open(".", O_RDONLY);
    ck_assert(mkdtemp(folder) && chdir(folder) == 0);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

void files_leave(void)
{
    ck_assert(fchdir(home_fd) == 0 && nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS) == 0);
    close(home_fd);
    buffer_free(&summary);
}

void files_put(const char *path, struct slice bytes)
{
    int fd = open(path, O_WRONLY | O_CREAT, 0666);

    ck_assert(fd >= 0 && write_whole(fd, bytes) && ftruncate(fd, (off_t)bytes.len) == 0);
    close(fd);
}

void files_get(const char *path, struct buffer *out)
{
    int fd = open(path, O_RDONLY);
    char block[4096];

    ck_assert_msg(fd >= 0, "no file %s", path);
    for (ssize_t got; (got = read(fd, block, sizeof(block))) > 0;)
        buffer_add(out, (struct slice){block, (size_t)got});
    close(fd);
}

static void add_member(struct output *output, const char *name, struct slice bytes)
{
    ck_assert(output && output_begin_member(output, name, NULL));
    ck_assert(output_write(output, bytes, NULL));
}

void files_pack(const char *path, const char *const *members)
{
    struct output *output = output_open(path, NULL);

    for (; *members; members += 2)
        add_member(output, members[0], slice_of(members[1]));
    ck_assert(output_commit(output, NULL));
    output_free(output);
}

void files_wrap(const char *path, const char *inner)
{
    struct output *output = output_open(path, NULL);
    struct buffer bytes = {0};

    files_get(inner, &bytes);
    add_member(output, inner, buffer_slice(&bytes));
    ck_assert(output_commit(output, NULL));
    output_free(output);
    buffer_free(&bytes);
}

const char *files_read(const char *path, const struct encoding *encoding)
{
    struct input *input = input_new(&path, 1, encoding);

    buffer_clear(&summary);
    for (struct source *source; (source = input_next(input));) {
        buffer_printf(&summary, "%s=", source_name(source));
        if (!source_read_all(source, SIZE_MAX, &summary))
            buffer_printf(&summary, "!%s", finding_code_name(source_failure(source)->code));
        buffer_add_char(&summary, '|');
    }
    input_free(input);
    for (size_t i = 0; i < summary.len; i++) {
        if (summary.data[i] == '\0')
            summary.data[i] = '0';
    }
    return buffer_string(&summary);
}

int files_count(void)
{
    DIR *here = opendir(".");
    int count = -2;

    while (here && readdir(here))
        count++;
    if (here)
        closedir(here);
    return count;
}
