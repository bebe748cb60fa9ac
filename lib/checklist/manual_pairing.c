#include "lib/checklist/manual_pairing.h"

#include "lib/base/array.h"
#include "lib/pairing/check.h"
#include "lib/pairing/pairing.h"
#include "lib/pairing/team_view.h"

MESSAGE(MSG_MANUAL_ROUND_AGREES, "round {round}, as set by hand, is what the engine pairs");
MESSAGE(MSG_MANUAL_ROUND_DIFFERS, "round {round}, as set by hand, differs from the engine's on "
                                  "{boards}; the engine pairs {pairs}");
MESSAGE(MSG_MANUAL_ROUND_IMPOSSIBLE,
        "round {round} is set by hand, and the engine finds no legal pairing for it");
MESSAGE(MSG_MANUAL_ROUND_NOT_COMPARED,
        "round {round} is set by hand, and there is no engine for its system to compare it with");
MESSAGE(MSG_MANUAL_PAIR, "{white}-{black}");
MESSAGE(MSG_MANUAL_BYE, "{player}-bye");
MESSAGE(MSG_MANUAL_MORE_PAIRS, " and {more} more");
MESSAGE(MSG_MANUAL_WHITE, "White");
MESSAGE(MSG_MANUAL_BLACK, "Black");
MESSAGE(MSG_MANUAL_COLOUR_IN_A_ROW, "{player} has {colour} in {games} games in a row");
MESSAGE(MSG_MANUAL_COLOUR_SURPLUS,
        "{player} has {colour} in {games} games more than the other colour");

enum {
    MAX_PAIRS_NAMED = 8,
    COLOUR_LIMIT = 2, /* C.04.1: of games in a row, and of the difference between the colours */
};

static void review_colour(struct event *event, int number, int round, const struct sink *sink)
{
    enum seat seat = event_entry(event, number, round).seat;
    const struct message_code *colour = seat == SEAT_WHITE ? MSG_MANUAL_WHITE : MSG_MANUAL_BLACK;
    int in_a_row = 0, surplus = 0;

    for (int r = 1; r <= round; r++) {
        struct event_entry entry = event_entry(event, number, r);

        if (!entry_is_game(entry))
            continue;
        in_a_row = entry.seat == seat ? in_a_row + 1 : 0;
        surplus += entry.seat == seat ? 1 : -1;
    }
    if (in_a_row > COLOUR_LIMIT)
        checklist_warn(event, sink, FINDING_MANUAL_PAIRING, MSG_MANUAL_COLOUR_IN_A_ROW,
                       PLAYER_LABEL(event, number), colour, in_a_row);
    else if (surplus > COLOUR_LIMIT)
        checklist_warn(event, sink, FINDING_MANUAL_PAIRING, MSG_MANUAL_COLOUR_SURPLUS,
                       PLAYER_LABEL(event, number), colour, surplus);
}

static void review_colours(struct event *event, int round, const struct round_check *check,
                           const struct sink *sink)
{
    if (!pairing_system_of(event)->swiss || event_is_for_teams(event))
        return;
    for (size_t i = 0; i < check->faulty_count; i++) {
        struct board board = check->faulty[i].board;

        if (!board.black)
            continue;
        review_colour(event, board.white, round, sink);
        review_colour(event, board.black, round, sink);
    }
}

static struct message list_engine_pairs(const struct round_check *check)
{
    size_t count = MIN(check->missing_count, (size_t)MAX_PAIRS_NAMED);
    struct message pairs = {0}, pair;

    for (size_t i = 0; i < count; i++) {
        struct board board = check->missing[i];

        if (board.black)
            message_set(&pair, MSG_MANUAL_PAIR, board.white, board.black);
        else
            message_set(&pair, MSG_MANUAL_BYE, board.white);
        message_append_item(&pairs, LIST_COMMAS, i, count, &pair);
    }
    if (count < check->missing_count)
        message_append(&pairs, MSG_MANUAL_MORE_PAIRS, check->missing_count - count);
    return pairs;
}

static void report_comparison(struct event *event, int round, const struct round_check *check,
                              const struct sink *sink)
{
    struct message boards, pairs = list_engine_pairs(check);

    check_list_boards(check, &boards);
    if (round_check_is_clean(check))
        sink_report(sink, SEVERITY_NOTE, FINDING_MANUAL_PAIRING, (struct place){0},
                    MSG_MANUAL_ROUND_AGREES, round);
    else if (check->impossible)
        checklist_warn(event, sink, FINDING_MANUAL_PAIRING, MSG_MANUAL_ROUND_IMPOSSIBLE, round);
    else
        checklist_warn(event, sink, FINDING_MANUAL_PAIRING, MSG_MANUAL_ROUND_DIFFERS, round,
                       &boards, &pairs);
}

void checklist_review_manual_round(struct event *event, int round, const struct sink *sink)
{
    struct round_check check = {0};
    struct team_view view;

    if (!checklist_applies(event))
        return;
    if (!pairing_knows_system(event, NULL)) {
        sink_report(sink, SEVERITY_NOTE, FINDING_MANUAL_PAIRING, (struct place){0},
                    MSG_MANUAL_ROUND_NOT_COMPARED, round);
        return;
    }

    const struct event *competitors = team_view_competitors(&view, event);
    if (competitors && check_round(competitors, round, &check)) {
        review_colours(event, round, &check, sink);
        report_comparison(event, round, &check, sink);
    } else {
        event_out_of_memory(event);
    }
    round_check_free(&check);
    team_view_free(&view);
}
