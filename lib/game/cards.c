#include "lib/game/cards.h"

const char *due_action_name(enum due_action action)
{
    static const char *const names[] = {
        [DUE_MOVE] = "move", [DUE_CARD] = "card", [DUE_DROP] = "drop", [DUE_FREEZE] = "freeze"};

    return names[action];
}
