/*
 * An event: who plays, who met whom in each round, what came of it, and what a result is worth.
 *
 * The event owns everything that it points to. Its strings are UTF-8 and never NULL; store one
 * with event_text() and leave it to event_free(). Rounds and boards count from 1. Players refer
 * to each other by starting number, and 0 is nobody.
 *
 * What allocates returns NULL or false when out of memory.
 */
#ifndef LIB_EVENT_EVENT_H
#define LIB_EVENT_EVENT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "lib/base/compiler.h"
#include "lib/base/date.h"
#include "lib/base/points.h"
#include "lib/base/slice.h"

enum {
    EVENT_POINT = POINTS_ONE, /* points are kept in hundredths */
    EVENT_MAX_ROUNDS = 999,   /* the width of a round in a report file */
    EVENT_MAX_RATING = 9999,  /* and that of a rating */
    EVENT_MAX_K_FACTOR = 100,
};

/* Hundredths of a point. */
typedef int64_t event_points;

enum seat {
    SEAT_NONE,
    SEAT_WHITE,
    SEAT_BLACK,
};

static inline enum seat seat_other(enum seat seat)
{
    if (seat == SEAT_NONE)
        return SEAT_NONE;
    return seat == SEAT_WHITE ? SEAT_BLACK : SEAT_WHITE;
}

/* What a round brought one player. The comments give the report file's letters. */
enum entry_kind {
    ENTRY_BLANK,        /* absent from a past round, present for a future one */
    ENTRY_PENDING,      /* ?  paired, and the result is not in */
    ENTRY_WIN,          /* 1 W */
    ENTRY_DRAW,         /* = D */
    ENTRY_LOSS,         /* 0 L */
    ENTRY_FORFEIT_WIN,  /* +  always has an opponent, but maybe no seat */
    ENTRY_FORFEIT_LOSS, /* -  likewise */
    ENTRY_PAIRING_BYE,  /* U */
    ENTRY_FULL_BYE,     /* F */
    ENTRY_HALF_BYE,     /* H */
    ENTRY_ZERO_BYE,     /* Z  also a round robin's rest day */
};

struct event_entry {
    int opponent;
    int board; /* as it was published; 0 when that is not known */
    enum seat seat;
    enum entry_kind kind;
    bool unrated;   /* played, but too short to rate */
    bool adjourned; /* ENTRY_PENDING, and a draw for pairing only */
    bool advances;  /* goes on in a knockout, although the game was not won */
    bool unopposed; /* a bye or an absence that the file writes as a forfeit */
};

/* In the order that ranks players of one rating. */
enum player_title {
    TITLE_NONE,
    TITLE_WCM,
    TITLE_WFM,
    TITLE_CM,
    TITLE_WIM,
    TITLE_FM,
    TITLE_WGM,
    TITLE_IM,
    TITLE_GM,
};

struct player {
    int number;
    int rating; /* 0 for an unrated player */
    int rank;   /* in the standings, as the file gave it; 0 for none */
    char sex;   /* 'm', 'w' or 0 */
    const char *name;
    const char *title; /* as written; see player_title_parse() */
    const char *federation;
    const char *id;
    const char *born; /* as written; see date_parse() */
    const char *club;
    int k_factor;       /* 0 when not known */
    bool stand_in;      /* no person: whoever meets this "player" has the bye */
    int withdrawn_from; /* the first round missed; 0 while the player takes part */
    int listed;         /* the player's place in the file, from 1 */
    int entry_count;
    struct event_entry *entries; /* use event_entry() and event_entry_edit() */
};

struct point_system {
    event_points win, draw, loss;
    event_points black_win, black_draw, black_loss; /* nearly always the same as White's */
    event_points forfeit_win, forfeit_loss;
    event_points pairing_bye, full_bye, half_bye, zero_bye;
    event_points pending; /* what an adjourned game counts for pairing */
};

/* The free text that describes an event; "" where nothing is said. */
enum event_info {
    INFO_NAME,
    INFO_CITY,
    INFO_FEDERATION,
    INFO_START, /* see date_parse() */
    INFO_END,
    INFO_TYPE,
    INFO_ARBITER,
    INFO_DEPUTIES, /* one a line */
    INFO_CONTROL,
    INFO_TYPE_CODE, /* such as FIDE_DUTCH_BAKU; pairing_system_set() keeps it in step */
    INFO_TIEBREAKS, /* comma-separated; may start with PTS */
    INFO_GAME,      /* as --game spells it */
    INFO_RULES,     /* as the Rules tag spells it */
    INFO_BOARDS,    /* the first team's colours by board, such as WBWB */
    INFO_COUNT,
};

