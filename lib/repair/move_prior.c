#include "lib/repair/move_prior.h"

#include <math.h>

/* The share of moves that people play for reasons that no feature shows. */
static const double random_share = 0.002;

void move_prior_reset(struct move_prior *prior)
{
    if (prior->evaluated)
        memset(prior->memory, 0, sizeof(prior->memory));
    prior->evaluated = 0;
}

static double score(const struct repair_model *model, const struct move_features *features)
{
    int sum = 0;

    for (size_t i = 0; i < features->count; i++)
        sum += model->weights[features->items[i]];
    return sum / 100.0;
}

static uint64_t move_key(struct move move)
{
    int high_squares = move.from / 64 | move.to / 64 << 1;

    return (uint64_t)(move.from % 64 | move.to % 64 << 6 | move.piece << 12 |
                      move_is_capture(move) << 16 | high_squares << 17);
}

static double log_total_score(struct move_prior *prior, const struct move_context *context)
{
    const struct game *game = context->position->game;
    uint64_t history = move_key(context->last) | move_key(context->own_last) << 20 |
                       (uint64_t)position_turn(context->position).number << 40;
    uint64_t key = game->ops->hash(context->position) ^ random_mix(history);
    size_t slot = key % MOVE_PRIOR_CACHE_SIZE;

    if (prior->memory[slot].key != key) {
        struct move moves[MAX_MOVES];
        size_t count = game->ops->list_moves(context->position, moves);
        double total = 0;

        repair_model_of(game)->list_features(context, moves, count, prior->features);
        for (size_t i = 0; i < count; i++)
            total += exp(score(repair_model_of(game), &prior->features[i]));
        prior->memory[slot].key = key;
        prior->memory[slot].log_total = log(total);
        prior->evaluated++;
    }
    return prior->memory[slot].log_total;
}

cost_t move_prior_cost(struct move_prior *prior, const struct move_context *context,
                       struct move move)
{
    const struct repair_model *model = repair_model_of(context->position->game);
    double log_total = log_total_score(prior, context);

    model->list_features(context, &move, 1, prior->features);
    return -log((1 - random_share) * exp(score(model, &prior->features[0]) - log_total) +
                random_share / 30);
}
