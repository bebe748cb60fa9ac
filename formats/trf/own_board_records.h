/* Our own records about the numbers of boards. They are rows of own_record_table.c. */
#ifndef FORMATS_TRF_OWN_BOARD_RECORDS_H
#define FORMATS_TRF_OWN_BOARD_RECORDS_H

#include "formats/trf/own_records.h"

void own_read_fixed_board(const struct own_input *in);
void own_write_fixed_board(struct own_writer *w, struct own_line own);
void own_read_boards(const struct own_input *in);
void own_write_boards(struct own_writer *w, struct own_line own);
void own_read_board_numbers(const struct own_input *in);
void own_write_board_numbers(struct own_writer *w, struct own_line own);

#endif
