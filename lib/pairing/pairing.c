#include "lib/pairing/pairing.h"

#include <stdlib.h>

#include "lib/event_edit/manual_boards.h"
#include "lib/pairing/dutch/colours.h"
#include "lib/pairing/dutch/completion.h"
#include "lib/pairing/dutch/dutch.h"
#include "lib/pairing/knockout/knockout.h"
#include "lib/pairing/lots.h"
#include "lib/pairing/round_robin/berger.h"

enum {
    MAX_BOARDS_NAMED = 20,
    MAX_PLAYERS_NAMED = 12,
};

/* The round in the making. */
struct making {
    struct event *event;
    int round;
    const struct sink *sink;
    struct board *boards; /* with room for one a player */
    size_t count;
};

bool pairing_knows_system(const struct event *event, struct finding *why)
{
    const char *type = event->info[*event->info[INFO_TYPE_CODE] ? INFO_TYPE_CODE : INFO_TYPE];

    if (event_is_for_teams(event))
        return legacy_finding_set(why, FINDING_USAGE,
                                  "this is a team event, and only players are paired");
    if (event->system == SYSTEM_OTHER_SWISS)
        return legacy_finding_set(
            why, FINDING_USAGE,
            "the event's system is %s, and the only Swiss system known here is the "
            "Dutch; --system dutch uses that",
            type);
    return true;
}

int pairing_total_rounds(const struct event *event)
{
    if (event->system == SYSTEM_KNOCKOUT)
        return knockout_rounds(event);
    if (event_is_round_robin(event))
        return event->planned_rounds ? event->planned_rounds : berger_rounds(event);
    return event->planned_rounds;
}

bool pairing_is_finished(const struct event *event)
{
    int total = pairing_total_rounds(event);

    return total > 0 && event_paired_rounds(event) >= total;
}

bool pairing_has_games_out(const struct event *event)
{
    for (size_t i = 0; i < event->player_count; i++)
        for (int round = 1; round <= event->players[i].entry_count; round++)
            if (event_entry(&event->players[i], round).kind == ENTRY_PENDING)
                return true;
    return false;
}

bool pairing_needs_lots(const struct event *event)
{
    return !event_is_round_robin(event) && (event->sides_by_lot || !colours_initial(event));
}

/* Why the next round must wait for this board; NULL if it need not. */
static const char *hindrance(const struct event *event, int round, struct board board)
{
    struct event_entry entry = event_entry(event_player(event, board.white), round);
    bool knockout = event->system == SYSTEM_KNOCKOUT;

    if (entry.kind == ENTRY_PENDING && (knockout || !entry.adjourned))
        return "has no result";
    if (knockout && knockout_is_tied(event, round, board.white))
        return "is drawn, and a knockout needs one of the two to advance";
    return NULL;
}

static bool has_all_results(const struct making *m)
{
    const struct event *event = m->event;
    int missing = 0;

    for (int round = 1; round < m->round; round++) {
        size_t count;
        struct board *boards = event_boards(event, round, &count);

        if (!boards)
            return sink_out_of_memory(m->sink);
        for (size_t i = 0; i < count; i++) {
            const char *why = hindrance(event, round, boards[i]);

            if (why && missing++ < MAX_BOARDS_NAMED)
                legacy_sink_report(m->sink, SEVERITY_ERROR, FINDING_RESULT_OUT, (struct place){0},
                                   "round %d, board %zu, %s – %s, %s", round, i + 1,
                                   event_label(event, boards[i].white).text,
                                   event_label(event, boards[i].black).text, why);
        }
        free(boards);
    }
    if (missing > MAX_BOARDS_NAMED)
        legacy_sink_report(m->sink, SEVERITY_ERROR, FINDING_RESULT_OUT, (struct place){0},
                           "and so it is with %d more boards", missing - MAX_BOARDS_NAMED);
    return missing == 0;
}

static void append_numbers(struct finding *finding, const struct number_list *list)
{
    for (size_t i = 0; i < list->count && i < MAX_PLAYERS_NAMED; i++)
        legacy_finding_append(finding, "%s%d", i ? ", " : "", list->numbers[i]);
    if (list->count > MAX_PLAYERS_NAMED)
        legacy_finding_append(finding, " and %zu more", list->count - MAX_PLAYERS_NAMED);
}

