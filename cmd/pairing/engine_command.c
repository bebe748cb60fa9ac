#include "cmd/pairing/engine_command.h"

#include <errno.h>
#include <stdlib.h>

#include "formats/engine/engine_files.h"
#include "formats/io/path.h"
#include "lib/base/array.h"
#include "lib/pairing/systems.h"

MESSAGE(MSG_ENGINE_ONE_TASK, "give only one of -p, -c and -g");
MESSAGE(MSG_ENGINE_BAD_ROUND, "-c takes a round, not '{argument}'");
MESSAGE(MSG_ENGINE_NO_OUTPUT_FILE, "-o takes a file");
MESSAGE(MSG_ENGINE_BAD_SEED, "-s takes a number");
MESSAGE(MSG_ENGINE_UNKNOWN_OPTION, "there is no option -{letter}");
MESSAGE(MSG_ENGINE_UNKNOWN_SYSTEM, "the only Swiss system known here is the Dutch");
MESSAGE(MSG_ENGINE_STRAY_ARGUMENT, "'{argument}' has no place in this command");
MESSAGE(MSG_ENGINE_NO_TASK, "give one of -p, -c and -g");
MESSAGE(MSG_ENGINE_GENERATOR_NEEDS_OUTPUT, "-g needs -o and a file");
MESSAGE(MSG_ENGINE_NO_EVENT, "name the tournament report file");

const char engine_usage[] =
    "usage: bbpPairings [-r] --dutch FILE -p [OUT] [-l [LIST]]\n"
    "       bbpPairings [-r] --dutch FILE -c [-l [LIST]]\n"
    "       bbpPairings [-r] --dutch (MODEL -g | -g [CONFIG]) -o TRF [-s SEED] [-l [LIST]]\n"
    "       javafo [-r] FILE [-b] -p [OUT] [-l [LIST]]\n"
    "       javafo [-r] FILE -c [ROUND]\n"
    "       javafo [-r] [MODEL] -g [CONFIG|SEED] [-b] -o TRF\n";

static bool is_called(const char *path, const char *name)
{
    return slice_has_caseless(slice_of(path_base(path)), name);
}

/* bbpPairings' options for its systems, which are also our names for them. */
static bool is_system_option(const char *word)
{
    static const char *const options[] = {"--dutch", "--burstein"};

    for (size_t i = 0; i < ARRAY_LEN(options); i++)
        if (strcmp(word, options[i]) == 0)
            return true;
    return false;
}

const struct pairing_system *engine_command_system(const char *option)
{
    return is_system_option(option) ? pairing_system_named(option + strlen("--")) : NULL;
}

bool engine_command_is_meant(int argc, char **argv)
{
    static const char *const marks[] = {"-p", "-c", "-g", "-r"};

    if (is_called(argv[0], "javafo") || is_called(argv[0], "bbpPairings"))
        return true;
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++)
        for (size_t k = 0; k < ARRAY_LEN(marks); k++)
            if (strcmp(argv[i], marks[k]) == 0 || is_system_option(argv[i]))
                return true;
    return false;
}

struct engine_command_parser {
    char **next, **end;
    struct engine_command *command;
    struct finding *why;
};

/* The next argument, unless it is an option. */
static const char *take_value(struct engine_command_parser *p)
{
    if (p->next == p->end || ((*p->next)[0] == '-' && (*p->next)[1]))
        return NULL;
    return *p->next++;
}

static bool read_seed(const char *text, struct engine_command *command)
{
    char *end;

    if (!text || !ascii_is_digit(*text))
        return false;
    errno = 0;
    command->request.seed = strtoull(text, &end, 10);
    command->request.has_seed = !*end && errno == 0;
    return command->request.has_seed;
}

static bool take_task(struct engine_command_parser *p, enum engine_task task)
{
    struct engine_command *command = p->command;
    const char *value = take_value(p);
    int64_t round = 0;

    if (command->request.task)
        return finding_set(p->why, FINDING_USAGE, MSG_ENGINE_ONE_TASK);
    command->request.task = task;
    if (task == ENGINE_TASK_PAIR)
        command->output = value;
    else if (task == ENGINE_TASK_GENERATE &&
             !(command->dialect == DIALECT_JAVAFO && read_seed(value, command)))
        command->request.settings_path = value;
    else if (task == ENGINE_TASK_CHECK && value &&
             !slice_to_int(slice_of(value), 1, EVENT_MAX_ROUNDS, &round))
        return finding_set(p->why, FINDING_USAGE, MSG_ENGINE_BAD_ROUND, value);
    command->request.round = (int)round;
    return true;
}

