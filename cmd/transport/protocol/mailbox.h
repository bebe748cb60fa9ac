/*
 * The queue of events between a room and a transport that runs on another thread. A mailbox is one
 * member of the room: the room's worker adds each event as a protocol object, and the transport
 * collects them.
 */
#ifndef CMD_TRANSPORT_PROTOCOL_MAILBOX_H
#define CMD_TRANSPORT_PROTOCOL_MAILBOX_H

#include "cmd/service/live/room.h"
#include "cmd/transport/protocol/protocol.h"

struct mailbox;

/*
 * Joins the room. Each event signals the eventfd `wake_fd`. The room frees the mailbox, after
 * mailbox_leave() or when it closes. NULL when out of memory.
 */
struct mailbox *mailbox_join(struct room *room, struct member_role role,
                             const struct catalogue *catalogue, int wake_fd);
void mailbox_leave(struct mailbox *mailbox);

/* Whether the first event, or the answer to a command, has still to be collected. */
bool mailbox_is_waiting(const struct mailbox *mailbox);

/* Only when it is not waiting. False when out of memory. */
bool mailbox_send(struct mailbox *mailbox, struct slice line);

/* Collects the next event. The caller owns *object, which is NULL if memory has run out. */
bool mailbox_next(struct mailbox *mailbox, enum room_event_kind *kind, json_t **object);

#endif
