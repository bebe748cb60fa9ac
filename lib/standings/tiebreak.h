/* Tie-breaks by their codes, as FIDE's C.07 and report files write them: BH/C1, EMGSB, KS/L+1. */
#ifndef LIB_STANDINGS_TIEBREAK_H
#define LIB_STANDINGS_TIEBREAK_H

#include "lib/base/finding.h"
#include "lib/standings/crosstable.h"

enum tiebreak_kind {
    TIEBREAK_POINTS,
    TIEBREAK_SECONDARY_POINTS,
    TIEBREAK_ENCOUNTER,
    TIEBREAK_WINS,
    TIEBREAK_GAMES_WON,
    TIEBREAK_BLACK_GAMES,
    TIEBREAK_BLACK_WINS,
    TIEBREAK_ROUNDS_ELECTED,
    TIEBREAK_ROUNDS_SURVIVED,
    TIEBREAK_STANDARD_POINTS,
    TIEBREAK_PROGRESSIVE,
    TIEBREAK_STARTING_NUMBER,
    TIEBREAK_PUBLISHED_RANK,
    TIEBREAK_BUCHHOLZ,
    TIEBREAK_MEAN_BUCHHOLZ,
    TIEBREAK_SONNEBORN_BERGER,
    TIEBREAK_KOYA,
    TIEBREAK_MEAN_RATING,
    TIEBREAK_PERFORMANCE,
    TIEBREAK_PERFECT_PERFORMANCE,
    TIEBREAK_MEAN_PERFORMANCE,
    TIEBREAK_MEAN_PERFECT_PERFORMANCE,
    TIEBREAK_RATING,
    TIEBREAK_LOTS,
    /* Teams */
    TIEBREAK_EXTENDED_ENCOUNTER,
    TIEBREAK_BOARD_COUNT,
    TIEBREAK_TOP_BOARDS,
    TIEBREAK_BOTTOM_BOARDS,
    TIEBREAK_SCHEDULE_STRENGTH,
    /* Draughts */
    TIEBREAK_FULL_SOLKOFF,
    TIEBREAK_SOLKOFF_PLUS,
    TIEBREAK_DRAUGHTS_BERGER,
    TIEBREAK_SHMULYAN,
};

/* How unplayed rounds count in the tie-breaks that sum the opponents' scores. */
enum tiebreak_edition {
    EDITION_2026,  /* a dummy opponent with the player's own score, capped */
    EDITION_2024,  /* the same without the caps */
    EDITION_2009,  /* the virtual opponent */
    EDITION_PLAIN, /* draughts: final scores as they are, and nothing for a bye */
};

enum {
    TIEBREAK_UNIT = EVENT_POINT * EVENT_POINT, /* of every value: a product of points is exact */
    TIEBREAK_DECIMALS = 4,
    TIEBREAK_MAX_COUNT = 48,
    TIEBREAK_LABEL_SIZE = 40,
    TIEBREAK_MAX_FOLLOWERS = 2,
};

#define TIEBREAK_UNDEFINED INT64_MIN

struct tiebreak {
    char label[TIEBREAK_LABEL_SIZE];  /* the code in FIDE's spelling */
    const struct message_code *title; /* in words */
    enum tiebreak_kind kind;
    enum score_kind score;        /* the totals that it reads */
    enum score_kind scored;       /* Sonneborn-Berger: what it multiplies them by */
    int cut_low, cut_high;        /* /C and /M */
    bool forfeits_played;         /* /P */
    bool fore;                    /* FB and /F: the last round counts as drawn */
    bool reversed;                /* /R */
    bool plain;                   /* EDITION_PLAIN, whatever the event's is */
    bool for_teams;               /* means nothing for players */
    int koya_shift, koya_percent; /* /L+1 in half points, /L40 */
    int unrated_rating;           /* /U1400 */
    int divisor;                  /* /K4 */
    /* What the extended encounter goes on with, for two teams. */
    enum tiebreak_kind followers[TIEBREAK_MAX_FOLLOWERS];
    int follower_count;
};

/* A ranking order. One of its entries is a score, nearly always the first. */
struct tiebreak_list {
    struct tiebreak items[TIEBREAK_MAX_COUNT];
    int count;
};

/* Reads "BH/C1,BH,SB" or "none". Points come first unless the list places them. */
bool tiebreak_list_parse(struct slice text, struct tiebreak_list *out, struct finding *why);

/* The usual list for such a crosstable, in the form that tiebreak_list_parse() reads. */
const char *tiebreak_usual_list(const struct crosstable *crosstable, bool draughts);
/* The same for chess, by the kind of event. */
const char *tiebreak_usual_list_for(bool teams, bool round_robin);

/* The first of that kind, and the first that is a Buchholz or a mean of such; or NULL. */
const struct tiebreak *tiebreak_list_find(const struct tiebreak_list *list,
                                          enum tiebreak_kind kind);
const struct tiebreak *tiebreak_list_find_buchholz(const struct tiebreak_list *list);

/* Whether it needs every player's rating. */
bool tiebreak_reads_ratings(const struct tiebreak *tiebreak);

/* Whether its value is a place among those still tied, 0 if it separated none of them. */
bool tiebreak_is_place(const struct tiebreak *tiebreak);

/* Whether its values in this crosstable depend on how unplayed rounds count. */
bool tiebreak_depends_on_edition(const struct tiebreak *tiebreak,
                                 const struct crosstable *crosstable);

/* Whether the result counts in a direct encounter: a forfeit does in a round robin. */
bool tiebreak_counts_encounter(const struct tiebreak *tiebreak, const struct crosstable *crosstable,
                               const struct round_result *result);

/* The FIDE edition in force for an event that starts on `date`; the newest if the year is 0. */
enum tiebreak_edition tiebreak_edition_on(struct date date);
bool tiebreak_edition_parse(struct slice name, enum tiebreak_edition *out);

#endif
