/* arbiter play: referees a game while it is played. */
#include <stdlib.h>
#include <unistd.h>

#include "cmd/cli/tools.h"
#include "cmd/play/modes.h"
#include "cmd/play/tcp.h"
#include "cmd/service/live/seats.h"
#include "formats/io/output.h"

enum {
    PATIENCE_MS = 20000,
    ROOM_PATIENCE_MS = 2000, /* while a room waits for the lock, it serves nobody */
};

struct play_options {
    bool is_new;
    const char *players;
    const char *names[COLOUR_COUNT];
    const char *fen;
    struct cli_list tags;
    int64_t seed;   /* negative unless given */
    int64_t now_ms; /* TIME_UNKNOWN unless given */
    const char *listen;
    const char *join;
    const char *seat;
    int64_t jobs; /* unused */
    bool follows;
    bool quiet;
    bool lenient;
};

static bool take_instant(void *target, const char *value, struct finding *why)
{
    return instant_parse(slice_of(value), target) ||
           legacy_finding_set(why, FINDING_USAGE,
                              "a time in ISO 8601, such as 2026-09-12T14:00:00Z");
}

#define AT(member) offsetof(struct play_options, member)

static const struct cli_option option_table[] = {
    {"new", NULL, "start a game in GAME_FILE", cli_flag, AT(is_new)},
    {"players", "A,B", "who plays; the sides are drawn by lot", cli_string, AT(players)},
    {"white", "NAME", "who has White, when the sides are settled", cli_string, AT(names[WHITE])},
    {"black", "NAME", "who has Black", cli_string, AT(names[BLACK])},
    {"fen", "FEN", "start from this position", cli_string, AT(fen)},
    {"tag", "NAME=VALUE", "add a tag, such as Event or Round", cli_append, AT(tags)},
    {"seed", "N", "make the lot and the cards repeatable", cli_number, AT(seed)},
    {"now", "TIME", "take it to be TIME, in ISO 8601", take_instant, AT(now_ms)},
    {"listen", "[HOST:]PORT", "open a room, and print a code for each seat", cli_string,
     AT(listen)},
    {"join", "HOST:PORT", "take a seat in a room", cli_string, AT(join)},
    {"seat", "CODE", "the code of that seat (or set ARBITER_SEAT)", cli_string, AT(seat)},
    {"follow", NULL, "stay until the game ends; in JSON, print every event", cli_flag, AT(follows)},
    {"quiet", NULL, "write nothing to standard output", cli_flag, AT(quiet), 'q'},
    {"lenient", NULL, "exit with 0 even if a command was refused", cli_flag, AT(lenient)},
    {"jobs", "N", "allowed as in the other tools; a game takes one thread", cli_number, AT(jobs),
     'j'},
    {0},
};

/* "Ada,Boris"; or, for names with commas in them, "Ivanova, Ada;Petrov, Boris". */
static bool split_players(const char *list, struct slice players[COLOUR_COUNT])
{
    char separator = strchr(list, ';') ? ';' : ',';
    struct slice rest = slice_of(list), extra;

    for (enum colour player = WHITE; player <= BLACK; player++) {
        if (!slice_split(&rest, separator, &players[player]))
            return false;
        players[player] = slice_trim(players[player]);
    }
    return players[WHITE].len && players[BLACK].len && !slice_split(&rest, separator, &extra);
}

static struct game_terms terms_of(const struct run *run)
{
    return (struct game_terms){run->options.game, run->options.rules, run->options.control};
}

static bool describe_new_game(struct run *run, const struct play_options *own,
                              struct new_game *new_game)
{
    *new_game = (struct new_game){
        .terms = terms_of(run),
        .players = {slice_of(own->names[WHITE]), slice_of(own->names[BLACK])},
        .keeps_sides = own->names[WHITE] || own->names[BLACK],
        .fen = own->fen,
        .tags = own->tags.items,
        .tag_count = own->tags.count,
        .seed = (uint64_t)own->seed,
        .records_seed = own->seed >= 0,
    };
    if (!new_game->terms.game)
        new_game->terms.game = &chess_game;
    if (own->players && new_game->keeps_sides)
        return legacy_run_usage_error(
            run, "--players draws the sides, and --white and --black fix them: "
                 "give one or the other");
    if (own->players && !split_players(own->players, new_game->players))
        return legacy_run_usage_error(run,
                                      "--players takes two names, as A,B; if a name has a comma in "
                                      "it, put a semicolon between the two");
    if (own->seed < 0 && !random_system(&new_game->seed, sizeof new_game->seed))
        return legacy_run_usage_error(run, "the system has no random source: give --seed");
    return true;
}

struct warner {
    struct run *run;
    const char *path;
};

static void pass_warning(void *context, const struct finding *finding)
{
    const struct warner *warner = context;

    run_report(warner->run, warner->path, finding);
}

