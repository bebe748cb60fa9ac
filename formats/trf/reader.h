/* What the parts of the report's reader share. */
#ifndef FORMATS_TRF_READER_H
#define FORMATS_TRF_READER_H

#include "formats/trf/line.h"
#include "formats/trf/trf.h"

enum {
    TRF_FIRST_ROUND_COLUMN = 92,
    TRF_ROUND_WIDTH = 10,
};

/* Where a player's record stands, and what it claims. */
struct player_source {
    size_t line;
    bool has_points;
    event_points points;
};

struct trf_reader {
    struct event *event;
    const struct sink *sink;
    struct player_source *sources; /* by starting number */
    int paired_rounds;             /* known once the players are read */
    int announced_players;
    size_t announced_players_line, planned_rounds_line;
    bool bye_value_given;
    int faults;
};

/* Reports a fatal fault; after the first twenty, only that there are more. */
void reader_fail(struct trf_reader *r, struct place place, const char *format, ...)
    PRINTF_LIKE(3, 4);
const char *reader_text(struct trf_reader *r, struct slice text);
/* Appends every number in `words` to the list. */
void reader_numbers(struct trf_reader *r, struct trf_line *line, struct slice words,
                    struct number_list *list);
/* The player whose starting number `part` is; NULL, with a fault in the line, if there is none. */
struct player *reader_player(struct trf_reader *r, struct trf_line *line, struct slice part);

/* Each of these reads one record, and leaves any fault in the line. */
void trf_read_player(struct trf_reader *r, struct trf_line *line);         /* 001 */
void trf_read_rounds(struct trf_reader *r, struct trf_line *line);         /* 142, XXR */
void trf_read_start(struct trf_reader *r, struct trf_line *line);          /* 152, XXC */
void trf_read_points(struct trf_reader *r, struct trf_line *line);         /* 162 */
void trf_read_keyed_points(struct trf_reader *r, struct trf_line *line);   /* XXS */
void trf_read_one_value(struct trf_reader *r, struct trf_line *line);      /* BBW and its kin */
void trf_read_byes(struct trf_reader *r, struct trf_line *line);           /* 240 */
void trf_read_absent(struct trf_reader *r, struct trf_line *line);         /* XXZ */
void trf_read_acceleration(struct trf_reader *r, struct trf_line *line);   /* 250 */
void trf_read_virtual_points(struct trf_reader *r, struct trf_line *line); /* XXA */
void trf_read_forbidden(struct trf_reader *r, struct trf_line *line);      /* 260, XXP */
void trf_read_adjustment(struct trf_reader *r, struct trf_line *line);     /* 299 */
void trf_read_team(struct trf_reader *r, struct trf_line *line);           /* 310 */
void trf_read_old_team(struct trf_reader *r, struct trf_line *line);       /* 013 */
void trf_read_lineup(struct trf_reader *r, struct trf_line *line);         /* 300 */
void trf_read_team_byes(struct trf_reader *r, struct trf_line *line);      /* 320 */
void trf_read_team_forfeit(struct trf_reader *r, struct trf_line *line);   /* 330 */
void trf_read_match_points(struct trf_reader *r, struct trf_line *line);   /* 362 */

/* Reads words such as W=3 into *points. */
void trf_read_point_keys(struct trf_line *line, struct slice words, struct point_system *points);
/* False when the comment is none of our own, and so is to be kept. */
bool trf_read_own(struct trf_reader *r, struct trf_line *line);

/* Checks that both players of every game tell the same story. */
void trf_verify_games(struct trf_reader *r);
/* Checks the points and the counts that the file claims. */
void trf_verify_claims(struct trf_reader *r);

#endif
