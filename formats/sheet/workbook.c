#include "formats/sheet/workbook.h"

#include <stdlib.h>

#include "lib/base/array.h"

MESSAGE(MSG_WORKBOOK_NOT_XLSX, "this is no XLSX workbook; save it as XLSX or CSV");

static struct slice store_text(struct workbook *w, struct slice text)
{
    int number = intern_add(&w->texts, text);

    w->failed |= number == INTERN_NONE;
    return number == INTERN_NONE ? (struct slice){0} : w->texts.items[number];
}

static void open_in_workbook(void *context, const char *element, const char **attributes)
{
    struct workbook *w = context;

    if (strcmp(element, "workbookPr") == 0) {
        struct slice flag = xml_attribute(attributes, "date1904");

        w->from_1904 |= slice_is(flag, "1") || slice_is(flag, "true");
    }
    if (strcmp(element, "sheet") != 0 ||
        slice_has_caseless(xml_attribute(attributes, "state"), "hidden"))
        return;
    if (w->sheet_count < w->package.names.count &&
        ARRAY_RESERVE(w->sheets, w->sheet_capacity, w->sheet_count + 1))
        w->sheets[w->sheet_count++] =
            (struct worksheet){store_text(w, xml_attribute(attributes, "name")),
                               store_text(w, xml_attribute(attributes, "id"))};
    else
        w->failed |= w->sheet_count < w->package.names.count;
}

static void open_in_relations(void *context, const char *element, const char **attributes)
{
    struct workbook *w = context;
    struct slice target = xml_attribute(attributes, "Target");
    struct buffer path = {0};

    if (strcmp(element, "Relationship") != 0)
        return;
    if (!slice_skip(&target, "/"))
        buffer_add_string(&path, "xl/");
    buffer_add(&path, target);
    for (size_t i = 0; i < w->sheet_count; i++) {
        if (slice_equal(w->sheets[i].relation, xml_attribute(attributes, "Id"))) {
            w->sheets[i].part = package_part(&w->package, buffer_slice(&path));
            break;
        }
    }
    w->failed |= path.failed;
    buffer_free(&path);
}

/* Whether a number format has a day, a month, a year or a time outside its quotes and brackets. */
static bool shows_date(struct slice code)
{
    char closer = 0;

    for (size_t i = 0; i < code.len; i++) {
        char c = ascii_lower(code.data[i]);

        if (closer)
            closer = (char)(c == closer ? 0 : closer);
        else if (c == '"' || c == '[')
            closer = c == '"' ? '"' : ']';
        else if (c == '\\' || c == '_' || c == '*')
            i++;
        else if (c == 'd' || c == 'm' || c == 'y' || c == 'h' || c == 's')
            return true;
    }
    return false;
}

static bool is_date_format(const struct workbook *w, struct slice id)
{
    int64_t n;

    if (intern_find(&w->date_formats, id) != INTERN_NONE)
        return true;
    return slice_to_int(id, 0, INT32_MAX, &n) && ((n >= 14 && n <= 22) || (n >= 27 && n <= 36) ||
                                                  (n >= 45 && n <= 47) || (n >= 50 && n <= 58));
}

static void open_in_styles(void *context, const char *element, const char **attributes)
{
    struct workbook *w = context;
    struct slice format = xml_attribute(attributes, "numFmtId");

    if (strcmp(element, "numFmt") == 0 && shows_date(xml_attribute(attributes, "formatCode")))
        w->failed |= intern_add(&w->date_formats, format) == INTERN_NONE;
    else if (strcmp(element, "cellXfs") == 0)
        w->in_cell_styles = true;
    else if (strcmp(element, "xf") == 0 && w->in_cell_styles)
        buffer_add_char(&w->date_styles, (char)is_date_format(w, format));
}

static void close_in_styles(void *context, const char *element)
{
    struct workbook *w = context;

    w->in_cell_styles &= strcmp(element, "cellXfs") != 0;
}

static void open_in_strings(void *context, const char *element, const char **attributes)
{
    struct workbook *w = context;

    (void)attributes;
    w->in_phonetics |= strcmp(element, "rPh") == 0;
    w->in_text = strcmp(element, "t") == 0 && !w->in_phonetics;
}

static void text_in_strings(void *context, struct slice text)
{
    struct workbook *w = context;

    if (w->in_text)
        buffer_add(&w->strings, text);
}

static void close_in_strings(void *context, const char *element)
{
    struct workbook *w = context;

    w->in_text = false;
    w->in_phonetics &= strcmp(element, "rPh") != 0;
    if (strcmp(element, "si") != 0)
        return;
    if (ARRAY_RESERVE(w->string_ends, w->string_capacity, w->string_count + 1))
        w->string_ends[w->string_count++] = w->strings.len;
    else
        w->failed = true;
}

bool workbook_open(struct workbook *w, struct slice bytes, size_t limit, struct finding *why)
{
    const struct {
        const char *name;
        struct xml_visitor visitor;
    } parts[] = {
        {"xl/workbook.xml", {w, open_in_workbook, NULL, NULL}},
        {"xl/_rels/workbook.xml.rels", {w, open_in_relations, NULL, NULL}},
        {"xl/styles.xml", {w, open_in_styles, NULL, close_in_styles}},
        {"xl/sharedStrings.xml", {w, open_in_strings, text_in_strings, close_in_strings}},
    };

    if (!package_open(&w->package, bytes, limit, why))
        return false;
    if (!package_part(&w->package, slice_of(parts[0].name)))
        return finding_set(why, FINDING_BAD_SHEET, MSG_WORKBOOK_NOT_XLSX);
    for (size_t i = 0; i < ARRAY_LEN(parts); i++) {
        if (!xml_visit(package_part(&w->package, slice_of(parts[i].name)), &parts[i].visitor, why))
            return false;
    }
    if (w->failed || w->strings.failed || w->date_styles.failed)
        return finding_out_of_memory(why);
    return true;
}

void workbook_free(struct workbook *w)
{
    package_free(&w->package);
    free(w->sheets);
    free(w->string_ends);
    buffer_free(&w->strings);
    buffer_free(&w->date_styles);
    intern_free(&w->date_formats);
    intern_free(&w->texts);
}

struct slice workbook_string(const struct workbook *w, struct slice index)
{
    int64_t n;

    if (!slice_to_int(slice_trim(index), 0, (int64_t)w->string_count - 1, &n))
        return (struct slice){0};
    return slice_drop(slice_take(buffer_slice(&w->strings), w->string_ends[n]),
                      n ? w->string_ends[n - 1] : 0);
}

bool workbook_style_is_date(const struct workbook *w, struct slice index)
{
    int64_t n;

    return slice_to_int(index, 0, (int64_t)w->date_styles.len - 1, &n) && w->date_styles.data[n];
}
