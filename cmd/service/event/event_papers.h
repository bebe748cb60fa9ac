/* The job of printing: result slips or place cards, for an event or for all of its sections. */
#ifndef CMD_SERVICE_EVENT_EVENT_PAPERS_H
#define CMD_SERVICE_EVENT_EVENT_PAPERS_H

#include "cmd/service/event/event_output.h"
#include "cmd/service/event/event_pair.h"
#include "formats/render/paper/place_cards.h"

enum paper_kind {
    PAPER_SLIPS,
    PAPER_CARDS,
};

struct paper_request {
    const char *path;    /* of an event, a folder of sections or a list */
    const char *section; /* the only one of that folder; or NULL */
    const struct event_setup *setup;
    enum paper_kind kind;
    enum place_card_order card_order;
    int round; /* 0 for the present one, or PAIR_SHOW_ALL_ROUNDS */
};

/* It changes no event. False if there is no output; findings have then said why. */
bool event_papers_run(struct event_job *job, const struct paper_request *request,
                      struct event_output *output);

#endif
