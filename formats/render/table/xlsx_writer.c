#include "formats/render/table/xlsx_writer.h"

#include <stdio.h>
#include <stdlib.h>

#include "formats/io/escape.h"
#include "formats/io/file_stream.h"
#include "formats/io/loader/libarchive.h"
#include "formats/io/loader/libxlsxwriter.h"
#include "formats/render/table/xlsx_check.h"
#include "lib/base/array.h"
#include "lib/base/text.h"

MESSAGE(MSG_WORKBOOK_FAILED, "the workbook cannot be made: {reason}");
MESSAGE(MSG_WORKBOOK_CUT, "the workbook cannot be made, because a temporary file was cut short: "
                          "make room in TMPDIR, or set it to another folder");

enum {
    MAX_SIZED_COLUMNS = 256, /* later ones keep the default width */
    NARROWEST = 4,
    WIDEST = 50,
    ENTRY_WIDTH = 10,
    LONGEST_TEXT = 32000,
    FIXED_CREATION_TIME = 946684800, /* so that the same table gives the same bytes */
};

struct xlsx_writer {
    FILE *file; /* has no name; the library writes it through /dev/fd */
    lxw_workbook *workbook;
    lxw_worksheet *sheet;
    lxw_format *styles[XLSX_STYLE_COUNT];
    lxw_row_t row;
    lxw_col_t column;
    size_t widths[MAX_SIZED_COLUMNS];
    struct buffer text;
    lxw_error error;
};

static void keep_first_error(struct xlsx_writer *w, lxw_error error)
{
    if (w->error == LXW_NO_ERROR)
        w->error = error;
}

static bool make_styles(struct xlsx_writer *w)
{
    lxw_format **styles = w->styles;

    for (int i = 0; i < XLSX_STYLE_COUNT; i++) {
        styles[i] = libxlsxwriter.workbook_add_format(w->workbook);
        if (!styles[i])
            return false;
    }
    libxlsxwriter.format_set_indent(styles[XLSX_PLAIN], 1);
    libxlsxwriter.format_set_indent(styles[XLSX_HEADING], 1);
    libxlsxwriter.format_set_bold(styles[XLSX_TITLE]);
    libxlsxwriter.format_set_font_size(styles[XLSX_TITLE], 14);
    for (int i = XLSX_HEADING; i <= XLSX_NUMBER_HEADING; i++) {
        libxlsxwriter.format_set_bold(styles[i]);
        libxlsxwriter.format_set_bottom(styles[i], LXW_BORDER_THIN);
    }
    libxlsxwriter.format_set_align(styles[XLSX_NUMBER_HEADING], LXW_ALIGN_RIGHT);
    libxlsxwriter.format_set_num_format(styles[XLSX_ENTRY], "@");
    libxlsxwriter.format_set_align(styles[XLSX_ENTRY], LXW_ALIGN_CENTER);
    libxlsxwriter.format_set_border(styles[XLSX_ENTRY], LXW_BORDER_THIN);
    libxlsxwriter.format_set_bg_color(styles[XLSX_ENTRY], 0xfff8dc);
    return true;
}

struct xlsx_writer *xlsx_new(void)
{
    struct xlsx_writer *w = libxlsxwriter_load(NULL) ? calloc(1, sizeof(*w)) : NULL;
    lxw_doc_properties properties = {.created = FIXED_CREATION_TIME};
    char path[64];

    if (!w)
        return NULL;
    w->file = file_fopen_scratch();
    if (w->file) {
        snprintf(path, sizeof(path), "/dev/fd/%d", fileno(w->file));
        w->workbook = libxlsxwriter.workbook_new(path);
    }
    if (w->workbook && make_styles(w))
        keep_first_error(w, libxlsxwriter.workbook_set_properties(w->workbook, &properties));
    else
        w->error = LXW_ERROR_CREATING_TMPFILE;
    return w;
}

static void end_sheet(struct xlsx_writer *w)
{
    for (lxw_col_t i = 0; w->sheet && i < MAX_SIZED_COLUMNS; i++) {
        if (w->widths[i])
            keep_first_error(w, libxlsxwriter.worksheet_set_column(w->sheet, i, i,
                                                                   (double)w->widths[i] + 3, NULL));
        w->widths[i] = 0;
    }
    w->row = w->column = 0;
}

