/* What results are worth, and the scores that they add up to. */
#ifndef LIB_EVENT_POINTS_H
#define LIB_EVENT_POINTS_H

#include "lib/base/points.h"
#include "lib/event/entry.h"
#include "lib/event/number_list.h"

enum {
    EVENT_POINT = POINTS_ONE
};

/* Hundredths of a point. */
typedef int64_t event_points;

struct point_system {
    event_points win, draw, loss;
    event_points black_win, black_draw, black_loss; /* nearly always the same as White's */
    event_points forfeit_win, forfeit_loss;
    event_points pairing_bye, full_bye, half_bye, zero_bye;
    event_points pending; /* what an adjourned game counts for pairing */
};

/* Virtual points for a range of players (or teams) in a range of rounds. */
struct acceleration {
    int first_round, last_round;
    int first_player, last_player;
    event_points points, match_points;
};

/* A bonus or a penalty, or another value for one kind of result. */
struct point_adjustment {
    bool is_bonus;
    enum entry_kind kind; /* the result that gets these points, unless `is_bonus` */
    int round;            /* 0 for all */
    event_points points, match_points;
    struct number_list who; /* teams in a team event; empty for everybody */
};

/* Byes and forfeits follow the win and the draw; a forfeit loss or an absence gives nothing. */
struct point_system point_system_make(event_points win, event_points draw, event_points loss);
/* What the entry is worth. A game whose result is not in is worth nothing yet. */
event_points entry_points(const struct point_system *points, struct event_entry entry);
/* What the bye or all games of `round` gave the player, with the event's adjustments. */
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

#endif
