/* The matches of a team event's round with their boards, as data. */
#ifndef LIB_PAIRING_MATCH_LIST_H
#define LIB_PAIRING_MATCH_LIST_H

#include "lib/event/boards.h"
#include "lib/pairing/team_view.h"

struct listed_board {
    int match, board;                             /* both from 1 */
    const struct event_team *teams[COLOUR_COUNT]; /* these two by the colours on this board */
    const struct player
        *players[COLOUR_COUNT]; /* NULL for an empty board, or one that is not known */
    struct result_text result;
};

struct listed_match {
    struct board teams; /* `black` is 0 for a bye */
    struct fixture fixture;
    struct result_text result;
    const struct listed_board *boards;
    size_t board_count;
};

/* It borrows the event. Match N is item N - 1. */
struct match_list {
    struct listed_match *matches;
    struct listed_board *boards;
    size_t match_count, board_count;
};

/* False when out of memory. The list is to be freed in either case. */
bool match_list_fill(struct match_list *list, const struct team_view *view, int round);
void match_list_free(struct match_list *list);

/* "2.5-1.5" or "+/-", with the first-named team first; empty until the match is over. */
struct result_text match_list_result(const struct team_results *results, int round,
                                     struct board match);

/* The date and the venue of the team's match; both NULL if it has none. */
struct fixture match_list_fixture(const struct event *event, int round, int team);

#endif
