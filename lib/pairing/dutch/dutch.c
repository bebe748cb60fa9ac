#include "lib/pairing/dutch/dutch.h"

#include <stdlib.h>

#include "lib/pairing/dutch/bracket.h"

bool dutch_field_init(struct swiss_field *field, const struct event *event, int round)
{
    if (!swiss_field_init(field, event, round))
        return false;
    for (int i = 0; i < field->count && round == field->last_round; i++)
        field->players[i].topscorer =
            2 * field->players[i].score > (round - 1) * event_match_points(event).win;
    return true;
}

enum matching_status dutch_match(const struct swiss_field *field, int *opponents)
{
    struct dutch_bracket bracket;
    enum matching_status status = bracket_init(&bracket, field);
    int *partners = calloc((size_t)field->count + 1, sizeof(*partners));

    if (!partners)
        status = MATCHING_NO_MEMORY;
    while (status == MATCHING_FOUND && bracket.size > 0) {
        status = bracket_solve(&bracket, NULL, partners, NULL);
        if (status != MATCHING_FOUND)
            break;
        for (int i = 0; i < bracket.size; i++)
            opponents[bracket.members[i]] =
                partners[i] == MEMBER_FLOATS ? NO_VERTEX : bracket.members[partners[i]];
        bracket_advance(&bracket, partners);
    }
    bracket_free(&bracket);
    free(partners);
    return status;
}
