#include "formats/sheet/worksheet_survey.h"

#include <stdlib.h>

#include "lib/base/array.h"

size_t worksheet_column_of(struct slice reference, size_t otherwise)
{
    size_t column = 0;

    for (size_t i = 0; i < MIN(reference.len, (size_t)3) && ascii_is_letter(reference.data[i]); i++)
        column = column * 26 + (size_t)(ascii_lower(reference.data[i]) - 'a' + 1);
    return column ? column - 1 : otherwise;
}

/* 0 for what is no number of a row or a column. */
static size_t number_in(struct slice reference)
{
    int64_t number;

    slice_run(&reference, ascii_is_letter, true);
    return slice_to_int(reference, 1, INT32_MAX, &number) ? (size_t)number : 0;
}

static void add_merge(struct worksheet_survey *survey, struct slice references)
{
    struct slice first = {0};

    slice_split(&references, ':', &first);

    struct merged_range range = {worksheet_column_of(first, 0), number_in(first),
                                 number_in(references)};
    if (range.last_row <= range.first_row)
        return;
    if (ARRAY_RESERVE(survey->merges, survey->merge_capacity, survey->merge_count + 1))
        survey->merges[survey->merge_count++] = range;
    else
        survey->failed = true;
}

static void on_open(void *context, const char *element, const char **attributes)
{
    struct worksheet_survey *survey = context;

    if (strcmp(element, "mergeCell") == 0) {
        add_merge(survey, xml_attribute(attributes, "ref"));
    } else if (strcmp(element, "col") == 0 && xml_flag(attributes, "hidden")) {
        size_t last = MIN(number_in(xml_attribute(attributes, "max")), (size_t)SHEET_MAX_COLUMNS);

        for (size_t column = number_in(xml_attribute(attributes, "min")); column && column <= last;
             column++)
            survey->hidden_columns[column - 1] = true;
    }
}

static int by_first_row(const void *left, const void *right)
{
    const struct merged_range *a = left, *b = right;

    return (a->first_row > b->first_row) - (a->first_row < b->first_row);
}

bool worksheet_survey(struct worksheet_survey *survey, const struct buffer *part,
                      struct finding *why)
{
    const struct xml_visitor visitor = {survey, on_open, NULL, NULL};

    survey->merge_count = 0;
    memset(survey->hidden_columns, 0, sizeof(survey->hidden_columns));
    /* Most sheets have neither, and are spared a second parse. */
    if (!slice_find(buffer_slice(part), "mergeCell") && !slice_find(buffer_slice(part), "hidden"))
        return true;
    if (!xml_visit(part, &visitor, why))
        return false;
    if (survey->merge_count)
        qsort(survey->merges, survey->merge_count, sizeof(*survey->merges), by_first_row);
    return !survey->failed || finding_out_of_memory(why);
}

static void note_value(void *has_values, const char *element, const char **attributes)
{
    (void)attributes;
    *(bool *)has_values |= strcmp(element, "v") == 0 || strcmp(element, "t") == 0;
}

bool worksheet_has_values(const struct buffer *part)
{
    bool has_values = false;

    xml_visit(part, &(struct xml_visitor){&has_values, note_value, NULL, NULL}, NULL);
    return has_values;
}
