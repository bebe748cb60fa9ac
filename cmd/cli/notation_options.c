#include "cmd/cli/notation_options.h"

#include "lib/base/array.h"

MESSAGE(MSG_CLI_EXPECTED_NOTATION, "expected standard, long, uci or numeric");
MESSAGE(MSG_CLI_EXPECTED_LETTERS, "expected one of {languages}");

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
    return finding_set(why, FINDING_USAGE, MSG_CLI_EXPECTED_NOTATION);
}

bool cli_letters(void *target, const char *value, struct finding *why)
{
    struct message languages = {0};

    if (letters_parse(slice_of(value), target))
        return true;
    for (enum letters letters = 0; letters < LETTERS_COUNT; letters++)
        message_append_item(&languages, LIST_COMMAS, letters, LETTERS_COUNT, letters_name(letters));
    return finding_set(why, FINDING_USAGE, MSG_CLI_EXPECTED_LETTERS, &languages);
}
