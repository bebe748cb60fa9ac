/* The records of keeping players apart, for own_record_table.c. */
#ifndef FORMATS_TRF_OWN_APART_RECORDS_H
#define FORMATS_TRF_OWN_APART_RECORDS_H

#include "formats/trf/own_records.h"

void own_read_apart(const struct own_input *in);
void own_write_apart(struct own_writer *w, struct own_line own);
void own_read_kept_apart(const struct own_input *in);
void own_write_kept_apart(struct own_writer *w, struct own_line own);

#endif
