/* Rule sets: when a game is drawn, what a flag fall means and what a result is worth. */
#ifndef LIB_RULESET_RULESET_H
#define LIB_RULESET_RULESET_H

#include "lib/game/game.h"

enum {
    RULESET_NAME_SIZE = 32
};

/* The rules in force for one game. A plain value. */
struct ruleset {
    char name[RULESET_NAME_SIZE];
    bool king_lands_anywhere; /* king-landing=any */
    bool white_scores_first;  /* result-order=white */
};

/* What the user asked for with --rules and --set. Once made, threads may share it. */
struct rules_request;

/* NULL when out of memory. */
struct rules_request *rules_request_new(void);
void rules_request_free(struct rules_request *request);

bool ruleset_is_built_in(struct slice name);

/* A built-in set by name, a set as the text of its file, and one KEY=VALUE. */
bool rules_request_name(struct rules_request *request, struct slice name, struct finding *why);
bool rules_request_text(struct rules_request *request, struct slice text, struct finding *why);
bool rules_request_set(struct rules_request *request, struct slice setting, struct finding *why);

/*
 * The request (which may be NULL) over the record's Rules tag (which may be empty) over the game's
 * default. False for a bad tag; *out then holds the rules without it.
 */
bool ruleset_for(const struct rules_request *request, const struct game *game, struct slice tag,
                 struct ruleset *out, struct finding *why);

/* Adds the value of a Rules tag from which ruleset_for() gives `rules` again. */
void ruleset_write_tag(const struct ruleset *rules, struct buffer *out);

#endif
