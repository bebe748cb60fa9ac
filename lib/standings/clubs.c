/* Clubs in an event of individuals: each scores what its best players made. */
#include <stdlib.h>

#include "lib/standings/team_boards.h"
#include "lib/standings/teams.h"

MESSAGE(MSG_NO_CLUBS, "no player has a club: give a list with a club column, or team tags");

struct club_member {
    int club, who;
    event_points points;
};

static int by_club_and_points(const void *left, const void *right)
{
    const struct club_member *a = left, *b = right;

    if (a->club != b->club)
        return a->club - b->club;
    return a->points != b->points ? (a->points < b->points) - (a->points > b->points)
                                  : a->who - b->who;
}

static void sum_best(struct crosstable *clubs, const struct crosstable *players, const int *club_of,
                     struct club_member *members)
{
    size_t count = 0;

    for (int who = 0; who < players->count; who++) {
        if (club_of[who] != NOBODY && !players->rows[who].excluded)
            members[count++] = (struct club_member){club_of[who], who, players->rows[who].points};
    }
    qsort(members, count, sizeof(*members), by_club_and_points);
    for (size_t i = 0; i < count; i++) {
        struct crosstable_row *club = &clubs->rows[members[i].club];

        if (club->members == clubs->board_count)
            continue;
        club->boards[club->members++] = members[i].points;
        club->points += members[i].points;
        for (int kind = 0; kind < ENTRY_KIND_COUNT; kind++)
            club->game_counts.of[kind] += players->rows[members[i].who].game_counts.of[kind];
        club->unknown_games += players->rows[members[i].who].unknown_games;
        club->counts = club->game_counts;
    }
    clubs->counts_only = true;
}

struct crosstable *crosstable_of_clubs(const struct section *section, int best, struct finding *why)
{
    struct team_boards list = {0};
    int *club_of = team_boards_members(&list, section);
    struct club_member *members = calloc((size_t)section->crosstable->count + 1, sizeof(*members));
    struct crosstable *clubs = NULL;

    if (!list.failed && list.team_count == 0)
        finding_set(why, FINDING_NO_TEAMS, MSG_NO_CLUBS);
    else if (club_of && members && (clubs = team_boards_crosstable(&list, best)))
        sum_best(clubs, section->crosstable, club_of, members);
    else
        finding_out_of_memory(why);
    free(club_of);
    free(members);
    team_boards_free(&list);
    return clubs;
}
