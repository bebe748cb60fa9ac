/* usage: long_game PLIES. Plays that many half-moves through arbiter.h, and asks for each again. */
#include <stdio.h>
#include <stdlib.h>

#include "cmd/api/arbiter.h"

int main(int argc, char **argv)
{
    static const char *const moves[] = {"Nf3", "Nf6", "Ng1", "Ng8"};
    size_t plies = argc == 2 ? strtoul(argv[1], NULL, 10) : 0;
    struct arbiter_game *game = arbiter_game_new("chess", NULL, NULL);
    bool ok = game && plies;

    for (size_t ply = 0; ok && ply < plies; ply++)
        ok = arbiter_game_play(game, moves[ply % 4], NULL) && arbiter_game_text(game);
    for (size_t ply = 1; ok && ply <= plies; ply++)
        ok = arbiter_game_move(game, ply) && arbiter_game_fen(game, ply);
    arbiter_game_free(game);
    if (!ok)
        fputs("long_game: failed; it takes a number of half-moves\n", stderr);
    return ok ? EXIT_SUCCESS : 2;
}
