/* The settings of a team event: what its type code says, and its boards with their colours. */
#ifndef LIB_PAIRING_TEAM_RULES_H
#define LIB_PAIRING_TEAM_RULES_H

#include "lib/pairing/system.h"

enum team_preferences {
    TEAM_PREFERENCES_NONE,
    TEAM_PREFERENCES_TYPE_A,
    TEAM_PREFERENCES_TYPE_B, /* mild ones too */
};

enum team_score {
    TEAM_SCORE_UNSTATED,
    TEAM_SCORE_MATCH,
    TEAM_SCORE_GAME,
};

/* A code such as FIDE_TEAM_TYPEB_GP_MP_BAKU, in its parts. */
struct team_code {
    struct slice stem; /* FIDE_TEAM */
    enum team_preferences preferences;
    enum team_score primary;
    bool uses_secondary;
};

struct team_code team_code_read(struct slice code);

/* Writes the code for the event's system and `baku`. `keeps_stem` if the present one names it. */
void team_code_set(struct event *event, bool keeps_stem);

void team_rules_set_primary(struct event *event, enum team_score primary);
bool team_rules_rank_by_games(const struct event *event);

/* As the event states it, or else the most games that two teams had in a round. 0 if not known. */
int team_rules_board_count(const struct event *event);

/* Unless the event states that many, it gets boards whose colours alternate. */
void team_rules_set_board_count(struct event *event, int count);

/* Who sits at `board`, counted from 0, in the match of these teams. */
struct board_seats team_rules_seats(const struct event *event, int round, struct board match,
                                    int board);

#endif
