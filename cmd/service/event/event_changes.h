/* Changes to an event that is set up: its results, and who plays. */
#ifndef CMD_SERVICE_EVENT_EVENT_CHANGES_H
#define CMD_SERVICE_EVENT_EVENT_CHANGES_H

#include "cmd/service/event/event_edit.h"
#include "lib/base/result.h"
#include "lib/event/reported/match_report.h"

/*
 * In the order in which they are made. Results come before late entries, because sheets name
 * players by their present numbers.
 */
enum change_kind {
    CHANGE_LINEUP,  /* `player` is a team, with `round` and `lineup`; or `path` has line-ups */
    CHANGE_RESULT,  /* `round`, `board`, `match` and `outcome`; enters, corrects or takes one out */
    CHANGE_SCORE,   /* `round`, `match` and `score`; the same for a whole match */
    CHANGE_ADJOURN, /* `round` and `board`; the game counts as a draw, for pairing only */
    CHANGE_ADVANCE, /* `player` goes on from a drawn knockout game */
    CHANGE_ADD_LIST, /* the players of the list at `path` enter late */
    CHANGE_ADD_NAME, /* `player` is a new name, with a `rating`; only before the first round */
    CHANGE_WITHDRAW, /* `player` */
    CHANGE_REJOIN,   /* `player`; also cancels the byes that are booked */
    CHANGE_BYE,      /* `player`, `round` and `bye` */
    CHANGE_PLAY_OFF, /* the players in `lineup` play for their places */
    CHANGE_KIND_COUNT,
};

struct event_change {
    enum change_kind kind;
    int rating;
    struct slice player; /* as event_edit_find_competitor() takes it */
    int number;          /* in its place: the starting number of a player */
    bool names_round;    /* else it is the present one, or for a bye the next */
    int round, board;
    int match; /* of teams or of several games, of which `board` is then one; else 0 */
    struct outcome outcome;
    struct slice match_result; /* in place of `outcome`: each game's, or the score */
    struct match_outcome score;
    const struct slice *lineup; /* players by board; an empty one for an empty board */
    size_t lineup_count;
    enum entry_kind bye; /* ENTRY_FULL_BYE, ENTRY_HALF_BYE or ENTRY_ZERO_BYE */
    const char *path;
    struct event *list; /* of players who enter, if the list at `path` has been read; gets sorted */
    const struct message *unreadable;
};

struct event_inputs;

/* All zeros changes nothing. The members are applied in this order. */
struct event_changes {
    bool unpair;                   /* take back the last round */
    const char *const *game_paths; /* files with results that the event lacks */
    size_t game_path_count;
    const struct event_change *items; /* by their kind, and within a kind as listed */
    size_t count;
    struct event_inputs *games; /* the event's share of those files, if they are read; or NULL */
};

bool event_changes_apply(struct event_edit *edit, const struct event_changes *changes);

/* Those line-ups that are for rounds after `paired`, once these are paired. */
bool event_changes_apply_later_lineups(struct event_edit *edit, const struct event_changes *changes,
                                       int paired);

/* Makes one change by itself. A result must be for a round that is paired. */
bool event_changes_apply_one(struct event_edit *edit, const struct event_change *change);

/* Whether they bring any result, by hand or in a file. */
bool event_changes_have_results(const struct event_changes *changes);

bool event_changes_have_lineups(const struct event_changes *changes);

#endif
