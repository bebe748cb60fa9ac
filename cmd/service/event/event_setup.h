/* Sets an event up: its header, system, rounds, rules, points and lots. The event keeps them all.
 */
#ifndef CMD_SERVICE_EVENT_EVENT_SETUP_H
#define CMD_SERVICE_EVENT_EVENT_SETUP_H

#include "cmd/service/event/event_edit.h"
#include "lib/base/date.h"
#include "lib/pairing/system.h"
#include "lib/pairing/team_rules.h"

/* One line of the header. Deputies add up; an empty value clears the line. */
struct header_setting {
    enum event_info field;
    struct slice text;
    struct date day; /* in place of the text, for INFO_START and INFO_END */
    const struct message *unreadable;
};

struct points_setting {
    bool is_given;
    event_points win, draw, loss, pairing_bye;
    const struct message *unreadable;
};

/* How the players of a list get their starting numbers. */
enum numbering {
    NUMBERING_USUAL, /* the list's own; else by lot where all meet all; else by rating */
    NUMBERING_BY_RATING,
    NUMBERING_BY_LOT,
    NUMBERING_AS_LISTED,
};

/* With boards or colours, a list becomes an event of teams. */
struct team_setup {
    bool sets_boards;
    int64_t boards;
    const char *colours; /* of the first-named team, by board, as "WBWB"; or NULL */
    enum team_score primary;
    bool sets_bye;
    event_points bye_match, bye_game;
    const struct message *unreadable;
};

struct match_setup {
    bool sets_games, sets_points, sets_stages;
    int64_t games;
    struct match_points points; /* of players or of teams */
    struct stages stages;
    const struct message *unreadable;
};

/* All zeros changes nothing, but gives a list the default system. The job has the game and rules.
 */
struct event_setup {
    const struct header_setting *header;
    size_t header_count;
    const char *tiebreaks; /* as a report file lists them; or NULL */
    const struct pairing_system *system;
    bool sets_rounds;
    int64_t rounds;
    const char *rules_name; /* what the user calls the job's rules */
    bool rules_set_points;  /* they name the points, which then go over the event's own */
    struct points_setting points;
    bool sets_seed;
    uint64_t seed;
    enum seat initial_seat;
    enum numbering numbering;
    struct team_setup teams;
    struct match_setup matches;
};

bool event_setup_apply(struct event_edit *edit, const struct event_setup *setup);

#endif
