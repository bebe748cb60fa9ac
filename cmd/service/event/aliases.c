#include "cmd/service/event/aliases.h"

#include "formats/io/input.h"
#include "formats/sheet/delimited.h"
#include "lib/players/name.h"

MESSAGE(MSG_ALIAS_BAD_LINE, "an alias is written SPELLING = NAME");

enum {
    MAX_ALIAS_FILE_BYTES = 128 << 20
};

bool aliases_parse(struct slice text, struct alias *out)
{
    const char *mark = slice_find(text, slice_find(text, "=") ? "=" : "\t");

    if (!mark)
        return false;
    *out = (struct alias){
        .spelling = name_trim(slice_between(text.data, mark)),
        .name = name_trim(slice_between(mark + 1, slice_end(text))),
    };
    return out->spelling.len && out->name.len;
}

static bool add_lines(struct event_job *job, struct slice text, struct roster *roster)
{
    for (size_t number = 1; text.len; number++) {
        struct slice line;
        struct alias alias;

        delimited_line(&text, true, &line);
        line = name_trim(line);
        if (line.len == 0 || line.data[0] == '#')
            continue;
        if (!aliases_parse(line, &alias)) {
            sink_report(&job->sink, SEVERITY_FATAL, FINDING_USAGE,
                        ((struct place){.line = number, .file = job->alias_file}),
                        MSG_ALIAS_BAD_LINE);
            return false;
        }
        roster_alias(roster, alias.spelling, alias.name);
    }
    return true;
}

static bool add_file(struct event_job *job, struct roster *roster)
{
    struct buffer text = {0};
    struct finding why;
    bool ok = input_read_text(job->alias_file, job->encoding, MAX_ALIAS_FILE_BYTES, &text, &why)
                  ? add_lines(job, buffer_slice(&text), roster)
                  : sink_fail(&job->sink, job->alias_file, &why);

    buffer_free(&text);
    return ok;
}

bool aliases_add_to_roster(struct event_job *job, struct roster *roster)
{
    if (job->alias_file && !add_file(job, roster))
        return false;
    for (size_t i = 0; i < job->alias_count; i++) {
        const struct alias *alias = &job->aliases[i];

        if (alias->unreadable)
            return event_job_usage_error(job, alias->unreadable);
        roster_alias(roster, alias->spelling, alias->name);
    }
    return true;
}
