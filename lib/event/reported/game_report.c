#include "lib/event/reported/game_report.h"

#include "lib/base/array.h"

static bool is_word_for_round(struct slice word)
{
    static const char *const words[] = {"",      "round", "rd",  "rd.", "r",  "runde",
                                        "ronde", "ronda", "тур", "Тур", "ТУР"};

    for (size_t i = 0; i < ARRAY_LEN(words); i++) {
        if (slice_is_caseless(slice_trim(word), words[i]))
            return true;
    }
    return false;
}

struct round_label round_label_parse(struct slice text)
{
    struct round_label label = {0};
    int64_t number, numbers = 1;

    if (!is_word_for_round(slice_run(&text, ascii_is_digit, false)) ||
        !slice_to_int(slice_run(&text, ascii_is_digit, true), 1, INT32_MAX, &number))
        return label;
    label.number = (int)number;
    text = slice_trim(text);
    if (slice_is(text, ".0") || slice_is(text, ",0") || slice_is(text, ".?"))
        return label;
    while (text.len) {
        struct slice between = slice_run(&text, ascii_is_digit, false);

        slice_skip(&between, ".");
        if (slice_to_int(slice_run(&text, ascii_is_digit, true), 0, INT32_MAX, &number)) {
            label.part = label.part * 100003U + (uint32_t)number;
            label.board = ++numbers == 3 ? (int)number : 0;
        } else if (!is_word_for_round(between)) {
            label.part = label.part * 100003U + (uint32_t)slice_hash(between);
        }
    }
    return label;
}
