/* The games of a round, each with the numbers by which the arbiter names it. */
#ifndef CMD_SERVICE_ORGANIZER_LISTED_GAMES_H
#define CMD_SERVICE_ORGANIZER_LISTED_GAMES_H

#include "cmd/service/event/event_changes.h"
#include "cmd/service/event/event_files.h"
#include "lib/event/boards.h"

struct listed_game {
    int round;
    int board;        /* as the pairing list has it */
    int whole, part;  /* MATCH/BOARD of teams, or BOARD/GAME of several games; else 0 */
    int white, black; /* starting numbers */
    struct result_text result;
    bool is_out; /* also while it is adjourned */
    bool is_unrated;
};

struct listed_games {
    struct listed_game *items; /* in the order of the list; the caller frees them */
    size_t count;
};

/*
 * Any round may be asked for. Those of a round robin are known before they are paired. False after
 * a fatal finding.
 */
bool listed_games_read(struct event_edit *edit, int round, struct listed_games *out);

/* The round that the change names, or else the present one. */
int listed_games_round(const struct event *event, const struct event_change *change);

/* Whether the change's `match` and `board` name that game, or a board or a match that has it. */
bool listed_game_is_named(const struct event *event, const struct listed_game *game,
                          const struct event_change *change);

/* Sets the `round`, `match` and `board` of a change to that game. */
void listed_game_name(const struct listed_game *game, struct event_change *change);

/* "round 2, board 5: Ivanova, Anna (12) – Petrov, Ivan (3)" */
void listed_game_describe(const struct event *event, const struct listed_game *game,
                          struct message *out);

/* "1-0", "1-0 unrated" or "adjourned" */
void listed_game_describe_result(const struct listed_game *game, struct message *out);

/*
 * The section that has the change's board: the one called `name`, unless that is empty; else the
 * chosen one; else the only one with such a board. NULL after a refusal.
 */
struct event_section *listed_games_find_section(struct event_files *files, struct slice name,
                                                const struct event_change *change);

#endif