void xlsx_sheet(struct xlsx_writer *w, const char *name)
{
    if (!w || w->error)
        return;
    end_sheet(w);
    buffer_clear(&w->text);
    escape_workbook(&w->text, slice_of(name));
    name = buffer_string(&w->text);
    if (!*name || libxlsxwriter.workbook_validate_sheet_name(w->workbook, name) != LXW_NO_ERROR)
        name = NULL;
    w->sheet = libxlsxwriter.workbook_add_worksheet(w->workbook, name);
    if (w->sheet)
        libxlsxwriter.worksheet_fit_to_pages(w->sheet, 1, 0);
    else
        w->error = LXW_ERROR_MEMORY_MALLOC_FAILED;
}

/* Starts a worksheet if there is none. False after a failure. */
static bool is_ready(struct xlsx_writer *w)
{
    if (w && !w->sheet)
        xlsx_sheet(w, "");
    return w && !w->error;
}

static void next_cell(struct xlsx_writer *w, size_t width)
{
    if (w->column < MAX_SIZED_COLUMNS)
        w->widths[w->column] = MAX(w->widths[w->column], MIN(width, (size_t)WIDEST));
    w->column++;
}

void xlsx_text(struct xlsx_writer *w, struct slice text, enum xlsx_style style)
{
    if (!is_ready(w))
        return;
    buffer_clear(&w->text);
    escape_workbook(&w->text, text_clip(text, LONGEST_TEXT));
    w->text.len = text_clip(buffer_slice(&w->text), LONGEST_TEXT).len;
    if (w->text.len || style == XLSX_ENTRY)
        keep_first_error(w, libxlsxwriter.worksheet_write_string(w->sheet, w->row, w->column,
                                                                 buffer_string(&w->text),
                                                                 w->styles[style]));
    if (style == XLSX_ENTRY)
        next_cell(w, ENTRY_WIDTH);
    else
        next_cell(
            w, style == XLSX_TITLE || style == XLSX_NOTE ? 0 : text_width(buffer_slice(&w->text)));
}

void xlsx_number(struct xlsx_writer *w, double number)
{
    if (!is_ready(w))
        return;
    keep_first_error(
        w, libxlsxwriter.worksheet_write_number(w->sheet, w->row, w->column, number, NULL));
    next_cell(w, (size_t)MAX(snprintf(NULL, 0, "%.15g", number), NARROWEST));
}

void xlsx_end_row(struct xlsx_writer *w)
{
    if (is_ready(w)) {
        w->row++;
        w->column = 0;
    }
}

void xlsx_freeze(struct xlsx_writer *w)
{
    if (!is_ready(w))
        return;
    libxlsxwriter.worksheet_freeze_panes(w->sheet, w->row, 0);
    keep_first_error(w, libxlsxwriter.worksheet_repeat_rows(w->sheet, w->row - 1, w->row - 1));
}

static bool read_back(FILE *file, struct buffer *out)
{
    rewind(file);
    while (!feof(file) && !ferror(file) && buffer_reserve(out, BUFSIZ))
        out->len += fread(out->data + out->len, 1, BUFSIZ, file);
    return !ferror(file) && !out->failed;
}

/* The library does not check the writes to its temporary files, so the workbook is read back. */
static bool close_workbook(struct xlsx_writer *w, struct buffer *out, struct finding *why)
{
    size_t start = out->len;

    end_sheet(w);
    if (w->workbook)
        keep_first_error(w, libxlsxwriter.workbook_close(w->workbook));
    if (!w->error && (w->text.failed || !read_back(w->file, out)))
        w->error = LXW_ERROR_READING_TMPFILE;
    if (w->error)
        return finding_set(why, FINDING_WRITE_FAILED, MSG_WORKBOOK_FAILED,
                           libxlsxwriter.lxw_strerror(w->error));
    if (!libarchive_load(why))
        return false;
    return xlsx_is_whole(slice_drop(buffer_slice(out), start)) ||
           finding_set(why, FINDING_WRITE_FAILED, MSG_WORKBOOK_CUT);
}

bool xlsx_finish(struct xlsx_writer *w, struct buffer *out, struct finding *why)
{
    if (!w)
        return libxlsxwriter_load(why) && finding_out_of_memory(why);

    size_t start = out->len;
    bool ok = close_workbook(w, out, why);
    if (!ok)
        out->len = start;
    if (w->file)
        fclose(w->file);
    buffer_free(&w->text);
    free(w);
    return ok;
}
