/* The rows of own_record_table.c for sections, the schedule, and the players' entries. */
#ifndef FORMATS_TRF_OWN_ENTRY_RECORDS_H
#define FORMATS_TRF_OWN_ENTRY_RECORDS_H

#include "formats/trf/own_records.h"

void own_read_section(const struct own_input *in);
void own_write_section(struct own_writer *w, struct own_line own);
void own_read_first_board(const struct own_input *in);
void own_write_first_board(struct own_writer *w, struct own_line own);
void own_read_field(const struct own_input *in);
void own_write_fields(struct own_writer *w, struct own_line own);
void own_read_checked_in(const struct own_input *in);
void own_write_checked_in(struct own_writer *w, struct own_line own);
void own_read_start(const struct own_input *in);
void own_write_starts(struct own_writer *w, struct own_line own);

#endif