static void report_choices(const struct making *m, const struct swiss_field *field, int number)
{
    int own = swiss_field_find(field, number);
    struct number_list possible = {0};
    struct finding note;

    for (size_t i = 0; i < m->event->player_count; i++) {
        int other = field->index_of_player[i];

        if (other >= 0 && other != own && !swiss_field_obstacle(field, own, other))
            number_list_add(&possible, m->event->players[i].number);
    }
    legacy_finding_set(&note, FINDING_NO_PAIRING, "%s can meet %s",
                       event_label(m->event, number).text, possible.count ? "only " : "nobody");
    append_numbers(&note, &possible);
    if (field->count % 2 == 1)
        legacy_finding_append(&note, ", and may%s have the bye",
                              field->players[own].barred_from_bye ? " not" : "");
    note.severity = SEVERITY_NOTE;
    sink_take(m->sink, &note);
    free(possible.numbers);
}

static bool report_unpairable(const struct making *m, const struct swiss_field *field)
{
    struct unpairable_players unpairable;
    struct finding error;

    if (!unpairable_find(field, &unpairable)) {
        unpairable_free(&unpairable);
        return sink_out_of_memory(m->sink);
    }
    legacy_finding_set(&error, FINDING_NO_PAIRING, "round %d has no legal pairing: ", m->round);
    if ((size_t)unpairable.left_over < unpairable.stuck.count)
        legacy_finding_append(&error, "at least %d of ", unpairable.left_over);
    legacy_finding_append(&error, unpairable.stuck.count == 1 ? "player " : "the players ");
    append_numbers(&error, &unpairable.stuck);
    legacy_finding_append(&error, " cannot be paired");
    sink_take(m->sink, &error);
    for (size_t i = 0; i < unpairable.stuck.count && i < MAX_PLAYERS_NAMED; i++)
        report_choices(m, field, unpairable.stuck.numbers[i]);
    unpairable_free(&unpairable);
    return false;
}

static bool fix_board(struct making *m, struct swiss_field *field, struct board board)
{
    int a = swiss_field_find(field, board.white), b = swiss_field_find(field, board.black);

    if (a < 0 || (board.black && (b < 0 || a == b))) {
        legacy_sink_report(m->sink, SEVERITY_FATAL, FINDING_REFUSED_CHANGE, (struct place){0},
                           "%s is absent from round %d, or is named twice",
                           event_label(m->event, a < 0 ? board.white : board.black).text, m->round);
        return false;
    }
    manual_boards_warn(field, board, m->sink);
    swiss_field_remove(field, board.white);
    swiss_field_remove(field, board.black);
    m->boards[m->count++] = board;
    return true;
}

static bool pair_field(struct making *m, struct swiss_field *field)
{
    enum matching_status status = dutch_pair(field, m->boards + m->count);

    if (status == MATCHING_NONE)
        return report_unpairable(m, field);
    m->count += ((size_t)field->count + 1) / 2;
    if (status != MATCHING_FOUND || !boards_sort(m->event, m->round, m->boards, m->count))
        return sink_out_of_memory(m->sink);
    return true;
}

static bool pair_swiss(struct making *m, const struct board *fixed, size_t fixed_count)
{
    struct swiss_field field;
    bool ok = swiss_field_init(&field, m->event, m->round) || sink_out_of_memory(m->sink);

    if (slice_has_caseless(slice_of(m->event->info[INFO_TYPE_CODE]), "DUTCH_2017"))
        legacy_sink_report(m->sink, SEVERITY_WARNING, FINDING_OLDER_RULES, (struct place){0},
                           "the event asks for the rules of 2017, and is paired by those of 2026");
    for (size_t i = 0; i < fixed_count && ok; i++)
        ok = fix_board(m, &field, fixed[i]);
    ok = ok && pair_field(m, &field);
    swiss_field_free(&field);
    return ok;
}

