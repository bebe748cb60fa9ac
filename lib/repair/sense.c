#include "lib/repair/sense.h"

#include <math.h>

/* The share of moves that people play for reasons that no trait shows. */
static const double whim = 0.002;

void sense_reset(struct sense *sense)
{
    if (sense->surveyed)
        memset(sense->memory, 0, sizeof(sense->memory));
    sense->surveyed = 0;
}

static double appeal(const struct repair_family *family, const struct traits *traits)
{
    int sum = 0;

    for (size_t i = 0; i < traits->count; i++)
        sum += family->weights[traits->items[i]];
    return sum / 100.0;
}

static uint64_t move_key(struct move move)
{
    return (uint64_t)(move.from | move.to << 6 | move.piece << 12 | (move.taken != 0) << 16);
}

static double log_total_appeal(struct sense *sense, const struct scene *scene)
{
    const struct game *game = scene->position->game;
    uint64_t history = move_key(scene->last) | move_key(scene->own_last) << 20 |
                       (uint64_t)position_turn(scene->position).number << 40;
    uint64_t key = game->ops->hash(scene->position) ^ random_mix(history);
    size_t slot = key % SENSE_MEMORY;

    if (sense->memory[slot].key != key) {
        struct move moves[MAX_MOVES];
        size_t count = game->ops->list_moves(scene->position, moves);
        double total = 0;

        family_of(game)->list_traits(scene, moves, count, sense->traits);
        for (size_t i = 0; i < count; i++)
            total += exp(appeal(family_of(game), &sense->traits[i]));
        sense->memory[slot].key = key;
        sense->memory[slot].log_total = log(total);
        sense->surveyed++;
    }
    return sense->memory[slot].log_total;
}

cost_t sense_cost(struct sense *sense, const struct scene *scene, struct move move)
{
    const struct repair_family *family = family_of(scene->position->game);
    double log_total = log_total_appeal(sense, scene);

    family->list_traits(scene, &move, 1, sense->traits);
    return -log((1 - whim) * exp(appeal(family, &sense->traits[0]) - log_total) + whim / 30);
}
