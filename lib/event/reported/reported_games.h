/*
 * The games that were reported, from any number of inputs.
 *
 * A game with a numbered round is kept, because it may turn up again. One without is only counted
 * for its two players, unless `keep_all` is set; so memory then grows with the players alone. The
 * first few whose winner is still in doubt are kept too: see result_order.h.
 */
#ifndef LIB_EVENT_REPORTED_REPORTED_GAMES_H
#define LIB_EVENT_REPORTED_REPORTED_GAMES_H

#include "lib/base/arena.h"
#include "lib/event/reported/game_report.h"
#include "lib/event/reported/same_game.h"
#include "lib/players/roster.h"

enum {
    REPORTED_MAX_SCORINGS = 64,
    REPORTED_MAX_NOTED = 1000,
    REPORTED_MAX_IN_DOUBT = 10000,
};

enum drop_cause {
    NOT_DROPPED,
    DROPPED_DUPLICATE,   /* another report of the same game counts in its place */
    DROPPED_BOARD_TAKEN, /* the event's board has the result of another game */
    DROPPED_OTHER_EVENT, /* see event_fit.h */
    DROPPED_UNPLACED,    /* it is no game of the event, and an error has said why */
    DROPPED_IN_SCORE,    /* a match has both games and a score, and the other tells more */
    DROPPED_STAGE,       /* it only breaks a tie, and there is no event to take it */
    DROP_CAUSE_COUNT,
};

struct reported_game {
    struct origin origin;
    const char *event; /* "" when not known; equal names are the same pointer */
    const char *key;   /* see game_key.h; "" for none */
    /* Of spellings, or NOBODY for a missing name. A bye is White's, against NOBODY. */
    struct event_game result;
    int32_t points[COLOUR_COUNT];
    int section;
    int round;
    uint32_t round_part;
    int plies;
    short board, year;
    uint8_t month, day;
    uint8_t kind;   /* enum kind_evidence */
    uint8_t source; /* enum report_source */
    uint8_t scoring;
    bool has_points; /* `points` holds */
    bool unsound;
    bool is_from_score;     /* as in its report */
    bool names_match;       /* its key has a `match` */
    uint8_t stage;          /* as its key says */
    bool has_two_point_bye; /* as in its report */
    bool states_bye_points; /* a bye had a result beside it */
    bool names_other_event; /* than the one that it is entered in */
    uint8_t dropped;        /* enum drop_cause */
};

/* One spelling's games that were not kept, in one section and under one scoring. */
struct reported_totals {
    int spelling, section, scoring;
    struct result_counts all, without_points;
    event_points points; /* of the games that gave their own */
};

/* What the games of a section say about their event. */
struct reported_section {
    const char *name;
    const char *event; /* the first that is named */
    const char *site;
    bool several_events;
    struct date first_day, last_day;
};

/* Whose score comes first in the games whose kind is known. */
struct result_orders {
    struct scoring black_first; /* of the first such game; its `game` is NULL without one */
    struct intern black_first_events;
    bool has_white_first, has_white_first_without_event;
};

/* All zeros holds no games. Add aliases to its roster before any game. */
struct reported_games {
    bool keep_all;
    int match_games; /* how many a match is known to have, or 0 */
    struct roster roster;
    struct reported_game *games;
    struct reported_totals *totals;
    struct reported_section *sections;
    size_t game_count, totals_count, section_count;
    struct scoring scorings[REPORTED_MAX_SCORINGS];
    size_t scoring_count;

    /* Of distinct games, and complete after reported_games_resolve(). */
    size_t total, unsound, unfinished, nameless, self_paired;
    size_t dropped[DROP_CAUSE_COUNT];
    struct reported_game *noted; /* the first of the unsound, the unfinished and the self-paired */
    size_t noted_count;

    size_t game_capacity, totals_capacity, section_capacity, noted_capacity;
    struct intern totals_keys, section_names;
    struct arena keys;
    struct result_orders orders;
    size_t in_doubt; /* games that are kept only for their order of scores */
};

void reported_games_free(struct reported_games *reported);

/* Copies what it needs. False when out of memory. */
bool reported_games_add(struct reported_games *reported, const struct game_report *report);

/*
 * When all games are in: identifies the players and drops duplicates. `given` is the scoring that
 * the user asked for, or NULL. False when out of memory.
 */
bool reported_games_resolve(struct reported_games *reported, const struct scoring *given,
                            const struct sink *sink);

void reported_games_drop(struct reported_games *reported, struct reported_game *game,
                         enum drop_cause cause);

/* Its index in `scorings`, where it is added if it is new. */
uint8_t reported_games_scoring_number(struct reported_games *reported,
                                      const struct scoring *scoring);

/* Borrows from the game. */
struct game_evidence reported_game_evidence(const struct reported_games *reported,
                                            const struct reported_game *game);

/* Counts a game, and notes it if it is out of the ordinary. False when out of memory. */
bool reported_games_count(struct reported_games *reported, const struct reported_game *game);

/* The name of a game's player as it was written; "?" or "bye" for nobody. */
const char *reported_games_player_name(const struct reported_games *reported,
                                       const struct reported_game *game, enum colour colour);

/* The same for a message, in which "bye" is translated. */
struct argument reported_games_player_argument(const struct reported_games *reported,
                                               const struct reported_game *game,
                                               enum colour colour);

static inline struct date reported_game_date(const struct reported_game *game)
{
    return (struct date){game->year, game->month, game->day};
}

static inline const char *reported_game_result_name(const struct reported_game *game)
{
    return entries_result_name(game->result.kinds[WHITE], game->result.kinds[BLACK]);
}

static inline bool reported_game_is_bye(const struct reported_game *game)
{
    return entry_kind_is_bye(game->result.kinds[WHITE]);
}

/* Whether it is one of the games that one row of a sheet gives. */
static inline bool reported_game_is_of_match_row(const struct reported_game *game)
{
    return game->source == REPORT_SHEET && game->names_match;
}

/* In a match, two rows of one sheet, or records without moves in one file, are two games. */
static inline bool reported_games_are_listed_apart(const struct reported_game *a,
                                                   const struct reported_game *b)
{
    return a->origin.input == b->origin.input && !a->plies && !b->plies;
}

/* A reported game that is no bye is a match of one game, which is its `result`. */
static inline struct match reported_game_match(const struct reported_game *game)
{
    return (struct match){
        .competitors = {game->result.players[WHITE], game->result.players[BLACK]},
        .board = game->board,
        .game_count = 1,
    };
}

/* The same name stands on both sides. Only an event's pairings can tell who won. */
static inline bool reported_game_is_self_paired(const struct reported_game *game)
{
    return game->result.players[WHITE] != NOBODY &&
           game->result.players[WHITE] == game->result.players[BLACK];
}

/* Two reports of one game differ. `source` says where the one that counts stands. */
MESSAGE(MSG_REPORTED_CONFLICT,
        "round {round}, {white} – {black}: {result} here, but {other} in {source}, which counts");
MESSAGE(MSG_REPORTED_AT, "{file}:{line}");

#endif
