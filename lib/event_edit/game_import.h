/* Enters reported games at boards that have several, each in its own place. */
#ifndef LIB_EVENT_EDIT_GAME_IMPORT_H
#define LIB_EVENT_EDIT_GAME_IMPORT_H

#include "lib/event/reported/import_results.h"

/* For `enter_located` in the options of event_import_results(). It reorders the games. */
void game_import(struct event *event, struct reported_games *reported, struct located_game *located,
                 size_t count, const struct sink *sink);

#endif
