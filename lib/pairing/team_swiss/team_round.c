#include "lib/pairing/team_swiss/team_round.h"

#include <stdlib.h>

MESSAGE(MSG_TEAM_SWISS_HAVE_MET, "they have met");
MESSAGE(MSG_TEAM_SWISS_FORBIDDEN, "they may not meet");
MESSAGE(MSG_TEAM_SWISS_OTHER_BRACKET, "they are in different brackets");
MESSAGE(MSG_TEAM_SWISS_COLOURS, "denies more teams their colour");
MESSAGE(MSG_TEAM_SWISS_STRONG_COLOURS, "denies more teams a colour that they want strongly");
MESSAGE(MSG_TEAM_SWISS_FLOATERS, "makes more teams float twice running");
MESSAGE(MSG_TEAM_SWISS_ORDER, "is as good, but comes later in the order of pairings");
MESSAGE(MSG_TEAM_SWISS_COMPLETION, "leaves the rest of the bracket unpairable");

enum matching_status swiss_team_round_pair(struct swiss_team_round *out, const struct event *event,
                                           int round, const struct board *fixed, size_t fixed_count)
{
    out->placements = calloc(event->player_count + 1, sizeof(*out->placements));
    if (!team_field_init(&out->field, event, round, fixed, fixed_count) || !out->placements)
        return MATCHING_NO_MEMORY;
    return team_brackets_pair(&out->field, out->placements);
}

void swiss_team_round_free(struct swiss_team_round *round)
{
    team_field_free(&round->field);
    free(round->placements);
}

bool swiss_team_round_why_not(const struct swiss_team_round *round, int one, int other,
                              struct pairing_rule *out)
{
    static const struct pairing_rule rules[] = {
        [CRITERION_COLOURS] = {"C8", MSG_TEAM_SWISS_COLOURS},
        [CRITERION_STRONG_COLOURS] = {"C9", MSG_TEAM_SWISS_STRONG_COLOURS},
        [CRITERION_FLOATERS] = {"C10", MSG_TEAM_SWISS_FLOATERS},
        [CRITERION_ORDER] = {"order", MSG_TEAM_SWISS_ORDER},
        [CRITERION_COMPLETION] = {"C3", MSG_TEAM_SWISS_COMPLETION},
    };
    const struct team_field *field = &round->field;
    enum bracket_criterion criterion;

    if (team_field_met_in(field, field->teams[one].number, field->teams[other].number))
        *out = (struct pairing_rule){"C1", MSG_TEAM_SWISS_HAVE_MET};
    else if (!graph_has(&field->may_meet, one, other))
        *out = (struct pairing_rule){"forbidden", MSG_TEAM_SWISS_FORBIDDEN};
    else if (round->placements[one].bracket != round->placements[other].bracket)
        *out = (struct pairing_rule){"bracket", MSG_TEAM_SWISS_OTHER_BRACKET};
    else if (team_brackets_why_not(field, round->placements, one, other, &criterion))
        *out = rules[criterion];
    else
        return false;
    return true;
}
