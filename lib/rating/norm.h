/* One player's title norms in one event, by FIDE's title regulations (B.01) of January 2024. */
#ifndef LIB_RATING_NORM_H
#define LIB_RATING_NORM_H

#include <stdint.h>

#include "lib/rating/norm_event.h"

enum {
    NORM_TITLES = 4,     /* GM, IM, WGM, WIM */
    NORM_MAX_GAMES = 64, /* later ones are not looked at */
    NORM_GAMES = 9,
    NORM_UNRATED = 1400, /* what an opponent without a rating counts as */
};

/* Whether a scheduled game counts, or else why not (1.4.2). */
enum norm_game_status {
    NORM_GAME_COUNTS,
    NORM_GAME_FORFEIT_WIN,
    NORM_GAME_PAIRING_BYE,
    NORM_GAME_UNPLAYED, /* a forfeit loss, another bye, an absence */
    NORM_GAME_PENDING,
    NORM_GAME_OPPONENT_UNKNOWN,
    NORM_GAME_OPPONENT_NON,
    NORM_GAME_OPPONENT_SCORELESS, /* in a round robin: unrated, with nothing against the rated */
};

/* A game, or a round without one. */
struct norm_game {
    const struct player *opponent; /* borrowed; NULL if there was none */
    int round;                     /* 0 when it is not known */
    int half_points;               /* of a game that was played */
    enum norm_game_status status;
    bool is_in_field; /* the opponent is one whose games can count */
};

/* In the order in which they are tested. */
enum norm_condition {
    NORM_CHESS,   /* 1 for standard chess */
    NORM_MINUTES, /* that a player has for 60 moves */
    NORM_PLAYERS, /* of a double round robin */
    NORM_GAME_COUNT,
    NORM_SCHEDULE, /* the games that are decided, where later ones may not be left out */
    NORM_TITLED,
    NORM_HOLDERS, /* of this title or a higher one; in a double round robin, opponents */
    NORM_MEAN_RATING,
    NORM_PERCENT,
    NORM_PERFORMANCE,
    NORM_FOREIGN_FEDERATIONS,
    NORM_OWN_FEDERATION, /* a maximum */
    NORM_ONE_FEDERATION, /* a maximum */
    NORM_CONDITION_COUNT,
};

enum norm_state {
    NORM_STATE_NOT_ASKED,
    NORM_STATE_MET,
    NORM_STATE_WAIVED,  /* it is not met, or not known to be, and an exemption holds */
    NORM_STATE_UNKNOWN, /* it depends on federations that are not known */
    NORM_STATE_FAILED,
};

struct norm_figure {
    int required, actual;
    enum norm_state state;
};

enum norm_verdict {
    NORM_NOT_SOUGHT, /* the player has that title or a higher one, or it is not open to them */
    NORM_MISSED,
    NORM_UNCONFIRMED, /* made, if the federations are right: some are not known */
    NORM_MADE,
};

/* The rule that sets the number of games (1.4.1, 1.4.2c). */
enum norm_length {
    NORM_LENGTH_USUAL,
    NORM_LENGTH_DOUBLE_ROUND_ROBIN,
    NORM_LENGTH_WORLD_CUP,
    NORM_LENGTH_TEAMS,
    NORM_LENGTH_EIGHT_OF_NINE,     /* the ninth round was a forfeit win or the pairing bye */
    NORM_LENGTH_LAST_FORFEIT_LOST, /* a forfeit win in the last round is entered as a loss */
};

/* The figures are those of the games that made the norm, or else of all that count. */
struct norm {
    enum player_title title;
    enum norm_verdict verdict;
    enum norm_length length;
    enum norm_exemption exemption; /* EXEMPTION_NONE unless some condition is waived */
    struct norm_figure figures[NORM_CONDITION_COUNT];

    /* A round robin's whole field must allow the norm. NORM_CONDITION_COUNT if it does. */
    enum norm_condition field_lacks;
    struct norm_figure field_figure;

    uint64_t counted; /* a bit for each of the report's games */
    int raised_game;  /* whose opponent counts with `floor`; -1 for none */
    int floor;
    int half_points;
    int required_half_points; /* -1 if no score would do against these opponents */
    int counts_as_games;      /* towards the 27 of a title; 0 unless it is made */
    bool search_was_cut;      /* not every way to leave out wins was tried */
};

struct norm_report {
    struct norm norms[NORM_TITLES]; /* the highest title first */
    int scheduled;                  /* games and rounds, with those to come or past the limit */
    int game_count;
    struct norm_game games[]; /* in the order of play */
};

/* With room for `game_count` games, at most NORM_MAX_GAMES. To be freed; NULL without memory. */
struct norm_report *norm_report_new(int game_count);

/*
 * Fills in the norms of a report that has its games. Wins and later rounds are left out where the
 * rules allow it and it helps, and as few as will do.
 */
void norm_check(struct norm_report *report, const struct player *player,
                const struct norm_event *event);

/* The first condition that has failed, or NORM_CONDITION_COUNT. */
enum norm_condition norm_first_failure(const struct norm *norm);

#endif
