#include "lib/event/swiss/explain.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/event/swiss/judge.h"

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
        field_obstacle(bracket->field, bracket->members[own], bracket->members[other]);

    if (!obstacle && own < bracket->moved_down && other < bracket->moved_down)
        return CRITERION_BOTH_MOVED_DOWN;
    return obstacle;
}

static void examine(struct judge *judge, int own, struct stay *stay)
{
    const struct bracket *bracket = &judge->bracket;
    int centre = stay->floats ? own : judge->best[own];
    bool has_opponents = false;

    for (int other = 0; other < bracket->size && !judge->failed; other++) {
        if (other == own || other == judge->best[own])
            continue;

        bool near = abs(other - centre) <= reach_for(bracket->size);
        enum criterion criterion = plain_obstacle(bracket, own, other);
        has_opponents |= !criterion;
        if (!criterion && near) {
            judge->demands[own] = other;
            judge->demands[other] = own;
            criterion = judge_demands(judge);
        }
        if (near || (criterion && criterion != CRITERION_SAME_ABSOLUTE))
            stay->rejections[stay->rejection_count++] =
                (struct rejection){bracket->members[other], criterion};
        else
            stay->unexamined++;
    }
    if (stay->floats && has_opponents) {
        judge->demands[own] = FATE_STAYS;
        stay->reason = judge_demands(judge);
    }
}

static void add_stay(struct judge *judge, int own, struct explanation *out)
{
    const struct bracket *bracket = &judge->bracket;
    struct stay *stay = &out->stays[out->stay_count++];

    *stay = (struct stay){
        .score = bracket->field->contenders[bracket->members[bracket->size - 1]].score,
        .size = bracket->size,
        .moved_down = bracket->moved_down,
        .place = own + 1,
        .floats = judge->best[own] == FATE_FLOATS,
        .rejections = calloc((size_t)bracket->size, sizeof(*stay->rejections)),
    };
    judge->failed |= !stay->rejections;
    if (stay->rejections)
        examine(judge, own, stay);
    if (!stay->floats)
        out->opponent = bracket->members[judge->best[own]];
}

enum matching_status dutch_explain(const struct field *field, int contender,
                                   struct explanation *out)
{
    struct judge judge;
    bool going = judge_init(&judge, field);

    *out = (struct explanation){field, contender, NO_VERTEX};
    out->stays = calloc((size_t)field->count, sizeof(*out->stays));
    judge.failed |= !out->stays;
    while (going && !judge.failed && judge.bracket.size > 0 && out->opponent == NO_VERTEX) {
        going = judge_solve(&judge);
        for (int i = 0; going && i < judge.bracket.size; i++)
            if (judge.bracket.members[i] == contender)
                add_stay(&judge, i, out);
        bracket_advance(&judge.bracket, judge.best);
    }
    if (out->opponent != NO_VERTEX)
        out->colours = colours_decide(field, MIN(contender, out->opponent),
                                      MAX(contender, out->opponent), colours_initial(field->event));

    enum matching_status status = going ? MATCHING_FOUND : MATCHING_NONE;
    if (judge.failed)
        status = MATCHING_NO_MEMORY;
    judge_free(&judge);
    return status;
}

void explanation_free(struct explanation *explanation)
{
    for (size_t i = 0; i < explanation->stay_count; i++)
        free(explanation->stays[i].rejections);
    free(explanation->stays);
    *explanation = (struct explanation){0};
}
