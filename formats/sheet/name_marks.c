#include "formats/sheet/name_marks.h"

#include "lib/base/array.h"
#include "lib/players/name.h"

static bool cut_end(struct slice *text, const char *end)
{
    if (!slice_ends(*text, end))
        return false;
    text->len -= strlen(end);
    return true;
}

static bool cut_sign(struct slice *text)
{
    static const char *const signs[] = {"*", "†", "‡", "¹", "²", "³", "⁴"};

    for (size_t i = 0; i < ARRAY_LEN(signs); i++) {
        if (cut_end(text, signs[i]))
            return true;
    }
    return false;
}

struct slice name_without_mark(struct slice name)
{
    struct slice rest = name;
    bool has_bracket = cut_end(&rest, ")");

    if (!cut_sign(&rest))
        return name;
    while (cut_sign(&rest))
        continue;
    if (has_bracket)
        cut_end(&rest, "(");

    bool is_one_word = !slice_find(rest, " ") && !slice_find(rest, ",");
    rest = name_trim(rest);
    return rest.len == 0 || (is_one_word && slice_ends(name, "*")) ? name : rest;
}
