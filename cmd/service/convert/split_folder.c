#include "cmd/service/convert/split_folder.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "formats/io/output.h"
#include "formats/io/path.h"

MESSAGE(MSG_SPLIT_CANNOT_MAKE_FOLDER, "cannot make the folder: {reason}");

bool split_folder_exists(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool write_to_output(void *context, struct slice bytes, struct finding *why)
{
    return output_write(context, bytes, why);
}

static bool write_file(const char *path, struct split_parts *parts, size_t part,
                       const struct sink *sink)
{
    struct finding why;
    struct output *output = output_open(path, &why);
    bool ok = output && split_parts_read(parts, part, write_to_output, output, &why) &&
              output_commit(output, &why);

    output_free(output);
    return ok || sink_fail(sink, path, &why);
}

bool split_folder_write(const char *folder, struct split_parts *parts, const struct sink *sink)
{
    bool ok = mkdir(folder, ACCESSPERMS) == 0 || split_folder_exists(folder);

    if (!ok)
        sink_report(sink, SEVERITY_FATAL, FINDING_WRITE_FAILED, (struct place){.file = folder},
                    MSG_SPLIT_CANNOT_MAKE_FOLDER, strerror(errno));
    for (size_t part = 0; ok && part < split_parts_count(parts); part++) {
        char *path = path_join(folder, slice_of(split_parts_name(parts, part)));

        ok = path ? write_file(path, parts, part, sink) : sink_out_of_memory(sink);
        free(path);
    }
    return ok;
}
