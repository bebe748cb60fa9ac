#include "lib/pairing/check.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/pairing/dutch/colours.h"
#include "lib/pairing/dutch/dutch.h"
#include "lib/pairing/dutch/violations.h"
#include "lib/pairing/knockout/knockout.h"
#include "lib/pairing/round_robin/berger.h"

struct round_checker {
    const struct event *event;
    int round;
    struct swiss_field field; /* of a Swiss */
    struct round_check *out;
    int *expected_opponent; /* by the index of the player; -1 for one who is not to be paired */
    bool *confirmed;        /* likewise: the player's board is as it should be */
};

static size_t index_of(const struct round_checker *c, int number)
{
    return (size_t)(event_player(c->event, number) - c->event->players);
}

/* Writes the boards that the system gives to `missing`, to be struck off as they are found. */
static bool expect(struct round_checker *c)
{
    struct round_check *out = c->out;

    if (event_is_round_robin(c->event)) {
        out->missing_count = berger_boards(c->event, c->round, out->missing);
    } else if (c->event->system == SYSTEM_KNOCKOUT) {
        out->missing_count = knockout_boards(c->event, c->round, out->missing);
    } else {
        if (!swiss_field_init(&c->field, c->event, c->round))
            return false;

        enum matching_status status = dutch_pair(&c->field, out->missing);
        out->impossible = status == MATCHING_NONE;
        out->missing_count = status == MATCHING_FOUND ? ((size_t)c->field.count + 1) / 2 : 0;
        return status != MATCHING_NO_MEMORY;
    }
    return true;
}

/* Colours count where the event records them and the system, not a lot, decides them. */
static bool colours_count(const struct round_checker *c, struct board board)
{
    if (!event_entry(event_player(c->event, board.white), c->round).seat ||
        c->event->system == SYSTEM_KNOCKOUT)
        return false;
    if (!event_is_swiss(c->event) || !c->event->sides_by_lot)
        return true;
    return c->field.players[swiss_field_find(&c->field, board.white)].wants ||
           c->field.players[swiss_field_find(&c->field, board.black)].wants;
}

static bool is_in_event(const struct round_checker *c, struct board board)
{
    struct event_entry entry =
        swiss_field_entry(c->event, event_player(c->event, board.white), c->round);

    return entry.opponent == board.black &&
           (!board.black || entry.seat == SEAT_WHITE || !colours_count(c, board));
}

static void remove_confirmed(struct round_checker *c)
{
    size_t kept = 0;

    for (size_t i = 0; i < c->event->player_count; i++)
        c->expected_opponent[i] = -1;
    for (size_t i = 0; i < c->out->missing_count; i++) {
        struct board board = c->out->missing[i];
        size_t white = index_of(c, board.white);
        size_t black = board.black ? index_of(c, board.black) : white;

        c->expected_opponent[black] = board.white;
        c->expected_opponent[white] = board.black;
        c->confirmed[white] = c->confirmed[black] = is_in_event(c, board);
        if (!c->confirmed[white])
            c->out->missing[kept++] = board;
    }
    c->out->missing_count = kept;
}

/* In a Swiss, a game against a stand-in is the other player's bye, and a day of rest is no board.
 */
static struct board as_paired(const struct round_checker *c, struct board board)
{
    if (!event_is_swiss(c->event))
        return board;
    if (event_player(c->event, board.white)->stand_in)
        board = (struct board){board.black, 0};
    if (board.black && event_player(c->event, board.black)->stand_in)
        board.black = 0;
    if (swiss_field_find(&c->field, board.white) < 0)
        board.white = 0;
    return board;
}

static bool list_faulty(struct round_checker *c)
{
    size_t count;
    struct board *boards = event_boards(c->event, c->round, &count);

    for (size_t i = 0; i < count && boards; i++) {
        struct board board = as_paired(c, boards[i]);

        if (board.white && !c->confirmed[index_of(c, board.white)])
            c->out->faulty[c->out->faulty_count++] = (struct faulty_board){
                (int)i + 1, board, event_is_round_robin(c->event) ? "table" : "bracket",
                event_is_round_robin(c->event) ? "is not in the Berger table"
                                               : "is not in the knockout's bracket"};
    }

    bool has_memory = boards != NULL;
    free(boards);
    return has_memory;
}

