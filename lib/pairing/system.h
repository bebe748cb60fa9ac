/*
 * A pairing system: all that the rest of the program knows about one. Code outside a system's own
 * folder asks for a trait or calls a function here, and never asks which system it has.
 *
 * To add a system, define a `struct pairing_system` and give it a row in systems.def.
 */
#ifndef LIB_PAIRING_SYSTEM_H
#define LIB_PAIRING_SYSTEM_H

#include "lib/base/finding.h"
#include "lib/event/boards.h"

struct explanation;
struct round_check;
struct swiss_rules;

/* A round that a system is asked to pair, from the rounds before it. */
struct round_pairing {
    const struct event *event;
    int round;
    const struct board *fixed; /* set by the arbiter; none without `allows_manual_boards` */
    size_t fixed_count;
    const struct sink *sink; /* may be NULL */

    struct board *boards; /* the answer, in order, with the fixed ones; has room for one a player */
    size_t count;
};

/* A rule that a board can break. */
struct pairing_rule {
    const char *code;                 /* "C12", or a word where the Handbook has no number */
    const struct message_code *fault; /* a clause: "denies more players their colour" */
};

enum {
    PAIRING_MAX_TRF_CODES = 8
};

/* What a place in an elimination bracket holds, if not a starting number. */
enum {
    BRACKET_NOBODY = 0,
    BRACKET_UNDECIDED = -1,
};

/* One board of a team match. */
struct board_seats {
    int places[COLOUR_COUNT]; /* who sits there for each side: a place in its team's order, from 0
                               */
    enum colour first_team;   /* the colour of the first-named team's player */
};

struct pairing_system {
    /* The exact codes of a report file's record 192. The first is the one that is written. */
    const char *trf_codes[PAIRING_MAX_TRF_CODES];
    const char *trf_baku_code; /* written instead under the Baku method; may be NULL */
    const char *trf_team_code; /* written instead for teams; NULL unless it takes players too */

    /* A round waits for the results before it. Otherwise all can be paired in advance. */
    bool needs_results;
    bool allows_rematch;
    /* It pairs only teams. Those come to the functions below as players: see team_view.h. */
    bool for_teams;
    /* Teams rank by game points, unless the event says otherwise. */
    bool ranks_by_game_points;
    /* Players may enter late, book byes and leave, and the others are paired without them. */
    bool open_field;
    /* Scores decide who meets, so acceleration and forbidden pairs apply. */
    bool pairs_by_score;
    /* The arbiter may choose opponents, and not only swap colours. */
    bool allows_manual_boards;
    /* Losers are out, and one player must advance from a draw. Needs `bracket_occupant`. */
    bool eliminates;
    /* How often everybody meets everybody; 0 if they do not. The odd player rests, unpaid. */
    int cycles;

    /* What ranks the players by default; NULL for the list that is usual with these `cycles`. */
    const char *tiebreaks;
    /* What the standings call such an event; NULL to let `cycles` speak. */
    const struct message_code *caption;
    /* For a system that is built on swiss/swiss.h; else NULL. */
    const struct swiss_rules *swiss;

    /* How many rounds the event's players need. NULL if the arbiter has to announce that. */
    int (*count_rounds)(const struct event *event);

    /*
     * Comes before `pair`, and forbids for the round what the event's rules keep apart. False
     * without memory. NULL if the system cannot follow such rules.
     */
    bool (*keep_apart)(struct event *event, int round, const struct board *fixed,
                       size_t fixed_count);

    /*
     * False when findings say why there is no round. NULL, as `check` then is, for a system that is
     * only recognised in files.
     */
    bool (*pair)(struct round_pairing *pairing);

    /* Fills in *out, whose arrays have room for every player; see check.h. False without memory. */
    bool (*check)(const struct event *event, int round, struct round_check *out);

    /* What the reader of a check on this event should know, or NULL. The function may be NULL. */
    const struct message_code *(*check_caveat)(const struct event *event);

    /* Says why the player has that opponent and colour; see explain.h. False without memory. */
    bool (*explain)(const struct explanation *explanation);

    /*
     * Who holds a place of the bracket, counted from 0 at the top. Each round has half the places
     * of the one before, and the round after the final has the winner's.
     */
    int (*bracket_occupant)(const struct event *event, int round, int place);

    /*
     * For a system in which the players of a team change boards: who sits at `board`, counted from
     * 0, in the match of these teams. `event` is the team event itself.
     */
    struct board_seats (*seat_board)(const struct event *event, int round, struct board match,
                                     int board);

    /* Why the system cannot take the event's teams, or NULL. The function may be NULL. */
    const struct message_code *(*objection)(const struct event *event);
};

#endif
