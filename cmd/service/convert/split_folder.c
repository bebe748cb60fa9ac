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

static bool has_folder(const struct job_inputs *inputs)
{
    for (size_t i = 0; i < inputs->operand_count; i++)
        if (split_folder_exists(inputs->operands[i]))
            return true;
    return false;
}

/* The games of an input may go to other parts than the one that takes its place. */
static struct overwrite_request request_for_part(const struct overwrite_request *whole,
                                                 const char *path, bool reads_folder)
{
    struct overwrite_request request = *whole;
    bool is_named = input_role_if_named(&whole->inputs, path) != ROLE_NONE;

    request.relation = slice_ends(slice_of(path), ".json") ? OUTPUT_IS_NEW : OUTPUT_IS_RECORDS;
    request.keeps_old_games = is_named || reads_folder;
    if (!is_named)
        request.inputs = (struct job_inputs){0}; /* or each part would walk the folders again */
    return request;
}

static bool prepare_parts(const char *folder, struct split_parts *parts,
                          const struct overwrite_request *whole, struct overwrite_plan *plans,
                          const struct sink *sink)
{
    bool reads_folder = has_folder(&whole->inputs);
    bool ok = true;

    for (size_t part = 0; ok && part < split_parts_count(parts); part++) {
        char *path = path_join(folder, slice_of(split_parts_name(parts, part)));
        struct finding why;

        if (!path)
            return sink_out_of_memory(sink);

        const struct overwrite_request request = request_for_part(whole, path, reads_folder);
        struct output *output = plans[part].output = output_open(path, &why);
        if (output && split_parts_read(parts, part, write_to_output, output, &why))
            ok = overwrite_prepare(&request, output, &plans[part], sink);
        else
            ok = sink_fail(sink, path, &why);
        free(path);
    }
    return ok;
}

bool split_folder_write(const char *folder, struct split_parts *parts,
                        const struct overwrite_request *request, const struct sink *sink)
{
    size_t count = split_parts_count(parts);

    if (mkdir(folder, ACCESSPERMS) != 0 && !split_folder_exists(folder)) {
        sink_report(sink, SEVERITY_FATAL, FINDING_WRITE_FAILED, (struct place){.file = folder},
                    MSG_SPLIT_CANNOT_MAKE_FOLDER, strerror(errno));
        return false;
    }

    struct overwrite_plan *plans = calloc(count + 1, sizeof(*plans));
    if (!plans)
        return sink_out_of_memory(sink);

    bool ok = prepare_parts(folder, parts, request, plans, sink);
    for (size_t part = 0; part < count; part++) {
        ok = ok && overwrite_commit(&plans[part], sink);
        output_free(plans[part].output);
    }
    free(plans);
    return ok;
}
