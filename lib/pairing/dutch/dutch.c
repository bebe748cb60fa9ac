#include "lib/pairing/dutch/dutch.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/pairing/dutch/bracket.h"
#include "lib/pairing/dutch/colours.h"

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

struct board dutch_board(const struct swiss_field *field, int a, int b, enum seat initial)
{
    int higher = field->players[MIN(a, b)].player->number;
    int lower = field->players[MAX(a, b)].player->number;

    if (colours_decide(field, MIN(a, b), MAX(a, b), initial).higher == SEAT_BLACK)
        return (struct board){lower, higher};
    return (struct board){higher, lower};
}

enum matching_status dutch_pair(const struct swiss_field *field, struct board *boards)
{
    int *opponents = calloc((size_t)field->count + 1, sizeof(*opponents));
    enum matching_status status = opponents ? dutch_match(field, opponents) : MATCHING_NO_MEMORY;
    enum seat initial = colours_initial(field->event);
    size_t count = 0;

    for (int i = 0; i < field->count && status == MATCHING_FOUND; i++) {
        if (opponents[i] == NO_VERTEX)
            boards[count++] = (struct board){field->players[i].player->number, 0};
        else if (opponents[i] > i)
            boards[count++] = dutch_board(field, i, opponents[i], initial);
    }
    free(opponents);
    if (status == MATCHING_FOUND && !boards_sort(field->event, field->round, boards, count))
        return MATCHING_NO_MEMORY;
    return status;
}
