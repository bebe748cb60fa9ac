/* Documents, with their captions and tables, in each format. */
#include "formats/render/table/document.h"
#include "formats/sheet/package.h"
#include "tests/suites.h"

MESSAGE(MSG_TEST_DOCUMENT_TITLE, "Cup of {place}");
MESSAGE(MSG_TEST_DOCUMENT_NAME, "Name");
MESSAGE(MSG_TEST_DOCUMENT_ROUND, "R{round}");

static const struct column columns[] = {
    {"name", .heading = MSG_TEST_DOCUMENT_NAME, .class_name = "name"},
    {"points", COLUMN_NUMBER},
    {"round", .heading = MSG_TEST_DOCUMENT_ROUND, .heading_number = 3, .alignment = ALIGN_RIGHT},
    {"result", .alignment = ALIGN_CENTRE, .is_entry = true},
    {"note"},
};

static void add_row(struct table *table, const char *name, const char *points, bool is_bye,
                    struct buffer *out)
{
    struct row *row = row_new(table);

    row_string(row, 0, name);
    row_string(row, 1, points);
    row_string(row, 2, is_bye ? "bye" : "12w1");
    if (is_bye)
        row_style(row, TEXT_FAINT);
    else
        row_cell_class(row, 2, "won");
    table_add_row(table, row, out);
    row_free(row);
}

/* The same calls for every format. The names would do harm if they were not escaped. */
static struct buffer write_sample(enum format format, const struct catalogue *catalogue,
                                  bool hides_empty)
{
    struct buffer out = {0};
    struct document document = {format, catalogue, false, &out, SLICE("<Cup>")};
    struct table_layout layout = document_table_layout(&document, columns, ARRAY_LEN(columns));

    layout.hides_empty = hides_empty;

    struct table *table = table_new(&layout, NULL);
    document_begin(&document);
    document_start_sheet(&document, MSG_VERBATIM, "Open");
    document_add_caption(&document, CAPTION_TITLE, MSG_TEST_DOCUMENT_TITLE, "A&B");
    add_row(table, "<b>\"\t\001", "+2.5", false, &out);
    add_row(table, "=A1,B1", "?", true, &out);
    table_finish(table, &out);
    document_end_caption(&document, CAPTION_LEGEND);
    document_add_caption(&document, CAPTION_HEADING, MSG_VERBATIM, "Late");
    document_append_item(&document, MSG_VERBATIM, "Ada");
    document_append_item(&document, MSG_VERBATIM, "Bo");
    document_end_caption(&document, CAPTION_ITEM);
    table_free(table);
    ck_assert(document_end(&document, NULL) && !out.failed);
    return out;
}

static const struct {
    enum format format;
    const char *text;
} samples[] = {
    {FORMAT_TEXT, "Cup of A&B\n\n"
                  "Name    points    R3  result  note\n"
                  "<b>\" �    +2.5  12w1\n"
                  "=A1,B1     ?     bye\n"
                  "\nLate:\n  Ada, Bo\n"},
    {FORMAT_TSV, "name\tpoints\tround\tresult\tnote\n"
                 "<b>\" �\t+2.5\t12w1\t\t\n"
                 "=A1,B1\t?\tbye\t\t\n"},
    {FORMAT_CSV, "name,points,round,result,note\n"
                 "\"<b>\"\" �\",'+2.5,12w1,,\n"
                 "\"'=A1,B1\",?,bye,,\n"},
    {FORMAT_JSON, "{\"name\":\"\\u003cb>\\\"\\u0009\\u0001\",\"points\":\"+2.5\","
                  "\"round\":\"12w1\",\"result\":null,\"note\":null}\n"
                  "{\"name\":\"=A1,B1\",\"points\":\"?\","
                  "\"round\":\"bye\",\"result\":null,\"note\":null}\n"},
};

START_TEST(text_has_the_captions_and_scripts_only_the_table)
{
    struct buffer out = write_sample(samples[_i].format, &catalogue_english, false);

    ck_assert_str_eq(buffer_string(&out), samples[_i].text);
    buffer_free(&out);
}
END_TEST

