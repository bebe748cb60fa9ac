/* Tells the inputs of an event apart by their first bytes, and where those leave doubt, by name. */
#ifndef CMD_SERVICE_EVENT_INPUT_KIND_H
#define CMD_SERVICE_EVENT_INPUT_KIND_H

#include "formats/io/encoding.h"
#include "formats/io/source.h"

enum input_kind {
    INPUT_REPORT_FILE,
    INPUT_SHEET,
    INPUT_UNKNOWN_SPREADSHEET, /* XLS or ODS */
    INPUT_OTHER,               /* records, or nothing that we read */
};

/* What to say of INPUT_UNKNOWN_SPREADSHEET. */
MESSAGE(MSG_UNKNOWN_SPREADSHEET, "this kind of spreadsheet cannot be read; save it as XLSX or CSV");

/* Both only peek. */
enum input_kind input_kind_of(struct source *source, const struct encoding *encoding);
bool input_kind_is_report_file(struct source *source);

#endif
