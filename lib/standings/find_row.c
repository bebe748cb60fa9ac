#include "lib/standings/find_row.h"

#include <stdlib.h>

#include "lib/players/lookup.h"

int crosstable_find_row(const struct crosstable *crosstable, struct slice name, struct finding *why)
{
    struct player *players = calloc((size_t)crosstable->count + 1, sizeof(*players));

    if (!players) {
        finding_out_of_memory(why);
        return NOBODY;
    }
    for (int who = 0; who < crosstable->count; who++) {
        const struct crosstable_row *row = &crosstable->rows[who];

        players[who] = (struct player){
            .number = row->number, .name = row->name, .id = row->player ? row->player->id : ""};
    }

    const struct player *found = lookup_one(players, (size_t)crosstable->count, name, why);
    int who = found ? (int)(found - players) : NOBODY;
    free(players);
    return who;
}
