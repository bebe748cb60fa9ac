#include "cmd/service/organizer/entry_byes.h"

#include "cmd/service/event/event_changes.h"
#include "formats/sheet/bye_request.h"
#include "lib/checklist/entry_checks.h"
#include "lib/event/player_details.h"
#include "lib/pairing/systems.h"
#include "lib/players/player_field.h"

MESSAGE(
    MSG_ENTRY_BYE_UNCLEAR,
    "{name}: '{text}' under '{heading}' names no rounds, such as 3 or '2, 4', so no bye is booked");
MESSAGE(MSG_ENTRY_BYE_NO_ROUND,
        "{name} asks for a bye in round {round}, which the event does not have");
MESSAGE(MSG_ENTRY_BYE_NO_SWISS, "{name} asks for a bye, and only a Swiss of players has those");

static bool can_grant(const struct event_edit *edit, const struct player *player,
                      const struct bye_request *request, struct place place)
{
    const struct event *event = edit->event;
    int last = event->planned_rounds ? event->planned_rounds : EVENT_MAX_ROUNDS;

    if (request->count && (!pairing_system_of(event)->open_field || event_is_for_teams(event))) {
        sink_report(&edit->job->sink, SEVERITY_WARNING, FINDING_BAD_SHEET, place,
                    MSG_ENTRY_BYE_NO_SWISS, player->name);
        return false;
    }
    for (size_t i = 0; i < request->count; i++) {
        if (request->rounds[i] <= last)
            continue;
        sink_report(&edit->job->sink, SEVERITY_WARNING, FINDING_BAD_SHEET, place,
                    MSG_ENTRY_BYE_NO_ROUND, player->name, request->rounds[i]);
        return false;
    }
    return true;
}

static size_t book(struct event_edit *edit, int number, const struct bye_request *request)
{
    size_t count = 0;

    for (size_t i = 0; i < request->count; i++)
        count += event_changes_apply_one(
            edit, &(struct event_change){CHANGE_BYE, .number = number, .names_round = true,
                                         .round = request->rounds[i], .bye = request->kinds[i]});
    return count;
}

size_t entry_byes_book(struct event_edit *edit, int number, const char *path)
{
    struct player *player = event_player(edit->event, number);
    const struct place place = {.line = player->list_line, .file = path};
    struct slice rest = slice_of(player->fields);
    size_t count = 0;

    for (struct player_field field; player_field_next(&rest, &field);) {
        struct bye_request request;

        /* Under any other heading, such as "Half byes?", a no only says that none is wanted. */
        if (!bye_request_is_heading(field.key) ||
            (checklist_is_bar_field(field.key) && checklist_bars_half_byes(player)))
            continue;
        if (!bye_request_parse(field.key, field.value, &request)) {
            sink_report(&edit->job->sink, SEVERITY_WARNING, FINDING_BAD_SHEET, place,
                        MSG_ENTRY_BYE_UNCLEAR, player->name, field.value, field.key);
        } else if (can_grant(edit, player, &request, place)) {
            count += book(edit, number, &request);
            player_details_set_field(edit->event, player, field.key, SLICE(""));
        }
    }
    return count;
}
