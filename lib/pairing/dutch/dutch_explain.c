#include "lib/pairing/dutch/dutch_explain.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/pairing/dutch/dutch.h"
#include "lib/pairing/dutch/reasons.h"
#include "lib/pairing/past_rounds.h"
#include "lib/pairing/swiss/history.h"

MESSAGE(MSG_DUTCH_TAKES_NO_PART, "Takes no part in this round's pairing.");
MESSAGE(MSG_DUTCH_NO_LEGAL_PAIRING,
        "The round has no legal pairing, so it was the arbiter's to make.");
MESSAGE(MSG_DUTCH_EVENT_DIFFERS,
        "That is the Dutch system's pairing, and the event has another: by the\n"
        "arbiter's hand, by older rules, or from a result that has changed since.");

MESSAGE(MSG_DUTCH_BRACKET, "Bracket of score {score}");
PLURAL_MESSAGE(MSG_DUTCH_PLACE, "Place {place} of {count} player.",
               "Place {place} of {count:,} players.");
PLURAL_MESSAGE(MSG_DUTCH_PLACE_WITH_MOVED_DOWN,
               "Place {place} of {count} player, of whom {moved} moved down from above.",
               "Place {place} of {count:,} players, of whom {moved} moved down from above.");
MESSAGE(MSG_DUTCH_RULED_OUT, "Ruled out, because the best pairing with that game:");
MESSAGE(MSG_DUTCH_NOT_TRIED, "and {count} further off in the bracket, not tried one by one");
MESSAGE(MSG_DUTCH_FLOATS_BECAUSE,
        "Floats down, because any pairing that keeps the player here\n{fault} ({rule}).");
MESSAGE(MSG_DUTCH_BYE_BECAUSE, "Is left over, and has the bye, because any pairing that keeps the "
                               "player here\n{fault} ({rule}).");
MESSAGE(MSG_DUTCH_FLOATS_ALONE, "Floats down: there is no possible opponent here.");
MESSAGE(MSG_DUTCH_BYE_ALONE, "Is left over, and has the bye: there is no possible opponent here.");
MESSAGE(MSG_DUTCH_NO_LOWER_BYE, "Nobody with a lower score could have had it (C2, C5).");
MESSAGE(MSG_DUTCH_MEETS, "Meets {opponent}.");
MESSAGE(MSG_DUTCH_MEETS_HIGHER, "Meets {opponent}, who has moved down with {score}: an upfloat.");
MESSAGE(MSG_DUTCH_MEETS_LOWER, "Meets {opponent}: a downfloat.");

MESSAGE(MSG_DUTCH_COLOUR, "Colour");
MESSAGE(MSG_DUTCH_HIGHER_PLAYER, "{player}, the higher player");
MESSAGE(MSG_DUTCH_WITH_COLOURS, "{player}: {colours}, {preference}.");
MESSAGE(MSG_DUTCH_WITHOUT_COLOURS, "{player}: {preference}.");
MESSAGE(MSG_DUTCH_INITIAL_COLOUR, "The initial colour is {colour}.");
MESSAGE(MSG_DUTCH_HAS_COLOUR, "Has {colour}: {reason}.");

static int number_of(const struct dutch_reasons *reasons, int index)
{
    return reasons->field->players[index].player->number;
}

static bool explain_rejections(const struct explanation *e, const struct dutch_reasons *reasons,
                               const struct bracket_reasons *bracket)
{
    size_t count = bracket->rejection_count;
    struct ruled_out_opponent *list = calloc(count + 1, sizeof(*list));

    if (!list)
        return false;
    for (size_t i = 0; i < count; i++) {
        struct rejected_opponent other = bracket->rejections[i];

        list[i] = (struct ruled_out_opponent){number_of(reasons, other.player_index),
                                              .rule = criterion_rule(other.criterion)};
        if (other.criterion == CRITERION_MET)
            list[i].met_in_round =
                swiss_field_meeting(reasons->field, reasons->player_index, other.player_index);
    }
    if (count) {
        explain_say(e, EXPLAIN_SENTENCE, MSG_DUTCH_RULED_OUT);
        explain_give(e, (struct explanation_item){EXPLAIN_RULED_OUT, .opponents = list,
                                                  .opponent_count = count});
    }
    if (bracket->unexamined)
        explain_say(e, EXPLAIN_OMISSION, MSG_DUTCH_NOT_TRIED, bracket->unexamined);
    free(list);
    return true;
}

static void explain_float(const struct explanation *e, enum dutch_criterion reason, bool to_bye)
{
    struct pairing_rule rule = criterion_rule(reason);

    if (reason)
        explain_say(e, EXPLAIN_REASON, to_bye ? MSG_DUTCH_BYE_BECAUSE : MSG_DUTCH_FLOATS_BECAUSE,
                    rule.fault, rule.code);
    else
        explain_say(e, EXPLAIN_SENTENCE, to_bye ? MSG_DUTCH_BYE_ALONE : MSG_DUTCH_FLOATS_ALONE);
}

static void explain_opponent(const struct explanation *e, const struct dutch_reasons *reasons)
{
    event_points own = reasons->field->players[reasons->player_index].score;
    event_points other = reasons->field->players[reasons->opponent].score;
    struct points_text score = event_points_text(other);
    int opponent = number_of(reasons, reasons->opponent);

    if (other > own)
        explain_say(e, EXPLAIN_SENTENCE, MSG_DUTCH_MEETS_HIGHER, PLAYER_LABEL(e->event, opponent),
                    score.text);
    else
        explain_say(e, EXPLAIN_SENTENCE, other < own ? MSG_DUTCH_MEETS_LOWER : MSG_DUTCH_MEETS,
                    PLAYER_LABEL(e->event, opponent));
}

