/* Says why a team of a Swiss has its opponent and its colour. */
#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/pairing/explain.h"
#include "lib/pairing/team_swiss/team_colours.h"
#include "lib/pairing/team_swiss/team_round.h"

MESSAGE(MSG_TEAM_EXPLAIN_SCORE_LABEL, "score");
MESSAGE(MSG_TEAM_EXPLAIN_COLOUR_LABEL, "colour");
MESSAGE(MSG_TEAM_EXPLAIN_FLOAT_LABEL, "float");
MESSAGE(MSG_TEAM_EXPLAIN_VIRTUAL, "{score}, of which {virtual} virtual");
MESSAGE(MSG_TEAM_EXPLAIN_NO_WISH, "difference {difference}, and no preference");
MESSAGE(MSG_TEAM_EXPLAIN_WISH, "difference {difference}, wants {colour}");
MESSAGE(MSG_TEAM_EXPLAIN_MILD_WISH, "difference {difference}, wants {colour} mildly");
MESSAGE(MSG_TEAM_EXPLAIN_FLOATED, "met a team of another score in round {round}");
MESSAGE(MSG_TEAM_EXPLAIN_UNPAIRABLE, "The round had no legal pairing.");
MESSAGE(MSG_TEAM_EXPLAIN_BYE,
        "The bye goes to the lowest score, then the most matches played, then the highest number. "
        "A team that has had it or has won by forfeit is passed over (C2), and so is one whose bye "
        "would leave the others unpairable (C3).");
PLURAL_MESSAGE(MSG_TEAM_EXPLAIN_BRACKET, "Its bracket has {count} team with the score {score}",
               "Its bracket has {count} teams with the score {score}");
MESSAGE(MSG_TEAM_EXPLAIN_NO_UPFLOATERS, ", and no other.");
MESSAGE(MSG_TEAM_EXPLAIN_UPFLOATERS,
        ", and from below {teams}. As few teams as possible come up (C4), with the highest scores "
        "(C5), that let the next group be paired (C6) and have not just floated (C7); then the "
        "lowest numbers.");
MESSAGE(MSG_TEAM_EXPLAIN_OTHERS, "The others in the bracket, and what rules them out:");
PLURAL_MESSAGE(MSG_TEAM_EXPLAIN_MORE, "and {count} more", "and {count} more");
MESSAGE(MSG_TEAM_EXPLAIN_DIFFERS, "The rules give {white} – {black}, and the event differs.");
MESSAGE(MSG_TEAM_EXPLAIN_BYE_DIFFERS, "The rules give this team the bye, and the event differs.");

enum {
    MAX_OPPONENTS_LISTED = 12,
    MAX_UPFLOATERS_LISTED = 6,
};

static void explain_team(const struct explanation *e, const struct swiss_team *team)
{
    struct points_text score = event_points_text(team->score);

    if (team->score == team->points)
        explain_fact(e, MSG_TEAM_EXPLAIN_SCORE_LABEL, MESSAGE_OF(MSG_VERBATIM, score.text));
    else
        explain_fact(e, MSG_TEAM_EXPLAIN_SCORE_LABEL,
                     MESSAGE_OF(MSG_TEAM_EXPLAIN_VIRTUAL, score.text,
                                event_points_text(team->score - team->points).text));
    if (team->wants)
        explain_fact(
            e, MSG_TEAM_EXPLAIN_COLOUR_LABEL,
            MESSAGE_OF(team->wants_strongly ? MSG_TEAM_EXPLAIN_WISH : MSG_TEAM_EXPLAIN_MILD_WISH,
                       team->colour_difference, explain_colour(team->wants)));
    else
        explain_fact(e, MSG_TEAM_EXPLAIN_COLOUR_LABEL,
                     MESSAGE_OF(MSG_TEAM_EXPLAIN_NO_WISH, team->colour_difference));
    if (team->has_floated)
        explain_fact(e, MSG_TEAM_EXPLAIN_FLOAT_LABEL,
                     MESSAGE_OF(MSG_TEAM_EXPLAIN_FLOATED, e->round - 1));
    explain_break(e);
}

