/* Rule sets: when a game is drawn, what a flag fall means and what a result is worth. */
#ifndef LIB_RULESET_RULESET_H
#define LIB_RULESET_RULESET_H

#include "lib/base/catalogue.h"
#include "lib/base/result.h"
#include "lib/clock/clock.h"
#include "lib/game/cards.h"

enum {
    RULESET_NAME_SIZE = 32,
    RULESET_TEXT_SIZE = 128,
};

/* In hundredths. */
struct ruleset_points {
    int64_t win, draw, loss;
};

/* When the side that has not flagged, or not resigned, gets a draw in place of the win. */
enum loss_rule {
    LOSS_ALWAYS,
    LOSS_UNLESS_NO_MATE,     /* no series of legal moves lets it mate */
    LOSS_UNLESS_NO_MATERIAL, /* its material alone proves that */
    LOSS_UNLESS_LONE_MINOR,  /* it has a bare king, one bishop or one knight */
    LOSS_UNLESS_UNFORCED,    /* US Chess 14E: minor pieces that cannot force mate */
};

enum dead_rule {
    DEAD_NEVER,
    DEAD_NO_MATE,      /* neither side can mate by any legal series */
    DEAD_NO_MATERIAL,  /* the material alone proves that */
    DEAD_MINOR_PIECES, /* at most a minor piece each, or two knights against a bare king */
};

/* What `repetition_draw` and `move_draw_plies` do. */
enum counted_draws {
    COUNTED_AUTOMATIC,
    COUNTED_IF_LIVE,  /* automatic, except at a day or more a move */
    COUNTED_DECLARED, /* they settle an unfinished game, and overrule nothing */
};

enum draughts_draws {
    DRAUGHTS_DRAWS_OFF,
    DRAUGHTS_DRAWS_FMJD,
    DRAUGHTS_DRAWS_WCDF,
    DRAUGHTS_DRAWS_BRAZIL,
};

/* Whose articles a ruling cites. */
enum rule_book {
    BOOK_HOUSE,
    BOOK_FIDE,
    BOOK_USCF,
    BOOK_FMJD,
    BOOK_WCDF,
};

/* The rules in force for one game. A plain value. A count of 0 turns its rule off. */
struct ruleset {
    char name[RULESET_NAME_SIZE];  /* of the built-in set that it is, or starts from */
    char games[RULESET_TEXT_SIZE]; /* their names, between commas */
    enum rule_book book;
    struct ruleset_points points;

    int quiet_plies;
    enum dead_rule dead_position;
    int repetition_draw;
    int repetition_claim;
    int move_draw_plies;
    int move_claim_plies;
    enum counted_draws counted_draws;
    enum draughts_draws draughts_draws;
    enum loss_rule flag_fall;
    enum loss_rule resignation;

    char control[RULESET_TEXT_SIZE]; /* of a record that names none; may be empty */
    enum first_move first_move;
    bool caps_increments;
    bool counts_days; /* 5+1, 10+1 and 15+1 are days */
    bool zero_is_late;
    enum class_scale classes;

    bool king_lands_anywhere; /* king-landing=any */
    bool white_scores_first;  /* result-order=white */
    int deck[MAX_CARD_KINDS]; /* how many of each card, in the game's own order */
};

/* What `result` is worth to `player`, in hundredths. Nothing for RESULT_NONE. */
int64_t ruleset_points_for(const struct ruleset *rules, enum result result, enum colour player);

bool ruleset_is_for(const struct ruleset *rules, const struct game *game);
bool ruleset_equal(const struct ruleset *a, const struct ruleset *b);

/* What the user asked for with --rules and --set. Once made, threads may share it. */
struct rules_request;

/* NULL when out of memory. */
struct rules_request *rules_request_new(void);
void rules_request_free(struct rules_request *request);

bool ruleset_is_built_in(struct slice name);

/*
 * A built-in set by name, a set as the text of its file, and one KEY=VALUE. A fault in a file has
 * its line in the place of *why.
 */
bool rules_request_name(struct rules_request *request, struct slice name, struct finding *why);
bool rules_request_text(struct rules_request *request, struct slice text, struct finding *why);
bool rules_request_set(struct rules_request *request, struct slice setting, struct finding *why);

/* The set that the request names, whatever the game. False if it only changes keys. */
bool rules_request_ruleset(const struct rules_request *request, struct ruleset *out);

/* The first game of the set that the request names, or else a Rules tag. NULL if neither does. */
const struct game *ruleset_implied_game(const struct rules_request *request, struct slice tag);

/*
 * The request (which may be NULL) over the record's Rules tag (which may be empty) over the game's
 * default. False for a bad tag; *out then holds the rules without it.
 */
bool ruleset_for(const struct rules_request *request, const struct game *game, struct slice tag,
                 struct ruleset *out, struct finding *why);

/* Adds the value of a Rules tag from which ruleset_for() gives `rules` again. */
void ruleset_write_tag(const struct ruleset *rules, struct buffer *out);

/* Adds a rule-set file, with comments, from which rules_request_text() gives `rules` again. */
void ruleset_write_file(const struct ruleset *rules, const struct catalogue *catalogue,
                        struct buffer *out);

/* A key of a rule set, for people. */
struct ruleset_key {
    const char *name;
    const struct message_code *help;
    const char *choices; /* "a|b|c", or NULL */
};

/* The keys, from index 0. False past the last. */
bool ruleset_key_at(size_t index, struct ruleset_key *out);

/* Adds the value of one of those keys, as a file would give it. */
void ruleset_write_value(const struct ruleset *rules, const char *key, struct buffer *out);

/* The built-in sets, from index 0. False past the last. */
bool ruleset_built_in(size_t index, struct ruleset *out);

/* One line on the built-in set that `rules` is, or starts from. */
const struct message_code *ruleset_summary(const struct ruleset *rules);

#endif
