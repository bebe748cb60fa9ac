/* The settings that only an event paired by score has: acceleration, and who may not meet. */
#ifndef CMD_SERVICE_EVENT_SWISS_SETUP_H
#define CMD_SERVICE_EVENT_SWISS_SETUP_H

#include "cmd/service/event/apart_setup.h"

struct acceleration_setting {
    struct acceleration acceleration;
    const struct message *unreadable;
};

/* Players of whom no two may meet, each as event_edit_find_player() takes them. */
struct forbidden_setting {
    const struct slice *players;
    size_t player_count;
};

/* All zeros changes nothing. */
struct swiss_setup {
    bool baku;
    const struct acceleration_setting *accelerations;
    size_t acceleration_count;
    const struct forbidden_setting *forbidden;
    size_t forbidden_count;
    const struct apart_setting *apart;
    size_t apart_count;
};

/* The headings of a list that the settings use. The caller frees them. */
struct intern swiss_setup_used_fields(const struct swiss_setup *setup);

/* The settings hold from the next round on. They may name late entries, so they follow changes. */
bool swiss_setup_apply(struct event_edit *edit, const struct swiss_setup *setup);

#endif
