/* Card chess as text: moves, drops, the record's commands, and what onlookers are told. */
#ifndef LIB_GAME_CARDCHESS_TEXT_H
#define LIB_GAME_CARDCHESS_TEXT_H

#include "lib/game/game.h"

/* These are operations of the game; see game.h and cards.h. */
bool cardchess_read_move(const struct position *pos, struct slice text, enum letters letters,
                         struct move *out, struct finding *why);
enum command_status cardchess_command(struct position *pos, struct slice name, struct slice value,
                                      struct finding *why);
enum command_status cardchess_seat_command(struct position *pos, struct slice name,
                                           struct slice value, struct finding *why);
void cardchess_annotate(const struct position *pos, struct diagram *diagram);

#endif
