#include "cmd/service/event/section_folder.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "formats/io/input.h"
#include "formats/io/path.h"
#include "formats/io/replace.h"
#include "lib/base/text.h"

#define MARK_NAME ".arbiter-sections"
#define MARK_START "arbiter sections 1\nby "

enum {
    MAX_MARK_BYTES = 4096,
    MAX_FILE_NAME_BYTES = 80,
};

bool section_folder_is_event(const char *path)
{
    char *mark = path_join(path, SLICE(MARK_NAME));
    bool is_there = mark && access(mark, F_OK) == 0;

    free(mark);
    return is_there;
}

bool section_folder_make(const char *path, struct finding *why)
{
    if (mkdir(path, ACCESSPERMS) != 0 && errno != EEXIST)
        return path_fail(why, MSG_CANNOT_WRITE, path, NULL);
    path_sync_folder(path);
    return true;
}

bool section_folder_mark(const char *path, const char *column, struct finding *why)
{
    char *mark = path_join(path, SLICE(MARK_NAME));
    struct buffer text = {0};

    buffer_add_string(&text, MARK_START);
    text_add_printable(&text, slice_of(column));
    buffer_add_char(&text, '\n');

    bool ok = mark && !text.failed ? replace_file(mark, buffer_slice(&text), ACCESS_USUAL, why)
                                   : finding_out_of_memory(why);
    buffer_free(&text);
    free(mark);
    return ok;
}

void section_folder_add_column(const char *path, struct buffer *out)
{
    char *mark = path_join(path, SLICE(MARK_NAME));
    struct buffer text = {0};
    struct slice column = {0};
    struct finding why;

    if (mark && input_read_text(mark, NULL, MAX_MARK_BYTES, &text, &why)) {
        struct slice rest = buffer_slice(&text);

        if (slice_skip(&rest, MARK_START))
            slice_split(&rest, '\n', &column);
    }
    buffer_add(out, column.len ? column : SLICE("section"));
    buffer_free(&text);
    free(mark);
}

void section_folder_add_file_name(struct slice section, struct buffer *out)
{
    size_t start = out->len;

    section = text_clip(section, MAX_FILE_NAME_BYTES);
    for (size_t i = 0; i < section.len; i++) {
        char c = section.data[i];

        if (ascii_is_letter(c) || ascii_is_digit(c) || c == '+' || (unsigned char)c >= 0x80)
            buffer_add_char(out, c);
        else if (out->len > start && out->data[out->len - 1] != '-')
            buffer_add_char(out, '-');
    }
    if (out->len > start && out->data[out->len - 1] == '-')
        out->len--;
    if (out->len == start)
        buffer_add_string(out, "section");
}
