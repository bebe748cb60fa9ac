/*
 * An event: who plays, who met whom in each round, what came of it, and what a result is worth.
 *
 * It is rounds of matches of games (round.h), between players or teams (team.h). entry.h shows a
 * round from one player's side, and points.h adds up the scores. This header includes them all.
 *
 * The event owns everything that it points to. Its strings are UTF-8 and never NULL; store one
 * with event_text() and leave it to event_free(). Rounds and boards count from 1. Players and teams
 * are referred to by their numbers, and 0 is nobody.
 *
 * What allocates returns NULL or false when out of memory.
 */
#ifndef LIB_EVENT_EVENT_H
#define LIB_EVENT_EVENT_H

#include "lib/base/compiler.h"
#include "lib/base/date.h"
#include "lib/event/entry.h"
#include "lib/event/play_off.h"
#include "lib/event/points.h"
#include "lib/event/round.h"
#include "lib/event/source.h"
#include "lib/event/team.h"
#include "lib/players/player.h"

enum {
    EVENT_MAX_RATING = 9999,
    EVENT_MAX_K_FACTOR = 100,
    EVENT_MAX_SECTIONS = 200,
    EVENT_MAX_APART_RULES = 8,
    EVENT_MAX_FIRST_BOARD = 9999,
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
    INFO_SECTION,   /* its name, if the event is one section of several */
    INFO_COUNT,
};

/* No two of the group may meet in these rounds. */
struct forbidden_group {
    int first_round, last_round;
    struct number_list players;
    bool follows_apart_rule; /* it was made for the pairing of its one round */
};

/* Players who have the same value in a column do not meet, where the round can be paired so. */
struct apart_rule {
    const char *column; /* as player_column() takes it */
    int last_round;     /* EVENT_MAX_ROUNDS for all */
};

/* When a round begins. All zeros is not known. */
struct round_start {
    struct date day;
    bool has_time;
    int minute_of_day;
};

/* When and why an event left FIDE mode; see lib/checklist/fide_mode.h. */
struct fide_exit {
    int round;         /* the present one at that time; 0 if it has not left */
    const char *cause; /* NULL if it has not */
};

struct event_text;
struct pairing_system;
struct round_index;
struct team_results;

struct event {
    const char *info[INFO_COUNT];
    /* Only stored here; see lib/pairing/systems.h. NULL when the event does not say. */
    const struct pairing_system *system;
    bool individual;            /* its type names a system for players, whatever teams it lists */
    int planned_rounds;         /* 0 when not announced */
    int first_early_round;      /* from here on, rounds only hold games played early; or 0 */
    int section_order;          /* its place among the sections, from 1; or 0 */
    int first_board;            /* the number of its top board; 0 for 1 */
    bool first_board_is_chosen; /* else it follows on from the section before */
    enum seat initial_seat;     /* of the first player in round 1; SEAT_NONE when not drawn */
    bool baku;                  /* accelerate by the Baku method, unless `accelerations` has any */
    bool ranked_as_listed;      /* pair by `listed` in place of `number` */
    bool teams_are_clubs;       /* the teams are only named lists of players, with no scores */
    bool has_seed;              /* lots have been drawn, from `seed` */
    uint64_t seed;
    bool sides_by_lot; /* wherever the system leaves the colours open; follows from the rule set */
    bool points_declared; /* false while `points` is merely the default 1, 1/2, 0 */
    struct point_system points;
    struct team_points team_points;
    struct match_rules matches; /* of players */
    struct apart_rule apart[EVENT_MAX_APART_RULES];
    size_t apart_count;
    struct fide_exit fide_exit;

    struct player *players; /* by rising starting number */
    struct event_team *teams;
    struct event_round *rounds; /* use event_round() */
    struct play_off *play_offs;
    struct acceleration *accelerations;
    struct forbidden_group *forbidden;
    struct point_adjustment *adjustments;
    struct round_start *starts; /* from round 1; see round_start.h */
    const char **log;           /* what the arbiter has done since the event was read */
    size_t player_count, team_count, round_count, play_off_count;
    size_t acceleration_count, forbidden_count, adjustment_count, start_count, log_count;

    /* Only where teams stand as players: see lib/pairing/team_view.h. Borrowed. */
    const struct team_results *team_results;

    struct event_source *source; /* NULL unless a format has left one */

    /* Private to lib/event. */
    struct round_index *index; /* by starting number */
    size_t index_count;
    uint32_t next_serial;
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

/* Removes the forbidden groups that the rules for keeping apart gave the round. */
void event_drop_apart_groups(struct event *event, int round);

/* Takes over `source`, and frees any that the event had. */
void event_set_source(struct event *event, struct event_source *source);

/* Sets `failed`, and returns false. */
bool event_out_of_memory(struct event *event);

/* Notes what the arbiter did, for the event's file. The log is English, like the file. */
void event_log(struct event *event, const char *format, ...) PRINTF_LIKE(2, 3);

/* NULL when nobody has that starting number. */
struct player *event_player(const struct event *event, int number);
/* What ranks players of one score: the lower goes first. */
int event_order(const struct event *event, const struct player *player);

/* What its whole matches and byes are worth. With one game a match, that is `points`. */
static inline struct point_system event_match_points(const struct event *event)
{
    return match_point_system(&event->matches, &event->points);
}

/* INFO_TYPE_CODE, or INFO_TYPE if there is no code. */
const char *event_type(const struct event *event);

MESSAGE(MSG_PLAYER_LABEL, "{name} ({number})");

/* An argument for a message: the player with that starting number, as "Ivanova, Anna (12)". */
#define PLAYER_LABEL(event, number) \
    MESSAGE_OF(MSG_PLAYER_LABEL, event_label_name(event, number), (int)(number))

/* The name in a label: cut if it is very long, and "player" if there is none. */
struct argument event_label_name(const struct event *event, int number);

struct player_label {
    char text[96];
};

/* The same label in English, for the log. */
struct player_label event_label(const struct event *event, int number);

#endif
