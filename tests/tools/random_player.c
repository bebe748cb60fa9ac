/*
 * usage: random_player SEED COMMANDS KILLS SHELL_COMMAND [SHELL_COMMAND_FOR_BLACK]
 *
 * Plays at random through `arbiter play --to json`, until the game ends or COMMANDS have been
 * given; then the player to move resigns. The first KILLS commands that change the game are each
 * followed at a random moment by SIGKILL, and the next program must have everything that was
 * confirmed. Prints each move that is in the game, then the last answer.
 */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "cmd/transport/protocol/protocol.h"
#include "lib/base/random.h"

struct child {
    const char *command;
    pid_t pid;
    FILE *to, *from;
};

static struct random chance;

static void require(bool holds, const char *what, const json_t *answer)
{
    if (holds)
        return;
    fprintf(stderr, "random_player: %s\n", what);
    json_dumpf(answer, stderr, 0);
    exit(1);
}

static void start(struct child *child)
{
    int to[2], from[2];

    require(pipe2(to, O_CLOEXEC) == 0 && pipe2(from, O_CLOEXEC) == 0, "no pipe", NULL);
    child->pid = fork();
    require(child->pid >= 0, "no process", NULL);
    if (child->pid == 0) {
        dup2(to[0], STDIN_FILENO);
        dup2(from[1], STDOUT_FILENO);
        execl("/bin/sh", "sh", "-c", child->command, (char *)NULL);
        _exit(127);
    }
    close(to[0]);
    close(from[1]);
    child->to = fdopen(to[1], "w");
    child->from = fdopen(from[0], "r");
}

static int stop(struct child *child)
{
    int status = 0;

    fclose(child->to);
    waitpid(child->pid, &status, 0);
    fclose(child->from);
    return status;
}

static void say(struct child *child, const char *command)
{
    fprintf(child->to, "%s\n", command);
    fflush(child->to);
}

/* NULL if the program has gone without a whole answer. */
static json_t *hear(struct child *child)
{
    char *line = NULL;
    size_t size = 0;
    json_t *answer = getline(&line, &size, child->from) > 0 ? protocol_parse(slice_of(line)) : NULL;

    free(line);
    return answer;
}

static json_t *ask(struct child *child, const char *command)
{
    say(child, command);

    json_t *answer = hear(child);

    require(json_is_true(json_object_get(answer, "ok")), command, answer);
    return answer;
}

static bool agree(const json_t *a, const json_t *b)
{
    static const char *const keys[] = {"fen", "plies", "turn", "due", "caption", "result", NULL};

    for (const char *const *key = keys; *key; key++)
        if (!json_equal(json_object_get(a, *key), json_object_get(b, *key)))
            return false;
    return true;
}

static int64_t steady_ns(void)
{
    struct timespec now = {0};

    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000 + now.tv_nsec;
}

/*
 * The moment is within about twice the time that an answer takes on this machine, which `span_ns`
 * homes in on. Returns the state that the next program finds.
 */
static json_t *give_and_kill(struct child *child, const char *command, const json_t *before)
{
    static uint64_t span_ns = 1000000;
    int64_t until_ns = steady_ns() + (int64_t)random_below(&chance, span_ns);

    say(child, command);
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME,
                    &(struct timespec){until_ns / 1000000000, until_ns % 1000000000}, NULL);
    kill(child->pid, SIGKILL);

    json_t *confirmation = hear(child);

    stop(child);
    start(child);

    json_t *after = ask(child, "board");
    json_int_t gained = json_integer_value(json_object_get(after, "plies")) -
                        json_integer_value(json_object_get(before, "plies"));

    require(!confirmation || agree(confirmation, after), "a confirmed command is lost", after);
    require(gained == 0 || gained == 1, "an earlier move is lost", after);
    fprintf(stderr, "%s\n", confirmation ? "confirmed" : agree(before, after) ? "unmade" : "made");
    if (confirmation)
        span_ns -= span_ns / 8;
    else if (span_ns < 20000000)
        span_ns += span_ns / 16 + 1000;
    json_decref(confirmation);
    return after;
}

static bool is_over(const json_t *state)
{
    return !slice_is(protocol_text(state, "result"), "*");
}

static json_t *take_turn(struct child *child, bool is_killed)
{
    json_t *before = ask(child, "moves"), *moves = json_object_get(before, "moves");

    require(json_array_size(moves) > 0, "nothing to play", before);

    const char *command = protocol_item(moves, random_below(&chance, json_array_size(moves))).data;
    json_t *after = is_killed ? give_and_kill(child, command, before) : ask(child, command);

    if (!json_equal(json_object_get(before, "plies"), json_object_get(after, "plies")))
        puts(command);
    json_decref(before);
    return after;
}

int main(int argc, char **argv)
{
    require(argc == 5 || argc == 6, "usage: see the head of tests/tools/random_player.c", NULL);

    struct child children[COLOUR_COUNT] = {{argv[4]}, {argv[5]}};
    long commands = strtol(argv[2], NULL, 10), kills = strtol(argv[3], NULL, 10);
    int count = argc - 4;

    chance.state = strtoull(argv[1], NULL, 10);
    for (int i = 0; i < count; i++)
        start(&children[i]);

    json_t *state = ask(&children[WHITE], "board");

    for (long given = 0; !is_over(state); given++) {
        struct child *mover =
            &children[count > 1 && slice_is(protocol_text(state, "turn"), "black")];

        json_decref(state);
        state = given < commands ? take_turn(mover, given < kills) : ask(mover, "resign");
    }
    json_dumpf(state, stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(state);
    for (int i = 0; i < count; i++)
        require(stop(&children[i]) == 0, "play has failed", NULL);
    return 0;
}
