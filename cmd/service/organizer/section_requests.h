/* Divides a request to the pairing job among the sections that its players and boards are in. */
#ifndef CMD_SERVICE_ORGANIZER_SECTION_REQUESTS_H
#define CMD_SERVICE_ORGANIZER_SECTION_REQUESTS_H

#include "cmd/service/event/event_files.h"
#include "cmd/service/event/event_pair.h"

/* A request, with the memory of its own that it points to. It starts as all zeros. */
struct request_share {
    struct pair_request request;
    struct event_change *changes;
    struct manual_board *boards;
    struct forbidden_setting *forbidden;
    struct slice *players; /* of the forbidden groups and the play-offs */
    size_t player_count;
};

/*
 * Fills in `out`, which has an item for each section. What is not about a player or a board goes to
 * them all, as the files of games do. The requests borrow from `whole` and from the events. False
 * after a fatal finding.
 */
bool section_requests_fill(struct event_files *files, const struct pair_request *whole,
                           struct request_share *out);

void request_share_free(struct request_share *own);

#endif
