#include "cmd/cli/help.h"

#include "cmd/cli/options.h"
#include "lib/base/text.h"

enum {
    PAGE_WIDTH = 80,
    HELP_COLUMN = 26,
};

struct help_page {
    const struct tool *tool;
    struct buffer *out;
    const char *heading; /* the last one */
    struct buffer text;
};

/* Fills lines from `indent` to the edge of the page. The first is already `column` long. */
static void add_wrapped(struct buffer *out, struct slice text, size_t column, size_t indent)
{
    struct slice word;

    for (bool first = true; slice_word(&text, &word); first = false) {
        size_t width = text_width(word);

        if (first ? column && column + 2 > indent : column + 1 + width > PAGE_WIDTH) {
            buffer_add_char(out, '\n');
            column = 0;
        }

        size_t gap = column && !first ? 1 : indent - column;

        buffer_add_repeated(out, ' ', gap);
        buffer_add(out, word);
        column += gap + width;
    }
    buffer_add_char(out, '\n');
}

static void describe_option(struct help_page *page, const struct cli_option *option, bool shared)
{
    const struct tool *tool = page->tool;

    buffer_clear(&page->text);
    buffer_add_string(&page->text, option->help);
    if (!shared || strcmp(option->name, "to") != 0)
        return;
    buffer_add_string(&page->text, ": ");
    options_add_formats(tool, ", ", &page->text);
    if (tool->piped_format != FORMAT_TEXT && tool->formats & FORMAT_BIT(FORMAT_TEXT))
        buffer_printf(&page->text, " (default: text on a terminal, else %s)",
                      format_name(tool->piped_format));
    else
        buffer_printf(&page->text, " (default: %s)", format_name(tool->piped_format));
}

static void add_option(void *context, const struct cli_option *option, bool shared)
{
    static const char *const headings[] = {"Options", "Shared options"};
    struct help_page *page = context;
    struct buffer *out = page->out;

    if (page->heading != headings[shared])
        buffer_printf(out, "\n%s:\n", headings[shared]);
    page->heading = headings[shared];

    size_t start = out->len;

    if (option->letter)
        buffer_printf(out, "  -%c, --%s", option->letter, option->name);
    else
        buffer_printf(out, "      --%s", option->name);
    if (option->value)
        buffer_printf(out, " %s", option->value);
    describe_option(page, option, shared);
    add_wrapped(out, buffer_slice(&page->text), out->len - start, HELP_COLUMN);
}

void help_write(const struct tool *tool, struct buffer *out)
{
    struct help_page page = {.tool = tool, .out = out};
    struct slice summary = slice_of(tool->summary);

    buffer_printf(out, "Usage: arbiter %s [OPTION...] %s\n", tool->name, tool->operands);
    buffer_printf(&page.text, "%c%s%s", ascii_upper(summary.data[0]), summary.data + 1,
                  slice_ends(summary, ".") || slice_ends(summary, "?") ? "" : ".");
    add_wrapped(out, buffer_slice(&page.text), 0, 0);
    options_each(tool, add_option, &page);
    if (tool->examples)
        buffer_printf(out, "\nExamples:\n%s%s", tool->examples,
                      slice_ends(slice_of(tool->examples), "\n") ? "" : "\n");
    buffer_printf(out,
                  "\nExit status: 0 nothing wrong, 1 the input has errors, 2 not done.\n"
                  "The manual is 'man arbiter-%s'.\n",
                  tool->name);
    out->failed |= page.text.failed;
    buffer_free(&page.text);
}
