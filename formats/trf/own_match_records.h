/* Our own records about matches of several games, their stages and play-offs. */
#ifndef FORMATS_TRF_OWN_MATCH_RECORDS_H
#define FORMATS_TRF_OWN_MATCH_RECORDS_H

#include "formats/trf/own_records.h"

void own_read_games(const struct own_input *in);
void own_write_games(struct own_writer *w, struct own_line own);
void own_read_stages(const struct own_input *in);
void own_write_stages(struct own_writer *w, struct own_line own);
void own_read_match_points(const struct own_input *in);
void own_write_match_points(struct own_writer *w, struct own_line own);
void own_read_match_score(const struct own_input *in);
void own_write_match_score(struct own_writer *w, struct own_line own);
void own_read_play_off(const struct own_input *in);
void own_write_play_offs(struct own_writer *w, struct own_line own);
void own_read_play_off_game(const struct own_input *in);
void own_write_play_off_games(struct own_writer *w, struct own_line own);

#endif
