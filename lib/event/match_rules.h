/* How many games two players play when they meet, what that gives, and what decides a tie. */
#ifndef LIB_EVENT_MATCH_RULES_H
#define LIB_EVENT_MATCH_RULES_H

#include "lib/base/buffer.h"
#include "lib/base/finding.h"
#include "lib/event/points.h"

enum {
    MATCH_MAX_GAMES = 32,
    MATCH_MAX_STAGES = 12,
    MATCH_MAX_STAGE_NUMBER = 200, /* where sudden death ends, too */
};

enum stage_kind {
    STAGE_RAPID,
    STAGE_BLITZ,
    STAGE_SUDDEN_DEATH, /* one game, and another for as long as they are drawn */
    STAGE_ARMAGEDDON,   /* one game, in which a draw is Black's win */
    STAGE_KIND_COUNT,
};

struct stage {
    enum stage_kind kind;
    int games; /* 0 for a stage that does not exist */
};

/* Each is played only by those whom the ones before have left level. */
struct stages {
    struct stage items[MATCH_MAX_STAGES];
    int count;
};

struct match_points {
    bool scores_whole; /* else a match gives the sum of its games, and the rest is 0 */
    event_points win, draw, loss;
};

struct match_rules {
    int games; /* at least 1 */
    struct match_points points;
    struct stages stages;
};

/* Reads "rapid:2,blitz:2,armageddon", or "none". */
bool stages_parse(struct slice text, struct stages *out, struct message *why);
void stages_write(const struct stages *stages, struct buffer *out);

/* Stage `number`, from 1. Each game of sudden death counts as a stage. */
struct stage stages_get(const struct stages *stages, int number);

/* As stages_parse() reads it, and as people do. */
const char *stage_key(enum stage_kind kind);
const struct message_code *stage_name(enum stage_kind kind);

/* The kind of stage with that key or name, or STAGE_KIND_COUNT. */
enum stage_kind stage_kind_named(struct slice text);

/* Reads "2,1,0", or "sum". */
bool match_points_parse(struct slice text, struct match_points *out);
void match_points_write(const struct match_points *points, struct buffer *out);

static inline bool match_points_equal(const struct match_points *a, const struct match_points *b)
{
    return a->scores_whole == b->scores_whole && a->win == b->win && a->draw == b->draw &&
           a->loss == b->loss;
}

/*
 * What a bye for a whole match counts as in game `index`, from 0. The pairing bye is the narrowest
 * win: one game won, and the others drawn.
 */
static inline enum entry_kind match_bye_in_game(enum entry_kind bye, int index)
{
    return bye == ENTRY_PAIRING_BYE && index > 0 ? ENTRY_HALF_BYE : bye;
}

/* What whole matches and byes are worth. In a sum, a win is that of every game. */
struct point_system match_point_system(const struct match_rules *rules,
                                       const struct point_system *of_games);

#endif
