/* Tables and their rows, in each format. */
#include "formats/render/table/table.h"
#include "tests/suites.h"

MESSAGE(MSG_TEST_POINTS_HEADING, "pts");

static const struct column columns[] = {
    {"name"},
    {"points", COLUMN_NUMBER, .heading = MSG_TEST_POINTS_HEADING},
    {"note"},
    {"club", .optional = true},
};

static struct slice echo_tag(const void *record, const char *name)
{
    return slice_of(strcmp(name, "ECO") == 0 ? record : NULL);
}

static struct table *open_table(struct table_layout layout, struct finding *why)
{
    layout.columns = columns;
    layout.column_count = ARRAY_LEN(columns);
    return table_new(&layout, why);
}

static void feed(struct table *table, const char *name, const char *points, struct buffer *out)
{
    struct row *row = row_new(table);
    struct buffer lines = {0};

    buffer_add_string(row_cell(row, 1), points);
    row_string(row, 0, name);
    row_string(row, 3, "Rooks");
    row_tags(row, echo_tag, "B12");
    row_style(row, *points == '?' ? TEXT_ERROR : TEXT_PLAIN);
    row_end(row, &lines);
    table_feed(table, buffer_slice(&lines), out);
    buffer_free(&lines);
    row_free(row);
}

static const struct {
    struct table_layout layout;
    const char *text;
} tables[] = {
    {{FORMAT_TSV}, "name\tpoints\tnote\n李明\t10\t\n=a, b\t2.5\t\ne\xcc\x81�\t?\t\n"},
    {{FORMAT_CSV}, "name,points,note\n李明,10,\n\"'=a, b\",2.5,\ne\xcc\x81�,?,\n"},
    {{FORMAT_CSV, .fields = "note"}, "note\n\"\"\n\"\"\n\"\"\n"},
    {{FORMAT_JSON, .fields = "points,note"},
     "{\"points\":10,\"note\":null}\n{\"points\":2.5,\"note\":null}\n"
     "{\"points\":\"?\",\"note\":null}\n"},
    {{FORMAT_TSV, .fields = "club, ECO,Site,club", .has_tags = true},
     "club\tECO\tSite\tclub\nRooks\tB12\t\tRooks\nRooks\tB12\t\tRooks\nRooks\tB12\t\tRooks\n"},
    {{FORMAT_TEXT},
     "name    pts  note\n"
     "李明   10\n"
     "=a, b   2.5\n"
     "e\xcc\x81�      ?\n"},
    {{FORMAT_TEXT, .fields = "note,points", .hides_empty = true}, " pts\n10\n 2.5\n ?\n"},
    {{FORMAT_TEXT, .fields = "points", .colour = true},
     "\033[1m pts\033[0m\n10\n 2.5\n\033[31m ?\033[0m\n"},
};

START_TEST(rows_are_written)
{
    struct table *table = open_table(tables[_i].layout, NULL);
    struct buffer out = {0};

    feed(table, "李明", "10", &out);
    feed(table, "=a,\tb", "2.5", &out);
    feed(table, "e\xcc\x81\033", "?", &out);
    table_finish(table, &out);
    ck_assert_str_eq(buffer_string(&out), tables[_i].text);
    buffer_free(&out);
    table_free(table);
}
END_TEST

static const struct {
    const char *fields, *message;
} refusals[] = {
    {"name,pionts", "unknown column 'pionts'; did you mean 'points'?"},
    {"Name", "unknown column 'Name'; did you mean 'name'?"},
    {"xyzzy", "unknown column 'xyzzy'; the columns are name, points, note, club"},
    {"name,", "unknown column ''; the columns are name, points, note, club"},
    {"", "unknown column ''; the columns are name, points, note, club"},
};

START_TEST(an_unknown_column_is_refused)
{
    struct finding why;

    ck_assert_ptr_null(
        open_table((struct table_layout){FORMAT_TSV, .fields = refusals[_i].fields}, &why));
    ck_assert_str_eq(finding_text(&why, &catalogue_english).text, refusals[_i].message);
    ck_assert_int_eq(why.code, FINDING_USAGE);
}
END_TEST

START_TEST(a_table_without_rows_has_one_header)
{
    struct table *table = open_table((struct table_layout){FORMAT_TSV}, NULL);
    struct buffer out = {0};

    table_finish(table, &out);
    table_finish(table, &out);
    ck_assert_str_eq(buffer_string(&out), "name\tpoints\tnote\n");
    buffer_free(&out);
    table_free(table);
}
END_TEST

START_TEST(text_that_streams_does_not_hold_all_rows)
{
    struct table *table = open_table((struct table_layout){FORMAT_TEXT, .streams = true}, NULL);
    struct buffer out = {0};

    for (int i = 0; i < 1500; i++)
        feed(table, "Ada", "1", &out);
    ck_assert_uint_eq(out.len, strlen("name  pts  note\n") + 1500 * strlen("Ada     1\n"));
    buffer_free(&out);
    table_free(table);
}
END_TEST

START_TEST(a_huge_cell_widens_no_other_row)
{
    struct table *table = open_table((struct table_layout){FORMAT_TEXT}, NULL);
    struct buffer out = {0};
    char name[500] = {0};

    memset(name, 'a', sizeof(name) - 1);
    feed(table, name, "1", &out);
    feed(table, "Ada", "1", &out);
    table_finish(table, &out);
    ck_assert(slice_ends(buffer_slice(&out), "a    1\nAda     1\n"));
    buffer_free(&out);
    table_free(table);
}
END_TEST

void add_table_tests(TCase *tc)
{
    tcase_add_loop_test(tc, rows_are_written, 0, ARRAY_LEN(tables));
    tcase_add_loop_test(tc, an_unknown_column_is_refused, 0, ARRAY_LEN(refusals));
    tcase_add_test(tc, a_table_without_rows_has_one_header);
    tcase_add_test(tc, text_that_streams_does_not_hold_all_rows);
    tcase_add_test(tc, a_huge_cell_widens_no_other_row);
}
