/* Clubs in an event of individuals: each scores what its best players made. */
#include <stdlib.h>

#include "lib/event/standings/team_sheet.h"
#include "lib/event/standings/teams.h"

struct member {
    int club, who;
    event_points points;
};

static int by_club_and_points(const void *left, const void *right)
{
    const struct member *a = left, *b = right;

    if (a->club != b->club)
        return a->club - b->club;
    return a->points != b->points ? (a->points < b->points) - (a->points > b->points)
                                  : a->who - b->who;
}

static void sum_best(struct field *clubs, const struct field *players, const int *club_of,
                     struct member *members)
{
    size_t count = 0;

    for (int who = 0; who < players->count; who++) {
        if (club_of[who] != NOBODY && !players->contestants[who].taken_out)
            members[count++] = (struct member){club_of[who], who, players->contestants[who].points};
    }
    qsort(members, count, sizeof(*members), by_club_and_points);
    for (size_t i = 0; i < count; i++) {
        struct contestant *club = &clubs->contestants[members[i].club];

        if (club->members == clubs->board_count)
            continue;
        club->boards[club->members++] = members[i].points;
        club->points += members[i].points;
        for (int kind = 0; kind < ENTRY_KIND_COUNT; kind++)
            club->tally.of[kind] += players->contestants[members[i].who].tally.of[kind];
    }
    clubs->tallies_only = true;
}

struct field *field_of_clubs(const struct contest *contest, int best, struct finding *why)
{
    struct team_sheet sheet = {0};
    int *club_of = team_sheet_members(&sheet, contest);
    struct member *members = calloc((size_t)contest->field->count + 1, sizeof(*members));
    struct field *clubs = NULL;

    if (!sheet.failed && sheet.team_count == 0)
        legacy_finding_set(why, FINDING_NO_TEAMS,
                           "no player has a club: give a list with a club column, or team tags");
    else if (club_of && members && (clubs = team_sheet_field(&sheet, best)))
        sum_best(clubs, contest->field, club_of, members);
    else
        finding_out_of_memory(why);
    free(club_of);
    free(members);
    team_sheet_free(&sheet);
    return clubs;
}
