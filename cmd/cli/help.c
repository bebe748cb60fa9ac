#include "cmd/cli/help.h"

#include "cmd/cli/options.h"
#include "cmd/cli/tools.h"
#include "lib/base/text.h"

MESSAGE(MSG_HELP_USAGE, "Usage: arbiter {tool} [OPTION...] {operands}");
MESSAGE(MSG_HELP_SUMMARY, "{summary}.");
MESSAGE(MSG_HELP_VERBS_HEADING, "Verbs:");
MESSAGE(MSG_HELP_OPTIONS_HEADING, "Options:");
MESSAGE(MSG_HELP_SHARED_OPTIONS_HEADING, "Shared options:");
MESSAGE(MSG_HELP_EXAMPLES_HEADING, "Examples:");
MESSAGE(MSG_HELP_FORMATS, "{help}: {formats} (default: {piped})");
MESSAGE(MSG_HELP_FORMATS_BY_OUTPUT,
        "{help}: {formats} (default: text on a terminal, else {piped})");
MESSAGE(MSG_HELP_EXIT_STATUS, "Exit status: 0 nothing wrong, 1 the input has errors, 2 not done.");
MESSAGE(MSG_HELP_MANUAL, "The manual is 'man arbiter-{tool}'.");
MESSAGE(MSG_OVERVIEW_SUMMARY,
        "Referee chess and draughts: check records, rule on results, pair and rank.");
MESSAGE(MSG_OVERVIEW_TOOLS_HEADING, "Tools:");
MESSAGE(MSG_OVERVIEW_MANUAL,
        "'arbiter help TOOL' shows a tool's options. The manual is 'man arbiter'.");

enum {
    PAGE_WIDTH = 80,
    HELP_COLUMN = 26,
};

struct help_page {
    const struct tool *tool;
    const struct catalogue *catalogue;
    struct buffer *out;
    const struct message_code *heading; /* the last one */
    struct buffer text;
};

static void add_line(struct help_page *page, struct message_view line)
{
    message_write_view(page->out, page->catalogue, line);
    buffer_add_char(page->out, '\n');
}

static void add_heading(struct help_page *page, const struct message_code *heading)
{
    buffer_add_char(page->out, '\n');
    add_line(page, MESSAGE_OF(heading));
    page->heading = heading;
}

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
    if (!shared || strcmp(option->name, "to") != 0) {
        message_write(&page->text, page->catalogue, option->help);
        return;
    }

    bool depends_on_output =
        tool->piped_format != FORMAT_TEXT && tool->formats & FORMAT_BIT(FORMAT_TEXT);
    struct buffer formats = {0};

    options_add_formats(tool, ", ", &formats);
    message_write(&page->text, page->catalogue,
                  depends_on_output ? MSG_HELP_FORMATS_BY_OUTPUT : MSG_HELP_FORMATS, option->help,
                  &formats, format_name(tool->piped_format));
    page->out->failed |= formats.failed;
    buffer_free(&formats);
}

static void add_option(void *context, const struct cli_option *option, bool shared)
{
    const struct message_code *heading =
        shared ? MSG_HELP_SHARED_OPTIONS_HEADING : MSG_HELP_OPTIONS_HEADING;
    struct help_page *page = context;
    struct buffer *out = page->out;

    if (page->heading != heading)
        add_heading(page, heading);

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

static void add_verbs(struct help_page *page)
{
    add_heading(page, MSG_HELP_VERBS_HEADING);
    for (const struct cli_verb *verb = page->tool->verbs; verb->name; verb++) {
        size_t start = page->out->len;

        buffer_printf(page->out, "  %s%s%s", verb->name, *verb->operands ? " " : "",
                      verb->operands);
        buffer_clear(&page->text);
        message_write(&page->text, page->catalogue, verb->help);
        add_wrapped(page->out, buffer_slice(&page->text), page->out->len - start, HELP_COLUMN);
    }
}

void help_write(const struct tool *tool, const struct catalogue *catalogue, struct buffer *out)
{
    struct help_page page = {tool, catalogue, out};

    add_line(&page, MESSAGE_OF(MSG_HELP_USAGE, tool->name, tool->operands));
    message_write(&page.text, catalogue, MSG_HELP_SUMMARY, tool->summary);
    text_capitalise(&page.text);
    add_wrapped(out, buffer_slice(&page.text), 0, 0);
    if (tool->verbs)
        add_verbs(&page);
    options_each(tool, add_option, &page);
    add_heading(&page, MSG_HELP_EXAMPLES_HEADING);
    buffer_printf(out, "%s\n", tool->examples);
    add_line(&page, MESSAGE_OF(MSG_HELP_EXIT_STATUS));
    add_line(&page, MESSAGE_OF(MSG_HELP_MANUAL, tool->name));
    out->failed |= page.text.failed;
    buffer_free(&page.text);
}

void help_write_overview(const struct catalogue *catalogue, struct buffer *out)
{
    struct help_page page = {.catalogue = catalogue, .out = out};

    add_line(&page, MESSAGE_OF(MSG_HELP_USAGE, "TOOL", "[FILE...]"));
    add_line(&page, MESSAGE_OF(MSG_OVERVIEW_SUMMARY));
    add_heading(&page, MSG_OVERVIEW_TOOLS_HEADING);
    for (const struct tool *const *tool = tools; *tool; tool++) {
        buffer_printf(out, "  %-12s", (*tool)->name);
        add_line(&page, MESSAGE_OF((*tool)->summary));
    }
    add_heading(&page, MSG_HELP_EXAMPLES_HEADING);
    buffer_add_string(out,
                      "  arbiter validate rounds.zip | arbiter adjudicate | arbiter standings\n"
                      "  arbiter pairing players.csv --rounds 5 -o open.trf\n\n");
    add_line(&page, MESSAGE_OF(MSG_OVERVIEW_MANUAL));
}
