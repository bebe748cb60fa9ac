/*
 * Why a player has that opponent and that colour. The explanation is a series of items, each a
 * message or data, which the event's system gives and a renderer lays out.
 */
#ifndef LIB_PAIRING_EXPLAIN_H
#define LIB_PAIRING_EXPLAIN_H

#include "lib/pairing/system.h"

enum explanation_kind {
    EXPLAIN_BREAK, /* between two parts; it has no text */
    EXPLAIN_HEADING,
    EXPLAIN_FACT, /* has a `label` */
    EXPLAIN_SENTENCE,
    EXPLAIN_REASON,    /* a sentence whose text breaks the line before the rule that it cites */
    EXPLAIN_RULED_OUT, /* has `opponents` in place of a text */
    EXPLAIN_OMISSION,  /* what such a list leaves out */
    EXPLAIN_WARNING,   /* its text may break the line */
    EXPLAIN_OUTCOME,   /* what the event has */
};

/* Somebody whom the player does not meet, and the rule that such a game would break. */
struct ruled_out_opponent {
    int number;
    int met_in_round; /* 0 unless the fault is that they have met */
    struct pairing_rule rule;
};

/* All of it is borrowed for the call that passes it. */
struct explanation_item {
    enum explanation_kind kind;
    struct message_view text;
    const struct message_code *label;
    const struct ruled_out_opponent *opponents;
    size_t opponent_count;
};

/* What is to be explained, and who takes the items. */
struct explanation {
    const struct event *event;
    int round; /* which is paired */
    const struct player *player;
    void (*take)(void *context, const struct explanation_item *item);
    void *context;
};

/* A heading, the reasons of the event's system, and the outcome. False when out of memory. */
bool explain_pairing(const struct explanation *explanation);

/* For a system's `explain`. The text is given as to message_set(). */
#define explain_say(explanation, item_kind, ...) \
    explain_give(explanation, (struct explanation_item){item_kind, MESSAGE_OF(__VA_ARGS__)})

void explain_fact(const struct explanation *explanation, const struct message_code *label,
                  struct message_view text);
void explain_give(const struct explanation *explanation, struct explanation_item item);
void explain_break(const struct explanation *explanation);

/* "White" or "Black". */
const struct message_code *explain_colour(enum seat seat);

#endif
