#include "cmd/cli/notation_options.h"

#include "lib/base/array.h"

bool cli_move_style(void *target, const char *value, struct finding *why)
{
    static const char *const names[] = {[STYLE_STANDARD] = "standard",
                                        [STYLE_LONG] = "long",
                                        [STYLE_UCI] = "uci",
                                        [STYLE_NUMERIC] = "numeric"};

    for (size_t i = 0; i < ARRAY_LEN(names); i++) {
        if (strcmp(value, names[i]) == 0) {
            *(enum move_style *)target = (enum move_style)i;
            return true;
        }
    }
    return legacy_finding_set(why, FINDING_USAGE, "expected standard, long, uci or numeric");
}

bool cli_letters(void *target, const char *value, struct finding *why)
{
    if (letters_parse(slice_of(value), target))
        return true;
    legacy_finding_set(why, FINDING_USAGE, "expected one of");
    for (enum letters letters = 0; letters < LETTERS_COUNT; letters++)
        legacy_finding_append(why, "%s %s", letters ? "," : "", letters_name(letters));
    return false;
}
