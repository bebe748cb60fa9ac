/* The tables of HTML pages. */
#include "formats/sheet/html.h"
#include "tests/formats/sheet/read_log.h"

#define GAMES "<table><tr><th>White<td>Result<th>Black"
#define NAMES "<table><tr><th>Name<th>Rating"

static const struct {
    const char *page, *read;
} pages[] = {
    {GAMES "<tr><td>A<td>&frac12; - &frac12;<td>B</table>", ":A 1/2-1/2 B|"},
    {"<h3>Round 2</h3>" GAMES "<tr><td>A<td>1-0<td>B</table>", "2:A 1-0 B|"},
    {GAMES "<tr><td colspan=3>Round 3<tr><td>A<td>0-1<td>B</table>", "3:A 0-1 B|"},
    {NAMES "<tr><td> <a href=x>A</a><br>\n B&nbsp;<td><b>15</b>00</table>", "A B/1500/-/|"},
    {NAMES "<tr><td>A<td rowspan=2>1500<tr><td>B</table>", "A/1500/-/|B/1500/-/|"},
    {NAMES "<tr><td>A<script>b()</script><!-- c --><td>1500</table>", "A/1500/-/|"},
    {NAMES "<tr><td><table><tr><td><div></div><td>A</table><td>1500</table>", "A/1500/-/|"},
    {"<table><tr><td>Menu<td>" NAMES "<tr><td>A<td>1500</table></table>", "A/1500/-/|"},
    {"<table><tr><td>Name<tr><td>Go</table>" NAMES "<tr><td>A<td>1500</table>", "A/1500/-/|"},
    {"<table><tr><td>a<td>b<tr><td>c<td>d</table>\n" NAMES "<tr><td>A</table>",
     "[skipped-row 1]A/0/-/|"},
    {"<meta charset=windows-1251>" NAMES "<tr><td>\xdf\xed</table>", "Ян/0/-/|"},
    {"<meta charset=windows-1251>" NAMES "<tr><td>Ян</table>", "Ян/0/-/|"},
    {"<!DOCTYPE html [<!ENTITY who 'B'>]>" NAMES "<tr><td>A &who;</table>", "A &who;/0/-/|"},
    {NAMES "<tr><td>A<td>15", "[truncated-file 0]"},
    {"<table><tr><td>a<td>b</table>", "[bad-sheet 0]"},
};

static struct sheet_contents read_page(struct slice page, const struct sheet_target *target)
{
    return html_read(page, NULL, target);
}

START_TEST(tables_of_pages)
{
    assert_read(read_page, slice_of(pages[_i].page), pages[_i].read);
}
END_TEST

START_TEST(a_page_that_is_nested_too_deeply_is_not_read_in_part)
{
    struct buffer page = {0};

    buffer_add(&page, SLICE(NAMES "<tr><td>A<td>"));
    for (int i = 0; i < 1000; i++)
        buffer_add(&page, SLICE("<span>"));
    buffer_add(&page, SLICE("<tr><td>B</table>"));
    assert_read(read_page, buffer_slice(&page), "[unreadable-file 0]");
    buffer_free(&page);
}
END_TEST

void add_html_tests(TCase *tc)
{
    tcase_add_loop_test(tc, tables_of_pages, 0, ARRAY_LEN(pages));
    tcase_add_test(tc, a_page_that_is_nested_too_deeply_is_not_read_in_part);
}