static void name_fault(const struct round_checker *c, const enum dutch_criterion *violations,
                       struct faulty_board *f)
{
    int a = swiss_field_find(&c->field, f->board.white),
        b = swiss_field_find(&c->field, f->board.black);
    enum dutch_criterion criterion =
        b < 0 || violations[MIN(a, b)] ? violations[b < 0 ? a : MIN(a, b)] : violations[MAX(a, b)];

    if (b >= 0 && c->expected_opponent[index_of(c, f->board.white)] == f->board.black) {
        f->rule = "colour";
        f->fault = "reverses the colours";
        f->detail =
            colour_rule_text(colours_decide(&c->field, MIN(a, b), MAX(a, b), SEAT_WHITE).rule);
    } else {
        f->rule = criterion_code(criterion);
        f->fault = criterion ? criterion_fault(criterion) : "follows from another board's fault";
    }
}

static bool name_swiss_faults(struct round_checker *c)
{
    const struct swiss_field *field = &c->field;
    int *opponents = calloc((size_t)field->count + 1, sizeof(*opponents));
    enum dutch_criterion *violations = calloc((size_t)field->count + 1, sizeof(*violations));

    for (int i = 0; i < field->count && opponents; i++)
        opponents[i] =
            swiss_field_find(field, event_entry(field->players[i].player, c->round).opponent);

    bool has_memory = opponents && violations && violations_find(field, opponents, violations);
    size_t kept = 0;
    for (size_t i = 0; i < c->out->faulty_count && has_memory; i++) {
        name_fault(c, violations, &c->out->faulty[i]);
        if (!c->out->impossible || *c->out->faulty[i].rule)
            c->out->faulty[kept++] = c->out->faulty[i];
    }
    c->out->faulty_count = kept;
    free(opponents);
    free(violations);
    return has_memory;
}

bool check_round(const struct event *event, int round, struct round_check *out)
{
    size_t room = event->player_count + 1;
    struct round_checker c = {
        .event = event,
        .round = round,
        .out = out,
        .expected_opponent = calloc(room, sizeof(*c.expected_opponent)),
        .confirmed = calloc(room, sizeof(*c.confirmed)),
    };

    *out = (struct round_check){
        .faulty = calloc(room, sizeof(*out->faulty)),
        .missing = calloc(room, sizeof(*out->missing)),
    };

    bool has_memory =
        c.expected_opponent && c.confirmed && out->faulty && out->missing && expect(&c);
    if (has_memory) {
        remove_confirmed(&c);
        has_memory = list_faulty(&c);
    }
    if (has_memory && out->faulty_count && event_is_swiss(event))
        has_memory = name_swiss_faults(&c);
    swiss_field_free(&c.field);
    free(c.expected_opponent);
    free(c.confirmed);
    return has_memory;
}

void round_check_free(struct round_check *check)
{
    free(check->faulty);
    free(check->missing);
    *check = (struct round_check){0};
}

bool round_check_is_clean(const struct round_check *check)
{
    return !check->impossible && check->faulty_count == 0 && check->missing_count == 0;
}

const char check_older_rules[] =
    "the rules of the Dutch system have changed since this event, in February 2026: a round that "
    "differs now may have been right then";

bool check_predates_rules(const struct event *event)
{
    struct date date;

    if (!event_is_swiss(event))
        return false;
    if (slice_has_caseless(slice_of(event->info[INFO_TYPE_CODE]), "DUTCH_2017"))
        return true;
    if (!date_parse(slice_of(event->info[INFO_START]), &date) &&
        !date_parse(slice_of(event->info[INFO_END]), &date))
        return false;
    return date.year < 2026 || (date.year == 2026 && date.month == 1);
}
