/* The row of own_record_table.c for an event that has left FIDE mode. */
#ifndef FORMATS_TRF_OWN_FIDE_RECORD_H
#define FORMATS_TRF_OWN_FIDE_RECORD_H

#include "formats/trf/own_records.h"

void own_read_fide_exit(const struct own_input *in);
void own_write_fide_exit(struct own_writer *w, struct own_line own);

#endif
