/* Entering reported games in an event. */
#ifndef LIB_EVENT_REPORTED_IMPORT_RESULTS_H
#define LIB_EVENT_REPORTED_IMPORT_RESULTS_H

#include "lib/event/board_games.h"
#include "lib/event/reported/reported_games.h"

/* A reported game whose board has several games. */
struct located_game {
    struct reported_game *report;
    struct board_place board;
    int players[COLOUR_COUNT]; /* their starting numbers, by the report's colours */
    int number;                /* which game of the board it says it is, from 1; or 0 */
};

struct import_options {
    struct scoring scoring; /* of the event, as the user's options leave it */
    bool takes_any_event;   /* also games that seem to be of another: see event_fit.h */

    /* Sees the event's own games before any is entered, and may change its pairings. May be NULL.
     */
    void (*prepare)(void *context, struct event *event, struct reported_games *reported);
    void *context;

    /* Enters the games of a play-off for places, and with `has_matches` those of every board. */
    void (*enter_located)(struct event *event, struct reported_games *reported,
                          struct located_game *located, size_t count, const struct sink *sink);
    bool has_matches;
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

/* For `enter_located`: the error of a game that fits nowhere. */
void import_refuse(const struct reported_games *reported, const struct reported_game *game,
                   struct message_view cause, const struct sink *sink);

/* The warning of a result that differs from the one `kept`, which `giver` gave, or else the event.
 */
void import_warn_of_conflict(const struct event *event, int round, const struct event_game *kept,
                             const struct reported_game *game, const struct reported_game *giver,
                             const struct sink *sink);

/* Whether two reports for one board may be of one game. */
bool import_is_repeated(const struct reported_games *reported, const struct reported_game *game,
                        const struct reported_game *earlier);

#endif
