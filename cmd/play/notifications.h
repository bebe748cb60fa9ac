/* What a keeper has to tell that nobody asked for, as events. */
#ifndef CMD_PLAY_NOTIFICATIONS_H
#define CMD_PLAY_NOTIFICATIONS_H

#include "cmd/play/protocol.h"
#include "cmd/service/live/game_store.h"

/* All zeros is ready. */
struct notifications {
    const char *event; /* NULL if there is nothing to tell */
    struct finding trouble;
    bool is_in_trouble; /* a failure that lasts is told once */
};

/* Watches the game, and takes the keeper's news. Returns whether there is an event. */
bool notifications_gather(struct notifications *notifications, struct game_store *store);

json_t *notifications_message(const struct notifications *notifications,
                              const struct game_store *store, struct audience audience);

#endif
