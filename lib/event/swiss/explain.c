#include "lib/event/swiss/explain.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/event/swiss/jury.h"

enum {
    SMALL_BRACKET = 40,
    LARGE_BRACKET = 2000,
};

/* Each opponent who is tried costs a pairing of the whole bracket. */
static int reach_for(int size)
{
    if (size <= SMALL_BRACKET)
        return size;
    return size <= LARGE_BRACKET ? 6 : 1;
}

static enum criterion plain_obstacle(const struct bracket *bracket, int own, int other)
{
    enum criterion obstacle =
        swiss_field_obstacle(bracket->field, bracket->members[own], bracket->members[other]);

    if (!obstacle && own < bracket->moved_down && other < bracket->moved_down)
        return CRITERION_BOTH_MOVED_DOWN;
    return obstacle;
}

static void examine(struct jury *jury, int own, struct stay *stay)
{
    const struct bracket *bracket = &jury->bracket;
    int centre = stay->floats ? own : jury->best[own];
    bool has_opponents = false;

    for (int other = 0; other < bracket->size && !jury->failed; other++) {
        if (other == own || other == jury->best[own])
            continue;

        bool near = abs(other - centre) <= reach_for(bracket->size);
        enum criterion criterion = plain_obstacle(bracket, own, other);
        has_opponents |= !criterion;
        if (!criterion && near) {
            jury->demands[own] = other;
            jury->demands[other] = own;
            criterion = jury_demands(jury);
        }
        if (near || (criterion && criterion != CRITERION_SAME_ABSOLUTE))
            stay->rejections[stay->rejection_count++] =
                (struct rejection){bracket->members[other], criterion};
        else
            stay->unexamined++;
    }
    if (stay->floats && has_opponents) {
        jury->demands[own] = FATE_STAYS;
        stay->reason = jury_demands(jury);
    }
}

static void add_stay(struct jury *jury, int own, struct explanation *out)
{
    const struct bracket *bracket = &jury->bracket;
    struct stay *stay = &out->stays[out->stay_count++];

    *stay = (struct stay){
        .score = bracket->field->contenders[bracket->members[bracket->size - 1]].score,
        .size = bracket->size,
        .moved_down = bracket->moved_down,
        .place = own + 1,
        .floats = jury->best[own] == FATE_FLOATS,
        .rejections = calloc((size_t)bracket->size, sizeof(*stay->rejections)),
    };
    jury->failed |= !stay->rejections;
    if (stay->rejections)
        examine(jury, own, stay);
    if (!stay->floats)
        out->opponent = bracket->members[jury->best[own]];
}

enum matching_status dutch_explain(const struct swiss_field *field, int contender,
                                   struct explanation *out)
{
    struct jury jury;
    bool going = jury_init(&jury, field);

    *out = (struct explanation){field, contender, NO_VERTEX};
    out->stays = calloc((size_t)field->count, sizeof(*out->stays));
    jury.failed |= !out->stays;
    while (going && !jury.failed && jury.bracket.size > 0 && out->opponent == NO_VERTEX) {
        going = jury_solve(&jury);
        for (int i = 0; going && i < jury.bracket.size; i++)
            if (jury.bracket.members[i] == contender)
                add_stay(&jury, i, out);
        bracket_advance(&jury.bracket, jury.best);
    }
    if (out->opponent != NO_VERTEX)
        out->colours = colours_decide(field, MIN(contender, out->opponent),
                                      MAX(contender, out->opponent), colours_initial(field->event));

    enum matching_status status = going ? MATCHING_FOUND : MATCHING_NONE;
    if (jury.failed)
        status = MATCHING_NO_MEMORY;
    jury_free(&jury);
    return status;
}

void explanation_free(struct explanation *explanation)
{
    for (size_t i = 0; i < explanation->stay_count; i++)
        free(explanation->stays[i].rejections);
    free(explanation->stays);
    *explanation = (struct explanation){0};
}
