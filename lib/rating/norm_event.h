/* What an event allows towards title norms: FIDE's B.01 of January 2024, 1.4.1 and 1.4.3. */
#ifndef LIB_RATING_NORM_EVENT_H
#define LIB_RATING_NORM_EVENT_H

#include "lib/base/slice.h"
#include "lib/players/player.h"

/* The events with rules of their own. No file says that it is one. */
enum championship {
    CHAMPIONSHIP_NONE,
    CHAMPIONSHIP_NATIONAL, /* the final of an open or women's one, or one of teams */
    CHAMPIONSHIP_ZONAL,    /* or a sub-zonal */
    CHAMPIONSHIP_WORLD_CUP,
    CHAMPIONSHIP_INTERNATIONAL_TEAMS, /* world or continental, of teams or clubs */
};

#define CHAMPIONSHIP_NAMES "national|zonal|world-cup|international-teams"

/* Why the opponents need not be of several federations. */
enum norm_exemption {
    EXEMPTION_NONE,
    EXEMPTION_NATIONAL,
    EXEMPTION_ZONAL,
    EXEMPTION_LARGE_SWISS,
    EXEMPTION_DECLARED, /* the user says so, and gives no ground */
};

enum federation_kind {
    FEDERATION_UNKNOWN,
    FEDERATION_MEMBER,
    FEDERATION_FID, /* plays under FIDE's flag, which is no federation */
    FEDERATION_NON, /* belongs to no federation of FIDE */
};

enum {
    NORM_MOVES = 60,
    NORM_LEAST_MINUTES = 120, /* for so many moves */
    LARGE_SWISS_PLAYERS = 20,
    LARGE_SWISS_FEDERATIONS = 3,
    LARGE_SWISS_TITLE_HOLDERS = 10,
};

/* Rated players from outside the host federation. */
struct foreign_counts {
    int players, federations;
    int title_holders; /* GM, IM, WGM and WIM */
};

/* Whether the event could be tested for the exemption of a large Swiss. */
enum large_swiss_test {
    LARGE_SWISS_NOT_A_SWISS,
    LARGE_SWISS_HOST_UNKNOWN,
    LARGE_SWISS_UNFINISHED,
    LARGE_SWISS_COUNTED,
};

struct norm_event {
    bool is_standard_chess;
    bool has_fixed_pairings;
    int minutes; /* that a player has for NORM_MOVES moves; 0 when the event does not tell */
    int rounds;  /* as planned; 0 when the games have none */
    enum championship championship;
    bool declares_exemption;
    const char *host; /* the federation's code, borrowed; "" when it is not known */
    enum large_swiss_test large_swiss;
    struct foreign_counts foreigners; /* the least of any round, if LARGE_SWISS_COUNTED */
    int games_per_round;              /* 0 counts as 1 */
};

/* One of CHAMPIONSHIP_NAMES; anything else is CHAMPIONSHIP_NONE. */
enum championship championship_named(struct slice name);

enum federation_kind federation_kind_of(const char *federation);

/* Three letters, as GER. A country's name would differ from every player's federation. */
bool federation_is_code(const char *text);

/* Whether `title` is `sought` or a higher one. FM is never that. */
bool title_reaches(enum player_title title, enum player_title sought);

enum norm_exemption norm_event_exemption(const struct norm_event *event,
                                         const struct player *player);

#endif
