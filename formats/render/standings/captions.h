/* The words around a table, for any form that people read. Private to this folder. */
#ifndef FORMATS_RENDER_STANDINGS_CAPTIONS_H
#define FORMATS_RENDER_STANDINGS_CAPTIONS_H

#include "formats/render/standings/columns.h"

enum caption_kind {
    CAPTION_TITLE,
    CAPTION_SUBTITLE,
    CAPTION_LEGEND,  /* what the columns mean */
    CAPTION_HEADING, /* of the items that follow */
    CAPTION_ITEM,
    CAPTION_SUMMARY,
};

/* Takes the words a line at a time. Set `take` and `context`; free `line` afterwards. */
struct captions {
    void (*take)(void *context, enum caption_kind kind, struct slice text);
    void *context;
    struct buffer line;
};

/* Hands over `line`, unless it is empty, and empties it. */
void captions_end_line(struct captions *captions, enum caption_kind kind);

/* Adds the name of the event and its section, or "Standings". */
void caption_add_event(struct buffer *out, const struct section *section);

/* Adds "Buchholz without the lowest" and the like. */
void caption_add_tiebreak(struct buffer *out, const struct tiebreak *tiebreak);

void caption_above(const struct standings_table *table, struct captions *captions);
void caption_below(const struct standings_columns *chart, struct captions *captions);

/* After the last table: the games that need a look, and the summary. */
void caption_end(const struct standings_report *report, struct captions *captions);

#endif
