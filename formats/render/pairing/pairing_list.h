/* The pairing list of one round as a table, and the words around it. Private to this folder. */
#ifndef FORMATS_RENDER_PAIRING_PAIRING_LIST_H
#define FORMATS_RENDER_PAIRING_PAIRING_LIST_H

#include "formats/render/pairing/report.h"
#include "formats/render/table/document.h"

/* Lists those who are absent too, if people read the report. Otherwise as round_list_fill(). */
bool pairing_list_init(struct round_list *list, const struct pairing_report *report, int round);

/* The one whose table has the columns of all the sections. */
const struct pairing_report *pairing_list_widest(const struct pairing_report *reports,
                                                 size_t count);

/* One table serves for every round of the report. `document` may be NULL. See table_new(). */
struct table *pairing_list_new_table(const struct pairing_report *report, struct document *document,
                                     struct finding *why);
void pairing_list_add_rows(const struct pairing_report *report, const struct round_list *list,
                           struct table *table, struct buffer *out);

/* Adds "Round 2 of 5", after the name of any section. */
void pairing_list_write_round(const struct round_list *list, const struct catalogue *catalogue,
                              struct buffer *out);

/* Adds "12 games, 1 bye, 2 players absent; 3 results to come". */
void pairing_list_write_summary(const struct round_list *list, const struct catalogue *catalogue,
                                struct buffer *out);

#endif
