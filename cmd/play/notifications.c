#include "cmd/play/notifications.h"

bool notifications_gather(struct notifications *notifications, struct game_store *store)
{
    static const char *const events[] = {
        [GAME_CHANGE_UPDATE] = "update", [GAME_CHANGE_FLAG] = "flag"};
    bool was_in_trouble = notifications->is_in_trouble;

    notifications->is_in_trouble = !game_store_refresh(store, &notifications->trouble);
    if (notifications->is_in_trouble) {
        notifications->event = was_in_trouble ? NULL : "trouble";
    } else {
        notifications->event = events[store->change];
        store->change = GAME_CHANGE_NONE;
    }
    return notifications->event;
}

json_t *notifications_message(const struct notifications *notifications,
                              const struct game_store *store, struct audience audience)
{
    json_t *message = protocol_event(&store->live, notifications->event, SLICE(""), audience);

    if (notifications->is_in_trouble)
        protocol_set_error(message, &notifications->trouble, audience);
    return message;
}
