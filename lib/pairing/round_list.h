/* The pairing list of a round, as data: who plays whom on which board, and who does not play. */
#ifndef LIB_PAIRING_ROUND_LIST_H
#define LIB_PAIRING_ROUND_LIST_H

#include "lib/event/board_games.h"
#include "lib/event/boards.h"

enum round_list_order {
    LIST_BY_BOARD, /* a line a game: White is its first player, and Black its second */
    LIST_BY_NAME,  /* a line a player, whose opponent is the second */
};

struct round_list_line {
    int board;                           /* 0 for a player who is absent */
    const struct player *first, *second; /* `second` is NULL without a game */

    /* Where boards have several games; else all zeros. */
    int game_number; /* from 1 */
    struct play_off_game game;
};

/* Set the first group, and call round_list_fill(). It borrows the event. */
struct round_list {
    const struct event *event;
    int round; /* which is paired, or that of the play-offs for places */
    enum round_list_order order;
    bool lists_absent; /* but never those who have left or are knocked out */

    struct round_list_line *lines;
    size_t line_count, line_capacity;
    size_t matches; /* where boards have several games; else 0 */
    size_t games, byes, absent, results_out;
    bool is_play_off;    /* for places */
    bool byes_are_rests; /* they come of the schedule, and score nothing */
    bool scores_matter;  /* they decided who meets whom */
};

/* Whether the event's lists have a line for each game of a board, with its number. */
bool round_list_numbers_games(const struct event *event);

/* False when out of memory. The list is to be freed in either case. */
bool round_list_fill(struct round_list *list);
void round_list_free(struct round_list *list);

/* The player's score before the round; where scores decide the pairing, the one that it went by. */
event_points round_list_score(const struct round_list *list, const struct player *player);

/* What the round, or the line's own game, holds for the line's first player. */
struct event_entry round_list_entry(const struct round_list *list,
                                    const struct round_list_line *line);

/* As board_result_text() gives it: White's side first, whoever is first in the line. Of a game
 * that only its match's score tells of, it is that score in brackets. */
struct result_text round_list_result(const struct round_list *list,
                                     const struct round_list_line *line);

enum no_game_reason {
    NO_GAME_AS_ENTERED, /* the kind of the entry tells: a bye with points, or a forfeit */
    NO_GAME_WITHDRAWN,
    NO_GAME_RESTS,
    NO_GAME_ABSENT,
};

/* For a line without a second player. */
enum no_game_reason round_list_why_no_game(const struct round_list *list,
                                           const struct round_list_line *line);

#endif
