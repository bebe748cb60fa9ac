/* Writes who wins which prize: as a list, with its sums explained, or as a paper to sign. */
#ifndef FORMATS_RENDER_PRIZES_PRIZE_REPORT_H
#define FORMATS_RENDER_PRIZES_PRIZE_REPORT_H

#include "formats/render/format.h"
#include "lib/prizes/prize_list.h"

/* Everything is borrowed. */
struct prize_report {
    const struct prize_list *lists; /* one for each section; at least one */
    size_t count;
    const struct prize_rules *rules;
    const char *currency; /* or NULL */
    enum format format;   /* one of TABLE_FORMATS, HTML or XLSX */
    const struct catalogue *catalogue;
    const char *fields; /* NULL for the usual columns */
    bool colour;
    bool is_provisional; /* the event is not finished */
    bool explains;
    int position; /* in the only list, of the one player whose prizes are explained; or NOBODY */
};

bool prize_report_write(const struct prize_report *report, struct buffer *out, struct finding *why);

/* Formats for scripts have only rows. For those, notes what is not awarded or left by rounding. */
void prize_report_note_rest(const struct prize_report *report, const struct sink *sink);

#endif