static bool take_option(struct engine_command_parser *p, char letter)
{
    struct engine_command *command = p->command;

    switch (letter) {
    case 'r':
        command->shows_version = true;
        return true;
    case 'b':
        command->request.baku = true;
        return true;
    case 'p':
        return take_task(p, ENGINE_TASK_PAIR);
    case 'c':
        return take_task(p, ENGINE_TASK_CHECK);
    case 'g':
        return take_task(p, ENGINE_TASK_GENERATE);
    case 'l':
        command->request.wants_checklist = true;
        command->checklist = take_value(p);
        return true;
    case 'o':
        command->output = take_value(p);
        return command->output || finding_set(p->why, FINDING_USAGE, MSG_ENGINE_NO_OUTPUT_FILE);
    case 's':
        return read_seed(take_value(p), command) ||
               finding_set(p->why, FINDING_USAGE, MSG_ENGINE_BAD_SEED);
    default:
        return finding_set(p->why, FINDING_USAGE, MSG_ENGINE_UNKNOWN_OPTION, letter);
    }
}

static bool take_system(struct engine_command_parser *p, const char *option)
{
    p->command->dialect = DIALECT_BBP;
    p->command->request.system = engine_command_system(option);
    return p->command->request.system ||
           finding_set(p->why, FINDING_USAGE, MSG_ENGINE_UNKNOWN_SYSTEM);
}

static bool take_argument(struct engine_command_parser *p)
{
    const char *word = *p->next++;

    if (is_system_option(word))
        return take_system(p, word);
    if (strcmp(word, "--help") == 0)
        p->command->shows_help = true;
    else if (strcmp(word, "--version") == 0)
        p->command->shows_version = true;
    else if (strcmp(word, "--force") == 0)
        p->command->force = true;
    else if (word[0] == '-' && strlen(word) == 2)
        return take_option(p, word[1]);
    else if (p->command->request.event_path || (word[0] == '-' && word[1]))
        return finding_set(p->why, FINDING_USAGE, MSG_ENGINE_STRAY_ARGUMENT, word);
    else
        p->command->request.event_path = word;
    return true;
}

bool engine_command_parse(int argc, char **argv, struct engine_command *out, struct finding *why)
{
    struct engine_command_parser p = {argv + 1, argv + argc, out, why};

    *out =
        (struct engine_command){is_called(argv[0], "bbpPairings") ? DIALECT_BBP : DIALECT_JAVAFO};
    out->request.system = pairing_system_default();
    while (p.next < p.end)
        if (!take_argument(&p))
            return false;
    out->request.strict = out->dialect == DIALECT_BBP;
    out->shows_version |= argc == 1;
    if (out->shows_help || (out->shows_version && !out->request.task && !out->request.event_path))
        return true;
    if (!out->request.task)
        return finding_set(why, FINDING_USAGE, MSG_ENGINE_NO_TASK);
    if (out->request.task == ENGINE_TASK_GENERATE)
        return out->output || finding_set(why, FINDING_USAGE, MSG_ENGINE_GENERATOR_NEEDS_OUTPUT);
    return out->request.event_path || finding_set(why, FINDING_USAGE, MSG_ENGINE_NO_EVENT);
}

/* bbpPairings puts a file whose name has no folder beside its input. */
static void add_path(const struct engine_command *command, const char *name, struct buffer *path)
{
    const struct engine_request *request = &command->request;
    const char *input = request->event_path ? request->event_path : request->settings_path;

    if (command->dialect == DIALECT_BBP && input && !strchr(name, '/'))
        buffer_add(path, slice_between(input, path_base(input)));
    buffer_add_string(path, name);
}

void engine_command_output_path(const struct engine_command *command, struct buffer *path)
{
    if (command->output && strcmp(command->output, "-") != 0)
        add_path(command, command->output, path);
}

void engine_command_checklist_path(const struct engine_command *command, struct buffer *path)
{
    if (command->checklist) {
        add_path(command, command->checklist, path);
        return;
    }
    if (command->request.task == ENGINE_TASK_GENERATE)
        add_path(command, command->output, path);
    else
        buffer_add_string(path, command->request.event_path);

    const char *whole = buffer_string(path);
    path->len = (size_t)(slice_end(engine_file_stem(whole)) - whole);
    buffer_add_string(path, ".list");
}
