/* Checks that a report agrees with itself: both records of each game, the points and the counts. */

#include "formats/trf/layout.h"
#include "formats/trf/logged_rulings.h"
#include "formats/trf/match_columns.h"
#include "formats/trf/reader.h"
#include "lib/base/array.h"
#include "lib/base/date.h"
#include "lib/pairing/systems.h"

MESSAGE(MSG_TRF_MORE_WARNINGS, "and {number} more warnings of this kind");
MESSAGE(MSG_TRF_RESULTS_CONTRADICT, "in round {round}, player {player} has the result {result} and "
                                    "player {opponent} has {other} (line {line})");
MESSAGE(MSG_TRF_RESULTS_AS_RULING, "in round {round}, players {player} and {opponent} have the "
                                   "results {result} and {other}: taken as a ruling");
MESSAGE(MSG_TRF_GAME_NOT_MIRRORED,
        "player {player} meets player {opponent} in round {round}, but line {line} says otherwise");
MESSAGE(MSG_TRF_FORFEIT_NOT_MIRRORED,
        "the forfeit in round {round} is missing from the record of player {player}");
MESSAGE(MSG_TRF_OWN_OPPONENT, "in round {round}, player {player} is their own opponent");
MESSAGE(MSG_TRF_UNKNOWN_OPPONENT,
        "the opponent in round {round} is {opponent}, and nobody has that number");
MESSAGE(MSG_TRF_SAME_COLOUR,
        "players {player} and {opponent} have the same colour in round {round}");
MESSAGE(MSG_TRF_SEVERAL_PAIRING_BYES, "round {round} has more than one pairing bye");
MESSAGE(MSG_TRF_REMATCH,
        "players {player} and {opponent} meet in round {earlier} and again in round {round}");
MESSAGE(MSG_TRF_PLAYER_COUNT_DIFFERS,
        "{announced} players are announced, and the file has {actual}");
MESSAGE(MSG_TRF_ROUND_COUNT_DIFFERS, "{announced} rounds are announced, and the file has {actual}");
MESSAGE(MSG_TRF_NUMBER_UNUSED, "nobody has the starting number {number}");
MESSAGE(MSG_TRF_POINTS_DIFFER,
        "player {player} has {claimed} points here, but the results give {points}, which holds");
MESSAGE(MSG_TRF_POINTS_DIFFER_UNDECLARED,
        "player {player} has {claimed} points here, but the results give {points}, which holds; is "
        "a scoring system undeclared?");
MESSAGE(MSG_TRF_POINTS_OUT_OF_ORDER,
        "{field} are {win} for a win, {draw} for a draw and {loss} for "
        "a loss, so that a worse result is worth more");
MESSAGE(MSG_TRF_START_NOT_IN_CALENDAR, "the event's start, {day}, is no day of the calendar");
MESSAGE(MSG_TRF_END_NOT_IN_CALENDAR, "the event's end, {day}, is no day of the calendar");
MESSAGE(MSG_TRF_END_BEFORE_START, "the event's end, {end}, is before its start, {start}");

enum {
    LISTED_WARNINGS = 5,
    VALUE_COLUMN = 5,
    POINTS_COLUMN = 81,
    COLOUR_OFFSET = 5,
    RESULT_OFFSET = 7,
};

struct trf_verifier {
    struct trf_reader *reader;
    const struct event *event;
    int warnings;
    struct logged_rulings rulings;
};

static struct place place_at(size_t line, int column)
{
    return (struct place){.line = line, .column = (size_t)column};
}

static struct place cell_place(const struct trf_verifier *v, const struct player *player, int round,
                               int offset)
{
    int column = TRF_FIRST_ROUND_COLUMN + TRF_CELL_WIDTH * (round - 1) + offset;

    return place_at(v->reader->players.of[player->number].line, column);
}

/* The sink for one more warning: NULL once enough have been listed. */
static const struct sink *warning_sink(struct trf_verifier *v)
{
    return v->warnings++ < LISTED_WARNINGS ? v->reader->sink : NULL;
}

static void sum_up(const struct trf_verifier *v, enum finding_code code)
{
    if (v->warnings > LISTED_WARNINGS)
        sink_report(v->reader->sink, SEVERITY_WARNING, code, (struct place){0},
                    MSG_TRF_MORE_WARNINGS, v->warnings - LISTED_WARNINGS);
}

static int half_points(struct trf_cell cell)
{
    if (cell.kind == ENTRY_WIN || cell.kind == ENTRY_FORFEIT_WIN)
        return 2;
    return cell.kind == ENTRY_DRAW;
}

static bool was_entered(struct trf_verifier *v, int round, struct trf_cell own,
                        struct trf_cell other)
{
    bool is_black = own.seat == SEAT_BLACK;
    struct trf_cell white = is_black ? other : own, black = is_black ? own : other;
    const struct event_game game = {.players = {black.opponent, white.opponent},
                                    .kinds = {(uint8_t)white.kind, (uint8_t)black.kind}};

    return logged_rulings_have(&v->rulings, round, &game);
}

