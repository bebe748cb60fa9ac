/* The `### arbiter format` line. It is found without reading the report, which may be beyond us. */
#include "formats/trf/layout.h"
#include "formats/trf/line.h"
#include "formats/trf/trf.h"
#include "lib/base/array.h"
#include "lib/base/text.h"

MESSAGE(MSG_TRF_NEWER_FORMAT, "the event is of format {format}, and this version of arbiter writes "
                              "only format {known}; use a newer version to change it");

/* 0 for another record, or a comment with no number. Too many digits are a newer format. */
static int64_t format_in(struct slice record)
{
    int64_t format;

    if (!slice_is(line_word(&record), "format"))
        return 0;

    struct slice word = line_word(&record), digits = slice_run(&word, ascii_is_digit, true);
    if (digits.len == 0)
        return 0;
    return slice_to_int(digits, 0, INT64_MAX, &format) ? format : INT64_MAX;
}

/* 0 if the line names none. As in trf_read(), any white space counts as a blank. */
static int64_t format_of_line(struct slice line)
{
    struct slice prefix = SLICE(TRF_OWN_PREFIX);

    if (line.len < prefix.len)
        return 0;
    for (size_t i = 0; i < prefix.len; i++)
        if ((ascii_is_space(line.data[i]) ? ' ' : line.data[i]) != prefix.data[i])
            return 0;
    return format_in(slice_drop(line, prefix.len));
}

bool trf_declares_format(struct slice line)
{
    return format_of_line(line) > 1;
}

static bool ends_before_a_line(struct slice text)
{
    return text.len == 0 || ascii_is_line_end(text.data[text.len - 1]) ||
           slice_ends(text, BYTE_ORDER_MARK);
}

int64_t trf_format(struct slice bytes)
{
    int64_t format = 1;
    struct slice rest = bytes;

    for (const char *at; (at = slice_find(rest, "###"));) {
        rest = slice_between(at, slice_end(bytes));

        int64_t named = format_of_line(slice_run(&rest, ascii_is_line_end, false));
        if (ends_before_a_line(slice_between(bytes.data, at)))
            format = MAX(format, named);
    }
    return format;
}

bool trf_knows_format(int64_t format, struct finding *why)
{
    return format <= TRF_FORMAT ||
           finding_set(why, FINDING_WOULD_LOSE_EVENT, MSG_TRF_NEWER_FORMAT, format, TRF_FORMAT);
}
