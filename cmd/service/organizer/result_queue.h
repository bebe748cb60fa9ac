/*
 * The games of a round that lack a result, to be entered one after the other. The event is locked
 * only during a call, and each result is a change of its own.
 */
#ifndef CMD_SERVICE_ORGANIZER_RESULT_QUEUE_H
#define CMD_SERVICE_ORGANIZER_RESULT_QUEUE_H

#include "cmd/service/organizer/listed_games.h"

/* A game as it was last seen. */
struct queued_game {
    struct listed_game game;
    char *section, *white, *black; /* names */
    char *prompt;                  /* the board and its players, ready for a terminal */
};

/* Set the first group; the rest starts as zeros. */
struct result_queue {
    const struct event_files *unopened; /* says which event it is; each call opens a copy */
    int round;                          /* 0 for the present one of each section */

    struct queued_game *items;
    size_t count, capacity;
    bool has_opened; /* so the warnings about the files have been given */
};

/* Fills the queue anew. False after a fatal finding. It is to be freed in either case. */
bool result_queue_load(struct result_queue *queue);
void result_queue_free(struct result_queue *queue);

enum queue_status {
    QUEUE_ENTERED,
    QUEUE_CHANGED, /* the board has other players or another result now, which the item shows */
    QUEUE_GONE,    /* the board is no longer there */
    QUEUE_FAILED,  /* after a fatal finding */
};

/* Commits the result of an item, and adds the line that tells it to `told`. */
enum queue_status result_queue_enter(struct result_queue *queue, size_t index,
                                     struct outcome outcome, struct buffer *told);

#endif
