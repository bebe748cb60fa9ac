/* Writes finished standings, or the explanation of one place in them, in any table format. */
#ifndef FORMATS_RENDER_STANDINGS_REPORT_H
#define FORMATS_RENDER_STANDINGS_REPORT_H

#include "formats/render/format.h"
#include "lib/standings/standings.h"

enum {
    CROSSTABLE_MAX_COLUMNS = 200 /* of rounds or of opponents */
};

/* Everything is borrowed. */
struct standings_report {
    const struct standings *standings;     /* at least one table */
    const struct reported_games *reported; /* for the games that are listed under the tables */
    enum format format;
    const struct catalogue *catalogue;
    const char *fields; /* NULL for the usual columns */
    int last_round;     /* 0 for all */
    bool colour;
    bool crosstable;
    bool ratings, norms;  /* the usual columns include them */
    bool marks_withdrawn; /* likewise */
};

/* Adds the report in its format, which is one of TABLE_FORMATS, HTML or XLSX. */
bool standings_write(const struct standings_report *report, struct buffer *out,
                     struct finding *why);

/* Adds how each player or team that `name` means got their place, in one of TABLE_FORMATS. */
bool standings_explain(const struct standings_report *report, struct slice name, struct buffer *out,
                       struct finding *why);

/* Whether a list of fields, which may be NULL, names a column of ratings or of norms. */
bool standings_fields_want_ratings(const char *fields);
bool standings_fields_want_norms(const char *fields);

#endif
