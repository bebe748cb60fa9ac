/* arbiter play: referees a game while it is played. */
#include <stdlib.h>
#include <unistd.h>

#include "cmd/cli/tools.h"
#include "cmd/play/options.h"
#include "cmd/transport/tcp/tcp.h"
#include "cmd/transport/tcp/tcp_client.h"
#include "cmd/transport/tcp/tcp_server.h"
#include "cmd/transport/terminal/local.h"

enum {
    LOCAL_LOCK_WAIT_MS = 20000,
    SERVER_LOCK_WAIT_MS = 2000, /* the other members' commands wait meanwhile */
    WATCH_MS = 250,
};

static struct room_settings settings_of(const struct run *run, const struct play_options *own,
                                        const struct new_game *new_game)
{
    return (struct room_settings){
        .path = run->options.files.items[0],
        .new_game = own->is_new ? new_game : NULL,
        .terms = play_options_terms(run),
        .has_seed = own->seed >= 0,
        .seed = (uint64_t)own->seed,
        .has_fixed_time = own->now_ms != TIME_UNKNOWN,
        .fixed_time_ms = own->now_ms,
        .has_seat_codes = own->listen != NULL,
        /* A log and a program are not shown the game at the start. */
        .announces_missed_flag = own->listen || run->options.format == FORMAT_JSON,
        .lock_wait_ms = own->listen ? SERVER_LOCK_WAIT_MS : LOCAL_LOCK_WAIT_MS,
        .watch_ms = WATCH_MS,
    };
}

static void host(struct run *run, const struct play_options *own)
{
    struct new_game new_game;
    struct finding why;
    /* First the port: no clock is to start for a room that cannot open. */
    int listener = own->listen ? tcp_listen(own->listen, &why) : -1;

    if (own->listen && listener < 0) {
        sink_fail(&run->sink, NULL, &why);
        return;
    }
    if (!own->is_new || play_options_new_game(run, own, &new_game)) {
        const struct room_settings settings = settings_of(run, own, &new_game);

        if (own->listen)
            tcp_server_run(run, &settings, listener, own->follows);
        else
            local_play(run, &settings, own->follows);
    }
    if (listener >= 0)
        close(listener);
}

/* Other users of the machine can read a command line. */
static void hide_argument(char **argv, const char *secret)
{
    for (; *argv; argv++) {
        size_t len = strlen(*argv), hidden = strlen(secret);

        if (len >= hidden && *argv + len - hidden == secret) {
            memset(*argv + len - hidden, 'x', hidden);
            return;
        }
    }
}

static void join(struct run *run, const struct play_options *own, char **argv)
{
    struct slice given = slice_trim(slice_of(own->seat ? own->seat : getenv("ARBITER_SEAT")));
    struct buffer code = {0};

    if (play_options_check_join(run, own, given))
        buffer_add(&code, given);
    if (own->seat)
        hide_argument(argv, own->seat);
    if (code.len)
        tcp_client_run(run, own->join, buffer_string(&code), own->follows);
    buffer_free(&code);
}

static int play_run(int argc, char **argv)
{
    struct play_options own = {.seed = -1, .now_ms = TIME_UNKNOWN};
    struct run run;

    if (run_start(&run, &play_tool, argc, argv, &own)) {
        run.options.quiet = own.quiet;
        run.options.lenient = own.lenient;
        if (own.join)
            join(&run, &own, argv);
        else if (play_options_check_file(&run, &own))
            host(&run, &own);
    }
    free(own.tags.items);
    run.has_written = false; /* each answer is whole by itself, and needs no mark of a cut run */
    return (int)run_finish(&run);
}

MESSAGE(MSG_HELP_PLAY, "referee a game while it is played");

const struct tool play_tool = {
    .name = "play",
    .summary = MSG_HELP_PLAY,
    .operands = "[GAME_FILE]",
    .examples = "  arbiter play game.pdn --new --game russian --players Ada,Boris\n"
                "  arbiter play game.pgn --new --game cardchess --control 10m --listen 4000\n"
                "  arbiter play --join 127.0.0.1:4000 --seat CODE\n"
                "  echo Nf3 | arbiter play game.pgn --to json\n",
    .options = play_option_table,
    .shared = SHARED_RULES | SHARED_CONTROL,
    .formats = FORMAT_BIT(FORMAT_TEXT) | FORMAT_BIT(FORMAT_JSON),
    .piped_format = FORMAT_TEXT,
    .run = play_run,
};
