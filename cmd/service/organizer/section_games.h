/* Reads the results of all sections once, and gives each game to its section. */
#ifndef CMD_SERVICE_ORGANIZER_SECTION_GAMES_H
#define CMD_SERVICE_ORGANIZER_SECTION_GAMES_H

#include "cmd/service/event/event_changes.h"
#include "cmd/service/event/event_files.h"
#include "cmd/service/event/event_inputs.h"
#include "lib/players/lookup.h"

struct games_of_section {
    struct event_inputs inputs;
    struct player_lookup lookup;
};

/* Set `files`; the rest starts as zeros. */
struct section_games {
    struct event_files *files;

    /* One for each section. NULL if there are no games, or the chosen section is to read them. */
    struct games_of_section *sections;
    size_t unplaced;            /* rows and games that have had an error */
    size_t of_other_sections;   /* than the chosen one */
    struct event_inputs inputs; /* reads the files, and keeps no game */
};

/*
 * A game goes to the section that its column or tag names. Otherwise its players decide, then the
 * pairings, and then its board. False after a fatal finding; it is to be freed in either case.
 */
bool section_games_read(struct section_games *sorter, const struct event_changes *changes);
void section_games_free(struct section_games *sorter);

#endif