/* The table stands when a player leaves a round robin, and the games left are forfeited. */
static void forfeit_withdrawn(const struct making *m)
{
    for (size_t i = 0; i < m->count; i++) {
        struct board board = m->boards[i];

        if (!board.black)
            continue;

        int white = event_player(m->event, board.white)->withdrawn_from;
        int black = event_player(m->event, board.black)->withdrawn_from;
        bool no_white = white && white <= m->round, no_black = black && black <= m->round;
        if (no_white || no_black)
            event_set_result(m->event, m->round, board.white,
                             no_white ? ENTRY_FORFEIT_LOSS : ENTRY_FORFEIT_WIN,
                             no_black ? ENTRY_FORFEIT_LOSS : ENTRY_FORFEIT_WIN);
    }
}

static bool make_boards(struct making *m, const struct board *fixed, size_t fixed_count)
{
    if (event_is_round_robin(m->event)) {
        m->count = berger_boards(m->event, m->round, m->boards);
        return true;
    }
    if (!has_all_results(m))
        return false;
    if (!colours_initial(m->event))
        m->event->initial_seat = lots_seat(m->event, 0, 0);
    if (event_is_swiss(m->event))
        return pair_swiss(m, fixed, fixed_count);
    m->count = knockout_boards(m->event, m->round, m->boards);
    return true;
}

static bool can_pair(const struct event *event, size_t fixed_count, struct finding *why)
{
    int total = pairing_total_rounds(event);

    if (!pairing_knows_system(event, why))
        return false;
    if (event->player_count < 2)
        return legacy_finding_set(why, FINDING_NO_PAIRING, "an event needs at least two players");
    if (total == 0)
        return legacy_finding_set(
            why, FINDING_USAGE,
            "the number of rounds is not known, and the last is paired differently: "
            "give --rounds N, or a 142 or XXR record");
    if (total > EVENT_MAX_ROUNDS)
        return legacy_finding_set(why, FINDING_LIMIT, "this takes %d rounds, and the limit is %d",
                                  total, EVENT_MAX_ROUNDS);
    if (event->system == SYSTEM_KNOCKOUT && event->planned_rounds && event->planned_rounds < total)
        return legacy_finding_set(why, FINDING_USAGE, "a knockout of %zu players takes %d rounds",
                                  event->player_count, total);
    if (pairing_is_finished(event) && pairing_has_games_out(event))
        return legacy_finding_set(
            why, FINDING_EVENT_FINISHED,
            "the pairing is finished: round %d is the last, and results are still out", total);
    if (pairing_is_finished(event))
        return legacy_finding_set(why, FINDING_EVENT_FINISHED,
                                  "the event is finished: round %d was its last", total);
    if (fixed_count && !event_is_swiss(event))
        return legacy_finding_set(why, FINDING_USAGE,
                                  "only in a Swiss can a pair be set beforehand");
    return true;
}

bool pairing_next(struct event *event, const struct board *fixed, size_t fixed_count,
                  const struct sink *sink)
{
    struct making m = {event, event_paired_rounds(event) + 1, sink};
    enum seat initial = event->initial_seat;
    struct finding why;

    if (!can_pair(event, fixed_count, &why)) {
        if (why.code == FINDING_USAGE || why.code == FINDING_LIMIT)
            why.severity = SEVERITY_FATAL;
        sink_take(sink, &why);
        return false;
    }
    m.boards = calloc(event->player_count + 1, sizeof(*m.boards));

    bool ok = m.boards ? make_boards(&m, fixed, fixed_count) : sink_out_of_memory(m.sink);
    if (ok && m.count == 0) {
        legacy_sink_report(sink, SEVERITY_ERROR, FINDING_NO_PAIRING, (struct place){0},
                           "nobody is left to pair in round %d", m.round);
        ok = false;
    }
    ok = ok && (boards_publish(event, m.round, m.boards, m.count) || sink_out_of_memory(m.sink));
    if (ok && event_is_round_robin(event))
        forfeit_withdrawn(&m);
    for (size_t i = 0; ok && i < fixed_count; i++)
        manual_boards_log(event, m.round, fixed[i]);
    if (ok)
        event->planned_rounds = pairing_total_rounds(event);
    else
        event->initial_seat = initial;
    free(m.boards);
    return ok;
}
