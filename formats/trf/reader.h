/* What the parts of the report's reader share. */
#ifndef FORMATS_TRF_READER_H
#define FORMATS_TRF_READER_H

#include "formats/trf/player_records.h"
#include "formats/trf/source.h"
#include "formats/trf/trf.h"

struct trf_reader {
    struct event *event;
    struct trf_source *source; /* the event's */
    const struct sink *sink;
    struct trf_player_records players;
    int paired_rounds; /* known once the players are read; in columns, until the rounds are made */
    int announced_players;
    size_t announced_players_line, planned_rounds_line;
    bool bye_value_given;
    int faults, warnings;
};

/*
 * reader_fail(r, place, MSG_CODE, arguments…) reports a fatal fault; after the first twenty, only
 * that there are more.
 */
#define reader_fail(r, place, ...) reader_fail_view(r, place, MESSAGE_OF(__VA_ARGS__))
void reader_fail_view(struct trf_reader *r, struct place place, struct message_view message);

/* The same for a slip that the reader gets over; the first twenty are reported. */
#define reader_warn(r, place, ...) reader_warn_view(r, place, MESSAGE_OF(__VA_ARGS__))
void reader_warn_view(struct trf_reader *r, struct place place, struct message_view message);

/* What the player's record says of `round`. */
static inline struct trf_cell reader_cell(const struct trf_reader *r, int number, int round)
{
    const struct trf_cell *cell = trf_player_records_cell(&r->players, number, round);

    return cell ? *cell : (struct trf_cell){0};
}

void reader_set_cell(struct trf_reader *r, int number, int round, struct trf_cell cell);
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

/* Checks that both players of every game say the same, and completes one-sided forfeits. */
void trf_verify_games(struct trf_reader *r);
/* Checks that the columns of each match have one opponent, or one bye. */
void trf_verify_matches(struct trf_reader *r);
/* Once the event has its rounds: turns the columns that the standard records gave into rounds. */
void trf_count_in_matches(struct trf_reader *r);
/* Once the event has its rounds: checks that each play-off has a place in them. */
void trf_verify_play_offs(struct trf_reader *r);
/* Once the event has its rounds: checks the points and the counts that the file claims. */
void trf_verify_claims(struct trf_reader *r);

#endif
