/* Lines come out the same, however their bytes arrive. */
#include "cmd/transport/protocol/line_reader.h"
#include "tests/suites.h"

static const struct {
    const char *name, *bytes, *lines;
    bool ends_at_return;
} cases[] = {
    {"whole lines", "e4\n\nd4\r\n", "e4||d4\r|"},
    {"a line that has not ended waits", "e4\nres", "e4|"},
    {"at the limit", "12345\n", "12345|"},
    {"over it, one byte shows that", "123456789\ne4\n", "123456|e4|"},
    {"and need not end to be refused", "123456789", "123456|"},
    {"a bare CR, where that is allowed", "e4\rd4\r\n\r123456789\rc4\n", "e4|d4||123456|c4|", true},
};

START_TEST(lines_do_not_depend_on_the_size_of_a_read)
{
    for (size_t step = 1; step < 16; step++) {
        struct line_reader lines = {.limit = 5, .ends_at_return = cases[_i].ends_at_return};
        struct buffer seen = {0};
        struct slice line;

        for (struct slice s = slice_of(cases[_i].bytes); s.len; s = slice_drop(s, step)) {
            line_reader_add(&lines, slice_take(s, step));
            while (line_reader_next(&lines, &line))
                buffer_printf(&seen, "%.*s|", SLICE_ARG(line));
            ck_assert_uint_le(lines.bytes.len, lines.limit + step);
        }
        ck_assert_msg(slice_is(buffer_slice(&seen), cases[_i].lines), "%s, by %zu: %s",
                      cases[_i].name, step, buffer_string(&seen));
        buffer_free(&seen);
        line_reader_free(&lines);
    }
}
END_TEST

void add_line_reader_tests(TCase *tc)
{
    tcase_add_loop_test(tc, lines_do_not_depend_on_the_size_of_a_read, 0, ARRAY_LEN(cases));
}
