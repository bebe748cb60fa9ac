#include "cmd/service/event/shown_round.h"

#include "cmd/service/event/rounds.h"

MESSAGE(MSG_SHOWN_ROUND_CHANGES_NOTHING,
        "--round {shown} only shows that round, and this change would go to round {round}; leave "
        "--round out, and name a round as in --result ROUND.BOARD=RESULT or --bye PLAYER:ROUND");

/* The round that a change goes to, or 0 if nobody could take the shown round for it. */
static int implied_round(const struct event_change *change, int present, bool keeps_event)
{
    if (change->names_round || (change->kind == CHANGE_LINEUP && change->path))
        return 0;
    if (change->kind <= CHANGE_ADVANCE)
        return present;
    /* Who plays next changes no round that is paired, so that a mere look comes to no harm. */
    return keeps_event ? present + 1 : 0;
}

bool shown_round_allows_changes(struct event_edit *edit, const struct pair_request *request,
                                bool keeps_event)
{
    const struct event_changes *changes = &request->changes;
    int shown = request->shown_round, present = rounds_present(edit->event);
    int round = request->board_count || changes->unpair ? present : 0;

    if (shown <= 0)
        return true;
    for (size_t i = 0; i < changes->count && (round == 0 || round == shown); i++)
        round = implied_round(&changes->items[i], present, keeps_event && present > 0);
    return round == 0 || round == shown ||
           event_job_usage_error(edit->job, MSG_SHOWN_ROUND_CHANGES_NOTHING, shown, round);
}
