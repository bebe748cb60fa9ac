#include "cmd/play/bulletin.h"

bool bulletin_gather(struct bulletin *bulletin, struct keeper *keeper)
{
    static const char *const events[] = {[NEWS_UPDATE] = "update", [NEWS_FLAG] = "flag"};
    bool was_in_trouble = bulletin->is_in_trouble;

    bulletin->is_in_trouble = !keeper_watch(keeper, &bulletin->trouble);
    if (bulletin->is_in_trouble) {
        bulletin->event = was_in_trouble ? NULL : "trouble";
    } else {
        bulletin->event = events[keeper->news];
        keeper->news = NEWS_NONE;
    }
    return bulletin->event;
}

json_t *bulletin_message(const struct bulletin *bulletin, const struct keeper *keeper,
                         struct audience audience)
{
    json_t *message = message_event(&keeper->live, bulletin->event, SLICE(""), audience);

    if (bulletin->is_in_trouble)
        message_set_error(message, &bulletin->trouble, audience);
    return message;
}
