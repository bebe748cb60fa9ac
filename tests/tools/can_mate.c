/*
 * usage: can_mate [quick | NODES] <FENS
 * Asks both questions of each line's FEN, which ends at a tab, and prints a row for each: the FEN,
 * the colour, the answer (1, 0 or ?), the nodes spent and the length of the mating line. Every line
 * is replayed, and one that is not legal or does not mate gives the answer "bad-line".
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "lib/game/chess/fen.h"
#include "tests/lib/game/chess/mate/replay.h"

static const char *answer_name(const struct chess *b, enum colour winner, struct mate_verdict v)
{
    if (v.answer == MATE_POSSIBLE)
        return line_mates(b, winner, v.line, v.plies) ? "1" : "bad-line";
    return v.answer == MATE_IMPOSSIBLE ? "0" : "?";
}

static struct mate_verdict ask(struct mate_searcher *s, const struct chess *b, enum colour winner,
                               const char *mode)
{
    if (mode && strcmp(mode, "quick") == 0)
        return (struct mate_verdict){mate_rule_out(s, b, winner) ? MATE_IMPOSSIBLE
                                                                 : MATE_UNDECIDED};
    return mate_decide(s, b, winner, mode ? strtoull(mode, NULL, 10) : MATE_DEFAULT_NODES);
}

int main(int argc, char **argv)
{
    struct mate_searcher *s = mate_searcher_new();
    char fen[512];
    int status = s ? 0 : 2;

    while (status == 0 && fgets(fen, sizeof(fen), stdin)) {
        struct chess b;
        struct finding why;

        fen[strcspn(fen, "\t\n")] = '\0';
        if (!chess_read_fen(&b, slice_of(fen), false, NULL, &why)) {
            fprintf(stderr, "can_mate: cannot read %s\n", fen);
            status = 2;
        }
        for (enum colour winner = WHITE; winner <= BLACK && status == 0; winner++) {
            struct mate_verdict v = ask(s, &b, winner, argc > 1 ? argv[1] : NULL);

            printf("%s\t%s\t%s\t%" PRIu64 "\t%zu\n", fen, colour_name(winner),
                   answer_name(&b, winner, v), v.nodes, v.plies);
        }
    }
    mate_searcher_free(s);
    return status;
}