/* A list of starting numbers, in which 0 is an empty place. */
struct number_list {
    int *numbers;
    size_t count;
};

/* Virtual points for a range of players (or teams) in a range of rounds. */
struct acceleration {
    int first_round, last_round;
    int first_player, last_player;
    event_points points, match_points;
};

/* No two of the group may meet in these rounds. */
struct forbidden_group {
    int first_round, last_round;
    struct number_list players;
};

/* Points out of the ordinary. */
struct point_adjustment {
    char result; /* the letter of the result that is revalued; 0 for a bonus or a penalty */
    int round;   /* 0 for all */
    event_points points, match_points;
    struct number_list who; /* teams in a team event; empty for everybody */
};

struct event_team {
    int number;
    int strength, rank;
    event_points match_points, game_points; /* as the file gave them */
    const char *name, *short_name;
    struct number_list players; /* in board order */
};

/* A line-up that differs from the team's list. */
struct team_lineup {
    int round, team, opponent;
    struct number_list players;
};

/* A round in which a team had no match. */
struct team_bye {
    int round, team;
    enum entry_kind kind; /* one of the four byes */
};

struct team_forfeit {
    int round, white, black;
    bool white_won, black_won;
};

struct team_points {
    event_points win, draw, loss;     /* match points */
    event_points bye_match, bye_game; /* for a pairing bye */
};

/* A line of the event's file that means nothing here, and is written back as it came. */
struct kept_line {
    const char *text;
    int player; /* the starting number in columns 5-8, which follows a renumbering; or 0 */
    bool before_players;
    bool is_log; /* `text` is only the words of a new comment */
};

struct event_text;
struct pairing_system;

/* To be removed with its last use, in the caption of the standings. */
extern const struct pairing_system knockout_system;
#define SYSTEM_KNOCKOUT (&knockout_system)

struct event {
    const char *info[INFO_COUNT];
    /* Only stored here; see lib/pairing/systems.h. NULL when the event does not say. */
    const struct pairing_system *system;
    bool individual;        /* its type names a system for players, whatever teams it lists */
    int planned_rounds;     /* 0 when not announced */
    enum seat initial_seat; /* of the first player in round 1; SEAT_NONE when not drawn */
    bool baku;              /* accelerate by the Baku method, unless `accelerations` has any */
    bool ranked_as_listed;  /* pair by `listed` in place of `number` */
    bool older_records;     /* the file speaks JaVaFo's dialect, and should go on doing so */
    bool club_teams;        /* the teams are only lists of players, in the older record */
    bool has_seed;          /* lots have been drawn, from `seed` */
    uint64_t seed;
    bool sides_by_lot; /* wherever the system leaves the colours open; follows from the rule set */
    bool points_declared; /* false while `points` is merely the default 1, 1/2, 0 */
    struct point_system points;
    struct team_points team_points;

    struct player *players; /* by rising starting number */
    struct acceleration *accelerations;
    struct forbidden_group *forbidden;
    struct point_adjustment *adjustments;
    struct event_team *teams;
    struct team_lineup *lineups;
    struct team_bye *team_byes;
    struct team_forfeit *team_forfeits;
    struct kept_line *kept;
    size_t player_count, acceleration_count, forbidden_count, adjustment_count, team_count;
    size_t lineup_count, team_bye_count, team_forfeit_count, kept_count;

    struct event_text *texts;
    bool failed; /* memory ran out at some point, so something is missing */
};

/* An event with no players, scored 1, 1/2, 0. */
struct event *event_new(void);
void event_free(struct event *event);

/*
 * A copy of `length` bytes, closed with a NUL, that lives as long as the event.
 * Out of memory, it is "" and `failed` is set.
 */
const char *event_text(struct event *event, const char *text, size_t length);

/*
 * Each of these appends a blank item and returns it, valid until the next call of the same
 * function. A new player or team has the next number.
 */
