#include "lib/pairing/explain.h"

#include "lib/base/colour.h"
#include "lib/pairing/past_rounds.h"
#include "lib/pairing/systems.h"

MESSAGE(MSG_EXPLAIN_TITLE, "{player} before round {round}");
MESSAGE(MSG_EXPLAIN_HAS_COLOUR_AGAINST,
        "{player} has {colour} against {opponent} in round {round}.");
MESSAGE(MSG_EXPLAIN_MEETS, "{player} meets {opponent} in round {round}.");
MESSAGE(MSG_EXPLAIN_HAS_NO_GAME, "{player} has no game in round {round}.");
MESSAGE(MSG_EXPLAIN_HAS_BYE, "{player} has a {bye} in round {round}.");

void explain_give(const struct explanation *explanation, struct explanation_item item)
{
    explanation->take(explanation->context, &item);
}

void explain_fact(const struct explanation *explanation, const struct message_code *label,
                  struct message_view text)
{
    explain_give(explanation, (struct explanation_item){EXPLAIN_FACT, text, label});
}

void explain_break(const struct explanation *explanation)
{
    explain_give(explanation, (struct explanation_item){EXPLAIN_BREAK});
}

const struct message_code *explain_colour(enum seat seat)
{
    return colour_word(seat == SEAT_WHITE ? WHITE : BLACK);
}

static void explain_outcome(const struct explanation *e)
{
    struct event_entry entry = past_rounds_entry(e->event, e->player, e->round);
    int number = e->player->number;

    if (entry.opponent && entry.seat && !(e->event->team_results && e->event->system->cycles))
        explain_say(e, EXPLAIN_OUTCOME, MSG_EXPLAIN_HAS_COLOUR_AGAINST,
                    PLAYER_LABEL(e->event, number), explain_colour(entry.seat),
                    PLAYER_LABEL(e->event, entry.opponent), e->round);
    else if (entry.opponent)
        explain_say(e, EXPLAIN_OUTCOME, MSG_EXPLAIN_MEETS, PLAYER_LABEL(e->event, number),
                    PLAYER_LABEL(e->event, entry.opponent), e->round);
    else if (entry.kind == ENTRY_BLANK || entry.kind == ENTRY_ZERO_BYE)
        explain_say(e, EXPLAIN_OUTCOME, MSG_EXPLAIN_HAS_NO_GAME, PLAYER_LABEL(e->event, number),
                    e->round);
    else
        explain_say(e, EXPLAIN_OUTCOME, MSG_EXPLAIN_HAS_BYE, PLAYER_LABEL(e->event, number),
                    entry_kind_name(entry.kind), e->round);
}

bool explain_pairing(const struct explanation *explanation)
{
    const struct event *event = explanation->event;

    explain_say(explanation, EXPLAIN_HEADING, MSG_EXPLAIN_TITLE,
                PLAYER_LABEL(event, explanation->player->number), explanation->round);
    if (!pairing_system_of(event)->explain(explanation))
        return false;
    explain_break(explanation);
    explain_outcome(explanation);
    return true;
}
