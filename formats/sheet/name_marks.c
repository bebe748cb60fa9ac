#include "formats/sheet/name_marks.h"

#include "lib/base/array.h"
#include "lib/event/event.h"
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

static bool is_opening_bracket(char c)
{
    return c == '(';
}

/* The numbers in a bracket that ends the name, or nothing. *front is what stands before it. */
static struct slice numbers_in_bracket(struct slice name, struct slice *front)
{
    if (!cut_end(&name, ")"))
        return (struct slice){0};
    *front = name_trim(slice_run(&name, is_opening_bracket, false));
    name = slice_drop(name, 1);
    for (struct slice rest = name; rest.len;) {
        if (!slice_run(&rest, ascii_is_digit, true).len && !slice_skip(&rest, "½") &&
            !slice_skip(&rest, ".") && !slice_skip(&rest, ",") && !slice_skip(&rest, " "))
            return (struct slice){0};
    }
    return front->len ? name : (struct slice){0};
}

bool name_ends_in_number(struct slice name)
{
    struct slice front;

    return numbers_in_bracket(name, &front).len != 0;
}

/* "(2.0 1850)", as SwissSys prints a score and a rating. One number may tell namesakes apart. */
static bool is_score_and_rating(struct slice numbers)
{
    struct slice score, rating;
    int64_t value;

    return slice_word(&numbers, &score) && slice_word(&numbers, &rating) && numbers.len == 0 &&
           (slice_ends(score, ".0") || slice_ends(score, ".5")) &&
           slice_to_int(rating, 0, EVENT_MAX_RATING, &value);
}

struct slice name_without_mark(struct slice name)
{
    struct slice rest = name, front;

    if (is_score_and_rating(numbers_in_bracket(name, &front)))
        return front;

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
