#include "lib/pairing/swiss/swiss.h"

#include <stdlib.h>

#include "lib/pairing/past_rounds.h"
#include "lib/pairing/swiss/keep_apart.h"
#include "lib/pairing/swiss/unpairable.h"
#include "lib/pairing/systems.h"

MESSAGE(MSG_SWISS_FIXED_PLAYER_ABSENT, "{player} is absent from round {round}, or is named twice");
MESSAGE(MSG_SWISS_IRREGULAR_BOARD,
        "the board of {player} stands as the arbiter has set it, but it {fault} ({rule})");

static const struct swiss_rules *rules_of(const struct event *event)
{
    return pairing_system_of(event)->swiss;
}

void swiss_warn_of_board(const struct swiss_field *field, struct board board,
                         const struct sink *sink)
{
    int white = swiss_field_find(field, board.white), black = swiss_field_find(field, board.black);
    enum swiss_obstacle obstacle =
        white < 0 ? OBSTACLE_NONE : swiss_field_obstacle(field, white, black);

    if (!obstacle)
        return;

    struct pairing_rule rule = rules_of(field->event)->obstacle_rule(obstacle);
    sink_report(sink, SEVERITY_WARNING, FINDING_IRREGULAR_PAIR, (struct place){0},
                MSG_SWISS_IRREGULAR_BOARD, PLAYER_LABEL(field->event, board.white), rule.fault,
                rule.code);
}

/* Fills `opponents`, and adds the field's boards to the *count that there are, all in order. */
static enum matching_status add_boards(const struct swiss_field *field, int *opponents,
                                       struct board *boards, size_t *count)
{
    const struct swiss_rules *rules = rules_of(field->event);
    enum matching_status status = rules->match(field, opponents);
    enum seat initial = past_rounds_initial_colour(field->event);

    if (status != MATCHING_FOUND)
        return status;
    for (int i = 0; i < field->count; i++) {
        if (opponents[i] == NO_VERTEX)
            boards[(*count)++] = (struct board){field->players[i].player->number, 0};
        else if (opponents[i] > i)
            boards[(*count)++] = rules->board(field, i, opponents[i], initial);
    }
    return boards_sort(field->event, field->round, boards, *count) ? MATCHING_FOUND
                                                                   : MATCHING_NO_MEMORY;
}

static bool add_fixed_board(struct round_pairing *pairing, struct swiss_field *field,
                            struct board board)
{
    int a = swiss_field_find(field, board.white), b = swiss_field_find(field, board.black);

    if (a < 0 || (board.black && (b < 0 || a == b))) {
        sink_report(pairing->sink, SEVERITY_FATAL, FINDING_REFUSED_CHANGE, (struct place){0},
                    MSG_SWISS_FIXED_PLAYER_ABSENT,
                    PLAYER_LABEL(field->event, a < 0 ? board.white : board.black), field->round);
        return false;
    }
    swiss_warn_of_board(field, board, pairing->sink);
    swiss_field_remove(field, board.white);
    swiss_field_remove(field, board.black);
    pairing->boards[pairing->count++] = board;
    return true;
}

static bool pair_field(struct round_pairing *pairing, const struct swiss_field *field)
{
    int *opponents = calloc((size_t)field->count + 1, sizeof(*opponents));
    enum matching_status status = MATCHING_NO_MEMORY;

    if (opponents)
        status = add_boards(field, opponents, pairing->boards, &pairing->count);
    free(opponents);
    if (status == MATCHING_NONE)
        unpairable_report(field, pairing->sink);
    else if (status == MATCHING_NO_MEMORY)
        sink_out_of_memory(pairing->sink);
    return status == MATCHING_FOUND;
}

bool swiss_pair(struct round_pairing *pairing)
{
    struct swiss_field field;
    bool ok = rules_of(pairing->event)->init_field(&field, pairing->event, pairing->round) ||
              sink_out_of_memory(pairing->sink);

    for (size_t i = 0; i < pairing->fixed_count && ok; i++)
        ok = add_fixed_board(pairing, &field, pairing->fixed[i]);
    ok = ok && pair_field(pairing, &field);
    if (ok)
        keep_apart_report(pairing);
    swiss_field_free(&field);
    return ok;
}

static bool colours_are_drawn(const void *context, struct board board)
{
    const struct swiss_field *field = context;

    return field->event->sides_by_lot &&
           !field->players[swiss_field_find(field, board.white)].wants &&
           !field->players[swiss_field_find(field, board.black)].wants;
}

/* A game against a stand-in is the other player's bye, and a day of rest is no board. */
static struct board as_paired(const void *context, struct board board)
{
    const struct swiss_field *field = context;

    if (event_player(field->event, board.white)->stand_in)
        board = (struct board){board.black, 0};
    if (board.black && event_player(field->event, board.black)->stand_in)
        board.black = 0;
    if (swiss_field_find(field, board.white) < 0)
        board.white = 0;
    return board;
}

/* Where no pairing was legal, only the boards that break a rule of their own are of interest. */
static void drop_boards_without_rule(struct round_check *check)
{
    size_t kept = 0;

    for (size_t i = 0; i < check->faulty_count; i++)
        if (*check->faulty[i].rule.code)
            check->faulty[kept++] = check->faulty[i];
    check->faulty_count = kept;
}

static bool check_field(const struct swiss_field *field, int *expected, struct round_check *out)
{
    const struct board_comparison comparison = {
        .colours_are_free = colours_are_drawn,
        .as_paired = as_paired,
        .context = field,
    };
    enum matching_status status = add_boards(field, expected, out->missing, &out->missing_count);

    out->impossible = status == MATCHING_NONE;
    for (int i = 0; i < field->count && out->impossible; i++)
        expected[i] = NO_VERTEX;
    if (status == MATCHING_NO_MEMORY ||
        !check_compare_boards(field->event, field->round, &comparison, out) ||
        (out->faulty_count && !rules_of(field->event)->name_faults(field, expected, out)))
        return false;
    if (out->impossible)
        drop_boards_without_rule(out);
    return true;
}

bool swiss_check(const struct event *event, int round, struct round_check *out)
{
    struct swiss_field field;
    int *expected = calloc(event->player_count + 1, sizeof(*expected));
    bool has_memory = rules_of(event)->init_field(&field, event, round) && expected &&
                      check_field(&field, expected, out);

    swiss_field_free(&field);
    free(expected);
    return has_memory;
}
