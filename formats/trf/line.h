/* One line of a report, read by its columns. Columns count from 1, and ranges include both ends. */
#ifndef FORMATS_TRF_LINE_H
#define FORMATS_TRF_LINE_H

#include "lib/base/finding.h"
#include "lib/event/event.h"

enum {
    LINE_END = 1 << 20 /* a column past the end of any line */
};

/* The names of fields that several records have. */
MESSAGE(MSG_TRF_THE_POINTS, "the points");
MESSAGE(MSG_TRF_THE_MATCH_POINTS, "the match points");
MESSAGE(MSG_TRF_THE_RANK, "the rank");
MESSAGE(MSG_TRF_THE_ROUND, "the round");

struct trf_line {
    struct slice text; /* UTF-8, without the line end */
    size_t number;
    bool by_bytes; /* a column is a byte, and not a character */

    /* The first fault in the line. After one, the readers below return harmless values. */
    bool faulty;
    struct finding fault;
};

/*
 * Moves the next line that is not blank from *rest to *line, whose number counts on. Lines end in
 * LF, CR LF or CR. False at the end.
 */
bool line_next(struct slice *rest, struct trf_line *line);

/* All from that column on. */
struct slice line_from(const struct trf_line *line, int column);
/* The text of the columns, without blanks at either end. */
struct slice line_field(const struct trf_line *line, int first, int last);
/* The character in one column: 0 for a blank, and '\x7f' for one that is not ASCII. */
char line_letter(const struct trf_line *line, int column);
bool line_is_blank(const struct trf_line *line, int first, int last);

/* `at` points into the line. */
struct place line_place(const struct trf_line *line, const char *at);

/* line_fail(line, at, MSG_CODE, arguments…) notes a fault, unless the line has one. */
#define line_fail(line, at, ...) line_fail_view(line, at, MESSAGE_OF(__VA_ARGS__))
void line_fail_view(struct trf_line *line, const char *at, struct message_view message);

/* `gap` is a field that must be empty. */
void line_expect_blank(struct trf_line *line, struct slice gap);

/* Fails if the value that should end in column `last` runs on into a field that it leaves short. */
void line_expect_end(struct trf_line *line, const struct trf_line *columns, int last,
                     int next_last);

/* These read a part of the line, which `what` names in a message. An empty part is 0. */
int line_number(struct trf_line *line, struct slice part, int max, const struct message_code *what);
event_points line_points(struct trf_line *line, struct slice part, const struct message_code *what);
int line_team_number(struct trf_line *line, struct slice part);

/* A round or a starting number, which may be neither empty nor 0. */
int line_round(struct trf_line *line, struct slice part);
int line_starting_number(struct trf_line *line, struct slice part);

/* Takes the next word from *rest; at the end, an empty part that still points into the line. */
struct slice line_word(struct slice *rest);

#endif
