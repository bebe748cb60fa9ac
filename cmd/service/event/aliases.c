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

bool aliases_read_file(const char *path, const struct encoding *encoding,
                       bool (*take)(void *context, const struct alias *alias, struct finding *why),
                       void *context, struct finding *why)
{
    struct buffer text = {0};
    bool ok = input_read_text(path, encoding, MAX_ALIAS_FILE_BYTES, &text, why);
    struct slice rest = buffer_slice(&text);

    for (size_t number = 1; ok && rest.len; number++) {
        struct slice line;
        struct alias alias;

        delimited_line(&rest, true, &line);
        line = name_trim(line);
        if (line.len == 0 || line.data[0] == '#')
            continue;
        ok = aliases_parse(line, &alias) ? take(context, &alias, why)
                                         : finding_set(why, FINDING_USAGE, MSG_ALIAS_BAD_LINE);
        if (!ok)
            why->place.line = number;
    }
    if (!ok && !why->place.file)
        why->place.file = path;
    buffer_free(&text);
    return ok;
}

static bool give_to_roster(void *roster, const struct alias *alias, struct finding *why)
{
    (void)why;
    roster_alias(roster, alias->spelling, alias->name);
    return true;
}

bool aliases_add_to_roster(struct event_job *job, struct roster *roster)
{
    struct finding why;

    if (job->alias_file &&
        !aliases_read_file(job->alias_file, job->encoding, give_to_roster, roster, &why))
        return sink_fail(&job->sink, NULL, &why);
    for (size_t i = 0; i < job->alias_count; i++) {
        const struct alias *alias = &job->aliases[i];

        if (alias->unreadable)
            return event_job_usage_error(job, alias->unreadable);
        roster_alias(roster, alias->spelling, alias->name);
    }
    return true;
}
