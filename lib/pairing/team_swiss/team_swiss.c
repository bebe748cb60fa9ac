/* FIDE's Swiss for teams (Handbook C.04.6, of February 2026), as a row of the table of systems. */
#include <stdlib.h>

#include "lib/pairing/check.h"
#include "lib/pairing/team_swiss/team_colours.h"
#include "lib/pairing/team_swiss/team_round.h"

MESSAGE(MSG_TEAM_SWISS_UNPAIRABLE,
        "round {round} cannot be paired: some teams would meet twice or against a ban, or a team "
        "would get the bye that has had one or has won by forfeit");
MESSAGE(MSG_TEAM_SWISS_BAKU_BY_GAMES, "the Baku method needs match points as the primary score");
MESSAGE(MSG_TEAM_SWISS_NOT_FREE, "{team} is absent from round {round}, or is named twice");
MESSAGE(MSG_TEAM_SWISS_FIXED_REMATCH, "{white} and {black} have met in round {round}");
MESSAGE(MSG_TEAM_SWISS_TWO_BYES, "a bye is set, and the other teams are odd in number");
MESSAGE(MSG_TEAM_SWISS_WRONG_COLOURS, "has the colours the other way round");
MESSAGE(MSG_TEAM_SWISS_BYE_BARRED, "the team has had a bye, or has won by forfeit");
MESSAGE(MSG_TEAM_SWISS_OTHER_BYE, "the bye is due to another team");
MESSAGE(MSG_TEAM_SWISS_DIFFERS, "is not what the rules give");

/* By the higher score, then the lower, then the number of the team with the higher; the bye last.
 */
static size_t list_matches(const struct swiss_team_round *round, struct board *boards)
{
    const struct team_field *field = &round->field;
    const struct swiss_team *teams = field->teams;
    size_t count = 0;

    for (int top = 0, end = 0; top < field->count; top = end) {
        while (end < field->count && teams[end].score == teams[top].score)
            end++;
        for (int lower = top; lower < field->count; lower++) {
            if (lower > top && teams[lower].score == teams[lower - 1].score)
                continue;
            for (int i = top; i < end; i++) {
                int other = round->placements[i].opponent;

                if (other > i && teams[other].score == teams[lower].score)
                    boards[count++] = team_colours_allot(field, &teams[i], &teams[other]).match;
            }
        }
    }
    for (int i = 0; i < field->count; i++)
        if (round->placements[i].opponent == NO_VERTEX)
            boards[count++] = (struct board){teams[i].number, 0};
    return count;
}

static bool can_fix(const struct round_pairing *pairing, size_t index, int team)
{
    const struct event *event = pairing->event;
    bool is_twice = pairing->fixed[index].white == pairing->fixed[index].black;

    for (size_t i = 0; i < index; i++)
        is_twice |= pairing->fixed[i].white == team || pairing->fixed[i].black == team;
    if (!team || (!is_twice && event_expects(event, event_player(event, team), pairing->round)))
        return true;
    sink_report(pairing->sink, SEVERITY_FATAL, FINDING_REFUSED_CHANGE, (struct place){0},
                MSG_TEAM_SWISS_NOT_FREE, PLAYER_LABEL(event, team), pairing->round);
    return false;
}

/* The arbiter's matches follow the others, and stand before a bye. */
static bool add_fixed(struct round_pairing *pairing, const struct team_field *field)
{
    struct board bye = {0};

    if (pairing->count && !pairing->boards[pairing->count - 1].black)
        bye = pairing->boards[--pairing->count];
    for (size_t i = 0; i < pairing->fixed_count; i++) {
        struct board fixed = pairing->fixed[i];
        int met_in = fixed.black ? team_field_met_in(field, fixed.white, fixed.black) : 0;

        if (!can_fix(pairing, i, fixed.white) || !can_fix(pairing, i, fixed.black))
            return false;
        if (!fixed.black && bye.white) {
            sink_report(pairing->sink, SEVERITY_FATAL, FINDING_REFUSED_CHANGE, (struct place){0},
                        MSG_TEAM_SWISS_TWO_BYES);
            return false;
        }
        if (met_in)
            sink_report(pairing->sink, SEVERITY_WARNING, FINDING_IRREGULAR_PAIR, (struct place){0},
                        MSG_TEAM_SWISS_FIXED_REMATCH, PLAYER_LABEL(pairing->event, fixed.white),
                        PLAYER_LABEL(pairing->event, fixed.black), met_in);
        *(fixed.black ? &pairing->boards[pairing->count++] : &bye) = fixed;
    }
    if (bye.white)
        pairing->boards[pairing->count++] = bye;
    return true;
}

static bool pair(struct round_pairing *pairing)
{
    struct swiss_team_round round;
    enum matching_status status = swiss_team_round_pair(&round, pairing->event, pairing->round,
                                                        pairing->fixed, pairing->fixed_count);
    bool ok = status == MATCHING_FOUND;

    if (ok) {
        pairing->count = list_matches(&round, pairing->boards);
        ok = add_fixed(pairing, &round.field);
    } else if (status == MATCHING_NONE) {
        sink_report(pairing->sink, SEVERITY_ERROR, FINDING_NO_PAIRING, (struct place){0},
                    MSG_TEAM_SWISS_UNPAIRABLE, pairing->round);
    } else {
        sink_out_of_memory(pairing->sink);
    }
    swiss_team_round_free(&round);
    return ok;
}

static bool find_rule(const struct swiss_team_round *round, struct faulty_board *faulty)
{
    int white = team_field_find(&round->field, faulty->board.white);
    int black = team_field_find(&round->field, faulty->board.black);

    if (white == NO_VERTEX)
        return true;
    if (black == NO_VERTEX)
        faulty->rule = round->field.teams[white].is_barred_from_bye
                           ? (struct pairing_rule){"C2", MSG_TEAM_SWISS_BYE_BARRED}
                           : (struct pairing_rule){"bye", MSG_TEAM_SWISS_OTHER_BYE};
    else if (round->placements[white].opponent == black)
        faulty->rule = (struct pairing_rule){"colours", MSG_TEAM_SWISS_WRONG_COLOURS};
    else
        return swiss_team_round_why_not(round, white, black, &faulty->rule);
    return true;
}

static bool check(const struct event *event, int number, struct round_check *out)
{
    static const struct board_comparison comparison = {.rule = {"", MSG_TEAM_SWISS_DIFFERS}};
    struct swiss_team_round round;
    enum matching_status status = swiss_team_round_pair(&round, event, number, NULL, 0);
    bool has_memory = status != MATCHING_NO_MEMORY;

    out->impossible = status == MATCHING_NONE;
    if (status == MATCHING_FOUND) {
        out->missing_count = list_matches(&round, out->missing);
        has_memory = check_compare_boards(event, number, &comparison, out);
    }
    for (size_t i = 0; has_memory && i < out->faulty_count; i++)
        has_memory = find_rule(&round, &out->faulty[i]);
    swiss_team_round_free(&round);
    return has_memory;
}

static const struct message_code *objection(const struct event *event)
{
    return event->baku && team_rules_rank_by_games(event) ? MSG_TEAM_SWISS_BAKU_BY_GAMES : NULL;
}

const struct pairing_system team_swiss_system = {
    .trf_codes = {"FIDE_TEAM"},
    .needs_results = true,
    .for_teams = true,
    .open_field = true,
    .pairs_by_score = true,
    .allows_manual_boards = true,
    .pair = pair,
    .check = check,
    .explain = team_swiss_explain,
    .objection = objection,
};
