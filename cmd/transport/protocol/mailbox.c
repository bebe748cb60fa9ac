#include "cmd/transport/protocol/mailbox.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/eventfd.h>

struct stored_event {
    enum room_event_kind kind;
    json_t *object;
    struct stored_event *next;
};

struct mailbox {
    const struct catalogue *catalogue;
    int wake_fd;

    /* The transport's alone. */
    struct room_member *member;
    bool is_waiting;

    pthread_mutex_t mutex; /* guards the rest */
    struct stored_event *first, *last;
    bool has_lost_event;
};

static void store_event(void *context, const struct room_event *event)
{
    struct mailbox *mailbox = context;
    struct stored_event *stored = malloc(sizeof *stored);

    if (stored)
        *stored = (struct stored_event){event->kind, protocol_event(event, mailbox->catalogue)};
    pthread_mutex_lock(&mailbox->mutex);
    if (stored) {
        *(mailbox->first ? &mailbox->last->next : &mailbox->first) = stored;
        mailbox->last = stored;
    } else {
        mailbox->has_lost_event = true;
    }
    pthread_mutex_unlock(&mailbox->mutex);
    eventfd_write(mailbox->wake_fd, 1);
}

static void release(void *context)
{
    struct mailbox *mailbox = context;

    for (struct stored_event *stored = mailbox->first, *next; stored; stored = next) {
        next = stored->next;
        json_decref(stored->object);
        free(stored);
    }
    pthread_mutex_destroy(&mailbox->mutex);
    free(mailbox);
}

struct mailbox *mailbox_join(struct room *room, struct member_role role,
                             const struct catalogue *catalogue, int wake_fd)
{
    struct mailbox *mailbox = malloc(sizeof *mailbox);
    const struct member_settings settings = {
        .recipient = {.role = role, .take = store_event, .context = mailbox},
        .release = release,
    };

    if (!mailbox)
        return NULL;
    *mailbox = (struct mailbox){catalogue, wake_fd, .is_waiting = true};
    pthread_mutex_init(&mailbox->mutex, NULL);
    mailbox->member = room_join(room, &settings);
    if (mailbox->member)
        return mailbox;
    release(mailbox);
    return NULL;
}

void mailbox_leave(struct mailbox *mailbox)
{
    room_leave(mailbox->member);
}

bool mailbox_is_waiting(const struct mailbox *mailbox)
{
    return mailbox->is_waiting;
}

bool mailbox_send(struct mailbox *mailbox, struct slice line)
{
    mailbox->is_waiting = room_send_command(mailbox->member, line);
    return mailbox->is_waiting;
}

bool mailbox_next(struct mailbox *mailbox, enum room_event_kind *kind, json_t **object)
{
    pthread_mutex_lock(&mailbox->mutex);

    struct stored_event *stored = mailbox->first;
    bool reports_loss = !stored && mailbox->has_lost_event;

    if (stored)
        mailbox->first = stored->next;
    else
        mailbox->has_lost_event = false;
    pthread_mutex_unlock(&mailbox->mutex);
    if (!stored && !reports_loss)
        return false;
    /* What was lost may have been the answer, so nobody is left waiting for it. */
    *kind = stored ? stored->kind : ROOM_EVENT_ANSWER;
    *object = stored ? stored->object : NULL;
    free(stored);
    if (*kind == ROOM_EVENT_START || *kind == ROOM_EVENT_ANSWER || *kind == ROOM_EVENT_REPLACED)
        mailbox->is_waiting = false;
    return true;
}
