#include "cmd/pairing/engine.h"

#include "cmd/cli/diagnostics.h"
#include "cmd/pairing/engine_command.h"
#include "formats/engine/engine_files.h"
#include "formats/io/input.h"
#include "formats/io/output.h"
#include "formats/io/path.h"
#include "formats/trf/trf.h"
#include "lib/base/array.h"
#include "lib/base/random.h"
#include "lib/pairing/lots.h"
#include "lib/pairing/pairing.h"
#include "lib/pairing/past_rounds.h"

/* bbpPairings' exit statuses. Its 2, an internal error, is never given. */
enum engine_status {
    ENGINE_DONE = 0,
    ENGINE_NO_PAIRING = 1,
    ENGINE_BAD_REQUEST = 3,
    ENGINE_TOO_LARGE = 4,
    ENGINE_FILE_FAILED = 5,
};

struct engine {
    struct engine_command command;
    struct diagnostics diagnostics;
    const char *file; /* that findings are about */
    enum engine_status status;
    struct event *event;
    int first_listed, last_listed; /* the rounds of the checklist */
};

static enum engine_status status_for(enum finding_code code)
{
    switch (code) {
    case FINDING_NO_PAIRING:
        return ENGINE_NO_PAIRING;
    case FINDING_LIMIT:
    case FINDING_OUT_OF_MEMORY:
        return ENGINE_TOO_LARGE;
    case FINDING_UNREADABLE_FILE:
    case FINDING_TRUNCATED_FILE:
    case FINDING_WRITE_FAILED:
        return ENGINE_FILE_FAILED;
    default:
        return ENGINE_BAD_REQUEST;
    }
}

/* A manager shows no warnings, and points that do not add up would spoil the pairing unseen. */
static void take_finding(void *context, const struct finding *found)
{
    struct engine *e = context;
    struct finding finding = *found;

    if (finding.code == FINDING_POINTS_MISMATCH && e->command.dialect == DIALECT_BBP)
        finding.severity = SEVERITY_FATAL;
    diagnostics_print(&e->diagnostics, e->file, (struct slice){0}, &finding);
    if (finding.severity >= SEVERITY_ERROR && e->status == ENGINE_DONE)
        e->status = status_for(finding.code);
}

static bool fail(struct engine *e, enum finding_code code, const char *message)
{
    struct finding why;

    legacy_finding_set(&why, code, "%s", message);
    take_finding(e, &why);
    return false;
}

static bool read_text(struct engine *e, const char *path, struct buffer *text)
{
    struct finding why;

    e->file = path;
    return input_read_text(path, NULL, TRF_MAX_BYTES, text, &why) ||
           fail(e, why.code, LEGACY_TEXT(&why));
}

/* NULL is standard output. */
static bool write_text(struct engine *e, const char *path, const struct buffer *text)
{
    const char *input = e->command.input;
    struct finding why;

    e->file = path;
    if (text->failed)
        return fail(e, FINDING_OUT_OF_MEMORY, "out of memory");
    if (path && input && path_is_same_file(path, input))
        return fail(e, FINDING_WOULD_LOSE_EVENT, "the output would take the place of the event");

    struct output *output = output_open(path, &why);
    bool ok =
        output && output_write(output, buffer_slice(text), &why) && output_commit(output, &why);
    output_free(output);
    return ok || fail(e, why.code, LEGACY_TEXT(&why));
}

static struct slice folder_of(const char *path)
{
    return path ? slice_between(path, path_base(path)) : (struct slice){0};
}

/* The name without its folder and its extension. */
static struct slice stem_of(const char *path)
{
    const char *name = path_base(path), *dot = strrchr(name, '.');

    return dot && dot > name ? slice_between(name, dot) : slice_of(name);
}

/* bbpPairings puts a file whose name has no folder beside its input. */
static void add_path(const struct engine *e, const char *name, struct buffer *path)
{
    const struct engine_command *command = &e->command;

    if (command->dialect == DIALECT_BBP && !strchr(name, '/'))
        buffer_add(path, folder_of(command->input ? command->input : command->settings));
    buffer_add_string(path, name);
}

static bool write_output(struct engine *e, struct buffer *text)
{
    const char *name = e->command.output;
    struct buffer path = {0};

    if (name && strcmp(name, "-") != 0)
        add_path(e, name, &path);
    text->failed |= path.failed;

    bool ok = write_text(e, path.len ? buffer_string(&path) : NULL, text);
    buffer_free(&path);
    return ok;
}

static void write_list(struct engine *e)
{
    const struct engine_command *command = &e->command;
    bool follows_output = command->task == TASK_GENERATE;
    struct buffer text = {0}, path = {0};

    if (command->list || follows_output)
        add_path(e, command->list ? command->list : command->output, &path);
    else
        buffer_add_string(&path, command->input);
    if (!command->list) {
        const char *whole = buffer_string(&path);

        path.len = (size_t)(slice_end(stem_of(whole)) - whole);
        buffer_add_string(&path, ".list");
    }
    for (int round = e->first_listed; round <= e->last_listed; round++)
        engine_write_checklist(e->event, round, &text);
    text.failed |= path.failed;
    write_text(e, buffer_string(&path), &text);
    buffer_free(&text);
    buffer_free(&path);
}

