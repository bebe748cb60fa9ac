#include "formats/io/input.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/io/compressed_stream.h"
#include "formats/io/file_stream.h"
#include "formats/io/folder_walk.h"
#include "formats/io/path.h"
#include "formats/io/source_state.h"
#include "formats/io/unpacker.h"

MESSAGE(MSG_FOLDER_FOR_FILE, "it is a folder, and one file is needed");
MESSAGE(MSG_HOLDS_NO_FILE, "it holds no file");
MESSAGE(MSG_HOLDS_SEVERAL_FILES, "it holds several files, and one is needed");

/* An archive whose members are being read. */
struct archive_level {
    struct unpacker *unpacker;
    size_t name_len;
    int depth;      /* of its members */
    bool was_named; /* its one member is as good as named */
};

struct input {
    const char *const *paths;
    size_t count;
    size_t taken;
    const struct encoding *encoding;
    struct folder_walk walk;
    struct archive_level levels[MAX_ARCHIVE_DEPTH];
    size_t level_count;
    struct buffer name;
    struct source source;
    bool has_skipped_work;
    double total_bytes; /* of the paths; negative unless all are regular files */
    double bytes_before;
    double path_bytes;
};

bool input_is_standard(const char *path)
{
    return strcmp(path, STANDARD_INPUT_PATH) == 0;
}

const char *input_name(const char *path)
{
    return input_is_standard(path) ? "<stdin>" : path;
}

bool input_is_file(const char *path, const char *file)
{
    return input_is_standard(path) ? path_is_open_as(file, STDIN_FILENO)
                                   : path_is_same_file(path, file);
}

/* Negative unless it is a regular file. */
static double size_of(const char *path)
{
    struct stat status;
    int failed = input_is_standard(path) ? fstat(STDIN_FILENO, &status) : stat(path, &status);

    return failed || !S_ISREG(status.st_mode) ? -1 : (double)status.st_size;
}

struct input *input_new(const char *const *paths, size_t count, const struct encoding *encoding)
{
    struct input *input = calloc(1, sizeof(*input));

    if (!input)
        return NULL;
    input->paths = paths;
    input->count = count;
    input->encoding = encoding;
    for (size_t i = 0; i < count && input->total_bytes >= 0; i++) {
        double size = size_of(paths[i]);

        input->total_bytes = size < 0 ? -1 : input->total_bytes + size;
    }
    return input;
}

void input_pass_over(struct input *input, const char *path)
{
    folder_walk_pass_over(&input->walk, path);
}

bool input_folder_has_file(const char *path, const char *output)
{
    struct folder_walk walk = {0};
    struct stat status;

    if (input_is_standard(path) || stat(path, &status) != 0 || !S_ISDIR(status.st_mode))
        return false;
    folder_walk_pass_over(&walk, output);
    folder_walk_start(&walk, path);
    for (bool has_more = true; has_more && !walk.has_met_output;) {
        struct finding failure = {0};
        struct stream *file = folder_walk_next(&walk, &failure);

        has_more = file || failure.code != FINDING_NONE;
        stream_free(file);
    }
    folder_walk_end(&walk);
    return walk.has_met_output;
}

const char *input_member_name(const struct input *input)
{
    if (!input->level_count || input->name.failed)
        return NULL;
    return input->source.name + input->levels[0].name_len + strlen("/");
}

bool input_has_skipped_work(const struct input *input)
{
    return input->has_skipped_work;
}

void input_free(struct input *input)
{
    if (!input)
        return;
    stream_free(input->source.stream);
    while (input->level_count)
        unpacker_free(input->levels[--input->level_count].unpacker);
    folder_walk_end(&input->walk);
    buffer_free(&input->name);
    free(input);
}

static bool has_failed(const struct input *input)
{
    return input->source.failure.code != FINDING_NONE;
}

/* Either makes the archive a level, or finds that it is one file and makes it the source. */
static void open_archive(struct input *input, struct stream *stream, const struct packing *packing,
                         int depth)
{
    enum archive_contents contents = CONTENTS_MANY;

    if (packing->kind != PACKING_TAR) {
        if (!file_stream_can_seek(stream) && !(stream = file_stream_spool(stream)))
            return;
        contents = unpacker_classify(stream, packing);
    }
    if (contents == CONTENTS_WORKBOOK || contents == CONTENTS_DOCUMENT) {
        input->source.stream = stream;
        input->source.is_workbook = contents == CONTENTS_WORKBOOK;
        return;
    }

    struct unpacker *unpacker = unpacker_new(stream, packing);
    if (unpacker)
        input->levels[input->level_count++] = (struct archive_level){
            .unpacker = unpacker,
            .name_len = input->name.len,
            .depth = depth,
            .was_named = input->source.was_named && contents == CONTENTS_ONE,
        };
}

