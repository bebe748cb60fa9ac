/* One line of a report, read by its columns. Columns count from 1, and ranges include both ends. */
#ifndef FORMATS_TRF_LINE_H
#define FORMATS_TRF_LINE_H

#include "lib/base/finding.h"
#include "lib/event/event.h"

enum {
    LINE_END = 1 << 20 /* a column past the end of any line */
};

struct trf_line {
    struct slice text; /* UTF-8, without the line end */
    size_t number;
    bool by_bytes; /* a column is a byte, and not a character */

    /* The first fault met in the line. After one, the readers below still return harmless values.
     */
    bool faulty;
    struct finding fault;
};

/* All from that column on. */
struct slice line_from(const struct trf_line *line, int column);
/* The text of the columns, without blanks at either end. */
struct slice line_field(const struct trf_line *line, int first, int last);
/* The character in one column: 0 for a blank, and '\x7f' for one that is not ASCII. */
char line_letter(const struct trf_line *line, int column);
bool line_is_blank(const struct trf_line *line, int first, int last);

/* `at` points into the line. */
struct place line_place(const struct trf_line *line, const char *at);
void line_fail(struct trf_line *line, const char *at, const char *format, ...) PRINTF_LIKE(3, 4);

/* These read a part of the line, which `what` names in a message. An empty part is 0. */
int line_number(struct trf_line *line, struct slice part, int max, const char *what);
event_points line_points(struct trf_line *line, struct slice part, const char *what);

/* A round or a starting number, which may be neither empty nor 0. */
int line_round(struct trf_line *line, struct slice part);
int line_starting_number(struct trf_line *line, struct slice part);

/* Takes the next word from *rest; at the end, an empty part that still points into the line. */
struct slice line_word(struct slice *rest);

#endif
