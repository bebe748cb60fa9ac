#include "cmd/service/event/event_edit.h"

#include <stdlib.h>

#include "lib/event_edit/squads.h"
#include "lib/pairing/lots.h"
#include "lib/players/lookup.h"

void event_edit_end(struct event_edit *edit)
{
    free(edit->late_numbers.numbers);
}

struct sink event_edit_sink(struct event_edit *edit)
{
    edit->in_file = (struct file_sink){&edit->job->sink, edit->name};
    return file_sink_open(&edit->in_file);
}

bool event_edit_refuse(struct event_edit *edit, const struct finding *why)
{
    return sink_fail(&edit->job->sink, edit->name, why);
}

int event_edit_find_player(struct event_edit *edit, struct slice text)
{
    const struct event *event = edit->event;
    struct finding why;
    int64_t number;

    if (slice_to_int(slice_trim(text), 1, INT16_MAX, &number)) {
        for (size_t i = 0; i < edit->late_numbers.count; i++)
            number += number >= edit->late_numbers.numbers[i];
        if (event_player(event, (int)number))
            return (int)number;
    }

    const struct player *player = lookup_one(event->players, event->player_count, text, &why);
    return player ? player->number : event_edit_refuse(edit, &why);
}

int event_edit_find_competitor(struct event_edit *edit, struct slice text)
{
    struct finding why;

    if (!event_is_for_teams(edit->event))
        return event_edit_find_player(edit, text);

    int team = squads_find_team(edit->event, text, &why);
    return team ? team : event_edit_refuse(edit, &why);
}

void event_edit_record_seed(struct event_edit *edit)
{
    if (!edit->event->has_seed)
        edit->event->seed = lots_seed_from_entries(edit->event);
    edit->event->has_seed = true;
}
