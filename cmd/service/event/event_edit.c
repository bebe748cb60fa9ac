#include "cmd/service/event/event_edit.h"

#include "formats/trf/trf.h"
#include "lib/pairing/lots.h"
#include "lib/players/lookup.h"

bool event_edit_refuse(struct event_edit *edit, struct finding *why)
{
    why->severity = SEVERITY_FATAL;
    run_report(edit->run, edit->path, why);
    return false;
}

/* People fill an odd field with a player called "bye", who would be given real games. */
static void drop_stand_ins(struct run *run, const char *path, struct event *list)
{
    size_t kept = 0;

    for (size_t i = 0; i < list->player_count; i++) {
        struct player player = list->players[i];

        if (player_stands_for_bye(&player)) {
            legacy_run_say(run, SEVERITY_NOTE, FINDING_EVENT_NOTE, path,
                           "'%s' is left out: an odd field gets its bye without that", player.name);
            continue;
        }
        player.number = player.listed = (int)kept + 1;
        list->players[kept++] = player;
    }
    list->player_count = kept;
}

struct event *event_edit_load(struct run *run, const char *path, bool *is_list)
{
    size_t errors = run->diagnostics.errors;
    struct event *event = event_inputs_event(run, path, is_list);

    if (event && *is_list)
        drop_stand_ins(run, path, event);
    if (event && event->player_count > TRF_MAX_PLAYERS)
        legacy_run_say(run, SEVERITY_FATAL, FINDING_LIMIT, path,
                       "the list has %zu players, and the limit is %d", event->player_count,
                       TRF_MAX_PLAYERS);
    if (!run_failed(run) && run->diagnostics.errors == errors)
        return event;
    event_free(event);
    return NULL;
}

int event_edit_find_player(struct event_edit *edit, struct slice text)
{
    const struct event *event = edit->event;
    struct finding why;
    int64_t number;

    /* A number is one from the wall, which knows nothing of this command's late entries. */
    if (slice_to_int(slice_trim(text), 1, INT16_MAX, &number)) {
        for (size_t i = 0; i < edit->inserted.count; i++)
            number += number >= edit->inserted.numbers[i];
        if (event_player(event, (int)number))
            return (int)number;
    }

    const struct player *player = lookup_one(event->players, event->player_count, text, &why);
    return player ? player->number : event_edit_refuse(edit, &why);
}

void event_edit_record_seed(struct event_edit *edit)
{
    if (!edit->event->has_seed)
        edit->event->seed = lots_seed_from_entries(edit->event);
    edit->event->has_seed = true;
}
