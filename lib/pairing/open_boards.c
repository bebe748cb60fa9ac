#include "lib/pairing/open_boards.h"

#include <stdlib.h>

#include "lib/event/board_games.h"
#include "lib/pairing/past_rounds.h"
#include "lib/pairing/systems.h"

enum {
    MAX_BOARDS_NAMED = 20
};

MESSAGE(MSG_PAIRING_MATCH_HAS_NO_RESULT,
        "round {round}, match {board}, {white} – {black}, is not finished");
MESSAGE(MSG_PAIRING_MATCH_IS_DRAWN,
        "round {round}, match {board}, {white} – {black}, is drawn, and "
        "a knockout needs one of the two to advance; --advance names it");
MESSAGE(MSG_PAIRING_GAMES_ARE_OUT,
        "round {round}, board {board}, {white} – {black}, has games without a result");
MESSAGE(MSG_PAIRING_STAGE_IS_OUT, "round {round}, board {board}, {white} – {black}, is level, and "
                                  "the games of its next stage have no result; if they are not "
                                  "played, --advance names who goes on");
MESSAGE(MSG_PAIRING_BOARD_HAS_NO_RESULT,
        "round {round}, board {board}, {white} – {black}, has no result");
MESSAGE(MSG_PAIRING_BOARD_IS_DRAWN,
        "round {round}, board {board}, {white} – {black}, is drawn, "
        "and a knockout needs one of the two to advance; --advance names who");
PLURAL_MESSAGE(MSG_PAIRING_MORE_BOARDS_OPEN, "and so it is with {count} more boards",
               "and so it is with {count} more boards");

/* Why the next round must wait for this board; NULL if it need not. */
static const struct message_code *reason_to_wait(const struct event *event, int round,
                                                 struct board board)
{
    struct event_entry entry = event_entry(event, board.white, round);
    bool eliminates = pairing_system_of(event)->eliminates;

    if (entry.kind == ENTRY_PENDING && entry.has_results && (eliminates || !entry.adjourned))
        return MSG_PAIRING_GAMES_ARE_OUT;
    if (entry.kind == ENTRY_PENDING && (eliminates || !entry.adjourned))
        return event->team_results ? MSG_PAIRING_MATCH_HAS_NO_RESULT
                                   : MSG_PAIRING_BOARD_HAS_NO_RESULT;
    if (entry.kind == ENTRY_DRAW &&
        board_games_are_out(event, (struct board_place){round, board.white}))
        return MSG_PAIRING_STAGE_IS_OUT;
    if (eliminates && past_rounds_is_tied(event, round, board.white))
        return event->team_results ? MSG_PAIRING_MATCH_IS_DRAWN : MSG_PAIRING_BOARD_IS_DRAWN;
    return NULL;
}

bool open_boards_allow_round(const struct event *event, int next_round, const struct sink *sink)
{
    int missing = 0;

    for (int round = 1; round < next_round; round++) {
        size_t count;
        struct board *boards = event_boards(event, round, &count);

        if (!boards)
            return sink_out_of_memory(sink);
        for (size_t i = 0; i < count; i++) {
            const struct message_code *reason = reason_to_wait(event, round, boards[i]);

            if (reason && missing++ < MAX_BOARDS_NAMED)
                sink_report(sink, SEVERITY_ERROR, FINDING_RESULT_OUT, (struct place){0}, reason,
                            round, boards[i].number, PLAYER_LABEL(event, boards[i].white),
                            PLAYER_LABEL(event, boards[i].black));
        }
        free(boards);
    }
    if (missing > MAX_BOARDS_NAMED)
        sink_report(sink, SEVERITY_ERROR, FINDING_RESULT_OUT, (struct place){0},
                    MSG_PAIRING_MORE_BOARDS_OPEN, missing - MAX_BOARDS_NAMED);
    return missing == 0;
}