START_TEST(a_page_hides_an_empty_column_unless_it_is_for_entries)
{
    struct buffer out = write_sample(FORMAT_HTML, &catalogue_english, true);

    assert_holds(buffer_slice(&out), "<title>&lt;Cup&gt;</title>");
    ck_assert_str_eq(strstr(buffer_string(&out), "<body>"),
                     "<body>\n<h1>Cup of A&amp;B</h1>\n"
                     "<div class=\"scroll\"><table>\n"
                     "<thead><tr><th class=\"name\">Name</th><th class=\"number\">points</th>"
                     "<th class=\"number\">R3</th><th class=\"centre\">result</th></tr></thead>\n"
                     "<tbody>\n"
                     "<tr><td class=\"name\">&lt;b&gt;&quot;\t�</td><td class=\"number\">+2.5</td>"
                     "<td class=\"number won\">12w1</td><td class=\"centre\"></td></tr>\n"
                     "<tr class=\"idle\"><td class=\"name\">=A1,B1</td><td class=\"number\">?</td>"
                     "<td class=\"number\">bye</td><td class=\"centre\"></td></tr>\n"
                     "</tbody>\n</table></div>\n"
                     "<p class=\"heading\">Late</p>\n<ul>\n<li>Ada, Bo</li>\n</ul>\n"
                     "</body>\n</html>\n");
    buffer_free(&out);
}
END_TEST

START_TEST(a_page_that_hides_nothing_holds_no_row_back)
{
    struct table *table = table_new(&(struct table_layout){FORMAT_HTML, false, columns, 5}, NULL);
    struct buffer out = {0};

    add_row(table, "Ada", "1", true, &out);
    ck_assert(slice_ends(buffer_slice(&out), "<td class=\"centre\"></td><td></td></tr>\n"));
    buffer_free(&out);
    table_free(table);
}
END_TEST

static struct slice part_of(const struct xlsx_package *package, const char *name)
{
    const struct buffer *part = package_part(package, SLICE(""), slice_of(name)).xml;

    ck_assert_ptr_nonnull(part);
    return buffer_slice(part);
}

START_TEST(a_worksheet_has_numbers_and_boxes_but_no_formula)
{
    struct buffer out = write_sample(FORMAT_XLSX, &catalogue_english, false);
    struct xlsx_package package = {0};

    ck_assert(package_open(&package, buffer_slice(&out), 1 << 20, NULL));

    struct slice sheet = part_of(&package, "xl/worksheets/sheet1.xml");
    struct slice strings = part_of(&package, "xl/sharedStrings.xml");
    assert_holds(part_of(&package, "xl/workbook.xml"), "name=\"Open\"");
    assert_holds(strings, "<t>Cup of A&amp;B</t>");
    assert_holds(strings, "<t>R3</t>");
    assert_holds(strings, "<t>&lt;b&gt;\" �</t>");
    assert_holds(strings, "<t>=A1,B1</t>");
    assert_holds(strings, "<t>?</t>");
    assert_holds(sheet, "<c r=\"B3\"><v>2.5</v></c>");
    assert_holds(sheet, "<pane ySplit=\"2\"");
    assert_holds(sheet, "<c r=\"D3\"");
    ck_assert(!slice_find(sheet, "<c r=\"D4\"") && !slice_find(sheet, "<f>"));
    package_free(&package);
    buffer_free(&out);
}
END_TEST

START_TEST(headings_are_translated_and_names_are_not)
{
    static const struct translation texts[] = {
        {"MSG_TEST_DOCUMENT_NAME", {"Имя"}},
        {"MSG_TEST_DOCUMENT_ROUND", {"Тур {round}"}},
    };
    struct catalogue russian = catalogue_with(texts, ARRAY_LEN(texts));

    struct buffer text = write_sample(FORMAT_TEXT, &russian, true);
    struct buffer rows = write_sample(FORMAT_TSV, &russian, true);
    assert_holds(buffer_slice(&text), "\nИмя     points  Тур 3\n<b>\" �    +2.5   12w1\n");
    ck_assert(slice_starts(buffer_slice(&rows), "name\tpoints\tround\t"));
    buffer_free(&text);
    buffer_free(&rows);
}
END_TEST

void add_document_tests(TCase *tc)
{
    tcase_add_loop_test(tc, text_has_the_captions_and_scripts_only_the_table, 0,
                        ARRAY_LEN(samples));
    tcase_add_test(tc, a_page_hides_an_empty_column_unless_it_is_for_entries);
    tcase_add_test(tc, a_page_that_hides_nothing_holds_no_row_back);
    tcase_add_test(tc, a_worksheet_has_numbers_and_boxes_but_no_formula);
    tcase_add_test(tc, headings_are_translated_and_names_are_not);
}
