/* Writes the pairings of some rounds: as lists for people or scripts, or as sheets for results. */
#ifndef FORMATS_RENDER_PAIRING_REPORT_H
#define FORMATS_RENDER_PAIRING_REPORT_H

#include "formats/render/format.h"
#include "lib/base/finding.h"
#include "lib/pairing/round_list.h"

struct team_view;

/* Everything is borrowed. */
struct pairing_report {
    const struct event *event;
    int first_round, last_round; /* which are paired; only TABLE_FORMATS may have none */
    enum format format;          /* one of TABLE_FORMATS, HTML, or XLSX for result sheets */
    const struct catalogue *catalogue;
    enum round_list_order order; /* result sheets are always by board */
    bool lists_matches;          /* a team event has a row a match, and not a row a board */
    const char *fields;          /* for TABLE_FORMATS; NULL for the usual columns */
    bool colour;
    bool names_section; /* tables for scripts and result sheets begin with a column for it */
    const struct team_view
        *team_view; /* set within this folder, for a list of a team event's boards */
};

/*
 * Text and pages have a knockout's bracket too. False for an unknown field, or a workbook that
 * cannot be made; out->failed tells of a lack of memory.
 */
bool pairing_report_write(const struct pairing_report *report, struct buffer *out,
                          struct finding *why);

/*
 * The same for one section of an event or more, as one table, page or workbook. The reports differ
 * only in their events and rounds. Among several sections, one of teams has lists for match cards.
 */
bool pairing_report_write_sections(const struct pairing_report *reports, size_t count,
                                   struct buffer *out, struct finding *why);

#endif