static void verify_results(struct trf_verifier *v, const struct player *player, int round,
                           struct trf_cell own, struct trf_cell other)
{
    struct place place = cell_place(v, player, round, RESULT_OFFSET);
    int total = half_points(own) + half_points(other);

    if (total > 2 || (own.kind == ENTRY_PENDING) != (other.kind == ENTRY_PENDING))
        reader_fail(v->reader, place, MSG_TRF_RESULTS_CONTRADICT, round, player->number,
                    trf_cell_letter(own), own.opponent, trf_cell_letter(other),
                    v->reader->players.of[own.opponent].line);
    else if (entry_kind_is_forfeit(own.kind) != entry_kind_is_forfeit(other.kind) ||
             (entry_kind_is_played(own.kind) && total < 2 && !was_entered(v, round, own, other)))
        sink_report(warning_sink(v), SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, place,
                    MSG_TRF_RESULTS_AS_RULING, round, player->number, own.opponent,
                    trf_cell_letter(own), trf_cell_letter(other));
}

/* The opponent's record does not have this game, but has room for it if it is a forfeit. */
static void verify_one_sided(struct trf_verifier *v, const struct player *player, int round,
                             struct trf_cell own, struct trf_cell other)
{
    struct place place = cell_place(v, player, round, 0);
    bool absent = other.kind == ENTRY_BLANK || other.kind == ENTRY_ZERO_BYE;
    bool won = own.kind == ENTRY_FORFEIT_LOSS && other.kind == ENTRY_PAIRING_BYE && other.unopposed;

    if (!entry_kind_is_forfeit(own.kind) || !(absent || won)) {
        reader_fail(v->reader, place, MSG_TRF_GAME_NOT_MIRRORED, player->number, own.opponent,
                    round, v->reader->players.of[own.opponent].line);
        return;
    }
    sink_report(warning_sink(v), SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, place,
                MSG_TRF_FORFEIT_NOT_MIRRORED, round, own.opponent);
    reader_set_cell(v->reader, own.opponent, round,
                    (struct trf_cell){
                        .opponent = (uint16_t)player->number,
                        .seat = seat_other(own.seat) & 3U,
                        .kind = won ? ENTRY_FORFEIT_WIN : ENTRY_FORFEIT_LOSS,
                        .board = own.board,
                    });
}

static void verify_game(struct trf_verifier *v, const struct player *player, int round)
{
    struct trf_cell own = reader_cell(v->reader, player->number, round);
    const struct player *opponent = event_player(v->event, own.opponent);

    if (!opponent || opponent == player) {
        reader_fail(v->reader, cell_place(v, player, round, 0),
                    opponent ? MSG_TRF_OWN_OPPONENT : MSG_TRF_UNKNOWN_OPPONENT, round,
                    own.opponent);
        return;
    }

    struct trf_cell other = reader_cell(v->reader, opponent->number, round);
    if (other.opponent != player->number)
        verify_one_sided(v, player, round, own, other);
    else if (player > opponent)
        return;
    else if (own.seat && own.seat == other.seat)
        reader_fail(v->reader, cell_place(v, player, round, COLOUR_OFFSET), MSG_TRF_SAME_COLOUR,
                    player->number, own.opponent, round);
    else
        verify_results(v, player, round, own, other);
}

static void verify_swiss_round(struct trf_verifier *v, int round)
{
    int byes = 0;

    for (size_t i = 0; i < v->event->player_count; i++) {
        const struct player *player = &v->event->players[i];
        struct trf_cell cell = reader_cell(v->reader, player->number, round);

        if (cell.kind == ENTRY_PAIRING_BYE && !cell.unopposed && ++byes == 2)
            sink_report(warning_sink(v), SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT,
                        cell_place(v, player, round, RESULT_OFFSET), MSG_TRF_SEVERAL_PAIRING_BYES,
                        round);
        if (!entry_kind_is_played(cell.kind) || cell.opponent < player->number)
            continue;
        for (int earlier = trf_first_column(v->event, trf_round_of(v->event, round)) - 1;
             earlier >= 1; earlier--) {
            struct trf_cell then = reader_cell(v->reader, player->number, earlier);

            if (then.opponent != cell.opponent || !entry_kind_is_played(then.kind))
                continue;
            sink_report(warning_sink(v), SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT,
                        cell_place(v, player, round, 0), MSG_TRF_REMATCH, player->number,
                        cell.opponent, earlier, round);
            break;
        }
    }
}

void trf_verify_games(struct trf_reader *r)
{
    struct trf_verifier v = {r, r->event, .rulings.event = r->event};
    const struct pairing_system *system = pairing_system_of(v.event);
    bool swiss = system->pairs_by_score && !system->allows_rematch;

    for (int round = 1; round <= r->paired_rounds; round++) {
        for (size_t i = 0; i < v.event->player_count; i++)
            if (reader_cell(r, v.event->players[i].number, round).opponent)
                verify_game(&v, &v.event->players[i], round);
        if (swiss && !r->faults && !event_is_for_teams(v.event))
            verify_swiss_round(&v, round);
    }
    sum_up(&v, FINDING_DOUBTFUL_EVENT);
    logged_rulings_free(&v.rulings);
}