/* A record from elsewhere may have a control or readings under which no flag will ever fall. */
static void warn_of_clock(struct run *run, const struct game_store *store)
{
    const struct clock_check_options options = {.has_now = true, .now_ms = store->live.now_ms};
    struct warner warner = {run, store->path};
    const struct sink sink = {pass_warning, &warner};
    struct timing timing = {0};

    if (!store->live.is_over &&
        !clock_check_run(&timing, live_reading(&store->live), &options, &sink))
        sink_out_of_memory(&run->sink);
    timing_free(&timing);
}

static bool open_game(struct run *run, const struct play_options *own, struct game_store *store)
{
    struct game_terms terms = terms_of(run);
    struct new_game new_game;
    struct finding why;

    if (own->is_new && !describe_new_game(run, own, &new_game))
        return false;
    if (own->is_new ? game_store_create(store, &new_game, &why) && seats_revoke(store->path, &why)
                    : game_store_open(store, &terms, &why))
        return true;
    run_report(run, store->path, &why);
    return false;
}

static bool has_new_game_options(const struct play_options *own)
{
    return own->players || own->names[WHITE] || own->names[BLACK] || own->fen || own->tags.count;
}

static bool is_packed(const char *path)
{
    struct slice extension = output_extension(path);

    return output_is_archive(path) ||
           (extension.len && slice_end(extension) != slice_end(slice_of(path)));
}

static bool check_hosting(struct run *run, const struct play_options *own)
{
    if (own->seat)
        return legacy_run_usage_error(run, "--seat goes with --join");
    if (run->options.files.count != 1 || strcmp(run->options.files.items[0], "-") == 0)
        return legacy_run_usage_error(run, "name one game file, or a room with --join");
    if (is_packed(run->options.files.items[0]))
        return legacy_run_usage_error(
            run, "a game in progress is kept in a plain file, not a packed one");
    if (has_new_game_options(own) && !own->is_new)
        return legacy_run_usage_error(run,
                                      "--players, --white, --black, --fen and --tag go with --new");
    return true;
}

static void host(struct run *run, const struct play_options *own)
{
    struct game_store store = {
        .path = run->options.files.items[0],
        .patience_ms = PATIENCE_MS,
        .has_fixed_time = own->now_ms != TIME_UNKNOWN,
        .fixed_time_ms = own->now_ms,
        .live = {.game = run->options.game,
                 .has_seed = own->seed >= 0,
                 .seed = (uint64_t)own->seed},
    };
    struct finding why;
    /* First the port: no clock is to start for a room that cannot open. */
    int listener = own->listen ? tcp_listen(own->listen, &why) : -1;

    if (own->listen && listener < 0) {
        run_report(run, NULL, &why);
        return;
    }
    if (open_game(run, own, &store)) {
        warn_of_clock(run, &store);
        if (own->listen) {
            store.patience_ms = ROOM_PATIENCE_MS;
            tcp_server_run(run, &store, listener, own->follows);
        } else {
            local_play(run, &store, own->follows);
        }
    }
    if (listener >= 0)
        close(listener);
    game_store_free(&store);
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
    const struct game_terms terms = terms_of(run);
    struct slice given = slice_trim(slice_of(own->seat ? own->seat : getenv("ARBITER_SEAT")));
    struct buffer code = {0};

    if (run->options.files.count || own->is_new || own->listen || has_new_game_options(own) ||
        own->seed >= 0 || own->now_ms != TIME_UNKNOWN || terms.game || terms.rules || terms.control)
        legacy_run_usage_error(run,
                               "with --join the room keeps the game, its rules and its time: give "
                               "only --seat CODE");
    else if (!given.len || slice_find(given, "\n"))
        legacy_run_usage_error(run, "--join needs the invitation code: --seat CODE");
    else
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
        else if (check_hosting(&run, &own))
            host(&run, &own);
    }
    free(own.tags.items);
    run.has_written = false; /* each answer is whole by itself, and needs no mark of a cut run */
    return (int)run_finish(&run);
}

const struct tool play_tool = {
    .name = "play",
    .summary = "referee a game while it is played",
    .operands = "[GAME_FILE]",
    .examples = "  arbiter play game.pdn --new --game russian --players Ada,Boris\n"
                "  arbiter play game.pgn --new --game cardchess --control 10m --listen 4000\n"
                "  arbiter play --join 127.0.0.1:4000 --seat CODE\n"
                "  echo Nf3 | arbiter play game.pgn --to json\n",
    .options = option_table,
    .shared = SHARED_RULES | SHARED_CONTROL,
    .formats = FORMAT_BIT(FORMAT_TEXT) | FORMAT_BIT(FORMAT_JSON),
    .piped_format = FORMAT_TEXT,
    .run = play_run,
};