static bool explain_bracket(const struct explanation *e, const struct dutch_reasons *reasons,
                            size_t index)
{
    const struct bracket_reasons *bracket = &reasons->brackets[index];
    struct points_text score = event_points_text(bracket->score);

    explain_break(e);
    explain_say(e, EXPLAIN_HEADING, MSG_DUTCH_BRACKET, score.text);
    if (bracket->moved_down)
        explain_say(e, EXPLAIN_SENTENCE, MSG_DUTCH_PLACE_WITH_MOVED_DOWN, bracket->place,
                    bracket->size, bracket->moved_down);
    else
        explain_say(e, EXPLAIN_SENTENCE, MSG_DUTCH_PLACE, bracket->place, bracket->size);
    if (!explain_rejections(e, reasons, bracket))
        return false;
    if (bracket->floats)
        explain_float(e, bracket->reason, index + 1 == reasons->bracket_count);
    else
        explain_opponent(e, reasons);
    return true;
}

static bool explain_preference(const struct explanation *e, const struct dutch_reasons *reasons,
                               int index, bool is_higher)
{
    const struct swiss_player *player = &reasons->field->players[index];
    struct message name, preference;
    struct buffer colours = {0};

    message_set(&name, is_higher ? MSG_DUTCH_HIGHER_PLAYER : MSG_VERBATIM,
                PLAYER_LABEL(e->event, player->player->number));
    history_describe_preference(player, &preference);
    history_add_colours(reasons->field, player, &colours);
    if (player->wants)
        explain_say(e, EXPLAIN_SENTENCE, MSG_DUTCH_WITH_COLOURS, &name, &colours, &preference);
    else
        explain_say(e, EXPLAIN_SENTENCE, MSG_DUTCH_WITHOUT_COLOURS, &name, &preference);

    bool has_memory = !colours.failed;
    buffer_free(&colours);
    return has_memory;
}

static enum seat seat_by_system(const struct dutch_reasons *reasons)
{
    enum seat higher = reasons->colours.higher;

    return reasons->player_index < reasons->opponent ? higher : seat_other(higher);
}

static bool explain_colours(const struct explanation *e, const struct dutch_reasons *reasons)
{
    explain_break(e);
    explain_say(e, EXPLAIN_HEADING, MSG_DUTCH_COLOUR);
    if (!explain_preference(e, reasons, MIN(reasons->player_index, reasons->opponent), true) ||
        !explain_preference(e, reasons, MAX(reasons->player_index, reasons->opponent), false))
        return false;
    if (reasons->colours.rule == COLOUR_INITIAL)
        explain_say(e, EXPLAIN_SENTENCE, MSG_DUTCH_INITIAL_COLOUR,
                    explain_colour(past_rounds_initial_colour(e->event)));
    explain_say(e, EXPLAIN_SENTENCE, MSG_DUTCH_HAS_COLOUR, explain_colour(seat_by_system(reasons)),
                colours_rule_text(reasons->colours.rule));
    return true;
}

static bool event_agrees(const struct explanation *e, const struct dutch_reasons *reasons)
{
    struct event_entry entry = past_rounds_entry(e->event, e->player, e->round);

    if (reasons->opponent == NO_VERTEX)
        return entry.opponent == 0;
    return entry.opponent == number_of(reasons, reasons->opponent) &&
           (!entry.seat || entry.seat == seat_by_system(reasons));
}

static bool explain_reasons(const struct explanation *e, const struct dutch_reasons *reasons)
{
    for (size_t i = 0; i < reasons->bracket_count; i++)
        if (!explain_bracket(e, reasons, i))
            return false;
    if (reasons->opponent == NO_VERTEX)
        explain_say(e, EXPLAIN_SENTENCE, MSG_DUTCH_NO_LOWER_BYE);
    else if (!explain_colours(e, reasons))
        return false;
    if (!event_agrees(e, reasons)) {
        explain_break(e);
        explain_say(e, EXPLAIN_WARNING, MSG_DUTCH_EVENT_DIFFERS);
    }
    return true;
}

static bool explain_in_field(const struct explanation *e, const struct swiss_field *field)
{
    int index = swiss_field_find(field, e->player->number);
    struct dutch_reasons reasons;

    if (index < 0) {
        explain_say(e, EXPLAIN_SENTENCE, MSG_DUTCH_TAKES_NO_PART);
        return true;
    }
    if (!history_explain(e, field, &field->players[index],
                         criterion_rule(CRITERION_SECOND_BYE).code))
        return false;

    enum matching_status status = reasons_find(field, index, &reasons);
    bool has_memory = status != MATCHING_NO_MEMORY;
    if (status == MATCHING_FOUND)
        has_memory = explain_reasons(e, &reasons);
    else if (status == MATCHING_NONE)
        explain_say(e, EXPLAIN_WARNING, MSG_DUTCH_NO_LEGAL_PAIRING);
    reasons_free(&reasons);
    return has_memory;
}

bool dutch_explain(const struct explanation *explanation)
{
    struct swiss_field field;
    bool has_memory = dutch_field_init(&field, explanation->event, explanation->round) &&
                      explain_in_field(explanation, &field);

    swiss_field_free(&field);
    return has_memory;
}
