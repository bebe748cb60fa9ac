/* Where an event stands: what is done, what is missing, and the command that comes next. */
#ifndef FORMATS_RENDER_EVENT_STATUS_REPORT_H
#define FORMATS_RENDER_EVENT_STATUS_REPORT_H

#include "formats/render/table/document.h"
#include "lib/event/event.h"

struct status_report {
    const char *path; /* of the event, for the command */
    const char *fields;
    const struct event *const *sections;
    size_t count;
    bool has_other_sections; /* than the one that is shown */
};

/* Writes the whole document. Formats for scripts get only its table, with a row for each section.
 */
bool status_report_write(struct document *document, const struct status_report *report,
                         struct finding *why);

#endif
