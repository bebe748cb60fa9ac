/*
 * A field: the players or teams of one table, and what each round brought each of them.
 *
 * It is looser than an event, because game records are: a player may have two games in one round,
 * and games may have no round at all. A field borrows its names and players.
 */
#ifndef LIB_EVENT_STANDINGS_FIELD_H
#define LIB_EVENT_STANDINGS_FIELD_H

#include "lib/event/event.h"

enum {
    NOBODY = -1,
    ENTRY_KIND_COUNT = ENTRY_ZERO_BYE + 1,
    FIELD_MAX_BOARDS = 100,
};

/* One game, match, bye or absence. */
struct outing {
    event_points points;
    int opponent; /* an index into the field, or NOBODY */
    int round;    /* 0 when it is not known */
    enum entry_kind kind;
    enum seat seat;
    bool unrated;
    bool advances; /* the arbiter has sent the player on from a drawn knockout game */
};

/* How often each kind of outing occurred. */
struct tally {
    uint32_t of[ENTRY_KIND_COUNT];
};

struct contestant {
    const char *name;
    const struct event_player *player; /* NULL for a team */
    int number;                        /* the starting number; 0 for none */
    int rating;
    event_points points; /* with the bonus */
    event_points bonus;  /* or penalty: whatever no outing gave */
    struct tally tally;
    bool taken_out; /* has no place in the table; see field_take_out_leavers() */

    struct outing *outings; /* by round */
    size_t outing_count, outing_capacity;

    /* Teams only. */
    int games;            /* played on all boards */
    int members;          /* of a club, whose points count */
    event_points *boards; /* the points made on each of the field's boards */
};

enum field_score {
    SCORE_PRIMARY, /* whichever the table is ranked by */
    SCORE_MATCH,
    SCORE_GAME,
};

struct field {
    struct contestant *contestants; /* in the order that lists those who are level */
    int count;
    int rounds;         /* that count; 0 when the games have none */
    int planned_rounds; /* 0 when not known */
    bool round_robin;   /* the pairings were fixed in advance */
    bool tallies_only;  /* points and tallies are set, and there are no outings */
    event_points win, draw;

    /* Teams only: the same matches are scored twice, outing for outing. */
    enum field_score score;
    struct field *secondary; /* owned */
    int board_count;
    event_points loss; /* in match points */
};

/* With `count` blank contestants. Like all that follows: NULL or false when out of memory. */
struct field *field_new(int count);
void field_free(struct field *field);

/* The standings of `event` after the last round that has a result, or `last_round` if sooner. */
struct field *field_of_event(const struct event *event, int last_round);

void contestant_set_player(struct contestant *contestant, const struct event_player *player);
bool field_add(struct field *field, int who, struct outing outing);

/* Drops what came after `rounds`, if that is set; then orders the outings and sums them. */
void field_close(struct field *field);

/* Gives everybody a zero-point bye for each of the rounds that they have nothing in. */
bool field_fill_absences(struct field *field);

/* Judges a closed field by who met whom: enough rounds for all to meet, and most have. */
bool field_looks_round_robin(const struct field *field);

/*
 * In a round robin, takes out those who left before playing half of their games, and strikes their
 * games from the others' scores. Returns how many they are.
 */
int field_take_out_leavers(struct field *field);

/* The field itself, or its secondary one, whichever holds `score`. */
const struct field *field_scored(const struct field *field, enum field_score score);

/* The most outings that anybody has. */
size_t field_most_outings(const struct field *field);

/* How often somebody has a further outing in one round. */
size_t field_clashes(const struct field *field);

/* The first contestant who has one, or NULL. */
const struct contestant *field_first_clash(const struct field *field);

static inline bool outing_is_played(const struct outing *outing)
{
    return outing->kind == ENTRY_WIN || outing->kind == ENTRY_DRAW || outing->kind == ENTRY_LOSS;
}

static inline bool outing_is_forfeit(const struct outing *outing)
{
    return outing->kind == ENTRY_FORFEIT_WIN || outing->kind == ENTRY_FORFEIT_LOSS;
}

/* A bye that was asked for, or an absence. */
static inline bool outing_is_absence(const struct outing *outing)
{
    return outing->kind == ENTRY_HALF_BYE || outing->kind == ENTRY_ZERO_BYE ||
           outing->kind == ENTRY_BLANK;
}

static inline bool outing_is_voluntary(const struct outing *outing)
{
    return outing_is_absence(outing) || outing->kind == ENTRY_FORFEIT_LOSS;
}

/* Played against somebody in the field. */
static inline bool outing_is_meeting(const struct outing *outing)
{
    return outing_is_played(outing) && outing->opponent != NOBODY;
}

/* On the scale of ratings, whatever the event's points are: 2 for a win, 1 for a draw. */
static inline int outing_half_points(const struct outing *outing)
{
    return outing->kind == ENTRY_WIN ? 2 : outing->kind == ENTRY_DRAW;
}

static inline int64_t tally_played(const struct tally *tally)
{
    return (int64_t)tally->of[ENTRY_WIN] + tally->of[ENTRY_DRAW] + tally->of[ENTRY_LOSS];
}

#endif