static void explain_bracket(const struct explanation *e, const struct swiss_team_round *round,
                            int bracket)
{
    const struct team_field *field = &round->field;
    int upfloaters[MAX_UPFLOATERS_LISTED];
    size_t residents = 0, count = 0;
    event_points score = 0;
    struct message text, list;

    for (int i = 0; i < field->count; i++) {
        if (round->placements[i].bracket != bracket)
            continue;
        if (!round->placements[i].is_upfloater) {
            residents++;
            score = field->teams[i].score;
        } else if (count < ARRAY_LEN(upfloaters)) {
            upfloaters[count++] = field->teams[i].number;
        }
    }
    message_clear(&list);
    for (size_t i = 0; i < count; i++) {
        message_set(&text, MSG_VERBATIM, PLAYER_LABEL(e->event, upfloaters[i]));
        message_append_item(&list, LIST_COMMAS, i, count, &text);
    }
    message_set(&text, MSG_TEAM_EXPLAIN_BRACKET, residents, event_points_text(score).text);
    if (count)
        message_append(&text, MSG_TEAM_EXPLAIN_UPFLOATERS, &list);
    else
        message_append(&text, MSG_TEAM_EXPLAIN_NO_UPFLOATERS);
    explain_say(e, EXPLAIN_SENTENCE, &text);
}

static bool explain_others(const struct explanation *e, const struct swiss_team_round *round,
                           int own)
{
    const struct team_field *field = &round->field;
    struct ruled_out_opponent others[MAX_OPPONENTS_LISTED];
    size_t count = 0, omitted = 0;

    for (int i = 0; i < field->count; i++) {
        if (i == own || i == round->placements[own].opponent ||
            round->placements[i].bracket != round->placements[own].bracket)
            continue;
        if (count == ARRAY_LEN(others)) {
            omitted++;
            continue;
        }
        others[count].number = field->teams[i].number;
        others[count].met_in_round =
            team_field_met_in(field, e->player->number, field->teams[i].number);
        if (!swiss_team_round_why_not(round, own, i, &others[count++].rule))
            return false;
    }
    if (count == 0)
        return true;
    explain_say(e, EXPLAIN_SENTENCE, MSG_TEAM_EXPLAIN_OTHERS);
    explain_give(e, (struct explanation_item){EXPLAIN_RULED_OUT, .opponents = others,
                                              .opponent_count = count});
    if (omitted)
        explain_say(e, EXPLAIN_OMISSION, MSG_TEAM_EXPLAIN_MORE, omitted);
    return true;
}

static bool explain_match(const struct explanation *e, const struct swiss_team_round *round,
                          int own)
{
    const struct team_field *field = &round->field;
    int other = round->placements[own].opponent;

    explain_team(e, &field->teams[own]);
    if (other == NO_VERTEX) {
        explain_say(e, EXPLAIN_SENTENCE, MSG_TEAM_EXPLAIN_BYE);
        if (event_entry(e->event, e->player->number, e->round).opponent)
            explain_say(e, EXPLAIN_WARNING, MSG_TEAM_EXPLAIN_BYE_DIFFERS);
        return true;
    }

    struct team_colours colours =
        team_colours_allot(field, &field->teams[own], &field->teams[other]);
    struct event_entry entry = event_entry(e->event, colours.match.white, e->round);
    explain_bracket(e, round, round->placements[own].bracket);
    if (!explain_others(e, round, own))
        return false;
    explain_say(e, EXPLAIN_SENTENCE, colours.reason);
    if (entry.opponent != colours.match.black || entry.seat == SEAT_BLACK)
        explain_say(e, EXPLAIN_WARNING, MSG_TEAM_EXPLAIN_DIFFERS,
                    PLAYER_LABEL(e->event, colours.match.white),
                    PLAYER_LABEL(e->event, colours.match.black));
    return true;
}

bool team_swiss_explain(const struct explanation *explanation)
{
    struct swiss_team_round round;
    enum matching_status status =
        swiss_team_round_pair(&round, explanation->event, explanation->round, NULL, 0);
    int own = team_field_find(&round.field, explanation->player->number);
    bool has_memory = status != MATCHING_NO_MEMORY;

    if (status == MATCHING_NONE)
        explain_say(explanation, EXPLAIN_WARNING, MSG_TEAM_EXPLAIN_UNPAIRABLE);
    else if (has_memory && own != NO_VERTEX)
        has_memory = explain_match(explanation, &round, own);
    swiss_team_round_free(&round);
    return has_memory;
}
