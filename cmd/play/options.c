#include "cmd/play/options.h"

#include "formats/io/input.h"
#include "formats/io/output.h"

MESSAGE(MSG_PLAY_BAD_TIME, "a time in ISO 8601, such as 2026-09-12T14:00:00Z");
MESSAGE(MSG_PLAY_SIDES_TWICE, "--players draws the sides, and --white and --black fix them: "
                              "give one or the other");
MESSAGE(MSG_PLAY_BAD_PLAYERS, "--players takes two names, as A,B; if a name has a comma in "
                              "it, put a semicolon between the two");
MESSAGE(MSG_PLAY_NEEDS_SEED, "the system has no random source: give --seed");
MESSAGE(MSG_PLAY_SEAT_WITHOUT_JOIN, "--seat goes with --join");
MESSAGE(MSG_PLAY_NEEDS_FILE, "name one game file, or a room with --join");
MESSAGE(MSG_PLAY_PACKED_FILE, "a game in progress is kept in a plain file, not a packed one");
MESSAGE(MSG_PLAY_NEEDS_NEW, "--players, --white, --black, --fen and --tag go with --new");
MESSAGE(MSG_PLAY_JOIN_WITH_OTHERS,
        "with --join the room keeps the game, its rules and its time: give only --seat CODE");
MESSAGE(MSG_PLAY_NEEDS_CODE, "--join needs the invitation code: --seat CODE");

static bool take_instant(void *target, const char *value, struct finding *why)
{
    return instant_parse(slice_of(value), target) ||
           finding_set(why, FINDING_USAGE, MSG_PLAY_BAD_TIME);
}

#define AT(member) offsetof(struct play_options, member)

MESSAGE(MSG_HELP_PLAY_NEW, "start a game in GAME_FILE");
MESSAGE(MSG_HELP_PLAY_PLAYERS, "who plays; the sides are drawn by lot");
MESSAGE(MSG_HELP_PLAY_WHITE, "who has White, when the sides are settled");
MESSAGE(MSG_HELP_PLAY_BLACK, "who has Black");
MESSAGE(MSG_HELP_PLAY_FEN, "start from this position");
MESSAGE(MSG_HELP_PLAY_TAG, "add a tag, such as Event or Round");
MESSAGE(MSG_HELP_PLAY_SEED, "make the lot and the cards repeatable");
MESSAGE(MSG_HELP_PLAY_NOW, "take it to be TIME, in ISO 8601");
MESSAGE(MSG_HELP_PLAY_LISTEN, "open a room, and print a code for each seat");
MESSAGE(MSG_HELP_PLAY_JOIN, "take a seat in a room");
MESSAGE(MSG_HELP_PLAY_SEAT, "the code of that seat (or set ARBITER_SEAT)");
MESSAGE(MSG_HELP_PLAY_FOLLOW, "stay until the game ends; in JSON, print every event");
MESSAGE(MSG_HELP_PLAY_LENIENT, "exit with 0 even if a command was refused");
MESSAGE(MSG_HELP_PLAY_JOBS, "allowed as in the other tools; a game takes one thread");

const struct cli_option play_option_table[] = {
    {"new", NULL, MSG_HELP_PLAY_NEW, cli_flag, AT(is_new)},
    {"players", "A,B", MSG_HELP_PLAY_PLAYERS, cli_string, AT(players)},
    {"white", "NAME", MSG_HELP_PLAY_WHITE, cli_string, AT(names[WHITE])},
    {"black", "NAME", MSG_HELP_PLAY_BLACK, cli_string, AT(names[BLACK])},
    {"fen", "FEN", MSG_HELP_PLAY_FEN, cli_string, AT(fen)},
    {"tag", "NAME=VALUE", MSG_HELP_PLAY_TAG, cli_append, AT(tags)},
    {"seed", "N", MSG_HELP_PLAY_SEED, cli_number, AT(seed)},
    {"now", "TIME", MSG_HELP_PLAY_NOW, take_instant, AT(now_ms)},
    {"listen", "[HOST:]PORT", MSG_HELP_PLAY_LISTEN, cli_string, AT(listen)},
    {"join", "HOST:PORT", MSG_HELP_PLAY_JOIN, cli_string, AT(join)},
    {"seat", "CODE", MSG_HELP_PLAY_SEAT, cli_string, AT(seat)},
    {"follow", NULL, MSG_HELP_PLAY_FOLLOW, cli_flag, AT(follows)},
    {"quiet", NULL, MSG_HELP_QUIET, cli_flag, AT(quiet), 'q'},
    {"lenient", NULL, MSG_HELP_PLAY_LENIENT, cli_flag, AT(lenient)},
    {"jobs", "N", MSG_HELP_PLAY_JOBS, cli_number, AT(jobs), 'j'},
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

struct game_terms play_options_terms(const struct run *run)
{
    return (struct game_terms){run->options.game, run->options.rules, run->options.control};
}

bool play_options_new_game(struct run *run, const struct play_options *own,
                           struct new_game *new_game)
{
    *new_game = (struct new_game){
        .terms = play_options_terms(run),
        .players = {slice_of(own->names[WHITE]), slice_of(own->names[BLACK])},
        .keeps_sides = own->names[WHITE] || own->names[BLACK],
        .fen = own->fen,
        .tags = own->tags.items,
        .tag_count = own->tags.count,
        .seed = (uint64_t)own->seed,
        .records_seed = own->seed >= 0,
    };
    if (!new_game->terms.game)
        new_game->terms.game = game_default();
    if (own->players && new_game->keeps_sides)
        return run_usage_error(run, MSG_PLAY_SIDES_TWICE);
    if (own->players && !split_players(own->players, new_game->players))
        return run_usage_error(run, MSG_PLAY_BAD_PLAYERS);
    if (own->seed < 0 && !random_system(&new_game->seed, sizeof new_game->seed))
        return run_usage_error(run, MSG_PLAY_NEEDS_SEED);
    return true;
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

bool play_options_check_file(struct run *run, const struct play_options *own)
{
    if (own->seat)
        return run_usage_error(run, MSG_PLAY_SEAT_WITHOUT_JOIN);
    if (run->options.files.count != 1 || input_is_standard(run->options.files.items[0]))
        return run_usage_error(run, MSG_PLAY_NEEDS_FILE);
    if (is_packed(run->options.files.items[0]))
        return run_usage_error(run, MSG_PLAY_PACKED_FILE);
    if (has_new_game_options(own) && !own->is_new)
        return run_usage_error(run, MSG_PLAY_NEEDS_NEW);
    return true;
}

bool play_options_check_join(struct run *run, const struct play_options *own, struct slice code)
{
    const struct game_terms terms = play_options_terms(run);

    if (run->options.files.count || own->is_new || own->listen || has_new_game_options(own) ||
        own->seed >= 0 || own->now_ms != TIME_UNKNOWN || terms.game || terms.rules || terms.control)
        return run_usage_error(run, MSG_PLAY_JOIN_WITH_OTHERS);
    if (!code.len || slice_find(code, "\n"))
        return run_usage_error(run, MSG_PLAY_NEEDS_CODE);
    return true;
}
