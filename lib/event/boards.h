/* The boards of a round, in the order of the pairing list. */
#ifndef LIB_EVENT_BOARDS_H
#define LIB_EVENT_BOARDS_H

#include "lib/event/event.h"

/* Starting numbers. `black` is 0 when `white` has the bye. */
struct board {
    int white, black;
    int number; /* as people see it; only event_boards() sets it */
};

/*
 * The boards of a round that is paired, as they were published, or else in the order of
 * boards_sort(). Each has its `number`, and byes come last. The caller frees the array; NULL when
 * out of memory.
 */
struct board *event_boards(const struct event *event, int round, size_t *count);

/*
 * The order of a Swiss: by the higher points before `round`, then the lower, then the starting
 * number of the player with the higher. False when out of memory.
 */
bool boards_sort(const struct event *event, int round, struct board *boards, size_t count);

/*
 * Enters the boards as `round`, with the results still out. A player without an opponent gets
 * `bye_kind`. False when out of memory.
 */
bool boards_publish(struct event *event, int round, const struct board *boards, size_t count,
                    enum entry_kind bye_kind);

/*
 * Fixes the boards' numbers as they now stand. A file from elsewhere has none, and a new result
 * must not move the boards of its later rounds. False when out of memory.
 */
bool boards_keep_numbers(struct event *event, int round);

/* Whether any match or pairing bye of the round has a published number. */
bool boards_have_numbers(const struct event *event, int round);

struct result_text {
    char text[24];     /* as scripts and the log have it */
    bool is_adjourned; /* people get that word in their own language */
};

/* "1-0", "1/2-1/2", "+/-" for a forfeit, "adjourned"; empty for a bye or a game that is out.
 * Of a match of several games, it is the score. */
struct result_text board_result_text(const struct event *event, int round, struct board board);

/* The same for one game of a match. */
struct result_text board_game_result_text(const struct event_game *game);

#endif
