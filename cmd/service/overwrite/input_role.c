#include "cmd/service/overwrite/input_role.h"

#include "formats/io/input.h"

static bool is_among(const char *const *inputs, size_t count, const char *path,
                     bool (*has_file)(const char *input, const char *path))
{
    for (size_t i = 0; path && i < count; i++)
        if (has_file(inputs[i], path))
            return true;
    return false;
}

enum input_role input_role_if_named(const struct job_inputs *inputs, const char *path)
{
    if (is_among(inputs->side_files, inputs->side_file_count, path, input_is_file))
        return ROLE_SIDE_FILE;
    return is_among(inputs->operands, inputs->operand_count, path, input_is_file) ? ROLE_OPERAND
                                                                                  : ROLE_NONE;
}

enum input_role input_role_of(const struct job_inputs *inputs, const char *path)
{
    enum input_role role = input_role_if_named(inputs, path);

    if (role == ROLE_NONE &&
        (is_among(inputs->operands, inputs->operand_count, path, input_folder_has_file) ||
         is_among(inputs->side_files, inputs->side_file_count, path, input_folder_has_file)))
        return ROLE_IN_FOLDER;
    return role;
}
