#include "cmd/service/event/rounds.h"

#include "lib/event_edit/manual_boards.h"
#include "lib/pairing/pairing.h"

bool rounds_pair_any_field(struct event_edit *edit, const struct board *fixed, size_t count)
{
    struct file_sink in_file = {&edit->job->sink, edit->name};
    struct sink sink = file_sink_open(&in_file);

    if (pairing_needs_lots(edit->event))
        event_edit_record_seed(edit);
    return pairing_next(edit->event, fixed, count, &sink);
}

bool rounds_pair_next(struct event_edit *edit, const struct board *fixed, size_t count)
{
    if (edit->event->player_count >= 2 || !pairing_knows_system(edit->event, NULL))
        return rounds_pair_any_field(edit, fixed, count);
    event_job_report(edit->job, SEVERITY_ERROR, FINDING_NO_PAIRING, edit->name,
                     MSG_PAIRING_TOO_FEW_PLAYERS);
    return false;
}

bool rounds_set_boards(struct event_edit *edit, const struct board *boards, size_t count)
{
    struct file_sink in_file = {&edit->job->sink, edit->name};
    struct sink sink = file_sink_open(&in_file);
    struct finding why;

    return manual_boards_set(edit->event, boards, count, &sink, &why) ||
           event_edit_refuse(edit, &why);
}

bool rounds_last_is_open(const struct event *event, bool counts_adjourned)
{
    int round = pairing_present_round(event);

    for (size_t i = 0; i < event->player_count; i++) {
        struct event_entry entry = event_entry(event, event->players[i].number, round);

        if (entry.kind == ENTRY_PENDING && (counts_adjourned || !entry.adjourned))
            return true;
    }
    return false;
}
