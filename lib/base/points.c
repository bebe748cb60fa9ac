#include "lib/base/points.h"

bool points_parse(struct slice text, int64_t *hundredths)
{
    bool negative = slice_skip(&text, "-"), has_digits = false, in_fraction = false;
    int64_t value = 0, unit = POINTS_ONE;

    if (slice_is(text, "½") || slice_is(text, "1/2"))
        text = SLICE("0.5");
    if (!negative)
        slice_skip(&text, "+");
    for (size_t i = 0; i < text.len; i++) {
        char c = text.data[i];

        if ((c == '.' || c == ',') && !in_fraction) {
            in_fraction = true;
            continue;
        }
        if (!ascii_is_digit(c) || value > POINTS_MAX || (unit <= 1 && c != '0'))
            return false;
        if (in_fraction)
            unit /= 10;
        value = (in_fraction ? value : value * 10) + (c - '0') * unit;
        has_digits = true;
    }
    *hundredths = negative ? -value : value;
    return has_digits && value <= POINTS_MAX;
}

size_t points_parse_list(struct slice text, int64_t *hundredths, size_t most)
{
    struct slice part;
    size_t count = 0;

    while (slice_split(&text, ',', &part)) {
        if (count == most || !points_parse(slice_trim(part), &hundredths[count++]))
            return 0;
    }
    return count;
}
