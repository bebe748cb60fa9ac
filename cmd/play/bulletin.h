/* What a keeper has to tell that nobody asked for, as events. */
#ifndef CMD_PLAY_BULLETIN_H
#define CMD_PLAY_BULLETIN_H

#include "cmd/play/keeper.h"
#include "formats/live/message.h"

/* All zeros is ready. */
struct bulletin {
    const char *event; /* NULL if there is nothing to tell */
    struct finding trouble;
    bool is_in_trouble; /* a failure that lasts is told once */
};

/* Watches the game, and takes the keeper's news. Returns whether there is an event. */
bool bulletin_gather(struct bulletin *bulletin, struct keeper *keeper);

json_t *bulletin_message(const struct bulletin *bulletin, const struct keeper *keeper,
                         struct audience audience);

#endif
