#include "cmd/service/event/aliases.h"

#include "formats/io/input.h"
#include "formats/sheet/delimited.h"
#include "lib/players/name.h"

enum {
    MAX_ALIAS_FILE_BYTES = 128 << 20
};

static bool add_alias(struct event_inputs *in, struct slice text)
{
    const char *mark =
        slice_find(text, slice_find(text, "\t") && !slice_find(text, "=") ? "\t" : "=");

    if (!mark)
        return false;

    struct slice spelling = name_trim(slice_between(text.data, mark));
    struct slice name = name_trim(slice_between(mark + 1, slice_end(text)));
    if (spelling.len && name.len)
        roster_alias(&in->reported.roster, spelling, name);
    return spelling.len && name.len;
}

static bool read_alias_file(struct event_inputs *in, const char *path)
{
    struct file_sink file = {&in->run->sink, path};
    struct sink sink = file_sink_open(&file);
    struct buffer text = {0};
    struct finding why;
    struct slice rest = {0}, line;

    if (input_read_text(path, &in->run->options.encoding, MAX_ALIAS_FILE_BYTES, &text, &why))
        rest = buffer_slice(&text);
    else
        legacy_sink_report(&sink, SEVERITY_FATAL, why.code, why.place, "%s", LEGACY_TEXT(&why));
    for (size_t number = 1; rest.len && !run_failed(in->run); number++) {
        delimited_line(&rest, true, &line);
        line = name_trim(line);
        if (line.len && line.data[0] != '#' && !add_alias(in, line))
            legacy_sink_report(&sink, SEVERITY_FATAL, FINDING_USAGE, (struct place){.line = number},
                               "an alias is written SPELLING = NAME");
    }
    buffer_free(&text);
    return !run_failed(in->run);
}

bool aliases_read(struct event_inputs *in)
{
    const struct input_options *options = in->options;

    if (options->alias_file && !read_alias_file(in, options->alias_file))
        return false;
    for (size_t i = 0; i < options->aliases.count; i++) {
        if (!add_alias(in, slice_of(options->aliases.items[i])))
            return legacy_run_usage_error(in->run, "--alias takes SPELLING=NAME, not '%s'",
                                          options->aliases.items[i]);
    }
    return true;
}
