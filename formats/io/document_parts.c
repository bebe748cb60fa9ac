#include "formats/io/document_parts.h"

static bool starts_caseless(struct slice text, const char *prefix)
{
    return slice_is_caseless(slice_take(text, strlen(prefix)), prefix);
}

/* Programs differ in the letter case and the slashes of these names, and in the folder. */
void document_parts_note(struct document_parts *parts, struct slice path)
{
    struct slice name = path;
    size_t depth = 0;

    for (size_t i = 0; i < path.len; i++) {
        if (path.data[i] == '/' || path.data[i] == '\\') {
            name = slice_drop(path, i + 1);
            depth += i > 0;
        }
    }
    parts->has_types |= depth == 0 && (slice_is_caseless(name, "[Content_Types].xml") ||
                                       slice_is(name, "mimetype"));
    parts->has_workbook |= slice_is_caseless(name, "workbook.xml");
    slice_skip(&path, "/");
    parts->has_xl_folder |=
        starts_caseless(path, "xl/workbook.") || starts_caseless(path, "xl\\workbook.") ||
        starts_caseless(path, "xl/worksheets/") || starts_caseless(path, "xl\\worksheets\\");
}
