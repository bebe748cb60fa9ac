#include "cmd/pairing/engine_command.h"

#include <errno.h>
#include <stdlib.h>

#include "formats/io/path.h"
#include "lib/base/array.h"
#include "lib/event/event.h"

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

bool engine_command_is_meant(int argc, char **argv)
{
    static const char *const marks[] = {"--dutch", "--burstein", "-p", "-c", "-g", "-r"};

    if (is_called(argv[0], "javafo") || is_called(argv[0], "bbpPairings"))
        return true;
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++)
        for (size_t k = 0; k < ARRAY_LEN(marks); k++)
            if (strcmp(argv[i], marks[k]) == 0)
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
    command->seed = strtoull(text, &end, 10);
    command->has_seed = !*end && errno == 0;
    return command->has_seed;
}

static bool take_task(struct engine_command_parser *p, enum engine_task task)
{
    struct engine_command *command = p->command;
    const char *value = take_value(p);
    int64_t round = 0;

    if (command->task)
        return legacy_finding_set(p->why, FINDING_USAGE, "give only one of -p, -c and -g");
    command->task = task;
    if (task == TASK_PAIR)
        command->output = value;
    else if (task == TASK_GENERATE &&
             !(command->dialect == DIALECT_JAVAFO && read_seed(value, command)))
        command->settings = value;
    else if (task == TASK_CHECK && value &&
             !slice_to_int(slice_of(value), 1, EVENT_MAX_ROUNDS, &round))
        return legacy_finding_set(p->why, FINDING_USAGE, "-c takes a round, not '%s'", value);
    command->round = (int)round;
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
        command->baku = true;
        return true;
    case 'p':
        return take_task(p, TASK_PAIR);
    case 'c':
        return take_task(p, TASK_CHECK);
    case 'g':
        return take_task(p, TASK_GENERATE);
    case 'l':
        command->writes_list = true;
        command->list = take_value(p);
        return true;
    case 'o':
        command->output = take_value(p);
        return command->output || legacy_finding_set(p->why, FINDING_USAGE, "-o takes a file");
    case 's':
        return read_seed(take_value(p), command) ||
               legacy_finding_set(p->why, FINDING_USAGE, "-s takes a number");
    default:
        return legacy_finding_set(p->why, FINDING_USAGE, "there is no option -%c", letter);
    }
}

static bool take_argument(struct engine_command_parser *p)
{
    const char *word = *p->next++;

    if (strcmp(word, "--dutch") == 0)
        p->command->dialect = DIALECT_BBP;
    else if (strcmp(word, "--help") == 0)
        p->command->shows_help = true;
    else if (strcmp(word, "--version") == 0)
        p->command->shows_version = true;
    else if (strcmp(word, "--burstein") == 0)
        return legacy_finding_set(p->why, FINDING_USAGE,
                                  "the only Swiss system known here is the Dutch");
    else if (word[0] == '-' && strlen(word) == 2)
        return take_option(p, word[1]);
    else if (p->command->input || (word[0] == '-' && word[1]))
        return legacy_finding_set(p->why, FINDING_USAGE, "'%s' has no place in this command", word);
    else
        p->command->input = word;
    return true;
}

bool engine_command_parse(int argc, char **argv, struct engine_command *out, struct finding *why)
{
    struct engine_command_parser p = {argv + 1, argv + argc, out, why};

    *out =
        (struct engine_command){is_called(argv[0], "bbpPairings") ? DIALECT_BBP : DIALECT_JAVAFO};
    while (p.next < p.end)
        if (!take_argument(&p))
            return false;
    out->shows_version |= argc == 1;
    if (out->shows_help || (out->shows_version && !out->task && !out->input))
        return true;
    if (!out->task)
        return legacy_finding_set(why, FINDING_USAGE, "give one of -p, -c and -g");
    if (out->task == TASK_GENERATE)
        return out->output || legacy_finding_set(why, FINDING_USAGE, "-g needs -o and a file");
    return out->input || legacy_finding_set(why, FINDING_USAGE, "name the tournament report file");
}
