#include "formats/trf/match_columns.h"

#include "formats/trf/reader.h"

MESSAGE(MSG_TRF_MATCH_NOT_WHOLE,
        "the columns {first} to {last} are one match, and player {player} has more than one "
        "opponent or kind of bye in them");
MESSAGE(MSG_TRF_TOO_MANY_COLUMNS,
        "a report holds {limit} games for a player, and {rounds} rounds of {games} are more");
MESSAGE(MSG_TRF_MATCHES_OF_TEAMS, "matches of several games and stages are for players, not teams");

struct event_entry trf_column_entry(const struct event *event, int number, int column)
{
    int round = trf_round_of(event, column), index = column - trf_first_column(event, round);
    struct event_entry entry = event_game_entry(event, number, round, 0);

    if (!entry.opponent) {
        entry.kind = match_bye_in_game(entry.kind, index);
        entry.unopposed &= index == 0;
        return entry;
    }
    if (index >= entry.game_count)
        return (struct event_entry){.kind = ENTRY_ZERO_BYE};
    entry = event_game_entry(event, number, round, index);
    if (entry.is_from_score)
        entry.kind = ENTRY_PENDING;
    return entry;
}

bool trf_columns_fit(const struct event *event, struct finding *why)
{
    int rounds = MAX(event->planned_rounds, (int)event->round_count);

    return event->matches.games == 1 || rounds * event->matches.games <= EVENT_MAX_ROUNDS ||
           finding_set(why, FINDING_LIMIT, MSG_TRF_TOO_MANY_COLUMNS, EVENT_MAX_ROUNDS, rounds,
                       event->matches.games);
}

static void count_in_rounds(struct event *event)
{
    event->planned_rounds = trf_round_of(event, event->planned_rounds);
    for (size_t i = 0; i < event->acceleration_count; i++) {
        struct acceleration *a = &event->accelerations[i];

        a->first_round = trf_round_of(event, a->first_round);
        a->last_round = trf_round_of(event, a->last_round);
    }
    for (size_t i = 0; i < event->forbidden_count; i++) {
        struct forbidden_group *group = &event->forbidden[i];

        group->first_round = trf_round_of(event, group->first_round);
        if (group->last_round < EVENT_MAX_ROUNDS)
            group->last_round = trf_round_of(event, group->last_round);
    }
    for (size_t i = 0; i < event->adjustment_count; i++)
        event->adjustments[i].round = trf_round_of(event, event->adjustments[i].round);
}

void trf_count_in_matches(struct trf_reader *r)
{
    struct finding why;

    count_in_rounds(r->event);
    if (!trf_columns_fit(r->event, &why))
        reader_fail(r, (struct place){.line = r->planned_rounds_line}, &why.message);
}

/* A match may end early, and a bye that is booked may stand in its first column alone. */
static bool may_follow(struct trf_cell before, struct trf_cell cell)
{
    if (cell.opponent)
        return cell.opponent == before.opponent;
    if (cell.kind == ENTRY_BLANK || cell.kind == before.kind)
        return true;
    if (cell.kind == ENTRY_ZERO_BYE)
        return before.kind != ENTRY_FULL_BYE && before.kind != ENTRY_HALF_BYE;
    return cell.kind == match_bye_in_game(before.kind, 1);
}

static void verify_player(struct trf_reader *r, int number)
{
    const struct trf_player_record *record = &r->players.of[number];

    for (int column = 2; column <= record->last_round; column++) {
        int round = trf_round_of(r->event, column), first = trf_first_column(r->event, round);
        size_t place = TRF_FIRST_ROUND_COLUMN + TRF_CELL_WIDTH * (size_t)(column - 1);

        if (column > first &&
            !may_follow(reader_cell(r, number, column - 1), reader_cell(r, number, column))) {
            reader_fail(r, ((struct place){.line = record->line, .column = place}),
                        MSG_TRF_MATCH_NOT_WHOLE, first, trf_last_column(r->event, round), number);
            return;
        }
    }
}

void trf_verify_matches(struct trf_reader *r)
{
    const struct event *event = r->event;

    if ((event->matches.games > 1 || event->matches.stages.count) && event_is_for_teams(event))
        reader_fail(r, (struct place){0}, MSG_TRF_MATCHES_OF_TEAMS);
    for (size_t i = 0; event->matches.games > 1 && i < event->player_count; i++)
        verify_player(r, event->players[i].number);
}
