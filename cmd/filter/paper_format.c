#include "cmd/filter/paper_format.h"

#include "formats/io/output.h"

MESSAGE(MSG_PAPER_IS_A_PAGE, "--paper writes HTML: name a file such as -o paper.html, and print "
                             "that from a browser, on paper or to PDF");
MESSAGE(MSG_PAPER_HAS_NO_FIELDS, "--paper has no columns for --fields to pick");

static bool asks_for_another(const struct options *options)
{
    struct slice extension = options->output ? output_extension(options->output) : SLICE("");
    enum format named;

    if (options->to)
        return options->format != FORMAT_HTML;
    return slice_is_caseless(extension, "pdf") ||
           (format_parse(extension, &named) && named != FORMAT_HTML);
}

bool paper_format_choose(struct run *run)
{
    if (asks_for_another(&run->options))
        return run_usage_error(run, MSG_PAPER_IS_A_PAGE);
    if (run->options.fields)
        return run_usage_error(run, MSG_PAPER_HAS_NO_FIELDS);
    run->options.format = FORMAT_HTML;
    run->options.colour = false;
    return true;
}