/* What bbpPairings refuses, and our own tools only warn of. */
static bool is_strictly_sound(struct engine *e)
{
    const struct event *event = e->event;

    if (event->planned_rounds && event->planned_rounds < event_paired_rounds(event))
        return fail(e, FINDING_BAD_EVENT, "there are more rounds than are announced");
    if (!event->ranked_as_listed &&
        (size_t)event->players[event->player_count - 1].number != event->player_count)
        return fail(e, FINDING_BAD_EVENT, "the starting numbers have a gap");
    return true;
}

/* The command says that the system is the Dutch, whatever the file calls it. */
static bool read_event(struct engine *e)
{
    struct sink sink = {take_finding, e};
    struct buffer text = {0};
    struct finding why;

    if (read_text(e, e->command.input, &text))
        e->event = trf_read(buffer_slice(&text), &sink);
    buffer_free(&text);
    if (!e->event || e->status || (e->command.dialect == DIALECT_BBP && !is_strictly_sound(e)))
        return false;
    e->event->system = pairing_system_default();
    e->event->baku |= e->command.baku;
    e->event->sides_by_lot = lots_decide_sides(e->event);
    return pairing_knows_system(e->event, &why) || fail(e, why.code, LEGACY_TEXT(&why));
}

static bool pair(struct engine *e, struct buffer *out)
{
    struct sink sink = {take_finding, e};
    struct event *event = e->event;

    if (!past_rounds_initial_colour(event) && e->command.dialect == DIALECT_BBP)
        return fail(e, FINDING_BAD_EVENT,
                    "the initial colour is not known: give a 152 or an XXC record");
    if (!event->has_seed)
        event->seed = lots_seed_from_entries(event);
    if (!pairing_next(event, NULL, 0, &sink))
        return false;
    e->first_listed = e->last_listed = event_paired_rounds(event);
    engine_write_pairs(event, e->last_listed, out);
    return true;
}

static bool check(struct engine *e, struct buffer *out)
{
    int paired = event_paired_rounds(e->event), wanted = e->command.round;
    struct sink sink = {take_finding, e};

    if (wanted > paired)
        return fail(e, FINDING_USAGE, "that round is not paired");
    check_report_caveat(e->event, &sink);
    e->first_listed = MAX(wanted, 1);
    e->last_listed = wanted ? wanted : paired;
    for (int round = e->first_listed; round <= e->last_listed; round++) {
        struct round_check found;

        if (check_round(e->event, round, &found))
            engine_write_check(stem_of(e->command.input), round, &found, out);
        else
            out->failed = true;
        round_check_free(&found);
    }
    return true;
}

static bool read_settings(struct engine *e, struct simulation *simulation)
{
    struct buffer text = {0};
    struct finding why;

    if (read_text(e, e->command.settings, &text) &&
        !engine_read_settings(buffer_slice(&text), simulation, &why))
        take_finding(e, &why);
    buffer_free(&text);
    return e->status == ENGINE_DONE;
}

static bool generate(struct engine *e, struct buffer *out)
{
    struct event *model = e->event;
    struct simulation simulation = model ? simulation_like(model) : simulation_default();
    struct sink sink = {take_finding, e};
    uint32_t drawn = 0;

    simulation.baku |= e->command.baku;
    if (e->command.settings && !read_settings(e, &simulation))
        return false;
    if (!e->command.has_seed && !random_system(&drawn, sizeof(drawn)))
        return fail(e, FINDING_USAGE, "the system has no source of chance: give a seed");
    e->file = NULL;
    e->event = simulation_run(simulation, e->command.has_seed ? e->command.seed : drawn, &sink);
    event_free(model);
    if (!e->event)
        return false;
    trf_use_javafo_records(e->event);
    e->first_listed = 1;
    e->last_listed = event_paired_rounds(e->event);
    return trf_write(e->event, out, &sink);
}

static void do_task(struct engine *e)
{
    static bool (*const tasks[])(struct engine *, struct buffer *) = {
        [TASK_PAIR] = pair,
        [TASK_CHECK] = check,
        [TASK_GENERATE] = generate,
    };
    struct buffer out = {0};

    if ((!e->command.input || read_event(e)) && tasks[e->command.task](e, &out) &&
        write_output(e, &out) && e->command.writes_list)
        write_list(e);
    buffer_free(&out);
}

static bool introduce(struct engine *e)
{
    struct buffer text = {0};

    if (e->command.shows_version)
        buffer_add_string(&text,
                          "arbiter " ARBITER_VERSION ", the FIDE Dutch system of February 2026\n");
    if (e->command.shows_help)
        buffer_add_string(&text, engine_usage);

    bool ok = text.len == 0 || write_text(e, NULL, &text);
    buffer_free(&text);
    return ok;
}

int engine_run(int argc, char **argv)
{
    struct engine e = {.diagnostics = {.tool = "pairing", .catalogue = &catalogue_english}};
    struct finding why;

    if (!engine_command_parse(argc, argv, &e.command, &why))
        take_finding(&e, &why);
    else if (introduce(&e) && e.command.task && !e.command.shows_help)
        do_task(&e);
    event_free(e.event);
    diagnostics_finish(&e.diagnostics);
    return (int)e.status;
}