/* Unpacks `stream` layer by layer, until it is a source or an archive, or fails. */
static void open_stream(struct input *input, struct stream *stream, int depth)
{
    for (bool is_compressed = false; stream; is_compressed = true) {
        const struct packing *packing = packing_sniff(stream);

        if (!packing) {
            input->source.stream = source_decode(stream, input->encoding);
            return;
        }
        /* A compressed tar is one archive. */
        if (!(is_compressed && packing->kind == PACKING_TAR) && ++depth > MAX_ARCHIVE_DEPTH) {
            stream_fail_depth(stream->failure);
            stream_free(stream);
            return;
        }
        if (packing->kind != PACKING_COMPRESSED) {
            open_archive(input, stream, packing, depth);
            return;
        }
        stream = compressed_stream_new(stream, packing);
    }
}

static void step_in_archive(struct input *input)
{
    struct archive_level *level = &input->levels[input->level_count - 1];

    input->name.len = level->name_len;
    buffer_add_char(&input->name, '/');
    input->source.was_named = level->was_named;
    input->source.is_standard_input = false;

    struct stream *member = unpacker_next(level->unpacker, &input->name);
    if (member) {
        open_stream(input, member, level->depth);
        return;
    }
    if (!unpacker_is_over(level->unpacker))
        return;
    input->name.len = level->name_len;
    input->has_skipped_work |= unpacker_has_skipped_work(level->unpacker);
    unpacker_free(level->unpacker);
    input->level_count--;
}

/* False when no path is left. */
static bool step_in_paths(struct input *input)
{
    struct stream *file = folder_walk_next(&input->walk, &input->source.failure);

    if (file || has_failed(input)) {
        const char *path = buffer_string(&input->walk.path);

        buffer_clear(&input->name);
        encoding_recode_name(slice_of(input_name(path)), &input->name);
        input->source.was_named = input->walk.is_named;
        input->source.is_standard_input = input_is_standard(path);
        open_stream(input, file, 0);
        return true;
    }
    if (input->taken == input->count)
        return false;

    const char *path = input->paths[input->taken++];
    input->bytes_before += input->path_bytes;
    input->path_bytes = size_of(path);
    folder_walk_start(&input->walk, path);
    return true;
}

struct source *input_next(struct input *input)
{
    struct source *source = &input->source;
    bool was_open = source->stream != NULL;

    stream_free(source->stream);
    source->stream = NULL;
    /* A fault that was met while looking ahead must be told, though the caller read no further. */
    if (was_open && has_failed(input) && !source->has_told_failure)
        return source;

    *source = (struct source){0};
    while (!source->stream && !has_failed(input)) {
        if (input->level_count)
            step_in_archive(input);
        else if (!step_in_paths(input))
            return NULL;
    }
    source->name = buffer_string(&input->name);
    return source;
}

double input_progress(const struct input *input)
{
    const struct stream *stream =
        input->level_count ? unpacker_stream(input->levels[0].unpacker) : input->source.stream;
    double in_file = stream ? file_stream_progress(stream) : 1;

    if (!input->taken)
        return input->total_bytes < 0 ? -1 : 0;
    if (in_file < 0)
        return -1;
    if (input->total_bytes > 0)
        return (input->bytes_before + in_file * input->path_bytes) / input->total_bytes;
    return ((double)input->taken - 1 + folder_walk_progress(&input->walk, in_file)) /
           (double)input->count;
}

/* The failure stays in the input's source. */
static bool read_only_source(struct input *input, size_t limit, struct buffer *bytes)
{
    struct finding *failure = &input->source.failure;
    struct source *source = input_next(input);

    if (source && !has_failed(input) && !input->walk.is_named)
        stream_fail(failure, FINDING_UNREADABLE_FILE, MSG_FOLDER_FOR_FILE);
    else if (!source)
        stream_fail(failure, FINDING_UNREADABLE_FILE, MSG_HOLDS_NO_FILE);
    else if (source_read_all(source, limit, bytes) && input_next(input))
        stream_fail(failure, FINDING_UNREADABLE_FILE, MSG_HOLDS_SEVERAL_FILES);
    return !has_failed(input);
}

bool input_read_text(const char *path, const struct encoding *encoding, size_t limit,
                     struct buffer *out, struct finding *why)
{
    struct input *input = input_new(&path, 1, encoding);
    struct finding failure = {0};
    struct buffer bytes = {0};

    if (input && !read_only_source(input, limit, &bytes))
        failure = input->source.failure;
    else
        encoding_recode(buffer_slice(&bytes), encoding_page(encoding), out);
    if (!input || !buffer_pad(out) || out->failed)
        stream_fail_memory(&failure);
    buffer_free(&bytes);
    input_free(input);
    if (why && failure.code != FINDING_NONE)
        *why = failure;
    return failure.code == FINDING_NONE;
}
