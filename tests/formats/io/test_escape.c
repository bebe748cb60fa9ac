/* Users' text is never taken for markup or a formula. */
#include "formats/io/escape.h"
#include "tests/suites.h"

static const struct {
    void (*escape)(struct buffer *out, struct slice text);
    const char *text, *escaped;
} escapes[] = {
    {escape_markup, "<b a='1'>&\"", "&lt;b a=&#39;1&#39;&gt;&amp;&quot;"},
    {escape_markup, "a\033[2J\xff\nЁ", "a�[2J�\nЁ"},
    {escape_json, "", "\"\""},
    {escape_json, "a\"\\\n\t", "\"a\\\"\\\\\\n\\u0009\""},
    {escape_json, "</script>\xe2\x80\xa8", "\"\\u003c/script>\\u2028\""},
    {escape_json, "Ё\xc2\x9b\xff", "\"Ё\\u009b�\""},
    {escape_csv, "Ada", "Ada"},
    {escape_csv, "Byron, Ada", "\"Byron, Ada\""},
    {escape_csv, "\"Ada\"", "\"\"\"Ada\"\"\""},
    {escape_csv, "a;=1", "\"a;=1\""},
    {escape_csv, "a\r\n=1", "a  =1"},
    {escape_csv, "=SUM(A1,B1)", "\"'=SUM(A1,B1)\""},
    {escape_csv, "+/-", "'+/-"},
    {escape_csv, "-2+3", "'-2+3"},
    {escape_csv, "@A1", "'@A1"},
    {escape_csv, "\t=1", "' =1"},
    {escape_csv, "＝1", "'＝1"},
    {escape_csv, "-2.5", "-2.5"},
    {escape_csv, "1-0", "1-0"},
};

START_TEST(text_stays_text)
{
    struct buffer out = {0};

    escapes[_i].escape(&out, slice_of(escapes[_i].text));
    ck_assert_str_eq(buffer_string(&out), escapes[_i].escaped);
    buffer_free(&out);
}
END_TEST

static const char *const cells[] = {"=1", "'=1", "''+", "'t Hart", "-1", "'-1", "'", "-"};

START_TEST(a_guarded_cell_reads_back)
{
    struct buffer out = {0};

    escape_csv(&out, slice_of(cells[_i]));
    assert_slice(unescape_csv_formula(buffer_slice(&out)), cells[_i]);
    buffer_free(&out);
}
END_TEST

void add_escape_tests(TCase *tc)
{
    tcase_add_loop_test(tc, text_stays_text, 0, ARRAY_LEN(escapes));
    tcase_add_loop_test(tc, a_guarded_cell_reads_back, 0, ARRAY_LEN(cells));
}
