/*
 * A round is matches between two competitors, and byes for those who have none. A match holds its
 * games; one game is the simplest match. Players and teams are both competitors, with matches and
 * byes of the same types. A team match has a line-up for each side, and its boards are the matches
 * that the players of those line-ups have in the same round.
 *
 * Read a round's fields freely, and change them only through the functions here and in team.h. A
 * player has at most one match or bye in a round. Teams have whatever their source told, which may
 * be more.
 *
 * `round` is 1 to EVENT_MAX_ROUNDS. What returns false is out of memory, and sets `failed`.
 */
#ifndef LIB_EVENT_ROUND_H
#define LIB_EVENT_ROUND_H

#include "lib/event/match_games.h"
#include "lib/event/match_rules.h"
#include "lib/event/number_list.h"

struct event;

enum {
    EVENT_MAX_ROUNDS = 999
};

enum competitor_type {
    COMPETITOR_PLAYER,
    COMPETITOR_TEAM,
    COMPETITOR_TYPE_COUNT,
};

/* What the arbiter has decided for one side of a match, apart from its games. */
enum match_decision {
    DECISION_NONE,
    DECISION_ADVANCES, /* goes on in a knockout, although the match was not won */
    DECISION_FORFEIT_WIN,
    DECISION_FORFEIT_LOSS,
};

struct match {
    int competitors[COLOUR_COUNT]; /* their numbers; players by the colours of the first game */
    int board;                     /* as it was published; 0 when that is not known */
    union {
        uint32_t first_game; /* of players: an index into the round's games */
        uint32_t serial;     /* of teams: rises in the order in which things were entered */
    };
    uint16_t game_count;             /* 0 for teams */
    uint8_t decisions[COLOUR_COUNT]; /* enum match_decision */
};

struct bye {
    int competitor;
    enum entry_kind kind; /* one of the four byes */
    int board;            /* its place on the pairing list; 0 for none */
    bool unopposed;       /* it was reported as a forfeit, won or lost, against nobody */
    uint32_t serial;      /* of teams, as that of a match; the event sets it */
};

/* Who played for one side of a team match, in board order. Without one, the team's list holds. */
struct lineup {
    size_t match; /* an index into the round's team matches */
    int team;
    uint32_t serial;
    struct number_list players;
};

/* What is known of a team match beside its games. */
struct fixture {
    const char *date, *venue;    /* as they were written, or NULL */
    bool has_score;              /* it stands for the boards, of which some or all are not known */
    int64_t score[COLOUR_COUNT]; /* as event_points, by the sides of the match */
};

/* How the competitors of one type spent a round, in no particular order. */
struct round_pairings {
    struct match *matches;
    struct bye *byes;
    size_t match_count, bye_count;
    size_t pairing_bye_count; /* how many of the byes are ENTRY_PAIRING_BYE */
};

/* The score by which a player was paired in a round; see paired_scores.h. */
struct paired_score {
    int player;
    int64_t points; /* as event_points */
};

struct event_round {
    struct round_pairings of[COMPETITOR_TYPE_COUNT];
    struct event_game *games; /* those of a match stand together, in the order of play */
    struct lineup *lineups;
    struct fixture *fixtures;           /* one for each team match */
    struct paired_score *paired_scores; /* by rising starting number */
    size_t game_count, lineup_count, paired_score_count;
    int first_board; /* 0 where `board` only orders them, and they count from 1; see board_numbers.h
                      */
};

/* Any round may be asked for; one that holds nothing is empty. Valid until the next change. */
const struct event_round *event_round(const struct event *event, int round);

/*
 * The last round in which any player or team has an opponent. A pairing bye makes a round too, but
 * only if nobody else is expected in it; otherwise the bye was given in advance.
 */
int event_paired_rounds(const struct event *event);

/* Whether a game of the round or its play-offs has no result, or a team match no line-ups. */
bool event_round_has_games_out(const struct event *event, int round);

/*
 * Adds a game to the match that its players have in `round`. If they have none, it starts one on
 * `board`, in place of whatever either had; an opponent who is left over then has nothing.
 */
bool event_add_game(struct event *event, int round, int board, struct event_game game);

/* Gives two players a new match of as many games as the event has, with the results still out. */
bool event_pair(struct event *event, int round, int board, int white, int black);

/* The games of the player's match; none without one. Valid until the next change. */
struct match_games event_match_games(const struct event *event, int round, int number);

/* Copies those, and adds games that are out until there are as many as the event has to a match. */
int event_copy_match_games(const struct event *event, int round, int number,
                           struct event_game out[MATCH_MAX_GAMES]);

/*
 * Replaces the games of a match that exists. The first keeps its colours. Another score takes back
 * any decision on the match. Later rounds keep the scores that they were paired by.
 */
bool event_set_match_games(struct event *event, int round, struct match_games games);

/* Gives the player `bye.competitor` a bye, in place of whatever that player had. */
bool event_set_bye(struct event *event, int round, struct bye bye);

/* Takes away the player's bye, or the match for both its players. */
void event_clear_player(struct event *event, int round, int number);

/* Takes away matches, play-offs and pairing byes; the other byes too, unless `keep_booked`. */
void event_clear_round(struct event *event, int round, bool keep_booked);

/*
 * Sets both results of the player's game, which must exist and be the whole match. That ends an
 * adjournment, makes the game rated, and takes back any decision on the match. Later rounds keep
 * the scores that they were paired by.
 */
void event_set_result(struct event *event, int round, int number, enum entry_kind own,
                      enum entry_kind opponents);

/* Replaces the player's own flags in the same game. */
void event_set_flags(struct event *event, int round, int number, uint8_t flags);

/* These do nothing for a player who has no match; the second one also serves for a bye. */
void event_set_decision(struct event *event, int round, int number, enum match_decision decision);
void event_set_board(struct event *event, int round, int number, int board);

#endif
