/* A player, as a list of players or an event describes one. */
#ifndef LIB_PLAYERS_PLAYER_H
#define LIB_PLAYERS_PLAYER_H

#include <stdbool.h>
#include <stddef.h>

/* In the order that ranks players of one rating. */
enum player_title {
    TITLE_NONE,
    TITLE_WCM,
    TITLE_WFM,
    TITLE_CM,
    TITLE_WIM,
    TITLE_FM,
    TITLE_WGM,
    TITLE_IM,
    TITLE_GM,
};

/* The strings are UTF-8 and belong to whatever holds the player. Some, as said, may be NULL. */
struct player {
    int number;
    int rating;               /* 0 for an unrated player */
    int rank;                 /* in the standings, as the file gave it; 0 for none */
    char sex;                 /* 'm', 'w' or 0 */
    bool stand_in;            /* no person: whoever meets this "player" has the bye */
    bool is_numbered;         /* a list of players gave `number` */
    bool has_national_record; /* the report file has a national line, which is kept as it is */
    const char *name;
    const char *title; /* as written; see player_title_parse() */
    const char *federation;
    const char *id;
    const char *born; /* as written; see date_parse() */
    const char *club;
    int k_factor;         /* 0 when not known */
    int withdrawn_from;   /* the first round missed; 0 while the player takes part */
    int fixed_board;      /* where the player always sits; 0 for none */
    int checked_in_round; /* the last for which they have checked in; or 0 */
    int listed;           /* the player's place in the list that they came in, from 1 */

    /* Only where a list has them beside FIDE's; else they are `rating` and `id`. */
    int national_rating;
    const char *national_id; /* or NULL */

    const char *fields; /* the other columns of the entry sheet, or NULL; see player_field.h */

    int list_board, list_round; /* in a list of squads or line-ups; 0 for none */
    size_t list_line;           /* of the row in a list of players */
    bool has_stated_points;     /* a ranking gave points, but no games */
    int stated_points;          /* in hundredths */
};

/* Takes GM or gm, and the older g, m, f, c, wg, wm, wf and wc. All else is TITLE_NONE. */
enum player_title player_title_parse(const char *text);
const char *player_title_name(enum player_title title);

/* By the list, or by a women's title. */
bool player_is_woman(const struct player *player);

/* What seeds a player: FIDE's rating, or else the national one. */
int player_seeding_rating(const struct player *player);

/* An entry called "bye" or "spielfrei", with no rating and no id; see `stand_in`. */
bool player_stands_for_bye(const struct player *player);

/* The same for any word for a bye, such as "Freilos". A report file pairs those as people. */
bool player_is_named_as_bye(const struct player *player);

/* The order of a list of names: without case and accents. */
int player_names_compare(const char *a, const char *b);

#endif
