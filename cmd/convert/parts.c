#include "cmd/convert/parts.h"

#include <errno.h>
#include <sys/stat.h>

#include "formats/io/output.h"

static bool is_folder(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool parts_have_a_place(struct run *run)
{
    const char *path = run->options.output;

    if (run->options.format != FORMAT_RECORDS &&
        (run->options.format != FORMAT_JSON || run->options.fields) && path)
        return legacy_run_usage_error(run, "--split writes records or JSON, not a table");
    if (path && (output_is_archive(path) || is_folder(path) || !output_extension(path).len))
        return true;
    return legacy_run_usage_error(
        run, "--split needs -o with a folder or an archive, such as rounds/ or "
             "rounds.zip");
}

static bool write_to_run(void *context, struct slice bytes, struct finding *why)
{
    (void)why;
    return run_write(context, bytes);
}

static bool write_to_output(void *context, struct slice bytes, struct finding *why)
{
    return output_write(context, bytes, why);
}

static void write_member(struct run *run, struct parts *parts, size_t part)
{
    struct finding why;

    if (run_begin_member(run, parts_name(parts, part)) &&
        !parts_read(parts, part, write_to_run, run, &why) && !run_failed(run))
        legacy_run_say(run, SEVERITY_FATAL, why.code, NULL, "%s", LEGACY_TEXT(&why));
}

static void write_file(struct run *run, struct parts *parts, size_t part)
{
    const char *folder = run->options.output;
    struct buffer path = {0};
    struct output *output = NULL;
    struct finding why;

    buffer_printf(&path, "%s%s%s", folder, slice_ends(slice_of(folder), "/") ? "" : "/",
                  parts_name(parts, part));
    if (path.failed)
        sink_out_of_memory(&run->sink);
    else if (!(output = output_open(buffer_string(&path), &why)) ||
             !parts_read(parts, part, write_to_output, output, &why) ||
             !output_commit(output, &why))
        legacy_run_say(run, SEVERITY_FATAL, why.code, buffer_string(&path), "%s",
                       LEGACY_TEXT(&why));
    if (output)
        output_free(output);
    buffer_free(&path);
}

void parts_write(struct run *run, struct parts *parts)
{
    const char *path = run->options.output;
    bool is_archive = output_is_archive(path) && !is_folder(path);

    if (is_archive)
        run_write(run, (struct slice){0});
    else if (mkdir(path, ACCESSPERMS) != 0 && !is_folder(path))
        legacy_run_say(run, SEVERITY_FATAL, FINDING_WRITE_FAILED, path,
                       "cannot make the folder: %s", strerror(errno));
    for (size_t part = 0; part < parts_count(parts) && !run_failed(run); part++)
        (is_archive ? write_member : write_file)(run, parts, part);
}
