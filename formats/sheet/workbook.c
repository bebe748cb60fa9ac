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

    if (strcmp(element, "workbookPr") == 0)
        w->from_1904 |= xml_flag(attributes, "date1904");
    if (strcmp(element, "sheet") != 0)
        return;
    if (w->sheet_count < w->package.names.count &&
        ARRAY_RESERVE(w->sheets, w->sheet_capacity, w->sheet_count + 1))
        w->sheets[w->sheet_count++] = (struct worksheet){
            .name = store_text(w, xml_attribute(attributes, "name")),
            .relation = store_text(w, xml_attribute(attributes, "id")),
            .is_hidden = slice_has_caseless(xml_attribute(attributes, "state"), "hidden"),
        };
    else
        w->failed |= w->sheet_count < w->package.names.count;
}

/* A type's URI differs between strict and transitional files, but not its last word. */
static void open_in_relations(void *context, const char *element, const char **attributes)
{
    struct workbook *w = context;

    if (strcmp(element, "Relationship") != 0)
        return;

    struct slice type = xml_attribute(attributes, "Type");
    struct xlsx_part part = package_part(&w->package, package_folder(w->main.name),
                                         xml_attribute(attributes, "Target"));
    if (slice_ends(type, "/officeDocument") && !w->main.xml)
        w->main = part;
    else if (slice_ends(type, "/styles"))
        w->styles = part;
    else if (slice_ends(type, "/sharedStrings"))
        w->shared_strings = part;
    for (size_t i = 0; i < w->sheet_count; i++) {
        if (slice_equal(w->sheets[i].relation, xml_attribute(attributes, "Id"))) {
            w->sheets[i].part = part.xml;
            break;
        }
    }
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

/* A part that no relationship names is looked for under its usual name. */
static const struct buffer *part_or(const struct workbook *w, struct xlsx_part *part,
                                    const char *usual_name)
{
    if (!part->xml)
        *part = package_part(&w->package, package_folder(w->main.name), slice_of(usual_name));
    return part->xml;
}

bool workbook_open(struct workbook *w, struct slice bytes, size_t limit, struct finding *why)
{
    const struct xml_visitor relations = {w, open_in_relations, NULL, NULL};
    const struct xml_visitor sheets = {w, open_in_workbook, NULL, NULL};
    const struct xml_visitor styles = {w, open_in_styles, NULL, close_in_styles};
    const struct xml_visitor strings = {w, open_in_strings, text_in_strings, close_in_strings};

    if (!package_open(&w->package, bytes, limit, why) ||
        !xml_visit(package_relationships(&w->package, SLICE("")), &relations, why))
        return false;
    if (!part_or(w, &w->main, "xl/workbook.xml"))
        return finding_set(why, FINDING_BAD_SHEET, MSG_WORKBOOK_NOT_XLSX);
    if (!xml_visit(w->main.xml, &sheets, why) ||
        !xml_visit(package_relationships(&w->package, w->main.name), &relations, why) ||
        !xml_visit(part_or(w, &w->styles, "styles.xml"), &styles, why) ||
        !xml_visit(part_or(w, &w->shared_strings, "sharedStrings.xml"), &strings, why))
        return false;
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
