/* One game as a record or a row of a table reports it. All slices are borrowed. */
#ifndef LIB_EVENT_REPORTED_GAME_REPORT_H
#define LIB_EVENT_REPORTED_GAME_REPORT_H

#include "lib/base/finding.h"
#include "lib/base/result.h"
#include "lib/event/event.h"
#include "lib/event/reported/game_key.h"
#include "lib/event/reported/scoring.h"
#include "lib/players/reported_player.h"

/* In rising order of authority. */
enum report_source {
    REPORT_RECORD,
    REPORT_TOOL,  /* a row that one of our tools wrote about a record */
    REPORT_SHEET, /* a row that somebody typed */
};

struct game_report {
    struct reported_player players[COLOUR_COUNT];
    struct slice event, site, date, round;
    struct slice event_date; /* stands in for a missing `date`, but tells no two games apart */
    struct slice key;        /* see game_key.h; empty for a typed row */
    struct slice start_time; /* of a typed row */
    struct slice section;    /* games of different sections get a table each */
    int board;               /* 0 when not known */
    int plies;               /* 0 when not known */
    uint64_t match;          /* of a typed row, as in a key */
    int match_game;          /* the same */
    int stage;               /* the same */
    struct outcome outcome;
    enum entry_kind match_bye; /* what the score beside a bye makes it; else ENTRY_BLANK */
    bool is_from_score;        /* one of the games that stand for a match's score; or its forfeit */
    bool is_result_unknown;    /* and other results would make up that score too */
    bool has_two_point_bye;    /* in chess: a full bye, if the other rows are matches */
    bool unsound;
    bool has_match_score; /* a record has one in place of its result */
    bool lacks_colours;   /* either of the players may have had White */
    bool has_points;      /* the row says what each side got */
    event_points points[COLOUR_COUNT];
    struct scoring scoring;
    enum kind_evidence kind; /* for `scoring.game` */
    enum report_source source;
    struct origin origin;
};

/* A round as its tag gives it: "3", "3.12", "Round 3". */
struct round_label {
    int number;    /* 0 for a round that has none */
    uint32_t part; /* stands for what follows the number; 0 for nothing */
    int board;     /* the last of three numbers */
};

struct round_label round_label_parse(struct slice text);

#endif
