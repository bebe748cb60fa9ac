/*
 * A scoring is the game and the point values of a reported game, as far as they are known. A record
 * gives all of them. A row that carries its own points gives only some: those of a win and a loss,
 * or that of a draw.
 */
#ifndef LIB_EVENT_REPORTED_SCORING_H
#define LIB_EVENT_REPORTED_SCORING_H

#include "lib/event/event.h"
#include "lib/ruleset/ruleset.h"

enum scoring_evidence {
    SCORING_UNKNOWN,  /* the other games decide */
    SCORING_DRAW,     /* `draw` is known; the rest is the usual for the game */
    SCORING_DECISIVE, /* `win` and `loss` are known */
    SCORING_KNOWN,
};

struct scoring {
    enum scoring_evidence evidence;
    event_points win, draw, loss;
    const struct game *game;       /* never NULL */
    bool is_presumed;              /* `game` is chess only because a record had no moves */
    bool black_scores_first;       /* in its records */
    char rules[RULESET_NAME_SIZE]; /* the rule set's name; "" when not known */
};

struct scoring scoring_of_rules(const struct game *game, const struct ruleset *rules);

/*
 * By what the user asked for, a game and a Rules tag, any of which may be missing. Without a game,
 * a rule set that is named tells it; without that too, the result is chess's and SCORING_UNKNOWN.
 */
struct scoring scoring_for(const struct rules_request *request, const struct game *game,
                           struct slice rules_tag);

/* Marks the scoring of a record that was read as chess only because it has no moves. */
void scoring_assume_kind(struct scoring *scoring, const struct rules_request *request,
                         struct slice rules_tag);

/* The points and the game that an event has. */
struct scoring scoring_of_event(const struct event *event);

bool scoring_same_points(const struct scoring *a, const struct scoring *b);
bool scoring_equal(const struct scoring *a, const struct scoring *b);

/* Corrects the usual `scoring` of a row's game by the points that the row gives. */
void scoring_learn(struct scoring *scoring, enum result result,
                   const event_points points[COLOUR_COUNT]);

/* Completes the partly known ones from each other. Afterwards each is known or unknown. */
void scorings_complete(struct scoring *scorings, size_t count);

#endif
