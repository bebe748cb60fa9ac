/*
 * The main job with libarbiter: checks and adjudicates every game, and prints the standings.
 *
 *     cc -o referee referee.c $(pkg-config --cflags --libs arbiter)
 *     ./referee rounds.zip
 */
#include <arbiter.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_GAMES = 10000
};

static bool complain(const char *where, const struct arbiter_error *error)
{
    fprintf(stderr, "%s: %s [%s]\n", where, error->message, error->code);
    return false;
}

static bool rule(struct arbiter_game *game, const char *file)
{
    struct arbiter_ruling ruling;
    struct arbiter_error error;

    if (!arbiter_game_is_sound(game, &error))
        printf("%s: after %zu half-moves, %s\n", file, arbiter_game_plies(game), error.message);
    if (!arbiter_game_adjudicate(game, &ruling, &error))
        return complain(file, &error);
    printf("%s: %s, %s\n", file, ruling.result, ruling.reason);
    return true;
}

static bool read_games(const char *path, struct arbiter_game **games, size_t *count)
{
    struct arbiter_error error;
    struct arbiter_reader *reader = arbiter_reader_new(path, &error);
    enum arbiter_read_status status;
    bool ok = reader || complain(path, &error);

    while (ok &&
           (status = arbiter_reader_next(reader, &games[*count], &error)) != ARBITER_READ_END) {
        const char *file = arbiter_reader_file(reader);

        ok = status == ARBITER_READ_GAME ? rule(games[(*count)++], file) : complain(file, &error);
        if (*count == MAX_GAMES) {
            fprintf(stderr, "%s: too many games for this example\n", path);
            ok = false;
        }
    }
    arbiter_reader_free(reader);
    return ok;
}

static bool print_standings(struct arbiter_game *const *games, size_t count)
{
    struct arbiter_error error;
    struct arbiter_standings *standings = arbiter_rank_games(games, count, NULL, &error);
    const struct arbiter_standing *row;

    if (!standings)
        return complain("standings", &error);
    for (size_t i = 0; (row = arbiter_standings_row(standings, i)); i++)
        printf("%d\t%s\t%g\n", row->rank, row->name, row->points);
    arbiter_standings_free(standings);
    return true;
}

int main(int argc, char **argv)
{
    static struct arbiter_game *games[MAX_GAMES];
    size_t count = 0;
    bool ok = read_games(argc > 1 ? argv[1] : "-", games, &count) && print_standings(games, count);

    while (count)
        arbiter_game_free(games[--count]);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