/* The rounds before those at the end that still have a game out. */
static int finished_rounds(const struct trf_reader *r)
{
    int round = r->paired_rounds;

    while (round > 0 && event_round_has_games_out(r->event, round))
        round--;
    return round;
}

/* Writers differ on byes booked ahead, virtual points, bonuses, and rounds that are still open. */
static bool points_add_up(const struct trf_reader *r, const struct player *player, int finished)
{
    const struct event *event = r->event;
    int rounds = r->paired_rounds;
    event_points claimed = r->players.of[player->number].points;
    event_points played = trf_shown_score(event, player, rounds);

    if (claimed == played)
        return true;

    const event_points readings[] = {
        played,
        trf_shown_score(event, player, finished),
        trf_shown_score(event, player, MAX(finished, rounds - 1)),
        trf_shown_score(event, player, rounds + 1),
        trf_shown_score_with_bye(event, player, rounds + 1),
        trf_shown_score(event, player,
                        trf_round_of(event, r->players.of[player->number].last_round)),
        played - event_bonus(event, player, rounds),
        event_pairing_score(event, player, rounds),
    };
    event_points virtual_points = event_virtual_points(event, player, rounds + 1);
    for (size_t i = 0; i < sizeof(readings) / sizeof(*readings); i++)
        if (claimed == readings[i] || claimed == readings[i] + virtual_points)
            return true;
    return false;
}

static void verify_points(struct trf_reader *r)
{
    struct trf_verifier v = {r, r->event};
    int finished = finished_rounds(r);

    for (size_t i = 0; i < v.event->player_count; i++) {
        const struct player *player = &v.event->players[i];
        const struct trf_player_record *record = &r->players.of[player->number];

        if (!record->has_points || points_add_up(r, player, finished))
            continue;
        sink_report(warning_sink(&v), SEVERITY_WARNING, FINDING_POINTS_MISMATCH,
                    place_at(record->line, POINTS_COLUMN),
                    v.event->points_declared ? MSG_TRF_POINTS_DIFFER
                                             : MSG_TRF_POINTS_DIFFER_UNDECLARED,
                    player->number, event_points_text(record->points).text,
                    event_points_text(trf_shown_score(v.event, player, r->paired_rounds)).text);
    }
    sum_up(&v, FINDING_POINTS_MISMATCH);
}

static void verify_point_order(struct trf_reader *r, const struct message_code *what,
                               event_points win, event_points draw, event_points loss)
{
    if (!points_are_in_order(win, draw, loss))
        sink_report(r->sink, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, (struct place){0},
                    MSG_TRF_POINTS_OUT_OF_ORDER, what, event_points_text(win).text,
                    event_points_text(draw).text, event_points_text(loss).text);
}

static void verify_day(struct trf_reader *r, const char *text, const struct message_code *warning)
{
    struct date day;

    if (date_parse(slice_of(text), &day) && !date_is_in_calendar(day))
        sink_report(r->sink, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, (struct place){0}, warning,
                    text);
}

static void verify_days(struct trf_reader *r)
{
    const char *start = r->event->info[INFO_START], *end = r->event->info[INFO_END];
    struct date first, last;

    verify_day(r, start, MSG_TRF_START_NOT_IN_CALENDAR);
    verify_day(r, end, MSG_TRF_END_NOT_IN_CALENDAR);
    if (date_parse_day(slice_of(start), &first) && date_parse_day(slice_of(end), &last) &&
        date_compare(last, first) < 0)
        sink_report(r->sink, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, (struct place){0},
                    MSG_TRF_END_BEFORE_START, end, start);
}

void trf_verify_claims(struct trf_reader *r)
{
    const struct event *event = r->event;
    int count = (int)event->player_count;

    r->paired_rounds = event_paired_rounds(event);
    verify_points(r);
    verify_days(r);
    verify_point_order(r, MSG_TRF_THE_POINTS, event->points.win, event->points.draw,
                       event->points.loss);
    verify_point_order(r, MSG_TRF_THE_MATCH_POINTS, event->team_points.win, event->team_points.draw,
                       event->team_points.loss);
    if (r->announced_players && r->announced_players != count)
        sink_report(r->sink, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT,
                    place_at(r->announced_players_line, VALUE_COLUMN), MSG_TRF_PLAYER_COUNT_DIFFERS,
                    r->announced_players, count);
    if (event->planned_rounds && event->planned_rounds < r->paired_rounds)
        sink_report(r->sink, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT,
                    place_at(r->planned_rounds_line, VALUE_COLUMN), MSG_TRF_ROUND_COUNT_DIFFERS,
                    event->planned_rounds, r->paired_rounds);
    for (int i = 0; i < count && !event->ranked_as_listed; i++) {
        if (event->players[i].number == i + 1)
            continue;
        sink_report(r->sink, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT,
                    place_at(r->players.of[event->players[i].number].line, VALUE_COLUMN),
                    MSG_TRF_NUMBER_UNUSED, i + 1);
        break;
    }
}
