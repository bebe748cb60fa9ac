/* Small events for the tests of the model. */
#ifndef TESTS_LIB_EVENT_EVENTS_H
#define TESTS_LIB_EVENT_EVENTS_H

#include <check.h>

#include "lib/event/event.h"

/* With the starting numbers 1 to `count`, and no rounds. */
static inline struct event *event_with_players(int count)
{
    struct event *event = event_new();

    ck_assert_ptr_nonnull(event);
    for (int i = 0; i < count; i++)
        ck_assert_ptr_nonnull(event_add_player(event));
    return event;
}

#endif
