/* Entering reported games in an event. */
#ifndef LIB_EVENT_REPORTED_IMPORT_RESULTS_H
#define LIB_EVENT_REPORTED_IMPORT_RESULTS_H

#include "lib/event/reported/reported_games.h"

struct import_options {
    struct scoring scoring; /* of the event, as the user's options leave it */
    bool takes_any_event;   /* also games that seem to be of another: see event_fit.h */

    /* Sees the event's own games before any is entered, and may change its pairings. May be NULL.
     */
    void (*prepare)(void *context, struct event *event, struct reported_games *reported);
    void *context;
};

/*
 * Gives the event the results that it lacks, from reported games that were all kept and are not
 * resolved. The event's own result beats a sheet's, which beats a record's. A game of a round that
 * the event has not paired is entered with its pairing. A game that fits nowhere is an error.
 *
 * The counts and notes in `reported` are then those of the games that fit. False when out of
 * memory.
 */
bool event_import_results(struct event *event, struct reported_games *reported,
                          const struct import_options *options, const struct sink *sink);

#endif
