/* Our own records about teams and their matches: functions for own_record_table.c. */
#ifndef FORMATS_TRF_OWN_TEAM_RECORDS_H
#define FORMATS_TRF_OWN_TEAM_RECORDS_H

#include "formats/trf/own_records.h"

void own_read_team_name(const struct own_input *in);
void own_write_team_name(struct own_writer *w, struct own_line own);
void own_read_team_withdrawn(const struct own_input *in);
void own_write_team_withdrawn(struct own_writer *w, struct own_line own);
void own_read_match(const struct own_input *in);
void own_write_match(struct own_writer *w, struct own_line own);
void own_read_score(const struct own_input *in);
void own_write_score(struct own_writer *w, struct own_line own);
void own_read_date(const struct own_input *in);
void own_write_date(struct own_writer *w, struct own_line own);
void own_read_venue(const struct own_input *in);
void own_write_venue(struct own_writer *w, struct own_line own);
void own_read_team_advances(const struct own_input *in);
void own_write_team_advances(struct own_writer *w, struct own_line own);

#endif
