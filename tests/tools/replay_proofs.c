/*
 * usage: arbiter adjudicate --fens FILE --to tsv | replay_proofs
 * Replays each mating line of the table, from its text. Prints the FEN and the two answers of each
 * row, with "bad-line" for a 1 whose line is not legal or does not end in that side's mate.
 */
#include <stdio.h>
#include <stdlib.h>

#include "lib/game/chess/fen.h"
#include "lib/game/chess/san.h"
#include "tests/lib/game/chess/mate/replay.h"

enum {
    CELL_FEN,
    CELL_ANSWERS,
    CELL_PROOFS = CELL_ANSWERS + COLOUR_COUNT,
    CELL_COUNT = CELL_PROOFS + COLOUR_COUNT,
};

static bool proof_mates(struct slice fen, enum colour winner, struct slice proof)
{
    struct chess b;
    struct move move;

    if (!chess_read_fen(&b, fen, chess_fen_is_960(fen), NULL, NULL))
        return false;
    for (struct slice word; slice_word(&proof, &word); chess_play(&b, move))
        if (!san_read(&b, word, LETTERS_ENGLISH, &move, NULL) || !is_listed(&b, move))
            return false;
    return line_mates(&b, winner, NULL, 0);
}

int main(void)
{
    char *line = NULL;
    size_t capacity = 0;

    while (getline(&line, &capacity, stdin) > 0) {
        struct slice rest = slice_of(line), cells[CELL_COUNT] = {0};

        for (int i = 0; i < CELL_COUNT; i++)
            slice_split(&rest, '\t', &cells[i]);
        printf("%.*s", SLICE_ARG(cells[CELL_FEN]));
        for (enum colour winner = WHITE; winner <= BLACK; winner++) {
            struct slice answer = cells[CELL_ANSWERS + winner];

            if (slice_is(answer, "1") &&
                !proof_mates(cells[CELL_FEN], winner, cells[CELL_PROOFS + winner]))
                answer = SLICE("bad-line");
            printf("\t%.*s", SLICE_ARG(answer));
        }
        putchar('\n');
    }
    free(line);
    return 0;
}