struct player *event_add_player(struct event *event);
struct event_team *event_add_team(struct event *event);
struct acceleration *event_add_acceleration(struct event *event);
struct forbidden_group *event_add_forbidden(struct event *event);
struct point_adjustment *event_add_adjustment(struct event *event);
struct team_lineup *event_add_lineup(struct event *event);
struct team_bye *event_add_team_bye(struct event *event);
struct team_forfeit *event_add_team_forfeit(struct event *event);
struct kept_line *event_add_kept(struct event *event);
bool number_list_add(struct number_list *list, int number);
bool number_list_has(const struct number_list *list, int number);

/* Notes what the arbiter did, for the event's file. */
void event_log(struct event *event, const char *format, ...) PRINTF_LIKE(2, 3);

/* NULL when nobody has that starting number. */
struct player *event_player(const struct event *event, int number);
/* What ranks players of one score: the lower goes first. */
int event_order(const struct event *event, const struct player *player);

/* Any round may be asked for; one that holds nothing is ENTRY_BLANK. */
struct event_entry event_entry(const struct player *player, int round);
/* The entry itself, valid until the player's next edit. `round` is 1 to EVENT_MAX_ROUNDS. */
struct event_entry *event_entry_edit(struct player *player, int round);
/* Replaces the entry of the player with that number. */
bool event_put(struct event *event, int round, int number, struct event_entry entry);

/* Seats two players, with the result still out. */
bool event_pair(struct event *event, int round, int board, int white, int black);
/* Sets both sides' results of the game that `number` has in `round`, which must exist. */
void event_set_result(struct event *event, int round, int number, enum entry_kind own,
                      enum entry_kind opponents);

/* Whether the player is to be paired in `round`, which is still to come. */
bool event_expects(const struct player *player, int round);
/* The last round in which anybody has an opponent or the pairing bye. */
int event_paired_rounds(const struct event *event);

/* INFO_TYPE_CODE, or INFO_TYPE if there is no code. */
const char *event_type(const struct event *event);
/* Teams meet teams, so that byes, virtual points and adjustments name teams. */
bool event_is_for_teams(const struct event *event);

/* A game over the board with a result. */
bool entry_is_played(struct event_entry entry);
bool entry_is_forfeit(struct event_entry entry);
/* The same, or one whose result is still out. */
bool entry_is_game(struct event_entry entry);
/* The player took part in the round's pairing: a game, a forfeit or the pairing bye. */
bool entry_was_paired(struct event_entry entry);
/* As the comments of `enum entry_kind` give it. */
char entry_letter(struct event_entry entry);
/* "half-point bye" and the like. */
const char *entry_kind_name(enum entry_kind kind);

/* Byes and forfeits follow the win and the draw; a forfeit loss or an absence gives nothing. */
struct point_system point_system_make(event_points win, event_points draw, event_points loss);
/* What the entry is worth. A game whose result is not in is worth nothing yet. */
event_points entry_points(const struct point_system *points, struct event_entry entry);
/* What `round` gave the player, with the event's adjustments. */
event_points event_round_points(const struct event *event, const struct player *player, int round);
/* The player's points after `round`, with bonuses and penalties. */
event_points event_score(const struct event *event, const struct player *player, int round);
/* The same with every game that is still out counted as a draw. */
event_points event_pairing_score(const struct event *event, const struct player *player, int round);
/* The bonuses and penalties up to `round`. */
event_points event_bonus(const struct event *event, const struct player *player, int round);

/* What acceleration adds to the player's score when `round` is paired. */
event_points event_virtual_points(const struct event *event, const struct player *player,
                                  int round);
/* The Baku method: how many players it accelerates, and what each gets in `round`. */
int event_baku_group(const struct event *event);
event_points event_baku_points(const struct event *event, int round);

struct points_text {
    char text[28];
};

/* Without trailing zeros: 3, 0.5, 1.25. */
struct points_text event_points_text(event_points points);

/* Takes GM or gm, and the older g, m, f, c, wg, wm, wf and wc. All else is TITLE_NONE. */
enum player_title player_title_parse(const char *text);
const char *player_title_name(enum player_title title);

/* An entry called "bye" or "spielfrei", with no rating and no id; see `stand_in`. */
bool player_stands_for_bye(const struct player *player);

/* The order of a list of names: without case and accents. */
int player_names_compare(const char *a, const char *b);

struct player_label {
    char text[96];
};

/* The player with that number as messages name one: "Ivanova, Anna (12)". */
struct player_label event_label(const struct event *event, int number);

#endif
