/*
 * usage: fit_weights OFFSET/EVERY PASSES FILE... >lib/repair/FAMILY/weights.def
 * Fits the weights of the features of moves to the games of one family, so that the moves that were
 * played are as likely as can be: multinomial logistic regression, by AdaGrad.
 */
#include <math.h>
#include <stdlib.h>

#include "lib/repair/model.h"
#include "tests/tools/sampled_games.h"

enum {
    MAX_WEIGHTS = 1 << 16,
    WEIGHTS_A_LINE = 16,
};

static const double step = 0.1;

struct weight_fit {
    const struct repair_model *model;
    double weights[MAX_WEIGHTS];
    double squares[MAX_WEIGHTS]; /* of the gradients so far */
    double gradients[MAX_WEIGHTS];
    struct move_features features[MAX_MOVES];
    double cost;
    size_t moves;
    size_t games;
};

static void descend(struct weight_fit *fit, size_t count)
{
    for (const struct move_features *t = fit->features; t < fit->features + count; t++) {
        for (size_t i = 0; i < t->count; i++) {
            size_t k = t->items[i];

            fit->squares[k] += fit->gradients[k] * fit->gradients[k];
            fit->weights[k] += step * fit->gradients[k] / sqrt(fit->squares[k] + 1);
            fit->gradients[k] = 0;
        }
    }
}

static void learn_move(struct weight_fit *fit, const struct move_context *situation,
                       struct move played)
{
    struct move moves[MAX_MOVES];
    double odds[MAX_MOVES];
    double total = 0;
    size_t count = situation->position->game->ops->list_moves(situation->position, moves);

    fit->model->list_features(situation, moves, count, fit->features);
    for (size_t m = 0; m < count; m++) {
        double appeal = 0;

        for (size_t i = 0; i < fit->features[m].count; i++)
            appeal += fit->weights[fit->features[m].items[i]];
        total += odds[m] = exp(appeal);
    }
    for (size_t m = 0; m < count; m++) {
        bool was_played = move_equal(moves[m], played);

        fit->cost -= was_played ? log(odds[m] / total) : 0;
        for (size_t i = 0; i < fit->features[m].count; i++)
            fit->gradients[fit->features[m].items[i]] += was_played - odds[m] / total;
    }
    descend(fit, count);
    fit->moves++;
}

static void learn_game(void *context, const struct reading *game)
{
    struct weight_fit *fit = context;
    struct position position = game->line.start;
    struct move_context situation = {&position, {.piece = NO_PIECE}, {.piece = NO_PIECE}};

    if (!fit->model)
        fit->model = repair_model_of(game->game);
    if (fit->model != repair_model_of(game->game))
        return;
    for (size_t ply = 0; ply < game->line.count; ply++) {
        learn_move(fit, &situation, game->line.moves[ply]);
        position_play(&position, game->line.moves[ply]);
        situation.own_last = situation.last;
        situation.last = game->line.moves[ply];
    }
    fit->games++;
}

static void print_weights(const struct weight_fit *fit)
{
    printf("/* Made by scripts/fit-weights from %zu games; a move costs %.2f on average. */",
           fit->games, fit->cost / (double)fit->moves);
    for (size_t i = 0; i < fit->model->weight_count; i++)
        printf("%c%ld,", i % WEIGHTS_A_LINE ? ' ' : '\n', lround(fit->weights[i] * 100));
    putchar('\n');
}

int main(int argc, char **argv)
{
    static struct weight_fit fit;
    struct sample sample;
    int64_t passes;

    if (argc < 4 || !sample_parse(argv[1], &sample) ||
        !slice_to_int(slice_of(argv[2]), 1, 100, &passes)) {
        fputs("usage: fit_weights OFFSET/EVERY PASSES FILE...\n", stderr);
        return 2;
    }
    while (passes--) {
        fit.cost = 0;
        fit.moves = fit.games = 0;
        for (int i = 3; i < argc; i++)
            if (!sample_visit(argv[i], sample, learn_game, &fit))
                return 2;
    }
    if (!fit.moves)
        return 2;
    print_weights(&fit);
    return 0;
}
