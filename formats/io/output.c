#include "formats/io/output.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "formats/io/loader/libarchive.h"
#include "formats/io/packer.h"
#include "formats/io/path.h"
#include "formats/io/replace.h"
#include "lib/base/buffer.h"

struct output {
    char *name;
    int fd;
    struct replacement *replacement; /* NULL for standard output */
    struct packer *packer;           /* NULL for plain text */
    bool has_member;
    bool is_prepared;
    struct finding failure;
};

bool output_is_archive(const char *path)
{
    return path && packer_packing_of(path).format;
}

struct slice output_extension(const char *path)
{
    struct slice stem = packer_packing_of(path ? path : "").stem;
    const char *dot = stem.len ? memrchr(stem.data, '.', stem.len) : NULL;

    return dot && dot > stem.data ? slice_between(dot + 1, slice_end(stem)) : SLICE("");
}

static bool open_file(struct output *output, bool packs, struct finding *why)
{
    struct output_packing packing = packer_packing_of(output->name);

    output->replacement = replacement_open(output->name, ACCESS_USUAL, why);
    if (!output->replacement)
        return false;
    output->fd = replacement_fd(output->replacement);
    if (!packs || (!packing.format && !packing.filter))
        return true;
    if (!libarchive_load(why))
        return false;
    output->packer = packer_new(output->fd, &packing);
    return output->packer || finding_out_of_memory(why);
}

static struct output *open_output(const char *path, bool packs, struct finding *why)
{
    bool is_file = path && strcmp(path, "-") != 0;
    const char *name = is_file ? path : "standard output";
    struct output *output = calloc(1, sizeof(*output));

    if (output) {
        output->fd = STDOUT_FILENO;
        output->name = strdup(name);
    }
    if (!output || !output->name)
        path_fail(why, MSG_CANNOT_WRITE, name, NULL);
    else if (!is_file || open_file(output, packs, why))
        return output;
    output_free(output);
    return NULL;
}

struct output *output_open(const char *path, struct finding *why)
{
    return open_output(path, true, why);
}

struct output *output_open_unpacked(const char *path, struct finding *why)
{
    return open_output(path, false, why);
}

void output_free(struct output *output)
{
    if (!output)
        return;
    packer_free(output->packer);
    replacement_free(output->replacement);
    free(output->name);
    free(output);
}

static bool has_no_failure(const struct output *output)
{
    return output->failure.code == FINDING_NONE;
}

/* `cause` is NULL after a step that went well. */
static void keep_failure(struct output *output, const struct message *cause)
{
    if (cause)
        path_fail(&output->failure, MSG_CANNOT_WRITE, output->name, cause);
}

static bool report_failure(const struct output *output, struct finding *why)
{
    if (why && !has_no_failure(output))
        *why = output->failure;
    return has_no_failure(output);
}

/* "games.csv.zip" holds games.csv, and "games.zip" holds games.pgn. */
static void ensure_member(struct output *output)
{
    struct buffer name = {0};

    if (!output->packer || output->has_member || !has_no_failure(output))
        return;
    buffer_add(&name, packer_packing_of(output->name).stem);
    if (!output_extension(output->name).len)
        buffer_add_string(&name, ".pgn");
    keep_failure(output, packer_begin_member(output->packer, buffer_string(&name)));
    output->has_member = true;
    buffer_free(&name);
}

bool output_begin_member(struct output *output, const char *name, struct finding *why)
{
    if (has_no_failure(output) && output->packer && output_is_archive(output->name)) {
        keep_failure(output, packer_begin_member(output->packer, name));
        output->has_member = true;
    }
    return report_failure(output, why);
}

bool output_write(struct output *output, struct slice bytes, struct finding *why)
{
    if (bytes.len)
        ensure_member(output);
    if (!has_no_failure(output) || !bytes.len)
        return report_failure(output, why);
    if (output->packer)
        keep_failure(output, packer_write(output->packer, bytes));
    else if (!write_whole(output->fd, bytes))
        path_fail(&output->failure, MSG_CANNOT_WRITE, output->name, NULL);
    return report_failure(output, why);
}

bool output_prepare(struct output *output, struct finding *why)
{
    ensure_member(output);
    if (has_no_failure(output) && output->packer)
        keep_failure(output, packer_finish(output->packer));
    if (has_no_failure(output) && output->replacement)
        replacement_prepare(output->replacement, &output->failure);
    output->is_prepared = true;
    return report_failure(output, why);
}

const char *output_path(const struct output *output)
{
    return output->replacement ? output->name : NULL;
}

const char *output_temporary(const struct output *output)
{
    return output->replacement ? replacement_temporary(output->replacement) : NULL;
}

bool output_commit(struct output *output, struct finding *why)
{
    if (!output->is_prepared)
        output_prepare(output, why);
    if (has_no_failure(output) && output->replacement)
        replacement_commit(output->replacement, &output->failure);
    return report_failure(output, why);
}
